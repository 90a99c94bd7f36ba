use super::vectors::{Space, flat, raised, raised_transform};
use godot::classes::CanvasItem;
use godot::prelude::*;

/// A node that has a place. It may have been freed: only `id`, `space` and the tests for that are safe then.
pub enum Spatial {
    Flat(Gd<Node2D>),
    Solid(Gd<Node3D>),
}

fn flat_transform(it: Transform3D) -> Transform2D {
    Transform2D::from_cols(
        flat(it.basis.col_a()),
        flat(it.basis.col_b()),
        flat(it.origin),
    )
}

impl Spatial {
    pub fn of(node: Gd<Node>) -> Option<Self> {
        let solid = node.try_cast().map(Self::Solid);
        solid.or_else(|node| node.try_cast().map(Self::Flat)).ok()
    }

    pub fn find(id: InstanceId) -> Option<Self> {
        Self::of(Gd::try_from_instance_id(id).ok()?)
    }

    pub fn id(&self) -> InstanceId {
        match self {
            Self::Flat(it) => it.instance_id_unchecked(),
            Self::Solid(it) => it.instance_id_unchecked(),
        }
    }

    pub fn space(&self) -> Space {
        match self {
            Self::Flat(_) => Space::Flat,
            Self::Solid(_) => Space::Solid,
        }
    }

    pub fn exists(&self) -> bool {
        self.id().lookup_validity()
    }

    pub fn is_in_tree(&self) -> bool {
        self.exists() && self.node().is_inside_tree()
    }

    /// In the tree, and not about to be freed.
    pub fn is_there(&self) -> bool {
        self.is_in_tree() && !self.node().is_queued_for_deletion()
    }

    pub fn node(&self) -> &Node {
        match self {
            Self::Flat(it) => it.upcast_ref(),
            Self::Solid(it) => it.upcast_ref(),
        }
    }

    pub fn handle(&self) -> Gd<Node> {
        match self {
            Self::Flat(it) => it.clone().upcast(),
            Self::Solid(it) => it.clone().upcast(),
        }
    }

    /// Another handle to the same node.
    pub fn again(&self) -> Self {
        match self {
            Self::Flat(it) => Self::Flat(it.clone()),
            Self::Solid(it) => Self::Solid(it.clone()),
        }
    }

    pub fn is_visible(&self) -> bool {
        match self {
            Self::Flat(it) => it.is_visible(),
            Self::Solid(it) => it.is_visible(),
        }
    }

    pub fn is_top_level(&self) -> bool {
        match self {
            Self::Flat(it) => it.is_set_as_top_level(),
            Self::Solid(it) => it.is_set_as_top_level(),
        }
    }

    pub fn position(&self) -> Vector3 {
        match self {
            Self::Flat(it) => raised(it.get_global_position()),
            Self::Solid(it) => it.get_global_position(),
        }
    }

    pub fn set_position(&mut self, position: Vector3) {
        match self {
            Self::Flat(it) => it.set_global_position(flat(position)),
            Self::Solid(it) => it.set_global_position(position),
        }
    }

    pub fn transform(&self) -> Transform3D {
        match self {
            Self::Flat(it) => raised_transform(it.get_global_transform()),
            Self::Solid(it) => it.get_global_transform(),
        }
    }

    pub fn set_transform(&mut self, transform: Transform3D) {
        match self {
            Self::Flat(it) => it.set_global_transform(flat_transform(transform)),
            Self::Solid(it) => it.set_global_transform(transform),
        }
    }

    /// In its parent's coordinates.
    pub fn local(&self) -> Transform3D {
        match self {
            Self::Flat(it) => raised_transform(it.get_transform()),
            Self::Solid(it) => it.get_transform(),
        }
    }

    pub fn set_local(&mut self, transform: Transform3D) {
        match self {
            Self::Flat(it) => it.set_transform(flat_transform(transform)),
            Self::Solid(it) => it.set_transform(transform),
        }
    }

    /// The transform that its own is relative to.
    pub fn above(&self) -> Transform3D {
        match self {
            Self::Solid(it) => it.get_parent_node_3d().map(|it| it.get_global_transform()),
            Self::Flat(it) => {
                let parent = it
                    .get_parent()
                    .and_then(|it| it.try_cast::<CanvasItem>().ok());
                parent
                    .filter(|_| !it.is_set_as_top_level())
                    .map(|it| raised_transform(it.get_global_transform()))
            }
        }
        .unwrap_or_default()
    }

    /// Only turns it, and gives the basis that it then has. In 2D, a new transform could swap the signs of its
    /// scale, which games read.
    pub fn turn_to(&mut self, basis: Basis) -> Basis {
        match self {
            Self::Flat(it) => {
                let rotation = flat(basis.col_a() * it.get_scale().x.signum()).angle();
                it.set_rotation(rotation);
                self.local().basis
            }
            Self::Solid(it) => {
                it.set_basis(basis);
                basis
            }
        }
    }

    /// Its `World2D` or `World3D`.
    pub fn world(&self) -> Option<Gd<Object>> {
        let getter = self.space().pick("get_world_2d", "get_world_3d");
        self.handle().call(getter, &[]).try_to().ok()
    }
}
