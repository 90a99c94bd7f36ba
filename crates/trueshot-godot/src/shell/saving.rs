//! A shell carries a note of its launch, which is saved with it. After loading, its place tells how far it had flown.

use super::{Fuse, Mover, Shell};
use crate::engine::name;
use crate::engine::nodes::{native, projectiles};
use crate::engine::spatial::Spatial;
use crate::engine::vectors::{V, vector};
use crate::mount::TrueshotNativeMount;
use crate::stage::Stage;
use crate::state::{pack, unpack};
use godot::prelude::*;
use std::collections::BTreeSet;
use trueshot::{Gun, Projectile};

const MOST_TICKS: u32 = 10_000;

/// Its gun; its position, velocity and direction at some age; that age; and the age at which it should hit.
type Launch = (Gun<V>, [V; 3], f32, f32);

/// The name of the metadata: the launch, the paths of its turret and its target, and whether that is from a group.
fn note() -> &'static StringName {
    name!("_trueshot_launch")
}

impl Shell {
    pub(super) fn note_launch(&mut self) {
        let (it, fuse, node) = (&self.flight, self.fuse.as_ref(), self.node.node());
        let launch: Launch = (
            self.gun,
            [it.position, it.velocity, it.direction],
            it.age,
            fuse.map_or(0.0, |it| it.time),
        );
        let path_to = |id: Option<InstanceId>| {
            let other = Spatial::find(id?).filter(Spatial::is_there)?;
            Some(node.get_path_to(&other.handle()))
        };
        let ids = [
            fuse.map(|it| it.armoury.turret),
            fuse.and_then(|it| Some(it.mark.as_ref()?.node.id())),
        ];
        let [turret, target] = ids.map(|id| path_to(id).unwrap_or_default());
        let parts = varray![
            &pack(&launch),
            &turret,
            &target,
            fuse.is_some_and(|it| it.is_from_group)
        ];
        self.node.handle().set_meta(note(), &parts.to_variant());
    }

    pub(super) fn forget_launch(&mut self) {
        self.node.handle().remove_meta(note());
    }

    fn adopt(stage: &Stage, node: Spatial) -> Option<Self> {
        let parts: VarArray = node.node().get_meta(note()).try_to().ok()?;
        let (gun, [position, velocity, direction], age, time): Launch =
            unpack(&parts.get(0)?.try_to().ok()?).ok()?;
        let [turret, target] = [1, 2].map(|index| {
            let path: NodePath = parts.get(index)?.try_to().ok()?;
            node.node()
                .get_node_or_null(&path)
                .filter(|_| !path.is_empty())
        });
        let mount = turret.and_then(|it| native::<TrueshotNativeMount>(&it));
        let fuse = mount
            .and_then(|it| it.bind().armoury(stage))
            .map(|armoury| {
                let mark = target
                    .and_then(Spatial::of)
                    .map(|it| stage.watchlist.mark(&it, armoury.kind.get().sensor));
                Fuse::new(
                    armoury,
                    mark,
                    parts.get(3).is_some_and(|it| it.booleanize()),
                    time,
                )
            });
        let dt = node.node().get_physics_process_delta_time() as f32;
        let mut shell = Self::new(
            node,
            gun,
            Projectile::new(position, velocity, direction, age),
            fuse,
        )?;
        shell.catch_up(dt);
        // One that was hidden had hit already.
        if !shell.node.is_visible()
            && !shell.kind.ends_itself
            && shell.fuse.as_ref().is_some_and(|it| it.armoury.frees)
        {
            shell.node.handle().queue_free();
            return None;
        }
        if shell.mover == Mover::Addon {
            let space = shell.node.space();
            super::tell_its_script(
                &mut shell.node.handle(),
                space,
                shell.flight.direction,
                shell.flight.velocity,
            );
        }
        Some(shell)
    }

    /// Flies its course up to the tick that is nearest to where it is.
    fn catch_up(&mut self, dt: f32) {
        let mut nearest = (f32::INFINITY, self.flight);
        for _ in 0..MOST_TICKS {
            let gap = (vector(self.flight.position) + self.drawn_height()).distance_to(self.place);
            if gap < nearest.0 {
                nearest = (gap, self.flight);
            }
            let is_over = self.gun.lifetime().is_some_and(|it| self.flight.age > it);
            if is_over
                || gap < 1e-3 * self.node.space().metre()
                || self.gun.step(&mut self.flight, dt).is_err()
            {
                break;
            }
        }
        self.flight = nearest.1;
    }
}

pub fn adopt_strays(stage: &Stage, tree: &Gd<SceneTree>) {
    let known: BTreeSet<InstanceId> = stage
        .shells
        .borrow()
        .iter()
        .map(|it| it.node.id())
        .collect();
    let is_stray = |it: &Gd<Node>| {
        !known.contains(&it.instance_id()) && it.has_meta(note()) && !it.is_queued_for_deletion()
    };
    for node in tree
        .get_nodes_in_group(projectiles())
        .iter_shared()
        .filter(is_stray)
        .filter_map(Spatial::of)
    {
        let shell = Shell::adopt(stage, node);
        stage.shells.borrow_mut().extend(shell);
    }
}
