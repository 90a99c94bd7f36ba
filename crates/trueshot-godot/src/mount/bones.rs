//! Turns a skeleton's bones, after its animation has played.

use crate::engine::name;
use crate::engine::nodes::lineage;
use crate::engine::settings::Settings;
use crate::engine::spatial::Spatial;
use crate::engine::vectors::{read_transform, vector};
use godot::prelude::*;
use trueshot::{Angle, Chain, Error, Link};

pub struct Bones {
    skeleton: Spatial,
    /// Each one's index, share and limit, from the root outward.
    links: Vec<(i64, f32, Angle)>,
    /// The bone that carries the muzzle, and the muzzle in its coordinates.
    hand: i64,
    muzzle: Transform3D,
    /// Where the muzzle was left, in the skeleton's coordinates.
    tip: Option<Vector3>,
    pub is_on_target: bool,
}

fn ask<Answer: FromGodot>(
    skeleton: &Spatial,
    method: &StringName,
    argument: impl ToGodot,
) -> Option<Answer> {
    skeleton
        .handle()
        .call(method, &[argument.to_variant()])
        .try_to()
        .ok()
}

impl Bones {
    pub fn of(mount: &Spatial) -> Result<Option<Self>, String> {
        let it = Settings(mount.node());
        let names: PackedStringArray = it.get("bones").unwrap_or_default();
        let skeleton = match (it.node("skeleton"), names.is_empty()) {
            (None, true) => return Ok(None),
            (Some(skeleton), false) => skeleton,
            _ => return Err("It needs both a Skeleton and Bones.".into()),
        };
        if !godot::classes::ClassDb::singleton().class_exists("SkeletonModifier3D") {
            return Err("Bones need Godot 4.3 or later.".into());
        }
        let numbers = |name, title: &str, usual: f32| match it
            .get::<PackedFloat32Array>(name)
            .unwrap_or_default()
            .to_vec()
        {
            given if given.is_empty() => Ok(vec![usual; names.len()]),
            given if given.len() == names.len() => Ok(given),
            _ => Err(format!(
                "{title} must be empty, or have a number for each bone."
            )),
        };
        let (shares, limits) = (
            numbers("bone_shares", "Bone Shares", 1.0)?,
            numbers("bone_limits", "Bone Limits", std::f32::consts::TAU)?,
        );
        let find = |name: &GString| {
            ask(&skeleton, name!("find_bone"), name.clone())
                .filter(|&it: &i64| it >= 0)
                .ok_or(format!("Its Skeleton has no bone named {name}."))
        };
        let is_under = |bone: i64, other: i64| {
            std::iter::successors(Some(bone), |&it| {
                ask(&skeleton, name!("get_bone_parent"), it).filter(|&it| it >= 0)
            })
            .any(|it| it == other)
        };
        let bones = names
            .as_slice()
            .iter()
            .map(find)
            .collect::<Result<Vec<i64>, _>>()?;
        if !bones
            .windows(2)
            .all(|pair| pair[0] != pair[1] && is_under(pair[1], pair[0]))
        {
            return Err("Each of its Bones must be under the one before.".into());
        }
        let last = bones[bones.len() - 1];
        let (hand, muzzle) = match it.node("muzzle") {
            Some(muzzle) => {
                let holder = lineage(muzzle.handle())
                    .find(|it| it.is_class("BoneAttachment3D"))
                    .and_then(Spatial::of);
                let hand = holder
                    .as_ref()
                    .map(|it| Settings(it.node()).index("bone_idx"))
                    .filter(|&it| is_under(it, last));
                let (hand, holder) = hand.zip(holder).ok_or("Its Muzzle must be under a BoneAttachment3D, on its last bone or one under that.")?;
                (hand, relative(&holder, &muzzle)?)
            }
            // The last bone points where this node does, when the skeleton is at rest.
            None => {
                let rest: Transform3D =
                    ask(&skeleton, name!("get_bone_global_rest"), last).unwrap_or_default();
                (
                    last,
                    Transform3D::new(
                        rest.basis.inverse() * relative(&skeleton, mount)?.basis,
                        Vector3::ZERO,
                    ),
                )
            }
        };
        let links = bones
            .into_iter()
            .zip(shares)
            .zip(limits)
            .map(|((bone, share), limit)| (bone, share, Angle::radians(limit)));
        let bones = Self {
            links: links.collect(),
            skeleton,
            hand,
            muzzle,
            tip: None,
            is_on_target: true,
        };
        crate::engine::report::refusal(bones.bend(Vector3::ZERO, Vector3::UP))?;
        Ok(Some(bones))
    }

    pub fn is_whole(&self) -> bool {
        self.skeleton.is_there()
    }

    fn pose_of(&self, bone: i64) -> Transform3D {
        read_transform(
            &self
                .skeleton
                .handle()
                .call(name!("get_bone_global_pose"), vslice![bone]),
        )
    }

    pub fn muzzle(&self) -> Vector3 {
        self.skeleton.transform()
            * self
                .tip
                .unwrap_or_else(|| (self.pose_of(self.hand) * self.muzzle).origin)
    }

    /// All is in the skeleton's coordinates.
    fn bend(
        &self,
        point: Vector3,
        up: Vector3,
    ) -> Result<(Vec<Transform3D>, trueshot::Bend<[f32; 3]>), Error> {
        let poses: Vec<_> = self.links.iter().map(|it| self.pose_of(it.0)).collect();
        let link = |(pose, &(_, share, limit)): (&Transform3D, _)| {
            Link::at(pose.origin.to_array())
                .with_share(share)
                .with_limit(limit)
        };
        let links: Vec<_> = poses.iter().zip(&self.links).map(link).collect();
        let muzzle = self.pose_of(self.hand) * self.muzzle;
        let [tip, barrel, up, point] =
            [muzzle.origin, -muzzle.basis.col_c(), up, point].map(|it| it.to_array());
        Ok((poses, Chain::new(&links, tip, barrel, up).aim(point)?))
    }

    /// Points the muzzle at a point in the world, or takes only a `share` of that turn.
    pub fn pose(&mut self, point: Vector3, up: Vector3, share: f32) -> Result<(), Error> {
        let Some(world) =
            Some(self.skeleton.transform()).filter(|it| it.basis.determinant() != 0.0)
        else {
            return Ok(());
        };
        let into = world.affine_inverse();
        let (poses, bend) = self.bend(into * point, into.basis * up)?;
        for ((&(bone, ..), before), (axis, angle)) in self.links.iter().zip(poses).zip(bend.turns())
        {
            let basis =
                Basis::from_axis_angle(vector(axis), angle.to_radians() * share) * before.basis;
            let pose = Transform3D::new(basis, self.pose_of(bone).origin);
            self.skeleton
                .handle()
                .call(name!("set_bone_global_pose"), vslice![bone, pose]);
        }
        self.tip = Some((self.pose_of(self.hand) * self.muzzle).origin);
        self.is_on_target = bend.is_on_target;
        Ok(())
    }
}

fn relative(parent: &Spatial, node: &Spatial) -> Result<Transform3D, String> {
    let parent = Some(parent)
        .filter(|it| it.is_there() && node.is_there())
        .map(Spatial::transform);
    let parent = parent
        .filter(|it| it.basis.determinant() != 0.0)
        .ok_or("Its Skeleton must be in the tree, and have a size.")?;
    Ok(parent.affine_inverse() * node.transform())
}
