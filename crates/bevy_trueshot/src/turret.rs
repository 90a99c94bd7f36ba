use crate::hull::Hull;
use crate::sentry::Trigger;
use crate::{Model, Sentry, Sight};
use bevy_ecs::prelude::*;
use bevy_math::{Mat3, Quat, Vec2, Vec3};
use bevy_reflect::prelude::*;
use bevy_time::Time;
use bevy_transform::prelude::*;
use serde::{Deserialize, Serialize};
use trueshot::{Angle, Axes, Axis, BlindSpot, Gun, Joint, Shot, Turret};

/// A turret. It stands at the entity's translation, on its parent, and sets the entity's rotation.
///
/// A [`Sentry`] or a [`Weapon`] aims it. With neither it faces its target, or returns to rest.
#[derive(Component, Reflect, Clone, Copy, Debug, Serialize, Deserialize)]
#[reflect(Component, Clone, Serialize, Deserialize)]
#[require(Sight)]
pub struct Mount {
    turret: Turret<Vec3>,
    model: Model,
}

/// The child of a [`Mount`] that pitches. Without one, the whole mount does.
#[derive(Component, Reflect, Clone, Copy, Debug, PartialEq)]
#[reflect(Component)]
pub struct Barrel(#[entities] pub Entity);

/// The gun of a [`Mount`] whose trigger the game pulls. It leads the [`AimAt`](crate::AimAt), and
/// sends [`ReadyToFire`].
#[derive(Component, Reflect, Clone, Copy, Debug, Serialize, Deserialize)]
#[reflect(Component, Clone, Serialize, Deserialize)]
#[require(Trigger)]
pub struct Weapon {
    /// How its shots fly.
    pub gun: Gun<Vec3>,
    /// The radius of a target that has no [`Hitbox`](crate::Hitbox).
    pub hit_radius: f32,
}

/// Sent in every step in which a shot fired now would hit. Reloading is the game's business.
#[derive(Message, Clone, Copy, Debug)]
#[non_exhaustive]
pub struct ReadyToFire {
    /// The entity with the [`Mount`].
    pub turret: Entity,
    /// What it would hit.
    pub target: Entity,
    /// Where to spawn the shot, and with what velocity, in the world.
    pub shot: Shot<Vec3>,
    /// How likely it is to hit a target with [`Habits`](crate::Habits). For any other, it is 1.
    pub chance: f32,
}

impl Mount {
    /// A 2D turret, whose sprite is drawn pointing along `art_facing`.
    pub fn swivel(joint: Joint, art_facing: Vec2) -> Self {
        let turret = Turret::yaw_pitch(
            Axes::new(art_facing.extend(0.0), Vec3::Z),
            joint,
            Joint::new(Angle::ZERO),
        );
        Self {
            turret,
            model: Model::Sprite(art_facing),
        }
    }

    /// A 3D turret, whose barrel points along -z at rest.
    pub fn yaw_pitch(yaw: Joint, pitch: Joint) -> Self {
        Self {
            turret: Turret::yaw_pitch(Axes::BEVY, yaw, pitch),
            model: Model::Mesh,
        }
    }

    /// Where the [`Barrel`] is from the mount, at world scale.
    #[must_use]
    pub fn with_pitch_pivot(self, offset: Vec3) -> Self {
        Self {
            turret: self.turret.with_pitch_pivot(offset),
            ..self
        }
    }

    /// Where the muzzle is from the last pivot, at world scale.
    #[must_use]
    pub fn with_muzzle(self, offset: Vec3) -> Self {
        Self {
            turret: self.turret.with_muzzle(offset),
            ..self
        }
    }

    /// Adds angles that it may turn through, but may not fire at.
    #[must_use]
    pub fn with_blind_spot(self, spot: BlindSpot) -> Self {
        Self {
            turret: self.turret.with_blind_spot(spot),
            ..self
        }
    }

    /// To [set its angles](Turret::set_yaw).
    pub fn turret_mut(&mut self) -> &mut Turret<Vec3> {
        &mut self.turret
    }

    /// For a gun that is fixed to its parent: the rotation in the world that brings it to bear, if
    /// its target is in reach. See [`Turret::heading`]. A mirrored parent is taken to have a negative
    /// x scale, as [`GlobalTransform::rotation`] takes it.
    pub fn heading(&self, weapon: &Weapon, sight: &Sight) -> Option<Quat> {
        let heading = self.turret.heading(&self.gun(weapon), sight.target?).ok()?;
        let base = self.turret.base();
        // Not `aligned_by`, which loses its main axis when it must turn the other one right over.
        let frame = |forward: Vec3, up: Vec3| {
            let side = up.cross(forward).normalize();
            Quat::from_mat3(&Mat3::from_cols(forward, side, forward.cross(side)))
        };
        let now = frame(base.forward()?, base.up()?);
        Some(frame(heading.forward, heading.up) * now.inverse() * sight.parent.rotation())
    }

    /// For its muzzle, and to [`choose`](Turret::choose) a target or [`fire`](Turret::fire) at
    /// will.
    pub fn turret(&self) -> &Turret<Vec3> {
        &self.turret
    }

    fn up(&self) -> Vec3 {
        if self.model == Model::Mesh {
            Vec3::Y
        } else {
            Vec3::Z
        }
    }

    /// Whether a step has told it where it stands.
    pub(crate) fn is_placed(&self) -> bool {
        self.turret.base().forward().is_some()
    }

    /// In 2D, z is only the order of drawing.
    pub(crate) fn ignored_axis(&self) -> Option<Axis> {
        (self.model != Model::Mesh).then_some(Axis::Z)
    }

    pub(crate) fn gun(&self, weapon: &Weapon) -> Gun<Vec3> {
        let gun = weapon.gun;
        self.ignored_axis()
            .map_or(gun, |axis| gun.with_ignored_axis(axis))
    }
}

/// An inspector edits settings in place, and so leaves stale what is worked out from them.
pub(crate) fn take_edits(
    mut mounts: Query<&mut Mount, Changed<Mount>>,
    mut weapons: Query<&mut Weapon, Changed<Weapon>>,
) {
    for mut mount in &mut mounts {
        mount.bypass_change_detection().turret.refresh();
    }
    for mut weapon in &mut weapons {
        let gun = &mut weapon.bypass_change_detection().gun;
        *gun = gun.with_damping(gun.damping());
    }
}

/// Stands each mount on its parent.
pub(crate) fn carry(mut mounts: Query<(Entity, &mut Mount, &mut Sight, &Transform)>) {
    for (entity, mut mount, mut sight, transform) in &mut mounts {
        let position = sight.parent.transform_point(transform.translation);
        let carried =
            Hull::new(&sight.parent, mount.turret.axes()).carry(&mut mount.turret, position);
        sight.checked(entity, carried);
    }
}

pub(crate) fn face(
    time: Res<Time>,
    mut mounts: Query<(Entity, &mut Mount, &mut Sight), (Without<Weapon>, Without<Sentry>)>,
) {
    for (entity, mut mount, mut sight) in &mut mounts {
        let level = mount
            .ignored_axis()
            .map(|_| mount.turret.base().position().z);
        let point = sight.target.map(|it| it.position());
        let status = match point.map(|point| point.with_z(level.unwrap_or(point.z))) {
            Some(point) => mount.turret.face(point, time.delta_secs()),
            None => mount.turret.rest(time.delta_secs()),
        };
        sight.checked(entity, status);
    }
}

pub(crate) fn pose(
    mut mounts: Query<(&Mount, &Sight, &mut Transform, Option<&Barrel>)>,
    mut barrels: Query<&mut Transform, Without<Mount>>,
) {
    for (mount, sight, mut transform, barrel) in &mut mounts {
        if sight.error().is_some() {
            continue;
        }
        let [yaw, pitch] =
            Hull::new(&sight.parent, mount.turret.axes()).drawn_angles(&mount.turret);
        let pitch = Quat::from_rotation_x(pitch);
        transform.rotation = Quat::from_axis_angle(mount.up(), yaw);
        match barrel.and_then(|&Barrel(barrel)| barrels.get_mut(barrel).ok()) {
            Some(mut barrel) => barrel.rotation = pitch,
            None => transform.rotation *= pitch,
        }
    }
}
