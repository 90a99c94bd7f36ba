//! Keeps futures and shots out of the walls. Points are measured from the player.

use super::Point;
use super::edges::EDGES;
use super::knowledge::Knowledge;
use super::shots::Path;
use crate::math::{Lane, VecN, Wide};
use crate::ray::{Caster, RayCast};
use crate::{Float, Ray, Vector};
use core::cell::Cell;

/// The rays that one aim may cast: for the player's futures, and then for cover.
const WALKING_RAYS: u32 = 128;
const RAYS: u32 = 256;
/// It keeps this many rays from the player, for futures that go the same way to share.
const SHARED: usize = 32;
/// A future is pushed back by this many edges at most: a corner has three.
const PUSHES: usize = 3;
/// Seconds: long enough for them to have left their own shape, and too short to have rounded a corner.
const LATELY: f32 = 0.2;
/// An arc is tested in this many straight pieces.
const PIECES: u32 = 6;

/// The distance to the first wall between two points, if there is one.
pub(super) type Cast<'a> = &'a dyn Fn(Point, Point) -> Option<f32>;

pub(super) struct Level<'a> {
    /// The direction to each edge, as a column for each axis, and the room before it.
    directions: [[f32; EDGES]; 3],
    rooms: [f32; EDGES],
    /// The same for how far they have been, which may well be where a wall is.
    limits: [f32; EDGES],
    /// The square of how far they can go any way, with no need to look.
    open: f32,
    cast: Option<Cast<'a>>,
    /// Whether that can tell where the player may walk.
    can_feel: bool,
    /// How far short of a wall the player stops.
    girth: f32,
    rays: Cell<u32>,
    /// A direction, how far the player can go that way, and whether a wall ends that.
    shared: [(Point, f32, bool); SHARED],
    shared_count: usize,
}

/// The game's ray cast, for points that are measured from `origin`.
pub(super) fn cast_from<V: Vector<T, N>, T: Float, const N: usize>(
    origin: Wide,
    terrain: &dyn Fn(Ray<V, T>) -> Option<T>,
) -> impl Fn(Point, Point) -> Option<f32> {
    move |from, to| {
        let [from, to] = [from, to].map(|it| origin + it.widen().resize::<N>().resize());
        (Caster::new(terrain).between(from, to)).map(|distance| distance as f32)
    }
}

impl<'a> Level<'a> {
    pub fn new<T: Float>(known: &Knowledge<T>, cast: Option<Cast<'a>>, girth: f32) -> Self {
        let mut level = Self {
            directions: [[0.0; EDGES]; 3],
            rooms: [f32::MAX; EDGES],
            limits: [f32::MAX; EDGES],
            open: 0.0,
            cast,
            can_feel: false,
            girth,
            rays: Cell::new(0),
            shared: [(Point::ZERO, 0.0, false); SHARED],
            shared_count: 0,
        };
        let used = known.used_axes();
        let mut set = |i: usize, direction: Point, room: f32, is_wall: bool| {
            if direction.scaled(used) == direction {
                [
                    level.directions[0][i],
                    level.directions[1][i],
                    level.directions[2][i],
                ] = direction.0;
                // One who is outside may stay there.
                level.limits[i] = room.within(0.0, f32::MAX);
                level.rooms[i] = if is_wall { level.limits[i] } else { f32::MAX };
            }
        };
        if known.has_bounds != 0 {
            for (i, (corner, sign)) in known.bounds.into_iter().zip([-1.0, 1.0]).enumerate() {
                let offset = Point::narrow(corner.widen() - known.newest.widen());
                for axis in 0..3 {
                    let mut direction = Point::ZERO;
                    direction.0[axis] = sign;
                    set(3 * i + axis, direction, sign * offset.0[axis], true);
                }
            }
        } else {
            for (i, (direction, room, is_wall)) in known
                .edges
                .around(known.here(), known.usual_speed())
                .enumerate()
            {
                set(i, direction, room, is_wall);
            }
        }
        // If the way that they have just come is blocked, the rays are scraping along the floor.
        let came_from = || known.offset_before(LATELY);
        level.can_feel =
            cast.is_some() && level.wall(Point::ZERO, came_from(), WALKING_RAYS).is_none();
        if !level.can_feel {
            let room = level.rooms.into_iter().fold(f32::MAX, f32::at_most);
            level.open = room * room;
        }
        level
    }

    pub fn has_terrain(&self) -> bool {
        self.cast.is_some()
    }

    /// Where a player who makes for `goal` ends up.
    #[inline]
    pub fn walk(&mut self, goal: Point) -> Point {
        if goal.squared() <= self.open {
            goal
        } else {
            self.walk_near_walls(goal)
        }
    }

    #[inline(always)]
    fn direction(&self, i: usize) -> Point {
        VecN([
            self.directions[0][i],
            self.directions[1][i],
            self.directions[2][i],
        ])
    }

    fn walk_near_walls(&mut self, goal: Point) -> Point {
        let mut end = goal;
        for _ in 0..PUSHES {
            let mut pasts = [0.0; EDGES];
            for i in 0..EDGES {
                pasts[i] = end.dot(self.direction(i)) - self.rooms[i];
            }
            if !pasts.iter().fold(false, |any, &past| any | (past > 0.0)) {
                break;
            }
            let worst = (1..EDGES).fold(
                0,
                |worst, i| if pasts[i] > pasts[worst] { i } else { worst },
            );
            end = end - self.direction(worst) * pasts[worst];
        }
        if self.can_feel {
            self.walk_by_rays(end)
        } else {
            end
        }
    }

    /// The share of the way to `goal` that they can go before they meet a wall.
    pub fn clear_share(&self, goal: Point) -> f32 {
        let edges = (0..EDGES).map(|i| self.limits[i] / goal.dot(self.direction(i)).at_least(0.0));
        let terrain = (goal.unit().filter(|_| self.can_feel))
            .map(|way| self.free(Point::ZERO, way, goal.length()) / goal.length());
        edges
            .chain(terrain)
            .fold(1.0, |least, share| share.at_most(least))
    }

    /// A ray gives no normal. So from a wall they go on along each axis in turn, as a character
    /// does in a game of tiles.
    #[inline(never)]
    fn walk_by_rays(&mut self, goal: Point) -> Point {
        let Some(direction) = goal.unit() else {
            return goal;
        };
        let free = self.free_along(direction, goal.length());
        if free >= goal.length() {
            return goal;
        }
        let mut end = direction * free;
        for axis in 0..3 {
            let (mut along, left) = (Point::ZERO, goal.0[axis] - end.0[axis]);
            along.0[axis] = if left < 0.0 { -1.0 } else { 1.0 };
            if left.abs() > self.girth {
                end = end + along * self.free(end, along, left.abs());
            }
        }
        end
    }

    /// The same as `free` from the player, by an earlier ray if that passed near enough.
    fn free_along(&mut self, direction: Point, length: f32) -> f32 {
        let is_near = |&&(known, free, is_wall): &&(Point, f32, bool)| {
            (known - direction).length() * length <= self.girth / 2.0 && (is_wall || free >= length)
        };
        if let Some(&(_, free, _)) = self.shared[..self.shared_count].iter().find(is_near) {
            return free;
        }
        // It looks further than it needs to, for the futures to come.
        let far = 2.0 * length;
        let free = self.free(Point::ZERO, direction, far);
        if let Some(slot) = self.shared.get_mut(self.shared_count) {
            *slot = (direction, free, free < far);
            self.shared_count += 1;
        }
        free
    }

    /// How much of `length` the player can go. With no rays left, they can go nowhere.
    fn free(&self, from: Point, direction: Point, length: f32) -> f32 {
        let wall = self.wall(from, from + direction * (length + self.girth), WALKING_RAYS);
        wall.map_or(length, |distance| (distance - self.girth).at_least(0.0))
    }

    /// When the terrain stops a shot, if it does so by `until`.
    pub fn stop(&self, path: &Path, until: f32) -> Option<f32> {
        self.cast?;
        // A parabola strays from its chord by a·t²/8.
        let is_straight = path.bend.length() * until * until / 8.0 <= self.girth / 4.0;
        let pieces = if is_straight { 1 } else { PIECES };
        let step = until / pieces as f32;
        (0..pieces).find_map(|piece| {
            let time = step * piece as f32;
            let [from, to] = [path.at(time), path.at(time + step)];
            Some(time + step * self.wall(from, to, RAYS)? / (to - from).length())
        })
    }

    /// Lets a further shot of a volley cast its own rays.
    pub fn allow_another_shot(&self) {
        self.rays.set(self.rays.get().min(RAYS - 2 * PIECES));
    }

    /// Keeps back the rays that the chosen shot needs.
    pub fn has_spare_rays(&self) -> bool {
        self.rays.get() + 3 * PIECES <= RAYS
    }

    fn wall(&self, from: Point, to: Point, most_rays: u32) -> Option<f32> {
        if self.rays.get() >= most_rays {
            return Some(0.0);
        }
        self.rays.set(self.rays.get() + 1);
        self.cast?(from, to)
    }
}
