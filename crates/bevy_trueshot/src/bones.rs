use crate::Sight;
use bevy_ecs::entity::MapEntities;
use bevy_ecs::prelude::*;
use bevy_math::{Quat, Vec3};
use bevy_reflect::prelude::*;
use bevy_time::Time;
use bevy_transform::helper::TransformHelper;
use bevy_transform::prelude::*;
use std::f32::consts::TAU;
use trueshot::{Angle, Chain, Link};

const SECONDS_TO_BLEND: f32 = 0.2;

/// After the animation has played, bends a character so that its muzzle points where this entity does.
///
/// Put it beside a 3D [`Facing`](crate::Facing) or [`Mount`](crate::Mount), on an empty child of the
/// character that is not under its bones. That is moved to the muzzle, so shots leave from there.
#[derive(Component, Reflect, Clone, Debug)]
#[reflect(Component)]
#[require(Sight)]
pub struct Bones {
    #[entities]
    bones: Vec<Bone>,
    #[entities]
    muzzle: Entity,
    blend: f32,
    distance: f32,
}

/// One of the [`Bones`] that turn.
#[derive(Reflect, MapEntities, Clone, Copy, Debug)]
pub struct Bone {
    #[entities]
    entity: Entity,
    share: f32,
    limit_radians: f32,
    /// Its local rotation before and after the last bend.
    last: [Quat; 2],
}

impl Bone {
    /// With a share of 1, and no limit.
    pub fn new(entity: Entity) -> Self {
        Self {
            entity,
            share: 1.0,
            limit_radians: TAU,
            last: [Quat::IDENTITY; 2],
        }
    }

    /// How much of the turn it takes, beside the others' shares.
    #[must_use]
    pub fn with_share(self, share: f32) -> Self {
        Self { share, ..self }
    }

    /// The most that it turns from its animated pose.
    #[must_use]
    pub fn with_limit(self, limit: Angle) -> Self {
        Self {
            limit_radians: limit.to_radians(),
            ..self
        }
    }
}

impl Bones {
    /// Up to 8 bones, each under the last. The `muzzle` is under those, and points along its -z.
    pub fn new(bones: impl IntoIterator<Item = Bone>, muzzle: Entity) -> Self {
        Self {
            bones: bones.into_iter().collect(),
            muzzle,
            blend: 0.0,
            distance: 0.0,
        }
    }
}

type Places<'w, 's> = ParamSet<
    'w,
    's,
    (
        TransformHelper<'static, 'static>,
        Query<'static, 'static, &'static mut Transform>,
    ),
>;

fn in_world(places: &mut Places, entity: Entity) -> Option<GlobalTransform> {
    places.p0().compute_global_transform(entity).ok()
}

/// `None` if an entity is gone.
fn bend_one(
    places: &mut Places,
    (aimer, it, sight): (Entity, &mut Bones, &mut Sight),
    up: Vec3,
) -> Option<()> {
    for bone in &it.bones {
        // A bone that no animation sets still has the last frame's bend.
        let mut transforms = places.p1();
        let rotation = &mut transforms.get_mut(bone.entity).ok()?.rotation;
        *rotation = if *rotation == bone.last[1] {
            bone.last[0]
        } else {
            *rotation
        };
    }
    let (pivot, muzzle) = (in_world(places, aimer)?, in_world(places, it.muzzle)?);
    let animated: Vec<_> = it
        .bones
        .iter()
        .map(|bone| in_world(places, bone.entity))
        .collect::<Option<_>>()?;
    let link = |(bone, pose): (&Bone, &GlobalTransform)| {
        Link::at(pose.translation())
            .with_share(bone.share)
            .with_limit(Angle::radians(bone.limit_radians))
    };
    let links: Vec<_> = it.bones.iter().zip(&animated).map(link).collect();
    it.distance = sight.target.map_or(it.distance, |target| {
        target.position().distance(pivot.translation())
    });
    let point = pivot.translation() + pivot.forward() * it.distance;
    let bend = sight.checked(
        aimer,
        Chain::new(&links, muzzle.translation(), *muzzle.forward(), up).aim(point),
    )?;
    for ((bone, animated), (axis, angle)) in it.bones.iter_mut().zip(animated).zip(bend.turns()) {
        let wanted =
            Quat::from_axis_angle(axis, angle.to_radians() * it.blend) * animated.rotation();
        let turn = in_world(places, bone.entity)?.rotation().inverse() * wanted;
        let mut transforms = places.p1();
        let rotation = &mut transforms.get_mut(bone.entity).ok()?.rotation;
        bone.last = [*rotation, (*rotation * turn).normalize()];
        *rotation = bone.last[1];
    }
    let gap = pivot
        .affine()
        .inverse()
        .transform_point3(in_world(places, it.muzzle)?.translation());
    let mut transforms = places.p1();
    let mut own = transforms.get_mut(aimer).ok()?;
    own.translation = Some(own.transform_point(gap)).filter(|it| it.is_finite())?;
    Some(())
}

pub(crate) fn bend(
    time: Res<Time>,
    mut aimers: Query<(Entity, &mut Bones, &mut Sight)>,
    mut places: Places,
) {
    for (entity, mut bones, mut sight) in &mut aimers {
        let way = if sight.target.is_some() { 1.0 } else { -1.0 };
        bones.blend = (bones.blend + way * time.delta_secs() / SECONDS_TO_BLEND).clamp(0.0, 1.0);
        let up = sight.parent.affine().transform_vector3(Vec3::Y);
        bend_one(&mut places, (entity, &mut bones, &mut sight), up);
    }
}
