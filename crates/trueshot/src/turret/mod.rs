//! Turrets: the mount and its state here, and what it can do in the files beside.

mod base;
mod blind_spot;
mod chain;
mod choice;
mod fire_control;
mod geometry;
mod getters;
mod goal;
mod heading;
mod joint;
mod motor;
mod plan;
mod pointing;
mod profile;
mod ranking;
mod sharing;
mod solution;
mod station;

pub use base::Base;
pub use blind_spot::BlindSpot;
pub use chain::{Bend, Chain, Link};
pub use choice::Priority;
pub use fire_control::Verdict;
pub use heading::Heading;
pub use joint::Joint;
pub use plan::Plan;
pub use pointing::TurretStatus;
pub use sharing::share_targets;
pub use station::{Station, Threat};

use crate::error::Field;
use crate::math::{Vec3, VecN};
use crate::{Angle, Axes, Error, Float, Vector};
#[cfg(feature = "serde")]
pub(crate) use base::Orientation;
pub(crate) use blind_spot::BlindSpots;
pub(crate) use geometry::Geometry;
pub(crate) use goal::Goal;
pub(crate) use motor::Motor;
pub(crate) use plan::Planner;
pub(crate) use ranking::LOYALTY;

/// A gun mount that turns at a limited rate: a 2D swivel, or yaw and pitch in 3D. It is plain data.
///
/// Each frame, after the game has moved the hull and the targets: [`set_base`](Self::set_base),
/// [`track`](Self::track), and when the gun is loaded, [`would_hit`](Self::would_hit).
///
/// ```
/// use trueshot::{Angle, Gun, Joint, Target, Turret};
///
/// let gun = Gun::new(30.0);
/// let mut turret = Turret::swivel(Joint::new(Angle::degrees(90.0))).with_muzzle([1.5, 0.0]);
/// let creep = Target::at([0.0, 20.0]);
///
/// let shot = loop {
///     turret.track(&gun, creep, 1.0 / 60.0)?;
///     if let Some(shot) = turret.would_hit(&gun, creep, 0.5)? {
///         break shot; // spawn it at shot.origin, with shot.velocity
///     }
/// };
/// assert!(turret.yaw().to_degrees() > 88.0);
/// # Ok::<(), trueshot::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "bevy_reflect", derive(bevy_reflect::Reflect))]
// In this order, so that what most frames read comes first.
#[repr(C)]
pub struct Turret<V, T: Float = f32> {
    pub(crate) base: Base<V, T>,
    /// Derived from all the settings, or what is wrong with one.
    pub(crate) geometry: Result<Geometry, Error>,
    /// Yaw, then pitch.
    pub(crate) motors: [Motor<T>; 2],
    pub(crate) blind_spots: BlindSpots<T>,
    pub(crate) axes: Axes<T>,
    pub(crate) pitch_pivot: Vec3<T>,
    pub(crate) muzzle: Vec3<T>,
}

impl<V: Copy, T: Float> Turret<V, T> {
    /// A 2D turret at the origin. At a yaw of zero its barrel points along the base, which is +x at
    /// first.
    pub fn swivel(joint: Joint<T>) -> Self
    where
        V: Vector<T, 2>,
    {
        Self::new(Axes::UNREAL, [joint, Joint::new(Angle::ZERO)])
    }

    /// A 3D turret at the origin. `axes` are the model's: at zero yaw and pitch, the barrel points
    /// forward.
    ///
    /// Angles and limits have the signs that `axes` gives them.
    pub fn yaw_pitch(axes: Axes<T>, yaw: Joint<T>, pitch: Joint<T>) -> Self
    where
        V: Vector<T, 3>,
    {
        Self::new(axes, [yaw, pitch])
    }

    pub(crate) fn new(axes: Axes<T>, joints: [Joint<T>; 2]) -> Self {
        let base = Base::unturned(VecN::ZERO);
        Self {
            axes,
            motors: joints.map(Motor::new),
            pitch_pivot: VecN::ZERO,
            muzzle: VecN::ZERO,
            base,
            blind_spots: BlindSpots::NONE,
            geometry: Err(Error::Unsolved),
        }
        .measured()
    }

    /// Where the pitch pivot is from the yaw pivot, in the model's coordinates at zero yaw.
    #[must_use]
    pub fn with_pitch_pivot(self, offset: V) -> Self
    where
        V: Vector<T, 3>,
    {
        Self {
            pitch_pivot: VecN::read(offset),
            ..self
        }
        .measured()
    }

    /// Where the muzzle is from the last pivot, in the model's coordinates at zero yaw and pitch.
    ///
    /// In 2D, x is along the barrel. A gun's own [barrel](crate::Gun::with_barrel) is added to
    /// this.
    #[must_use]
    pub fn with_muzzle<const N: usize>(self, offset: V) -> Self
    where
        V: Vector<T, N>,
    {
        Self {
            muzzle: VecN::read(offset),
            ..self
        }
        .measured()
    }

    /// Adds angles that it may turn through, but may not fire at. It can have up to 8.
    #[must_use]
    pub fn with_blind_spot(mut self, spot: BlindSpot<T>) -> Self {
        self.blind_spots.push(spot);
        self.measured()
    }

    /// Where it stands.
    #[must_use]
    pub fn with_base(self, base: Base<V, T>) -> Self {
        Self { base, ..self }.measured()
    }

    /// Where it stands now. The next step makes up for any turn of the hull.
    pub fn set_base(&mut self, base: Base<V, T>) {
        self.base = base;
        self.geometry = self.measure();
    }

    /// The angle about up, from the base's forward, for the game's bone or sprite. In (-180°,
    /// 180°].
    #[inline]
    pub fn yaw(&self) -> Angle<T> {
        self.motors[0].angle()
    }

    /// The barrel's tilt from the base's deck, for the game's bone. Zero in 2D.
    #[inline]
    pub fn pitch(&self) -> Angle<T> {
        self.motors[1].angle()
    }

    /// Puts the yaw at `angle` at once, or at the nearer stop: for spawning, for a player's hand,
    /// or for a server's correction. It keeps its rate of turn, unless you [`stop`](Self::stop) it.
    pub fn set_yaw(&mut self, angle: Angle<T>) -> Result<(), Error> {
        self.place(0, Field::Yaw, angle)
    }

    /// In 3D: the same for the pitch.
    pub fn set_pitch(&mut self, angle: Angle<T>) -> Result<(), Error>
    where
        V: Vector<T, 3>,
    {
        self.place(1, Field::Pitch, angle)
    }

    /// For the bindings: takes the base, the angles and the swing of an `earlier` turret with other
    /// joints. That one counted `pace` units of time for each of this one's.
    #[doc(hidden)]
    pub fn carry_on_from(&mut self, earlier: &Self, pace: f64) {
        self.set_base(earlier.base());
        for (motor, earlier) in self.motors.iter_mut().zip(&earlier.motors) {
            motor.carry_on_from(earlier, pace);
        }
    }

    /// Halts both joints at once, where they are.
    pub fn stop(&mut self) {
        self.motors.iter_mut().for_each(Motor::stop);
    }

    /// For the Bevy plug-in: takes up settings that an inspector has edited in place.
    #[cfg(feature = "bevy_reflect")]
    #[doc(hidden)]
    pub fn refresh(&mut self) {
        self.motors.iter_mut().for_each(Motor::refresh);
        *self = self.measured();
    }

    /// Where the muzzle is in the world.
    pub fn muzzle<const N: usize>(&self) -> Result<V, Error>
    where
        V: Vector<T, N>,
    {
        Ok(self.barrel()?.0)
    }

    /// Its [muzzle](Self::muzzle) and its [direction](Self::direction), for the cost of one.
    #[inline]
    pub fn barrel<const N: usize>(&self) -> Result<(V, V), Error>
    where
        V: Vector<T, N>,
    {
        let (muzzle, direction) = self.geometry()?.barrel(self.angles());
        let muzzle = Field::Muzzle.vector(Vec3::<T>::narrow(muzzle))?;
        Ok((muzzle.write(), Vec3::<T>::narrow(direction).write()))
    }

    /// The unit vector along the barrel, in the world.
    pub fn direction<const N: usize>(&self) -> Result<V, Error>
    where
        V: Vector<T, N>,
    {
        Ok(Vec3::<T>::narrow(self.geometry()?.barrel(self.angles()).1).write())
    }

    fn place(&mut self, joint: usize, field: Field, angle: Angle<T>) -> Result<(), Error> {
        field.finite(angle.value)?;
        self.motors[joint].joint.check()?;
        self.motors[joint].place(angle.wrap().wide_radians());
        Ok(())
    }

    /// All that a step changes.
    #[inline(always)]
    pub(crate) fn motions(&self) -> [(f64, f64, Goal); 2] {
        let [yaw, pitch] = &self.motors;
        [
            (yaw.position, yaw.rate, yaw.goal),
            (pitch.position, pitch.rate, pitch.goal),
        ]
    }

    pub(crate) fn set_motions(&mut self, motions: [(f64, f64, Goal); 2]) {
        for (motor, motion) in self.motors.iter_mut().zip(motions) {
            (motor.position, motor.rate, motor.goal) = motion;
        }
    }

    pub(crate) fn angles(&self) -> [f64; 2] {
        [self.motors[0].radians(), self.motors[1].radians()]
    }

    #[inline]
    pub(crate) fn geometry(&self) -> Result<&Geometry, Error> {
        self.geometry.as_ref().map_err(|error| *error)
    }

    pub(crate) fn measured(self) -> Self {
        Self {
            geometry: self.measure(),
            ..self
        }
    }

    /// Checks every setting.
    fn measure(&self) -> Result<Geometry, Error> {
        self.motors
            .iter()
            .try_for_each(|motor| motor.joint.check())?;
        self.blind_spots.check()?;
        let model = self.axes.basis()?;
        Ok(Geometry {
            origin: self.base.origin()?,
            hull: self.base.basis()?.unwrap_or(model),
            pitch_pivot: model.local(Field::PitchPivot.vector(self.pitch_pivot)?.widen()),
            muzzle: model.local(Field::Muzzle.vector(self.muzzle)?.widen()),
            pitch_sign: self.axes.pitch_sign(),
        })
    }
}
