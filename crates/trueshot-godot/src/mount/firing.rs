//! Spawns a turret's projectiles, and ties their ends to its signals.

use super::aiming::Squad;
use super::running::Mount;
use crate::engine::name;
use crate::engine::nodes::{lineage, native};
use crate::engine::spatial::Spatial;
use crate::engine::vectors::{V, vector};
use crate::missile::TrueshotNativeMissile;
use crate::shell::{self, Fuse};
use crate::shot;
use crate::stage::Stage;
use godot::prelude::*;
use std::rc::Rc;
use trueshot::{Error, Fired, Gun, Shot};

/// All that a launch needs, since the game's code may change the turret meanwhile.
struct Launch {
    shot: Shot<V>,
    chance: f32,
    muzzle: usize,
    gun: Gun<V>,
    fuse: Fuse,
    /// The velocity that a missile inherits.
    carried: V,
    scene: Option<Gd<PackedScene>>,
    pool: Option<Callable>,
    home: Option<InstanceId>,
    own: Vec<InstanceId>,
    is_beam: bool,
    is_online: bool,
}

/// Whether another peer runs it.
pub fn is_puppet(node: &Spatial) -> bool {
    node.handle().call(name!("_is_puppet"), &[]).booleanize()
}

impl Mount {
    pub fn fire_along_the_barrel(
        &mut self,
        stage: &Stage,
        squad: &Squad<'_>,
        target: Option<usize>,
    ) -> Result<(), Error> {
        let Some(arms) = &self.arms else {
            return Ok(());
        };
        let shot = self.sentry.turret().fire(&arms.gun, 0.0)?;
        self.launch(stage, shot, None, squad, target);
        self.sentry.set_ready_in(self.sentry.reload())
    }

    pub fn launch(
        &self,
        stage: &Stage,
        shot: Shot<V>,
        fired: Option<&Fired<V>>,
        squad: &Squad<'_>,
        target: Option<usize>,
    ) {
        let (Some(arms), Some(weapon)) = (&self.arms, &self.setup.weapon) else {
            return;
        };
        let mark = target.map(|index| Rc::clone(&squad.marks[index]));
        let launch = Launch {
            shot,
            chance: fired.map_or(1.0, |it| it.chance),
            muzzle: fired.map_or(0, |it| it.muzzle),
            // Its script ends it, whatever has been learned of when.
            gun: weapon
                .design
                .gun
                .lifetime()
                .map_or(arms.gun, |it| arms.gun.with_lifetime(it)),
            fuse: Fuse::new(
                Rc::clone(&arms.armoury),
                mark,
                squad.is_from_group,
                fired.map_or(f32::INFINITY, |_| shot.time),
            ),
            carried: arms
                .flies_by
                .map_or([0.0; 3], |it| it.2.map(|part| part * weapon.design.inherit)),
            scene: weapon.scene.clone(),
            pool: weapon.pool.clone(),
            home: weapon.home,
            own: arms.own.clone(),
            is_beam: weapon.is_beam,
            is_online: squad.is_online,
        };
        stage.later(move |stage| _ = launch.run(stage));
    }
}

impl Launch {
    fn run(self, stage: &Stage) -> Option<()> {
        let turret =
            Spatial::find(self.fuse.armoury.turret).filter(|it| it.node().is_inside_tree())?;
        let mut shot: Gd<Object> = turret
            .handle()
            .call(name!("_new_shot"), &[])
            .try_to()
            .ok()?;
        shot::write(&self.shot, &mut shot, turret.space());
        shot.set(name!("chance"), &self.chance.to_variant());
        shot.set(name!("muzzle"), &(self.muzzle as i64).to_variant());
        let made = match (&self.pool, &self.scene) {
            (Some(pool), _) => pool.call(&[]).try_to().ok(),
            (None, scene) => scene.as_ref().and_then(|it| it.instantiate()),
        };
        let spawned = match made
            .and_then(Spatial::of)
            .filter(|it| it.space() == turret.space())
        {
            Some(projectile) => self.spawn(stage, &turret, projectile, &shot),
            // A pool may be empty.
            None if self.pool.is_some() => return None,
            None => {
                self.is_beam.then(|| self.trace(stage, &turret));
                None
            }
        };
        if turret.exists() {
            turret.handle().emit_signal(
                name!("fired"),
                &[shot.to_variant(), crate::stage::node_or_null(spawned)],
            );
        }
        Some(())
    }

    /// By default, projectiles are above all that may move or die with the turret, but in its world.
    fn home(&self, turret: &Spatial) -> Option<Gd<Node>> {
        let given = self
            .home
            .and_then(|id| Gd::<Node>::try_from_instance_id(id).ok())
            .filter(|it| it.is_inside_tree());
        let scene = turret.node().get_tree().get_current_scene();
        let is_home = |it: &Gd<Node>| {
            scene.as_ref() == Some(it)
                || Spatial::of(it.clone()).is_none_or(|it| it.space() != turret.space())
        };
        given.or_else(|| lineage(turret.node().get_parent()?).find(is_home))
    }

    fn spawn(
        self,
        stage: &Stage,
        turret: &Spatial,
        mut projectile: Spatial,
        shot: &Gd<Object>,
    ) -> Option<InstanceId> {
        let mut home = projectile
            .node()
            .get_parent()
            .or_else(|| self.home(turret))?;
        let habit = self.fuse.armoury.habit.get().unwrap_or_default();
        // So that its own _ready sees where it is.
        let parent = Spatial::of(home.clone())
            .filter(|it| it.space() == turret.space() && !projectile.is_top_level());
        shell::point(
            &mut projectile,
            parent.map_or(Transform3D::IDENTITY, |it| it.transform()),
            &self.shot,
            habit,
        );
        turret.handle().emit_signal(
            name!("launching"),
            &[shot.to_variant(), projectile.handle().to_variant()],
        );
        if projectile.exists()
            && projectile.node().get_parent().is_none()
            && home.is_instance_valid()
        {
            // A MultiplayerSpawner needs a readable name, which is slow to find.
            home.add_child_ex(&projectile.handle())
                .force_readable_name(self.is_online)
                .done();
        }
        let id = Some(&projectile).filter(|it| it.is_there())?.id();
        // Its _ready may have made it top level, or moved it.
        if projectile.position().distance_to(vector(self.shot.origin))
            > 1e-2 * turret.space().metre()
        {
            shell::point_in_the_world(&mut projectile, &self.shot);
        }
        if let Some(missile) =
            native::<TrueshotNativeMissile>(projectile.node()).filter(|_| turret.exists())
        {
            missile
                .bind()
                .take_orders(&projectile, turret, self.fuse, self.carried);
            shell::launch(stage, projectile, self.gun, &self.shot, &self.own, None);
        } else {
            shell::launch(
                stage,
                projectile,
                self.gun,
                &self.shot,
                &self.own,
                Some(self.fuse),
            );
        }
        Some(id)
    }

    /// A beam hits or misses at once.
    fn trace(&self, stage: &Stage, turret: &Spatial) {
        let (armoury, from) = (&self.fuse.armoury, vector(self.shot.origin));
        let mark = self.fuse.mark.as_ref().filter(|it| it.node.is_there());
        let length = mark.map_or(1e3 * turret.space().metre(), |it| {
            2.0 * it.place().0.distance_to(from) + armoury.hit_radius
        });
        let to = from + vector(self.shot.direction) * length;
        let touch = mark.and_then(|it| {
            Some((
                it.parts().whole,
                from.lerp(to, shell::touch(it, armoury, [from, to], None, 0.0)?.0),
            ))
        });
        let wall = armoury
            .walls
            .borrow()
            .between(from, touch.map_or(to, |it| it.1));
        let wall = wall.filter(|it| {
            mark.is_none_or(|mark| !it.collider.is_some_and(|id| mark.is_hit_by_touching(id)))
        });
        let (victim, point) = match (wall, touch) {
            (Some(wall), _) => (wall.collider, from.move_toward(to, wall.distance)),
            (None, touch) => (touch.map(|it| it.0), touch.map_or(to, |it| it.1)),
        };
        armoury.record(
            stage,
            armoury.report(
                stage,
                turret.space(),
                victim,
                point,
                wall.is_none() && touch.is_some(),
            ),
        );
    }
}
