use crate::math::Wide;
use crate::ray::RayCast;

/// More than a step can use. It bounds the loops that run until the casts are spent.
const MOST_CASTS: u32 = 4096;

/// The caller's ray cast, with a budget for one step. Past the budget, a cast sees nothing.
pub struct Rays<'a> {
    world: &'a mut dyn RayCast,
    left: u32,
    spent: u32,
    last_strike: Option<[Wide; 2]>,
    mover: Option<Wide>,
}

impl<'a> Rays<'a> {
    pub fn new(world: &'a mut dyn RayCast, budget: u32) -> Self {
        Self {
            world,
            left: budget.min(MOST_CASTS),
            spent: 0,
            last_strike: None,
            mover: None,
        }
    }

    pub fn left(&self) -> u32 {
        self.left
    }

    pub fn spent(&self) -> u32 {
        self.spent
    }

    /// Where the last ray that met a wall started, and where it met that, unless that wall's velocity was given.
    pub fn take_strike(&mut self) -> Option<[Wide; 2]> {
        self.last_strike.take()
    }

    /// The velocity of the last wall that was said to move.
    pub fn take_mover(&mut self) -> Option<Wide> {
        self.mover.take()
    }

    pub fn has_casts(&self, count: u32) -> bool {
        self.left >= count
    }

    /// Runs `work`, keeping some of the budget back from it.
    pub fn reserving<R>(&mut self, reserve: u32, work: impl FnOnce(&mut Self) -> R) -> R {
        let reserve = reserve.min(self.left);
        self.left -= reserve;
        let result = work(self);
        self.left += reserve;
        result
    }
}

impl RayCast for Rays<'_> {
    fn cast(&mut self, origin: Wide, direction: Wide, length: f64) -> Option<f64> {
        self.left = self.left.checked_sub(1)?;
        self.spent += 1;
        let distance = self.world.cast(origin, direction, length)?;
        match self.world.wall_velocity() {
            None => self.last_strike = Some([origin, origin + direction * distance]),
            Some(velocity) if !velocity.is_zero() => self.mover = Some(velocity),
            Some(_) => {}
        }
        Some(distance)
    }

    fn wall_velocity(&self) -> Option<Wide> {
        self.world.wall_velocity()
    }
}
