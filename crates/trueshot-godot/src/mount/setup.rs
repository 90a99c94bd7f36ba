//! A mount's settings, which are read only when they change.

use crate::engine::report::refusal;
use crate::engine::settings::Settings;
use crate::engine::spatial::Spatial;
use crate::engine::vectors::{Space, V, read_all};
use crate::engine::walls::Layers;
use crate::gun::{Design, priority};
use crate::shell::Kind;
use godot::prelude::*;
use std::f32::consts::{PI, TAU};
use trueshot::{
    Angle, Axes, Gun, Gunner, Joint, Marksman, Priority, Scene, Sector, Sentry, Turret,
};

pub struct Setup {
    pub target: Option<Spatial>,
    pub group: StringName,
    /// A face has none.
    pub weapon: Option<Weapon>,
}

pub struct Weapon {
    pub design: Design,
    pub scene: Option<Gd<PackedScene>>,
    pub pool: Option<Callable>,
    pub home: Option<InstanceId>,
    pub ally_group: StringName,
    pub health: Option<StringName>,
    pub filter: Option<Callable>,
    pub score: Option<Callable>,
    pub hit_radius: f32,
    pub holds_fire: bool,
    pub is_beam: bool,
}

fn joint(it: &Settings<'_>, name: &str, is_mirrored: bool) -> Result<Joint, String> {
    let [rate, acceleration, low, high] =
        ["rate", "acceleration", "min", "max"].map(|end| it.number(&format!("{name}_{end}")));
    if low > high {
        return Err("A joint's Min must not be above its Max.".into());
    }
    let mut joint = Joint::new(Angle::radians(rate));
    if acceleration != 0.0 {
        joint = joint.with_acceleration(Angle::radians(acceleration));
    }
    let [low, high] = if is_mirrored {
        [-high, -low]
    } else {
        [low, high]
    };
    // A saved half turn may be rounded down.
    if high - low >= TAU - 1e-4 {
        return Ok(joint);
    }
    Ok(joint.with_limits(Sector::between(Angle::radians(low), Angle::radians(high))))
}

/// In 2D its barrel is along x, it turns about z, and it cannot pitch.
pub fn turret(mount: &Spatial, is_mirrored: bool) -> Result<Turret<V>, String> {
    let (it, space) = (Settings(mount.node()), mount.space());
    let (axes, pitch) = match space {
        Space::Flat => (
            Axes::new([1.0, 0.0, 0.0], [0.0, 0.0, 1.0]),
            Joint::new(Angle::ZERO),
        ),
        Space::Solid => (Axes::GODOT, joint(&it, "pitch", false)?),
    };
    let turret = Turret::yaw_pitch(axes, joint(&it, "yaw", is_mirrored)?, pitch);
    refusal(turret.direction()).map(|()| turret)
}

impl Setup {
    pub fn of(mount: &Spatial) -> Result<Self, String> {
        let it = Settings(mount.node());
        let target = it.node("target");
        if target
            .as_ref()
            .is_some_and(|it| it.id() == mount.id() || mount.node().is_ancestor_of(&it.handle()))
        {
            return Err("Its Target is a part of itself.".into());
        }
        let weapon = mount
            .node()
            .has_signal("fired")
            .then(|| Weapon::of(&it))
            .transpose()?;
        Ok(Self {
            target,
            group: it.group("target_group"),
            weapon,
        })
    }
}

impl Weapon {
    fn of(it: &Settings<'_>) -> Result<Self, String> {
        let design = Design::of(&*it.get::<Gd<Object>>("gun").ok_or("It has no Gun.")?);
        let by_health = matches!(
            priority(it.index("priority")),
            Priority::Weakest | Priority::Strongest
        );
        let weapon = Self {
            design,
            scene: it.get("projectile"),
            pool: it.callable("pool"),
            home: it
                .get::<Gd<Node>>("projectile_parent")
                .map(|it| it.instance_id()),
            ally_group: it.group("ally_group"),
            health: it
                .get::<GString>("health_property")
                .filter(|_| by_health || it.number("damage") > 0.0)
                .map(|it| StringName::from(&it)),
            filter: it.callable("filter"),
            score: it.callable("score"),
            hit_radius: it.number("hit_radius"),
            holds_fire: it.flag("holds_fire"),
            is_beam: it.flag("is_beam"),
        };
        let problems = [
            (
                design.gun.delay() == 0.0,
                "A turret fires at once, so its gun's Delay must be zero.",
            ),
            (it.number("reload") >= 0.0, "Reload must not be negative."),
            (weapon.hit_radius > 0.0, "Hit Radius must be positive."),
            (
                !weapon.is_beam || (weapon.scene.is_none() && weapon.pool.is_none()),
                "A beam has no Projectile. Clear that, or Is Beam.",
            ),
        ];
        problems
            .iter()
            .find(|it| !it.0)
            .map_or(Ok(weapon), |it| Err(it.1.into()))
    }

    pub fn layers(&self, it: &Settings<'_>, kind: Kind) -> Layers {
        Layers {
            skips_towers: kind.rigid.is_none(),
            ..Layers::of(it, kind.wall_layers())
        }
    }

    /// All but its mount.
    pub fn sentry(
        &self,
        it: &Settings<'_>,
        gun: Gun<V>,
        kind: Kind,
        space: Space,
    ) -> Result<Sentry<V>, String> {
        let mut sentry = match kind.launcher {
            Some(launcher) => Sentry::missiles(launcher),
            None if self.is_beam => Sentry::beam(),
            None => Sentry::new(gun).with_shot_radius(kind.radius),
        };
        let reach = [gun.ring(), gun.range()]
            .into_iter()
            .flatten()
            .filter(|_| sentry.gun().is_none());
        let range = reach
            .chain(Some(it.number("sight_range")).filter(|&it| it != 0.0))
            .reduce(f32::min);
        sentry = range
            .map_or(sentry, |range| sentry.with_range(range))
            .with_reload(it.number("reload"))
            .with_burst(
                it.index("burst").try_into().unwrap_or(0),
                it.number("burst_interval"),
            )
            .with_muzzles(&read_all(&it.0.get("muzzles")))
            .with_spread(it.angle("spread"))
            .with_seed(it.index("dice_seed") as u32)
            .with_damage(it.number("damage"))
            .with_splash(it.number("splash"))
            .with_memory(it.number("memory"))
            .with_foresight(it.number("foresight"))
            .with_min_chance(it.number("least_chance"));
        sentry = it.option(sentry, "drawn_lob", Sentry::with_drawn_lob);
        sentry = it.option(sentry, "overshoot", Sentry::with_overshoot);
        if it.index("priority") != 0 {
            sentry = sentry.with_priority(priority(it.index("priority")));
        }
        if it.number("cone") < PI - 1e-4 {
            sentry = sentry.with_cone(it.angle("cone"));
        }
        // It knows of the target that it has been given, and a missile finds its own way.
        sentry = match it.index("sight_through_walls") {
            0 if it.node("target").is_none() && kind.launcher.is_none() => sentry,
            choice => sentry.with_sight_through_walls(choice != 2),
        };
        if let Some(gunner) = it.get::<Gd<Object>>("gunner") {
            let faults = Settings(&gunner);
            let gunner = Gunner::new()
                .with_lead(faults.number("lead"))
                .with_reaction(faults.number("reaction"))
                .with_spread(faults.angle("spread"));
            refusal({ gunner }.perceive(None, 1.0))?;
            sentry = sentry.with_gunner(gunner);
        }
        if it.number("hit_share") != 1.0 {
            sentry = sentry.with_marksman(Marksman::new(it.number("hit_share")));
        }
        let mut sentry = space.confine(sentry, Sentry::with_ignored_axis);
        refusal(sentry.update(&Scene::new(&[]), 0.0))?;
        crate::gun::check(&gun).map(|()| sentry)
    }
}
