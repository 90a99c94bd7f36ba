//! What a turret shares with its shells.

use super::{Habit, Kind};
use crate::engine::name;
use crate::engine::nodes::{lineage, members, native};
use crate::engine::spatial::Spatial;
use crate::engine::vectors::Space;
use crate::engine::walls::Walls;
use crate::mount::TrueshotNativeMount;
use crate::stage::{Stage, node_or_null};
use crate::watch::mark::Mark;
use godot::prelude::*;
use std::cell::{Cell, RefCell};
use trueshot::Hitbox;

/// It trusts a lifetime that it has learned for this many seconds, since a shield may have ended those shots.
const LIFETIME_LASTS: f32 = 10.0;

pub struct Armoury {
    pub turret: InstanceId,
    pub kind: Cell<Kind>,
    /// It is `None` for a gun that sets the flight itself, as by a lob.
    pub habit: Cell<Option<Habit>>,
    pub walls: RefCell<Walls>,
    pub group: StringName,
    pub hit_radius: f32,
    pub splash: f32,
    pub drawn_lob: f32,
    pub frees: bool,
    /// The age at which its script last ended a shot that had struck nothing, and the seconds since.
    pub fizzle: Cell<(f32, f32)>,
}

impl Armoury {
    /// With a splash, it hits every member of the group that is caught. Gives whether that was a hit.
    pub fn report(
        &self,
        stage: &Stage,
        space: Space,
        victim: Option<InstanceId>,
        point: Vector3,
        is_target: bool,
    ) -> bool {
        let mut victims: Vec<_> = victim.into_iter().collect();
        if let Some(turret) =
            Spatial::find(self.turret).filter(|it| self.splash > 0.0 && it.is_there())
        {
            let marks = members(&turret, &self.group)
                .into_iter()
                .map(|it| stage.watchlist.mark(&it, self.kind.get().sensor));
            let caught =
                marks.filter(|it| touch(it, self, [point; 2], None, self.splash).is_some());
            victims.extend(
                caught
                    .map(|it| it.parts().whole)
                    .filter(|&it| Some(it) != victim),
            );
        }
        let (turret, point) = (self.turret, point.to_array());
        let has_hit = is_target || victims.len() > usize::from(victim.is_some());
        if victims.is_empty() {
            stage.emit(turret, name!("missed"), move || [space.write(point)]);
        }
        for victim in victims {
            stage.emit(turret, name!("hit"), move || {
                [node_or_null(Some(victim)), space.write(point)]
            });
        }
        has_hit
    }

    /// The member of its group that a collider takes the hits for.
    pub fn member_hit_by(&self, stage: &Stage, collider: InstanceId) -> Option<InstanceId> {
        let member = lineage(Gd::try_from_instance_id(collider).ok()?)
            .find(|it| it.is_in_group(&self.group));
        let mark = stage.watchlist.mark(
            &Spatial::of(member?).filter(Spatial::is_in_tree)?,
            self.kind.get().sensor,
        );
        mark.is_hit_by_touching(collider)
            .then(|| mark.parts().whole)
    }

    /// Two shots that end by themselves at one age show their lifetime.
    pub fn note_fizzle(&self, age: f32, dt: f32) {
        let (last, _) = self.fizzle.replace((age, 0.0));
        let lifetime = ((age - last).abs() < 2.5 * dt).then_some(age.min(last));
        self.habit
            .set(self.habit.get().map(|it| Habit { lifetime, ..it }));
    }

    pub fn pass_time(&self, dt: f32) {
        let (age, since) = self.fizzle.get();
        self.fizzle.set((age, since + dt));
        if since > LIFETIME_LASTS {
            self.habit.set(self.habit.get().map(|it| Habit {
                lifetime: None,
                ..it
            }));
        }
    }

    /// Tells its marksman how a shot went.
    pub fn record(&self, stage: &Stage, has_hit: bool) {
        let turret = self.turret;
        stage.later(move |_| {
            let mount = Gd::try_from_instance_id(turret)
                .ok()
                .and_then(|it: Gd<Object>| native::<TrueshotNativeMount>(&it));
            mount.inspect(|it| it.bind().record(has_hit));
        });
    }
}

/// Where on a `step` a shot of this `radius` is deepest in a target, as a share of it and from the target's middle.
pub fn touch(
    mark: &Mark,
    armoury: &Armoury,
    step: [Vector3; 2],
    was_at: Option<Vector3>,
    radius: f32,
) -> Option<(f32, Vector3)> {
    let (middle, hitbox) = mark.place();
    let [from, to] = [step[0] - was_at.unwrap_or(middle), step[1] - middle];
    let hitbox = hitbox.unwrap_or(Hitbox::sphere(armoury.hit_radius));
    let share = hitbox.deepest([from.to_array(), to.to_array()], radius)?;
    Some((share, from.lerp(to, share)))
}
