use glam::{Quat, Vec2, Vec3};
use trueshot::MissileStatus;

/// Something in a live scene. The viewer chooses the art.
pub enum Shape<'a> {
    Gun {
        position: Vec2,
        direction: Vec2,
        length: f32,
    },
    /// A spotlight's, from the origin.
    Beam {
        end: Vec2,
        is_on_target: bool,
    },
    Target {
        position: Vec2,
        velocity: Vec2,
        radius: f32,
    },
    /// Its trail, oldest first.
    Shot(&'a [Vec3]),
    Missile {
        trail: &'a [Vec3],
        direction: Vec2,
    },
    Car {
        trail: &'a [Vec3],
        direction: Vec2,
    },
    Swarm {
        x: &'a [f32],
        y: &'a [f32],
        statuses: &'a [MissileStatus],
    },
    /// Too many to draw with any detail.
    Crowd {
        crowd: Crowd,
        places: Vec<Vec2>,
        radius: f32,
    },
    /// A ship that shots should miss.
    Friend {
        position: Vec2,
        radius: f32,
        since_struck: f32,
    },
    /// One way that a learner thinks its target may go.
    Future {
        chance: f32,
        path: Vec<Vec2>,
    },
    /// Where a learner would shoot now, with its chance of a hit, and the chances of its last shots.
    Guess {
        point: Vec2,
        chance: f32,
        history: &'a [f32],
    },
    Pad(Vec2),
    Gate {
        number: usize,
        position: Vec2,
        radius: f32,
        is_next: bool,
    },
    Road(&'a [Vec2]),
    /// The top of the land, from left to right.
    Ground(&'a [Vec2]),
    /// Its bow is toward its own -z.
    Ship {
        position: Vec3,
        rotation: Quat,
    },
    /// Its size is a half width, a height and a half length.
    Tower {
        position: Vec3,
        rotation: Quat,
        size: Vec3,
    },
    /// A capsule whose bow is toward +x.
    Escort {
        position: Vec3,
        half_length: f32,
        radius: f32,
    },
    Mount {
        pivot: Vec3,
        rotation: Quat,
        breech: Vec3,
        muzzle: Vec3,
    },
    Boat {
        position: Vec3,
        velocity: Vec3,
        radius: f32,
    },
    /// A line, or a mark if it has one point.
    Guide(Overlay, Vec<Vec3>),
}

#[derive(Clone, Copy)]
pub enum Crowd {
    Towers,
    Friends,
    Targets,
    Shots,
}

/// What the aiming is thinking.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Overlay {
    LeadPoint,
    Arc,
    TurningCircle,
    MountLimits,
    Feelers,
    Futures,
    HeldFire,
}

impl Overlay {
    pub fn name(self) -> &'static str {
        match self {
            Self::LeadPoint => "lead point",
            Self::Arc => "predicted arc",
            Self::TurningCircle => "turning circle",
            Self::MountLimits => "mount limits",
            Self::Feelers => "wall feelers",
            Self::Futures => "futures",
            Self::HeldFire => "held fire",
        }
    }
}
