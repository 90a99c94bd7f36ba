//! Walls from the cells of a TileMapLayer or a GridMap, which are quicker to look through than the physics space.

use super::name;
use super::spatial::Spatial;
use super::vectors::{Space, V, raised, vector};
use godot::prelude::*;
use trueshot::{Grid, Ray};

/// A map that spans more cells than this is left to the physics.
const MOST_CELLS: i64 = 1 << 24;

/// The group of the maps that are all of a level's walls.
pub fn group() -> &'static StringName {
    name!("trueshot_walls")
}

#[derive(Clone)]
pub struct Tiles {
    pub map: InstanceId,
    /// All of the map's cells, as they were read.
    data: Variant,
    /// From the world to cells, counted from the first wall's.
    to_cells: Transform3D,
    first: Vector3i,
    size: [usize; 3],
    is_wall: std::rc::Rc<[bool]>,
}

impl Tiles {
    /// It reads the cells again only if they have changed. Any other kind of node, or a map that is not square, has none.
    pub fn read(map: &Spatial, earlier: &[Self]) -> Option<Self> {
        let (node, space) = (map.node(), map.space());
        let cell_size = match space {
            _ if !node.is_class(space.pick("TileMapLayer", "GridMap")) => return None,
            Space::Flat => {
                let set: Gd<Object> = node.get(name!("tile_set")).try_to().ok()?;
                let size: Vector2i = set.get(name!("tile_size")).try_to().ok()?;
                let is_square = set.get(name!("tile_shape")) == 0.to_variant();
                is_square.then(|| raised(size.to_vector2()) + Vector3::BACK)?
            }
            _ => node.get(name!("cell_size")).try_to().ok()?,
        };
        let data = node.get(space.pick(name!("tile_map_data"), name!("data")));
        let known = earlier
            .iter()
            .find(|it| it.map == map.id() && it.data == data);
        let mut tiles = known.cloned().or_else(|| Self::of(map, data))?;
        // In 2D, the plane is in the middle of the only layer.
        let corner = tiles.first.to_vector3() - Vector3::BACK * space.pick(0.5, 0.0);
        let to_world = map
            .transform()
            .scaled_local(cell_size)
            .translated_local(corner);
        tiles.to_cells =
            (to_world.basis.determinant() != 0.0).then(|| to_world.affine_inverse())?;
        Some(tiles)
    }

    fn of(map: &Spatial, data: Variant) -> Option<Self> {
        let walls = walls_of(map)?;
        let first = walls
            .iter()
            .copied()
            .reduce(Vector3i::coord_min)
            .unwrap_or_default();
        let last = walls
            .iter()
            .copied()
            .reduce(Vector3i::coord_max)
            .unwrap_or_default();
        let size = (last - first + Vector3i::ONE).to_array();
        let count = size.into_iter().map(i64::from).product::<i64>();
        let mut is_wall = vec![false; (count <= MOST_CELLS).then_some(count as usize)?];
        let size = size.map(|it| it as usize);
        for cell in walls {
            is_wall[index((cell - first).to_array().map(|it| it as usize), size)] = true;
        }
        Some(Self {
            map: map.id(),
            data,
            to_cells: Transform3D::IDENTITY,
            first,
            size,
            is_wall: is_wall.into(),
        })
    }

    pub fn cast(&self, ray: Ray<V>) -> Option<f32> {
        let (origin, direction) = (
            self.to_cells * vector(ray.origin),
            self.to_cells.basis * vector(ray.direction),
        );
        let grid = Grid::new([0.0; 3], [1.0_f32; 3], self.size, |cell| {
            self.is_wall[index(cell, self.size)]
        });
        grid.ok()?.cast(Ray::new(
            origin.to_array(),
            direction.to_array(),
            ray.length,
        ))
    }
}

fn index([x, y, z]: [usize; 3], [width, height, _]: [usize; 3]) -> usize {
    x + width * (y + height * z)
}

/// The cells that have a collision shape.
fn walls_of(map: &Spatial) -> Option<Vec<Vector3i>> {
    let mut node = map.handle();
    let used = node.call(name!("get_used_cells"), &[]);
    if map.space() == Space::Flat {
        let set = node.get(name!("tile_set"));
        let layers: i64 = set.call("get_physics_layers_count", &[]).try_to().ok()?;
        let mut collides = |cell: Vector2i| {
            let tile = node.call(name!("get_cell_tile_data"), vslice![cell]);
            !tile.is_nil()
                && (0..layers).any(|it| {
                    tile.call("get_collision_polygons_count", vslice![it])
                        .booleanize()
                })
        };
        let used: Array<Vector2i> = used.try_to().ok()?;
        return Some(
            used.iter_shared()
                .filter(|&it| collides(it))
                .map(|it| Vector3i::new(it.x, it.y, 0))
                .collect(),
        );
    }
    let mut library: Gd<Object> = node.get(name!("mesh_library")).try_to().ok()?;
    let mut collides = |cell: Vector3i| {
        let item = node.call(name!("get_cell_item"), vslice![cell]);
        library.call(name!("get_item_shapes"), &[item]).booleanize()
    };
    let used: Array<Vector3i> = used.try_to().ok()?;
    Some(used.iter_shared().filter(|&it| collides(it)).collect())
}
