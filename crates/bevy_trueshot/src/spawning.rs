use crate::{Driven, Driver, Homing};
use bevy_ecs::prelude::*;
use bevy_transform::helper::TransformHelper;
use bevy_transform::prelude::*;

/// Puts a new missile or driver in its place at once, since frames are drawn before the next tick.
pub(crate) fn place(
    inserted: On<Insert, (Homing, Driver, ChildOf)>,
    movers: Query<(AnyOf<(&Homing, &Driver)>, Option<&ChildOf>), Without<Driven>>,
    mut places: ParamSet<(TransformHelper, Query<&mut Transform>)>,
) {
    let Ok(((homing, driver), child_of)) = movers.get(inserted.entity) else {
        return;
    };
    // A step of no time, on a copy, only checks the settings.
    let flying = homing.copied().and_then(|Homing { mut missile, model }| {
        let (position, direction) = (missile.position(), missile.direction());
        missile.step(None, 0.0).ok()?;
        Some((model, position, direction))
    });
    let driving = driver.copied().and_then(
        |Driver {
             mut vehicle, model, ..
         }| {
            let (position, direction) = (vehicle.position(), vehicle.direction());
            vehicle.step(&[position], 0.0).ok()?;
            Some((model, position, direction))
        },
    );
    let parent = child_of.and_then(|it| places.p0().compute_global_transform(it.parent()).ok());
    if let Some((model, position, direction)) = flying.or(driving)
        && let Ok(mut transform) = places.p1().get_mut(inserted.entity)
    {
        model.place(
            &mut transform,
            &parent.unwrap_or_default(),
            position,
            direction,
        );
    }
}
