//! Ties a turret to the nodes of its model, under any scale or mirror.

use crate::engine::settings::Settings;
use crate::engine::spatial::Spatial;
use crate::engine::vectors::{Space, V};
use godot::prelude::*;
use trueshot::{Base, Turret};

/// In metres. Offsets are taken afresh once they have changed by more than rounding.
const SLACK: f32 = 4e-4;

/// A node that is turned from the pose that the game gave it.
struct Part {
    node: Spatial,
    /// The barrel's forward and up, in the node's own coordinates.
    axes: [Vector3; 2],
    /// What it hangs from, as this tick started.
    parent: Transform3D,
    /// These are in its parent's coordinates.
    rest: Basis,
    turn: Basis,
    posed: Basis,
}

pub struct Rig {
    space: Space,
    /// The part that turns, and any other that tilts. With bones, they only give the frame.
    yaw: Part,
    pitch: Option<Part>,
    muzzle: Option<Spatial>,
    pub pivot: Vector3,
    /// The part that turns is a rigid body, which physics poses.
    pub is_hull: bool,
    /// Where the barrel points with both joints at zero.
    deck: Basis,
    angles: Option<[f32; 2]>,
}

/// The part that turns, the one that tilts, and the muzzle.
pub struct Nodes(Spatial, Option<Spatial>, Option<Spatial>);

impl Part {
    fn new(node: Spatial, mount: Basis) -> Self {
        let (into_part, space, rest) = (
            node.transform().basis.inverse() * mount,
            node.space(),
            node.local().basis,
        );
        let axes = [space.forward(), space.up()].map(|it| into_part * it);
        Self {
            node,
            axes,
            parent: Transform3D::IDENTITY,
            rest,
            turn: Basis::IDENTITY,
            posed: rest,
        }
    }

    fn frame_of(&self, basis: Basis) -> Option<Basis> {
        self.node
            .space()
            .frame(basis * self.axes[0], basis * self.axes[1])
    }

    /// Reads the node, which the game may turn or scale too, and gives its place in the world.
    fn read(&mut self) -> Vector3 {
        let (local, above) = (self.node.local(), self.node.above());
        if local.basis != self.posed {
            (self.rest, self.posed) = (self.turn.transposed() * local.basis, local.basis);
        }
        self.parent = above;
        above * local.origin
    }

    fn point(&mut self, goal: Basis) -> Option<()> {
        let (space, parent) = (self.node.space(), self.parent.basis);
        let local = match parent == Basis::IDENTITY {
            true => goal,
            false => {
                let local = Some(parent).filter(|it| it.determinant() != 0.0)?.inverse() * goal;
                space.frame(local * space.forward(), local * space.up())?
            }
        };
        self.turn = local * self.frame_of(self.rest)?.transposed();
        self.posed = self.node.turn_to(self.turn * self.rest);
        Some(())
    }
}

impl Nodes {
    /// With `has_bones`, the mount itself stands for both parts.
    pub fn of(mount: &Spatial, has_bones: bool) -> Result<Self, String> {
        let it = Settings(mount.node());
        let (yaw, pitch, muzzle) = (
            it.node("yaw_node"),
            it.node("pitch_node"),
            it.node("muzzle"),
        );
        if has_bones {
            let is_alone = yaw.is_none() && pitch.is_none();
            return is_alone
                .then(|| Self(mount.again(), None, None))
                .ok_or("It has both Bones and a node to turn. Clear one.".into());
        }
        let yaw = yaw.unwrap_or_else(|| mount.again());
        let pitch = pitch.filter(|it| it.id() != yaw.id());
        let is_under = |node: &Spatial, part: &Spatial| {
            node.id() == part.id() || part.node().is_ancestor_of(&node.handle())
        };
        if pitch.as_ref().is_some_and(|it| !is_under(it, &yaw)) {
            return Err("Its Pitch Node must be under the part that turns.".into());
        }
        if muzzle
            .as_ref()
            .is_some_and(|it| !is_under(it, pitch.as_ref().unwrap_or(&yaw)))
        {
            return Err("Its Muzzle must be under the last part that moves.".into());
        }
        Ok(Self(yaw, pitch, muzzle))
    }

    fn parts(&self) -> impl Iterator<Item = &Spatial> {
        [&self.0].into_iter().chain(&self.1)
    }

    /// Puts the parts back as they were at rest, in a game that has been loaded.
    pub fn restore(&self, rests: &[[V; 3]]) {
        for (part, rest) in self.parts().zip(rests) {
            part.again().turn_to(Basis {
                rows: rest.map(Vector3::from_array),
            });
        }
    }
}

impl Rig {
    /// The `old` one, if that turns the same parts. `None` for a model with no size.
    pub fn for_nodes(old: Option<Self>, mount: &Spatial, nodes: Nodes) -> Option<Self> {
        match old {
            Some(old)
                if nodes
                    .parts()
                    .map(Spatial::id)
                    .eq(old.parts().map(|it| it.node.id())) =>
            {
                return Some(Self {
                    muzzle: nodes.2,
                    angles: None,
                    ..old
                });
            }
            Some(old) => old.release(),
            None => {}
        }
        let has_size =
            |it: &Spatial| it.is_there() && it.transform().basis.determinant().abs() > 0.0;
        if !nodes.parts().chain([mount]).all(has_size) {
            return None;
        }
        let (Nodes(yaw, pitch, muzzle), basis) = (nodes, mount.transform().basis);
        let (yaw, pitch) = (Part::new(yaw, basis), pitch.map(|it| Part::new(it, basis)));
        Some(Self {
            space: mount.space(),
            yaw,
            pitch,
            muzzle,
            pivot: Vector3::ZERO,
            is_hull: false,
            deck: Basis::IDENTITY,
            angles: None,
        })
    }

    fn parts(&self) -> impl Iterator<Item = &Part> {
        [&self.yaw].into_iter().chain(&self.pitch)
    }

    pub fn is_whole(&self, mount: &Spatial) -> bool {
        let mut others = self
            .parts()
            .map(|it| &it.node)
            .chain(&self.muzzle)
            .filter(|it| it.id() != mount.id());
        others.all(Spatial::is_in_tree)
    }

    pub fn rests(&self) -> Vec<[V; 3]> {
        self.parts()
            .map(|it| it.rest.rows.map(|row| row.to_array()))
            .collect()
    }

    fn release(mut self) {
        for part in [&mut self.yaw].into_iter().chain(&mut self.pitch) {
            if part.node.exists() && part.node.local().basis == part.posed {
                part.node.turn_to(part.rest);
            }
        }
    }

    /// The barrel's frame in the world, at these angles.
    pub fn frame(&self, [yaw, pitch]: [f32; 2]) -> Basis {
        let [(yaw_sin, yaw_cos), (sin, cos)] = [yaw, pitch].map(libm::sincosf);
        let rows = match self.space {
            Space::Flat => [
                [yaw_cos, -yaw_sin, 0.0],
                [yaw_sin, yaw_cos, 0.0],
                [0.0, 0.0, 1.0],
            ],
            Space::Solid => [
                [yaw_cos, yaw_sin * sin, yaw_sin * cos],
                [0.0, cos, -sin],
                [-yaw_sin, yaw_cos * sin, yaw_cos * cos],
            ],
        };
        self.deck
            * Basis {
                rows: rows.map(Vector3::from_array),
            }
    }

    /// Tells the turret where its hull is, with its pivot there unless another is given. It moves nothing.
    pub fn stand(&mut self, turret: &mut Turret<V>, pivot: Option<Vector3>) -> Option<()> {
        let pivot = pivot.unwrap_or(self.yaw.read());
        let deck = self.yaw.frame_of(self.yaw.parent.basis * self.yaw.rest)?;
        if deck != self.deck {
            self.angles = None;
        }
        (self.deck, self.pivot) = (deck, pivot);
        let [forward, up] =
            [self.space.forward(), self.space.up()].map(|it| (deck * it).to_array());
        let base = Base::at(pivot.to_array()).with_orientation(forward, up);
        if turret.base() != base {
            turret.set_base(base);
        }
        Some(())
    }

    /// Gives the turret its model's offsets.
    pub fn measure(&mut self, turret: &mut Turret<V>) {
        let measured = [turret.pitch_pivot(), turret.muzzle_offset()].map(Vector3::from_array);
        if self.pitch.is_none() && self.muzzle.is_none() && measured == [Vector3::ZERO; 2] {
            return;
        }
        let [yaw, pitch] = self.pose(turret);
        let hinge = self
            .pitch
            .as_ref()
            .map_or(self.pivot, |it| it.node.position());
        let tip = self.muzzle.as_ref().map_or(hinge, Spatial::position);
        let offsets = [
            self.frame([yaw, 0.0]).transposed() * (hinge - self.pivot),
            self.frame([yaw, pitch]).transposed() * (tip - hinge),
        ];
        let slack = SLACK * self.space.metre();
        if offsets[0].distance_to(measured[0]) + offsets[1].distance_to(measured[1]) > slack {
            let [hinge, tip] = offsets.map(|it| it.snapped(Vector3::ONE * slack / 4.0).to_array());
            *turret = turret.with_pitch_pivot(hinge).with_muzzle(tip);
        }
    }

    pub fn pose(&mut self, turret: &Turret<V>) -> [f32; 2] {
        let angles = [turret.yaw(), turret.pitch()].map(|it| it.to_radians());
        // A filter of the game's may have freed a part.
        if self.angles.replace(angles) != Some(angles) && self.parts().all(|it| it.node.exists()) {
            let tilted = self.frame(angles);
            if !self.is_hull {
                self.yaw.point(if self.pitch.is_some() {
                    self.frame([angles[0], 0.0])
                } else {
                    tilted
                });
            }
            if let Some(pitch) = &mut self.pitch {
                pitch.read();
                pitch.point(tilted);
            }
        }
        angles
    }
}
