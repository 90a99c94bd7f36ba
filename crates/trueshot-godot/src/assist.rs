use crate::engine::nodes::{lineage, members};
use crate::engine::report::{Reporter, problem};
use crate::engine::settings::Settings;
use crate::engine::spatial::Spatial;
use crate::engine::vectors::{AHEAD, Space, V, read};
use crate::engine::walls::{Layers, Walls};
use crate::gun::TrueshotNativeGun;
use crate::stage::Stage;
use crate::target::TrueshotNativeTarget;
use crate::watch::Sensor;
use godot::prelude::*;
use trueshot::{AimAssist, Crosshair, Error};

#[derive(GodotClass)]
#[class(init, tool)]
pub struct TrueshotNativeAssist {
    #[init(val = Crosshair::new())]
    crosshair: Crosshair<V>,
    report: Reporter,
}

fn build(node: &Object) -> AimAssist {
    let settings = Settings(node);
    let assist = AimAssist::new(settings.angle("cone"), settings.angle("max_rate"))
        .with_slowdown(settings.number("slowdown"))
        .with_follow(settings.number("follow"))
        .with_magnet(settings.number("magnet"));
    let falloff = [
        settings.number("falloff_near"),
        settings.number("falloff_far"),
    ];
    match falloff {
        [0.0, 0.0] => assist,
        [near, far] => assist.with_falloff(near, far),
    }
}

/// Each one's id, and the offset to where the aim should go. Those that are hidden are left out.
fn enemies(
    node: &Spatial,
    assist: &AimAssist,
    gun: Option<&TrueshotNativeGun>,
    aim: V,
) -> Result<Vec<(u64, V)>, Error> {
    let (it, here, stage) = (
        Settings(node.node()),
        node.position(),
        Stage::of(node.node()),
    );
    let group = it.group("enemy_group");
    let others = members(node, &group)
        .into_iter()
        .filter(|it| lineage(node.handle()).all(|own| own.instance_id() != it.id()));
    let marks: Vec<_> = others
        .map(|it| stage.watchlist.mark(&it, Sensor::default()))
        .collect();
    let targets: Vec<_> = marks
        .iter()
        .map(|it| TrueshotNativeTarget::of(it))
        .collect();
    let indexed = (0..).zip(targets.iter().map(TrueshotNativeTarget::get));
    let offsets: Vec<(u64, V)> = match gun {
        Some(gun) => assist.leads(&gun.gun, here.to_array(), indexed)?.collect(),
        None => (0..)
            .zip(marks.iter().map(|it| (it.place().0 - here).to_array()))
            .collect(),
    };
    let walls = Walls::new(node, Layers::of(&it, u32::MAX), [node.id()], group);
    let is_seen = |&(index, offset): &(u64, V)| {
        // One that is far from the aim gets no help, and needs no ray.
        let is_near = Vector3::from_array(offset).angle_to(Vector3::from_array(aim))
            < 2.0 * assist.cone().to_radians();
        !is_near
            || walls
                .between(here, marks[index as usize].place().0)
                .is_none()
    };
    let with_id = |(index, offset): (u64, V)| {
        (
            marks[index as usize].node.id().to_i64().cast_unsigned(),
            offset,
        )
    };
    Ok(offsets.into_iter().filter(is_seen).map(with_id).collect())
}

#[godot_api]
impl TrueshotNativeAssist {
    #[func]
    fn problem(node: Gd<Object>) -> GString {
        problem(Crosshair::new().turn(&build(&node), AHEAD, AHEAD, [], 1.0))
    }

    /// With no `before`, `after` is a stick that points.
    #[func]
    fn help(
        &mut self,
        node: Gd<Node>,
        gun: Option<Gd<TrueshotNativeGun>>,
        before: Variant,
        after: Variant,
        dt: f32,
    ) -> Variant {
        self.report.speak_for(node.instance_id());
        let (assist, gun) = (build(&node), gun.as_ref().map(Gd::bind));
        let enemies = Spatial::of(node).and_then(|it| {
            self.report
                .ok(enemies(&it, &assist, gun.as_deref(), read(&after)))
        });
        let Some(enemies) = enemies else { return after };
        let aim = if before.is_nil() {
            // It holds the aim on the enemy, which is all that these two could do.
            let assist = assist.with_follow(0.0).with_magnet(0.0);
            self.crosshair.point(&assist, read(&after), enemies, dt)
        } else {
            (self.crosshair).turn(&assist, read(&before), read(&after), enemies, dt)
        };
        let space = Space::of(&after);
        self.report.ok(aim).map_or(after, |aim| space.write(aim))
    }

    /// The id of the enemy that it helps with, or 0.
    #[func]
    fn enemy(&self) -> i64 {
        self.crosshair.target().unwrap_or(0).cast_signed()
    }
}
