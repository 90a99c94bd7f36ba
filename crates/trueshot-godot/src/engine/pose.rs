use super::vectors::Space;
use godot::prelude::*;

/// A node's scale and mirroring, apart from the way that it points.
#[derive(Clone, Copy)]
pub struct Pose {
    space: Space,
    shape: Basis,
    up: Vector3,
}

impl Pose {
    /// Also gives the way that it points. `None` if it has been scaled flat.
    pub fn of(basis: Basis, space: Space) -> Option<(Self, Vector3)> {
        let frame = space.frame(basis * space.forward(), basis * space.up())?;
        let (shape, up) = (frame.transposed() * basis, frame * space.up());
        Some((Self { space, shape, up }, frame * space.forward()))
    }

    /// One that `rolls` carries its up round with it, so that it can loop.
    pub fn at(&mut self, position: Vector3, forward: Vector3, rolls: bool) -> Transform3D {
        let (space, up) = (self.space, self.up);
        let frame = space
            .frame(forward, up)
            .or_else(|| space.frame(forward, Vector3::new(up.y, up.z, -up.x)));
        let frame = frame.unwrap_or_default();
        if rolls {
            self.up = frame * space.up();
        }
        Transform3D::new(frame * self.shape, position)
    }
}
