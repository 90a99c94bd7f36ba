use crate::pointers::{In, Items, MARK, Out, options};
use crate::status::{Failure, Status, guarded};
use crate::values::{Flag, Ray, RayCast, User, Vec3};
use trueshot as ts;

/// Walls from the game's own tiles or voxels. The cells are only lent, so a change to them counts at once.
#[derive(Clone, Copy, Default)]
#[repr(C)]
pub struct Grid {
    pub mark: u32,
    /// How many tiles there are along x.
    pub width: u32,
    /// And along y.
    pub height: u32,
    /// And along z. At zero it is 2D, and each wall goes on for ever along z.
    pub depth: u32,
    /// The least coordinates of the first tile.
    pub corner: Vec3,
    /// A tile's size along each axis.
    pub tile_size: Vec3,
    /// Its edges are walls too. By default, all round it is open.
    pub has_closed_edges: Flag,
    /// A byte for each tile, at x + width * (y + height * z). Any but zero is a wall.
    pub cells: Items<u8>,
}

options!(Grid, trueshot_default_grid);

/// Its defaults.
#[unsafe(no_mangle)]
pub extern "C" fn trueshot_default_grid() -> Grid {
    Grid {
        mark: MARK,
        ..Grid::default()
    }
}

impl Grid {
    /// With tiles from anywhere.
    #[inline]
    pub(crate) fn cast_over(
        &self,
        ray: &Ray,
        is_solid: impl Fn([usize; 3]) -> bool,
    ) -> Result<Option<f32>, Failure> {
        let (mut corner, mut tile_size, mut ray) = (
            self.corner,
            self.tile_size,
            ts::Ray::new(ray.origin, ray.direction, ray.length),
        );
        if self.depth == 0 {
            (corner.z, tile_size.z, ray.origin.z, ray.direction.z) = (0.0, 1.0, 0.0, 0.0);
        }
        let size = [self.width, self.height, self.depth.max(1)].map(|it| it as usize);
        let grid = ts::Grid::new(corner, tile_size, size, is_solid)?;
        Ok(if self.has_closed_edges.is_set() {
            grid.with_closed_edges()
        } else {
            grid
        }
        .cast(ray))
    }

    fn cast(&self, ray: &Ray) -> Result<Option<f32>, Failure> {
        let count = self
            .width
            .checked_mul(self.height)
            .and_then(|it| it.checked_mul(self.depth.max(1)));
        let cells = self.cells.slice(
            count.ok_or(Failure::invalid("grid", "is too large"))?,
            "grid.cells",
        )?;
        let (width, height) = (self.width as usize, self.height as usize);
        self.cast_over(ray, |[x, y, z]| cells[x + width * (y + height * z)] != 0)
    }
}

/// The distance to the first wall along a ray, but for those that it starts inside. If there is none, the status is NOTHING.
#[unsafe(no_mangle)]
pub extern "C" fn trueshot_grid_cast(
    grid: In<Grid>,
    origin: Vec3,
    direction: Vec3,
    length: f32,
    distance: Out<f32>,
) -> Status {
    guarded(|| {
        let found = grid.options("grid")?.cast(&Ray {
            origin,
            direction,
            length,
        })?;
        distance.set("distance", found.ok_or(Failure::NOTHING)?)
    })
}

/// Checks a grid, and gives the ray cast to use for it in any call. Pass the grid's address as the user.
#[unsafe(no_mangle)]
pub extern "C" fn trueshot_grid_ray_cast(grid: In<Grid>, cast: Out<RayCast>) -> Status {
    extern "C" fn cast_grid(user: User, ray: &Ray) -> f32 {
        // One that has since been spoiled blocks everything, which will be noticed.
        let found = In::<Grid>::at(user)
            .options("grid")
            .and_then(|grid| grid.cast(ray));
        found.map_or(0.0, |it| it.unwrap_or(-1.0))
    }
    guarded(|| {
        grid.options("grid")?.cast(&Ray::default())?;
        cast.set("cast", Some(cast_grid))
    })
}
