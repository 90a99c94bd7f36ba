//! Bounding boxes and tiles, and the ray cast that the ABI is given for them.

use super::room::Key;
use super::units::point;
use super::{Id, Outcome};
use crate::values::{Ray, RayCast, User, Vec3};
use std::collections::{BTreeMap, BTreeSet};
use trueshot as ts;

/// Reading a whole tile map on every step would be slow, so each step reads this many cells again.
const CELLS_A_STEP: usize = 1024;
const MOST_CELLS: f64 = 1e8;

/// An instance's number, and its top left and bottom right.
type Block = (Id, [[f32; 2]; 2]);

#[derive(Default)]
pub struct Walls {
    groups: BTreeMap<Key, Group>,
    /// The groups that were last asked for, and all their blocks. It is emptied when any block changes.
    joined: (Vec<Key>, Vec<Block>),
}

#[derive(Default)]
struct Group {
    read_at: u64,
    blocks: Vec<Block>,
    tiles: Tiles,
}

#[derive(Default)]
struct Tiles {
    /// A map's number is used again in another room.
    room: f64,
    columns: usize,
    corner: [f64; 2],
    cell_size: [f64; 2],
    cells: Vec<bool>,
    next: usize,
}

/// The walls of one call.
pub struct Terrain<'a> {
    blocks: &'a [Block],
    maps: Vec<&'a Tiles>,
    targets: &'a [Id],
    caller: Id,
}

impl Tiles {
    fn cast(&self, ray: &Ray) -> Option<f32> {
        let [corner, cell_size] = [self.corner, self.cell_size].map(|[x, y]| flat(point(x, y)));
        let size = [self.columns, self.cells.len() / self.columns];
        let grid = ts::Grid::new(corner, cell_size, size, |[x, y]| {
            self.cells[x + self.columns * y]
        });
        grid.ok()?.cast(ts::Ray::new(
            flat(ray.origin),
            flat(ray.direction),
            ray.length,
        ))
    }
}

impl Walls {
    /// Whether the script must send the boxes of this many instances.
    pub fn is_due(&mut self, key: Key, count: usize, now: u64) -> bool {
        let group = self.groups.entry(key).or_default();
        let is_due =
            !matches!(key, Key::Object(_)) || (group.read_at, group.blocks.len()) != (now, count);
        if is_due {
            group.read_at = now;
            group.blocks.clear();
            self.joined = Default::default();
        }
        is_due
    }

    pub fn add_box(&mut self, key: Key, id: Id, low: Vec3, high: Vec3) {
        self.groups
            .entry(key)
            .or_default()
            .blocks
            .push((id, [flat(low), flat(high)]));
    }

    /// The first cell that the script must send, and how many. They wrap round the map's end.
    pub fn tiles_due(
        &mut self,
        key: Key,
        room: f64,
        [corner, cell_size, cells]: [[f64; 2]; 3],
        step: u64,
    ) -> Outcome<[usize; 2]> {
        if !(0.0..=MOST_CELLS).contains(&(cells[0].max(1.0) * cells[1].max(1.0))) {
            return Err(format!("a tile map may have at most {MOST_CELLS} cells"));
        }
        let (columns, count) = (cells[0] as usize, cells[0] as usize * cells[1] as usize);
        let Group { read_at, tiles, .. } = self.groups.entry(key).or_default();
        let mut due = count.min(CELLS_A_STEP.saturating_mul((step - *read_at) as usize));
        if (tiles.room, tiles.columns, tiles.cells.len()) != (room, columns, count) {
            (due, tiles.cells, tiles.next) = (count, vec![false; count], 0);
        }
        (
            *read_at,
            tiles.room,
            tiles.columns,
            tiles.corner,
            tiles.cell_size,
        ) = (step, room, columns, corner, cell_size);
        Ok([tiles.next, due])
    }

    pub fn set_next_tile(&mut self, key: Key, is_solid: bool) {
        let tiles = &mut self.groups.entry(key).or_default().tiles;
        if let Some(cell) = tiles.cells.get_mut(tiles.next) {
            *cell = is_solid;
            tiles.next = (tiles.next + 1) % tiles.cells.len();
        }
    }

    pub fn forget_before(&mut self, step: u64) {
        self.groups.retain(|_, it| it.read_at > step);
    }

    pub fn terrain<'a>(&'a mut self, keys: &[Key], targets: &'a [Id], caller: Id) -> Terrain<'a> {
        if !keys.is_empty() && self.joined.0 != keys {
            let mut blocks = Vec::new();
            for group in keys.iter().filter_map(|key| self.groups.get(key)) {
                blocks.extend(&group.blocks);
            }
            close_gaps(&mut blocks);
            self.joined = (keys.to_vec(), blocks);
        }
        let blocks = if keys.is_empty() {
            &[]
        } else {
            &self.joined.1[..]
        };
        let maps = keys
            .iter()
            .filter_map(|key| Some(&self.groups.get(key)?.tiles));
        Terrain {
            blocks,
            maps: maps.filter(|it| !it.cells.is_empty()).collect(),
            targets,
            caller,
        }
    }
}

fn flat(point: Vec3) -> [f32; 2] {
    [point.x, point.y]
}

/// In GameMaker's collision compatibility mode, a box ends on its last pixel, which is one short of its neighbour.
fn close_gaps(blocks: &mut [Block]) {
    for axis in 0..2 {
        let starts: BTreeSet<u32> = blocks
            .iter()
            .map(|(_, [low, _])| low[axis].to_bits())
            .collect();
        for (_, [_, high]) in blocks.iter_mut() {
            if starts.contains(&(high[axis] + 1.0).to_bits()) {
                high[axis] += 1.0;
            }
        }
    }
}

impl Terrain<'_> {
    pub fn callback(&self) -> RayCast {
        extern "C" fn cast(user: User, ray: &Ray) -> f32 {
            // SAFETY: it is `Terrain::user`, or starts with one, and outlasts the call.
            unsafe { &*user.cast::<Terrain<'_>>() }
                .cast(ray)
                .unwrap_or(-1.0)
        }
        (!self.blocks.is_empty() || !self.maps.is_empty()).then_some(cast)
    }

    pub fn user(&self) -> User {
        std::ptr::from_ref(self).cast_mut().cast()
    }

    fn cast(&self, ray: &Ray) -> Option<f32> {
        let (origin, direction) = (flat(ray.origin), flat(ray.direction));
        let to_block = |&(id, [low, high]): &Block| {
            let to_side = |(axis, side): (usize, [f32; 2])| {
                let distance = (side[axis] - origin[axis]) / direction[axis];
                let other = 1 - axis;
                let along = origin[other] + direction[other] * distance;
                (distance >= 0.0 && (low[other]..=high[other]).contains(&along)).then_some(distance)
            };
            let sides = [(0, low), (0, high), (1, low), (1, high)];
            let distance = sides.into_iter().filter_map(to_side).reduce(f32::min)?;
            (id != self.caller && !self.targets.contains(&id)).then_some(distance)
        };
        let to_tiles = self.maps.iter().filter_map(|it| it.cast(ray));
        self.blocks
            .iter()
            .filter_map(to_block)
            .chain(to_tiles)
            .reduce(f32::min)
    }
}
