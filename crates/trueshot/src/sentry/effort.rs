//! How much work one update may do.

use core::cell::Cell;

/// It starts nothing more after this much work, which is counted in rays.
const ENOUGH: u32 = 1024;
/// It never casts more rays than this. Any more count as meeting a wall.
const MOST_RAYS: u32 = 4096;

#[derive(Default)]
pub(super) struct Effort {
    rays: Cell<u32>,
    other_work: Cell<u32>,
}

impl Effort {
    pub fn take_ray(&self) -> bool {
        let rays = self.rays.get();
        self.rays.set((rays + 1).min(MOST_RAYS));
        rays < MOST_RAYS
    }

    pub fn spend(&self, rays_worth: u32) {
        self.other_work.set(self.other_work.get() + rays_worth);
    }

    pub fn is_spent(&self) -> bool {
        self.rays.get() + self.other_work.get() >= ENOUGH
    }

    pub fn is_half_spent(&self) -> bool {
        self.rays.get() + self.other_work.get() >= ENOUGH / 2
    }

    /// It should leave off even what it has started, to keep some rays for a shot.
    pub fn is_exhausted(&self) -> bool {
        self.rays.get() >= MOST_RAYS / 2
    }
}
