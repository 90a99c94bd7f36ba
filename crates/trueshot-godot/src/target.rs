use crate::engine::report::Reporter;
use crate::engine::spatial::Spatial;
use crate::engine::vectors::{Space, V, ZERO, read, read_all};
use crate::stage::Stage;
use crate::watch::Sensor;
use crate::watch::mark::Mark;
use godot::prelude::*;
use trueshot::{Angle, Target};

/// A target that owns its way.
#[derive(GodotClass)]
#[class(init, tool)]
pub struct TrueshotNativeTarget {
    #[init(val = Target::at(ZERO))]
    motion: Target<'static, V>,
    road: Option<(Vec<V>, f32)>,
    future: Option<Box<dyn Fn(f32) -> V + Sync>>,
    space: Space,
}

/// A copy that borrows nothing, of one that has no path or closure.
pub fn own_motion(target: Target<'_, V>) -> Target<'static, V> {
    let mut own = Target::at(target.position()).with_velocity(target.velocity());
    own = match target.turn() {
        Some((axis, rate)) => own.with_turn_rate_about(axis, rate),
        None => accelerated(own, target.acceleration(), target.damping()),
    };
    target
        .floor()
        .map_or(own, |(point, normal)| own.with_floor(point, normal))
}

/// A steady target is far quicker to aim at, so zeros are left out.
fn accelerated(
    mut target: Target<'static, V>,
    acceleration: V,
    damping: f32,
) -> Target<'static, V> {
    if acceleration != ZERO {
        target = target.with_acceleration(acceleration);
    }
    if damping != 0.0 {
        target.with_damping(damping)
    } else {
        target
    }
}

impl TrueshotNativeTarget {
    pub fn of(mark: &Mark) -> Self {
        let now = mark.now();
        let future = mark.ride().map(|ride| {
            Box::new(move |time| (ride.position_at(time) + now.offset).to_array()) as _
        });
        Self {
            motion: now.target,
            road: None,
            future,
            space: mark.node.space(),
        }
    }

    pub fn get(&self) -> Target<'_, V> {
        match (&self.future, &self.road) {
            (Some(future), _) => Target::moving_by(future),
            (None, Some((road, speed))) => self.motion.with_path_ahead(road, *speed),
            (None, None) => self.motion,
        }
    }

    /// Its own word on its motion takes the place of a path's.
    fn change(&mut self, motion: Target<'static, V>) {
        (self.motion, self.future) = (motion, None);
    }
}

#[godot_api]
impl TrueshotNativeTarget {
    #[func]
    fn place(&mut self, position: Variant, velocity: Variant) {
        self.change(Target::at(read(&position)).with_velocity(read(&velocity)));
        self.space = Space::of(&position);
    }

    /// The node must be in the tree.
    #[func]
    fn watch(&mut self, node: Gd<Node>) {
        if let Some(node) = Spatial::of(node) {
            *self = Self::of(
                &Stage::of(node.node())
                    .watchlist
                    .mark(&node, Sensor::default()),
            );
        }
    }

    #[func]
    fn accelerate(&mut self, acceleration: Variant, damping: f32) {
        self.change(accelerated(self.motion, read(&acceleration), damping));
    }

    /// In 2D the axis is left out.
    #[func]
    fn turn(&mut self, rate: f32, axis: Variant) {
        let axis = self.space.pick([0.0, 0.0, 1.0], read(&axis));
        self.change(self.motion.with_turn_rate_about(axis, Angle::radians(rate)));
    }

    #[func]
    fn follow(&mut self, road: Variant, speed: f32) {
        (self.road, self.future) = (Some((read_all(&road), speed)), None);
    }

    #[func]
    fn stand_on(&mut self, point: Variant, normal: Variant) {
        self.change(self.motion.with_floor(read(&point), read(&normal)));
    }

    #[func]
    fn velocity(&self) -> Variant {
        self.space.write(
            self.future
                .as_ref()
                .map_or(self.get(), |_| self.motion)
                .velocity(),
        )
    }

    #[func]
    fn position_at(&self, time: f32) -> Variant {
        let position = Reporter::default().ok(self.get().position_at(time));
        self.space.write(position.unwrap_or(ZERO))
    }
}
