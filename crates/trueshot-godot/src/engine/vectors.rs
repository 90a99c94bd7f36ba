//! Godot's vectors, in and out. A 2D one is held as a 3D one with a z of zero.

use godot::prelude::*;
use trueshot::Axis;

/// The library's vector.
pub type V = [f32; 3];

pub const ZERO: V = [0.0; 3];
/// Any direction, for trying settings out.
pub const AHEAD: V = [1.0, 0.0, 0.0];

pub fn vector(it: V) -> Vector3 {
    Vector3::from_array(it)
}

/// Anything but a vector reads as NaN, which the library refuses by name.
pub fn read(vector: &Variant) -> V {
    match vector.get_type() {
        VariantType::VECTOR2 => raised(vector.to()).to_array(),
        VariantType::VECTOR3 => vector.to::<Vector3>().to_array(),
        _ => [f32::NAN; 3],
    }
}

pub fn read_all(vectors: &Variant) -> Vec<V> {
    if vectors.get_type() == VariantType::PACKED_VECTOR2_ARRAY {
        let vectors: PackedVector2Array = vectors.to();
        vectors
            .as_slice()
            .iter()
            .map(|&it| raised(it).to_array())
            .collect()
    } else {
        let vectors: PackedVector3Array = vectors.try_to().unwrap_or_default();
        vectors.as_slice().iter().map(Vector3::to_array).collect()
    }
}

pub fn read_transform(transform: &Variant) -> Transform3D {
    let flat = transform.try_to().map(raised_transform);
    flat.or_else(|_| transform.try_to()).unwrap_or_default()
}

pub fn raised(it: Vector2) -> Vector3 {
    Vector3::new(it.x, it.y, 0.0)
}

pub fn flat(it: Vector3) -> Vector2 {
    Vector2::new(it.x, it.y)
}

pub fn raised_transform(it: Transform2D) -> Transform3D {
    Transform3D::from_cols(raised(it.a), raised(it.b), Vector3::BACK, raised(it.origin))
}

#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Space {
    Flat,
    #[default]
    Solid,
}

impl Space {
    /// The space of a vector, or of a packed array of them.
    pub fn of(value: &Variant) -> Self {
        match value.get_type() {
            VariantType::VECTOR2 | VariantType::PACKED_VECTOR2_ARRAY => Self::Flat,
            _ => Self::Solid,
        }
    }

    pub fn pick<X>(self, flat: X, solid: X) -> X {
        match self {
            Self::Flat => flat,
            Self::Solid => solid,
        }
    }

    /// About a metre.
    pub fn metre(self) -> f32 {
        self.pick(50.0, 1.0)
    }

    /// The name of one of Godot's classes, from its start.
    pub fn class(self, stem: &str) -> String {
        format!("{stem}{}", self.pick("2D", "3D"))
    }

    /// A node points along this, in its own coordinates.
    pub fn forward(self) -> Vector3 {
        self.pick(Vector3::RIGHT, Vector3::FORWARD)
    }

    /// What a node turns about.
    pub fn up(self) -> Vector3 {
        self.pick(Vector3::BACK, Vector3::UP)
    }

    /// The unscaled basis of a node that points along `forward`.
    pub fn frame(self, forward: Vector3, up: Vector3) -> Option<Basis> {
        let forward = forward.try_normalized()?;
        Some(match self {
            Self::Flat => Basis::from_cols(forward, Vector3::BACK.cross(forward), Vector3::BACK),
            Self::Solid => {
                let right = forward.cross(up).try_normalized()?;
                Basis::from_cols(right, right.cross(forward), -forward)
            }
        })
    }

    /// Keeps something to the plane, in 2D.
    pub fn confine<X>(self, thing: X, with_ignored_axis: impl FnOnce(X, Axis) -> X) -> X {
        match self {
            Self::Flat => with_ignored_axis(thing, Axis::Z),
            Self::Solid => thing,
        }
    }

    pub fn write(self, it: V) -> Variant {
        match self {
            Self::Flat => flat(vector(it)).to_variant(),
            Self::Solid => vector(it).to_variant(),
        }
    }

    pub fn write_all(self, vectors: impl IntoIterator<Item = V>) -> Variant {
        let vectors = vectors.into_iter().map(vector);
        match self {
            Self::Flat => {
                PackedVector2Array::from(vectors.map(flat).collect::<Vec<_>>()).to_variant()
            }
            Self::Solid => PackedVector3Array::from(vectors.collect::<Vec<_>>()).to_variant(),
        }
    }
}
