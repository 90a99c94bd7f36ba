// Written by `cargo run -p trueshot-generate`. Do not edit.
use super::options::{Field, Fields};

pub const STATUS: &[&str] = &["ok", "invalid", "no_direction", "too_close", "out_of_reach", "expired", "speed_capped", "blocked", "outside_limits", "unsolved", "nothing", "internal", "ally_in_the_way", "ally_in_blast", "blind_spot"];

pub const HOLD: &[&str] = &["none", "no_target", "lining_up", "doomed", "hidden", "watching", "reloading", "turning", "unlikely", "blocked", "unreachable", "paused"];

pub const MISSILE_STATUS: &[&str] = &["flying", "hit", "hit_wall", "expired"];

impl Fields for crate::gun::Gun {
    fn field(&mut self, name: &str) -> Option<Field<'_>> {
        Some(match name {
            "speed" => Field::Number(&mut self.speed, -1),
            "gravity_x" => Field::Number(&mut self.gravity.x, -2),
            "gravity_y" => Field::Number(&mut self.gravity.y, -2),
            "damping" => Field::Number(&mut self.damping, -1),
            "trajectory" => Field::Choice(self.trajectory.number_mut(), &["low", "high"]),
            "lifetime" => Field::Number(&mut self.lifetime, 1),
            "range" => Field::Number(&mut self.range, 0),
            "delay" => Field::Number(&mut self.delay, 1),
            "barrel" => Field::Number(&mut self.barrel, 0),
            "shooter_velocity_x" => Field::Number(&mut self.shooter_velocity.x, -1),
            "shooter_velocity_y" => Field::Number(&mut self.shooter_velocity.y, -1),
            "inherit" => Field::Number(&mut self.inherit, 0),
            "speed_change" => Field::Number(&mut self.speed_change, -2),
            "final_speed" => Field::Number(&mut self.final_speed, -1),
            "max_speed" => Field::Number(&mut self.max_speed, -1),
            "ring" => Field::Number(&mut self.ring, 0),
            "lob" => Field::Choice(self.lob.number_mut(), &["least_speed", "time", "apex", "elevation", "ground_speed"]).turning_on(&mut self.has_lob),
            "fixed_arc" => Field::Flag(&mut self.fixed_arc),
            "linear_drag" => Field::Number(&mut self.linear_drag, -1),
            "quadratic_drag" => Field::Number(&mut self.quadratic_drag, 0),
            "wind_x" => Field::Number(&mut self.wind.x, -1),
            "wind_y" => Field::Number(&mut self.wind.y, -1),
            "thrust" => Field::Number(&mut self.thrust, -2),
            "thrust_seconds" => Field::Number(&mut self.thrust_seconds, 1),
            _ => return None,
        })
    }
}

impl Fields for crate::line::LineOfFire {
    fn field(&mut self, name: &str) -> Option<Field<'_>> {
        Some(match name {
            "shot_radius" => Field::Number(&mut self.shot_radius, 0),
            "blast_radius" => Field::Number(&mut self.blast_radius, 0),
            "target_radius" => Field::Number(&mut self.target_radius, 0),
            "overshoot" => Field::Number(&mut self.overshoot, 1),
            _ => return None,
        })
    }
}

impl Fields for crate::missile::launcher::Launcher {
    fn field(&mut self, name: &str) -> Option<Field<'_>> {
        Some(match name {
            "speed" => Field::Number(&mut self.speed, -1),
            "turn_rate" => Field::Degrees(&mut self.turn_rate, -1),
            "hit_radius" => Field::Number(&mut self.hit_radius, 0),
            "acceleration" => Field::Number(&mut self.acceleration, -2),
            "max_speed" => Field::Number(&mut self.max_speed, -1),
            "drifts" => Field::Flag(&mut self.drifts),
            "lifetime" => Field::Number(&mut self.lifetime, 1),
            "guidance" => Field::Choice(self.guidance.number_mut(), &["intercept", "pursuit", "lead", "proportional"]),
            "guidance_amount" => Field::Number(&mut self.guidance_amount, 0),
            "steering_delay" => Field::Number(&mut self.steering_delay, 1),
            "lock_cone" => Field::Degrees(&mut self.lock_cone, 0),
            "lost_target" => Field::Choice(self.lost_target.number_mut(), &["fly_on", "go_to_last_seen"]),
            "weave_amplitude" => Field::Degrees(&mut self.weave_amplitude, 0),
            "weave_period" => Field::Number(&mut self.weave_period, 1),
            "weave_seed" => Field::Count(&mut self.weave_seed),
            "clearance" => Field::Number(&mut self.clearance, 0),
            "max_casts" => Field::Count(&mut self.max_casts),
            _ => return None,
        })
    }
}

impl Fields for crate::senses::GunnerSettings {
    fn field(&mut self, name: &str) -> Option<Field<'_>> {
        Some(match name {
            "lead" => Field::Number(&mut self.lead, 0),
            "reaction" => Field::Number(&mut self.reaction, 1),
            "spread" => Field::Degrees(&mut self.spread, 0),
            _ => return None,
        })
    }
}

impl Fields for crate::sentry::settings::SentrySettings {
    fn field(&mut self, name: &str) -> Option<Field<'_>> {
        Some(match name {
            "is_beam" => Field::Flag(&mut self.is_beam),
            "reload" => Field::Number(&mut self.reload, 1),
            "burst" => Field::Count(&mut self.burst),
            "burst_interval" => Field::Number(&mut self.burst_interval, 1),
            "spread" => Field::Degrees(&mut self.spread, 0),
            "seed" => Field::Count(&mut self.seed),
            "damage" => Field::Number(&mut self.damage, 0),
            "splash" => Field::Number(&mut self.splash, 0),
            "shot_radius" => Field::Number(&mut self.shot_radius, 0),
            "overshoot" => Field::Number(&mut self.overshoot, 1).turning_on(&mut self.has_overshoot),
            "drawn_lob" => Field::Number(&mut self.drawn_lob, 0),
            "priority" => Field::Choice(self.priority.number_mut(), &["soonest_hit", "nearest", "first", "last", "weakest", "strongest"]).turning_on(&mut self.has_priority),
            "range" => Field::Number(&mut self.range, 0),
            "cone" => Field::Degrees(&mut self.cone, 0),
            "sight_through_walls" => Field::Choice(self.sight_through_walls.number_mut(), &["if_it_lobs", "yes", "no"]),
            "memory" => Field::Number(&mut self.memory, 1),
            "foresight" => Field::Number(&mut self.foresight, 1),
            "min_chance" => Field::Number(&mut self.min_chance, 0),
            _ => return None,
        })
    }
}

impl Fields for crate::turret::sharing::Station {
    fn field(&mut self, name: &str) -> Option<Field<'_>> {
        Some(match name {
            "damage" => Field::Number(&mut self.damage, 0),
            "ready_in" => Field::Number(&mut self.ready_in, 1),
            "reload" => Field::Number(&mut self.reload, 1),
            "shot_radius" => Field::Number(&mut self.shot_radius, 0),
            "blast_radius" => Field::Number(&mut self.blast_radius, 0),
            _ => return None,
        })
    }
}

impl Fields for crate::turret::sharing::Threat {
    fn field(&mut self, name: &str) -> Option<Field<'_>> {
        Some(match name {
            "health" => Field::Number(&mut self.health, 0),
            "incoming" => Field::Number(&mut self.incoming, 0),
            "time_left" => Field::Number(&mut self.time_left, 1),
            _ => return None,
        })
    }
}

impl Fields for crate::vehicle::VehicleSettings {
    fn field(&mut self, name: &str) -> Option<Field<'_>> {
        Some(match name {
            "max_speed" => Field::Number(&mut self.max_speed, -1),
            "turn_radius" => Field::Number(&mut self.turn_radius, 0),
            "acceleration" => Field::Number(&mut self.acceleration, -2),
            "corner_speed" => Field::Number(&mut self.corner_speed, -1),
            "waypoint_radius" => Field::Number(&mut self.waypoint_radius, 0),
            "route_end" => Field::Choice(self.route_end.number_mut(), &["stop", "loop", "drive_on"]),
            "clearance" => Field::Number(&mut self.clearance, 0),
            "grip" => Field::Number(&mut self.grip, -2),
            "reverse_speed" => Field::Number(&mut self.reverse_speed, -1),
            "never_reverses" => Field::Flag(&mut self.never_reverses),
            _ => return None,
        })
    }
}
