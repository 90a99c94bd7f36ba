use crate::{Angle, Axis, Chassis, Float, RouteEnd, Vehicle};

/// The settings, as they were given.
impl<V: Copy, T: Float> Vehicle<V, T> {
    /// Its top speed.
    pub fn max_speed(&self) -> T {
        self.max_speed
    }

    /// The radius of its tightest turn.
    pub fn turn_radius(&self) -> T {
        self.turn_radius
    }

    /// The most that its speed changes in a second, if that is limited.
    pub fn acceleration(&self) -> Option<T> {
        self.acceleration
    }

    /// Its speed on its tightest circle, if that was given.
    pub fn corner_speed(&self) -> Option<T> {
        self.corner_speed
    }

    /// The most sideways acceleration that it corners with, if that was given.
    pub fn grip(&self) -> Option<T> {
        self.grip
    }

    /// Its top speed backward, if that was given.
    pub fn reverse_speed(&self) -> Option<T> {
        self.reverse_speed
    }

    /// The kind of body that it drives.
    pub fn chassis(&self) -> Chassis {
        self.chassis
    }

    /// The most that its rate of turn changes in a second, if that was given.
    pub fn turn_acceleration(&self) -> Option<Angle<T>> {
        self.turn_acceleration
    }

    /// How near it must pass to each waypoint, unless that is its turning radius.
    pub fn waypoint_radius(&self) -> Option<T> {
        self.waypoint_radius
    }

    /// How far it keeps from walls.
    pub fn clearance(&self) -> T {
        self.clearance
    }

    /// What it does at the last point.
    pub fn route_end(&self) -> RouteEnd {
        self.end
    }

    /// The axis that it leaves out, if any.
    pub fn ignored_axis(&self) -> Option<Axis> {
        self.ignored
    }
}
