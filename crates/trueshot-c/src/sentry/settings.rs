use crate::gun::PreparedGun;
use crate::learner::Marksman;
use crate::missile::launcher::Launcher;
use crate::pointers::{In, Items, MARK, options};
use crate::senses::Gunner;
use crate::status::Failure;
use crate::turret::{Priority, Turret};
use crate::values::{Axis, Builder, Choice, Flag, NO_LIMIT, Radians, Seconds, Vec3, given, limit};
use std::f32::consts::PI;
use trueshot as ts;

/// Whether a sentry knows of a target that is behind cover.
#[repr(u32)]
pub enum SightThroughWalls {
    /// Only if it can shoot over that: with a lob, the high arc or other arcs.
    IfItLobs,
    /// It does.
    Yes,
    /// It does not.
    No,
}

/// A whole tower or enemy gun. It needs an ignored axis, and one weapon: a gun, a launcher or a beam.
/// All that it points to is copied.
#[derive(Clone, Copy, Default)]
#[repr(C)]
pub struct SentrySettings {
    pub mark: u32,
    /// It sees and shoots as if everything lay in its own plane. Set it to Z in 2D, or to NONE.
    pub ignored_axis: Choice<Axis>,
    /// Its shots hit at once, as a laser's do.
    pub is_beam: Flag,
    /// The seconds between its shots, or its bursts. The default is 1. At zero, it fires on every update.
    pub reload: Seconds,
    /// How many shots it fires before it reloads. The default is 1.
    pub burst: u32,
    /// The seconds between those.
    pub burst_interval: Seconds,
    /// Its shots scatter by up to this much.
    pub spread: Radians,
    /// Its dice come from this, and from where it first stands.
    pub seed: u32,
    /// What each shot takes off a target's health. No sentry fires at one that the shots in the air will kill.
    pub damage: f32,
    /// Its shots burst over this radius. It spares its allies, and aims where it catches most.
    pub splash: f32,
    /// The shot's own radius.
    pub shot_radius: f32,
    /// Whether the overshoot is given. By default it is a second for a shot that may miss.
    pub has_overshoot: Flag,
    /// A shot must also miss the allies for this long after it should have hit.
    pub overshoot: Seconds,
    /// For a game that is seen from above: its shots pass over all, and are drawn as peaking this high.
    /// At a share s of its time, a shot is drawn at 4 * s * (1 - s) times that.
    pub drawn_lob: f32,
    /// Whether the priority is given, which any but the soonest hit implies. Without one, a splash
    /// goes for the thickest crowd.
    pub has_priority: Flag,
    /// Which target it prefers.
    pub priority: Choice<Priority>,
    /// It takes a target once any of its shape is this near. The default is infinity.
    pub range: f32,
    /// It notices only a target that is within this of its barrel. The default is a half turn.
    pub cone: Radians,
    /// Whether it knows of a target that is behind cover.
    pub sight_through_walls: Choice<SightThroughWalls>,
    /// The seconds for which it follows a target that it has lost sight of. The default is 2.
    pub memory: Seconds,
    /// When idle, it lines up on a target that will show within this many seconds. The default is 2.
    pub foresight: Seconds,
    /// It holds fire while a learner gives its best shot less than this chance.
    pub min_chance: f32,
    /// How many muzzles it has beside the turret's own: up to 8.
    pub muzzle_count: u32,
    /// Their offsets from that, in the model's coordinates. They fire in turn.
    pub muzzles: Items<Vec3>,
    /// Its gun.
    pub gun: In<PreparedGun>,
    /// Or its homing missiles.
    pub launcher: In<Launcher>,
    /// The mount that it turns. With null, it can fire any way at once.
    pub turret: In<Turret>,
    /// Its reaction time and its share of the lead. It may be null.
    pub gunner: In<Gunner>,
    /// The share of its shots that it lands. It may be null.
    pub marksman: In<Marksman>,
}

options!(SentrySettings, trueshot_default_sentry_settings);

/// Its defaults.
#[unsafe(no_mangle)]
pub extern "C" fn trueshot_default_sentry_settings() -> SentrySettings {
    let it = Built::beam();
    SentrySettings {
        mark: MARK,
        ignored_axis: Choice::UNSET,
        reload: it.reload(),
        burst: it.burst().0,
        range: NO_LIMIT,
        cone: Radians(PI),
        memory: it.memory(),
        foresight: it.foresight(),
        ..SentrySettings::default()
    }
}

type Built = ts::Sentry<Vec3>;

impl SentrySettings {
    fn armed(&self) -> Result<Built, Failure> {
        match (
            self.gun.is_null(),
            self.launcher.is_null(),
            self.is_beam.is_set(),
        ) {
            (false, true, false) => Ok(Built::new(*self.gun.live()?)),
            (true, false, false) => Ok(Built::missiles(self.launcher.build()?)),
            (true, true, true) => Ok(Built::beam()),
            _ => Err(Failure::invalid(
                "sentry",
                "needs just one of a gun, a launcher and is_beam",
            )),
        }
    }

    pub(super) fn build(&self) -> Result<Built, Failure> {
        Failure::unless(
            self.has_overshoot.is_set() || self.overshoot == 0.0,
            "overshoot",
            "needs has_overshoot",
        )?;
        Failure::unless(
            self.burst != 1 || self.burst_interval == 0.0,
            "burst_interval",
            "needs a burst",
        )?;
        let has_priority = self.has_priority.is_set() || self.priority.number() > 0;
        let sight = self
            .sight_through_walls
            .pick("sight_through_walls", &[None, Some(true), Some(false)])?;
        Ok(self
            .armed()?
            .with_reload(self.reload)
            .with_burst(self.burst, self.burst_interval)
            .with_muzzles(self.muzzles.slice(self.muzzle_count, "muzzles")?)
            .with_spread(self.spread.into())
            .with_seed(self.seed)
            .with_damage(self.damage)
            .with_splash(self.splash)
            .with_shot_radius(self.shot_radius)
            .with_memory(self.memory)
            .with_foresight(self.foresight)
            .with_min_chance(self.min_chance)
            .maybe(
                self.has_overshoot.is_set().then_some(self.overshoot),
                Built::with_overshoot,
            )
            .maybe(given(self.drawn_lob), Built::with_drawn_lob)
            .maybe(
                has_priority.then_some(self.priority.priority()?),
                Built::with_priority,
            )
            .maybe(limit(self.range), Built::with_range)
            .maybe(
                (self.cone.0 != PI).then_some(self.cone.into()),
                Built::with_cone,
            )
            .maybe(sight, Built::with_sight_through_walls)
            .maybe(self.turret.copied()?, Built::with_turret)
            .maybe(self.gunner.copied()?, Built::with_gunner)
            .maybe(self.marksman.copied()?, Built::with_marksman)
            .maybe(self.ignored_axis.axis()?, Built::with_ignored_axis))
    }
}
