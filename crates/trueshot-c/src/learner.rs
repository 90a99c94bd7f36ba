//! Any bytes are a learner, so its live form is also its saved one.

use crate::gun::PreparedGun;
use crate::gun::shots::Shot;
use crate::line::LineOfFire;
use crate::pointers::{In, InOut, Items, ItemsMut, Out};
use crate::state::{Bytes, packed, state};
use crate::status::{Failure, Status, guarded};
use crate::values::{Builder, Flag, Vec3, given};
use trueshot as ts;

/// Watches one player and learns their habits. It is changed in place, so pass it by pointer.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct Learner {
    pub bytes: Plain<124796>,
    pub version: u32,
}

/// What comes with a learner's shot. Without a shot, it is all zero.
#[derive(Clone, Copy, Default)]
#[repr(C)]
pub struct Guess {
    /// How likely the shot is to pass within the radius, from 0 to 1.
    pub chance: f32,
    /// The position of a target that goes straight to the shot's point, for a turret to track.
    pub target_position: Vec3,
    /// Its velocity.
    pub target_velocity: Vec3,
}

/// One of the shots of a volley.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct VolleyShot {
    /// The shot to fire.
    pub shot: Shot,
    /// Its own chance, and a target for a turret to track.
    pub guess: Guess,
}

/// One way that a player may go.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct Forecast {
    /// How likely it is. The chances of all of them add up to 1.
    pub chance: f32,
    /// Where the player would be.
    pub position: Vec3,
}

/// An enemy that lands a given share of its shots, and misses closely with the rest.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct Marksman {
    pub bytes: Bytes<64>,
}

state!(Marksman, "marksman", ts::Marksman);

type Plain<const SIZE: usize> = [u8; SIZE];
type Inner = ts::Learner<Vec3>;

/// The layout of `Inner`, which `tests/learner-2.state` holds it to. A new layout needs a new number,
/// and code that converts the old one as it is loaded.
const VERSION: u32 = 2;
/// Where the first layout had its number.
const FIRST_VERSION_AT: usize = 63_996;

const _: () = assert!(
    size_of::<Inner>() <= std::mem::offset_of!(Learner, version)
        && align_of::<Inner>() <= align_of::<Learner>()
);

impl Learner {
    fn new(inner: &Inner) -> Self {
        let mut learner = Self {
            bytes: [0; _],
            version: VERSION,
        };
        // SAFETY: it fits, and is aligned, as asserted above.
        unsafe { (&raw mut learner).cast::<Inner>().write(*inner) };
        learner
    }

    fn check(&self) -> Result<(), Failure> {
        Failure::unless(
            self.version == VERSION,
            "learner",
            "was never set up, or is damaged",
        )
    }

    pub(crate) fn inner(&self) -> Result<&Inner, Failure> {
        // SAFETY: `Inner` is repr(C) and holds only plain numbers, with no padding, so any bytes
        // are one.
        self.check()
            .map(|()| unsafe { &*std::ptr::from_ref(self).cast() })
    }

    pub(crate) fn inner_mut(&mut self) -> Result<&mut Inner, Failure> {
        // SAFETY: as for `inner`.
        self.check()
            .map(|()| unsafe { &mut *std::ptr::from_mut(self).cast() })
    }
}

impl From<ts::Guess<Vec3>> for Guess {
    fn from(guess: ts::Guess<Vec3>) -> Self {
        Self {
            chance: guess.chance,
            target_position: guess.target().position(),
            target_velocity: guess.target().velocity(),
        }
    }
}

pub(crate) fn answer(
    result: Result<ts::Guess<Vec3>, ts::Miss<Vec3>>,
    shot: Out<Shot>,
    guess: Out<Guess>,
) -> Result<(), Failure> {
    let place = guess.place("guess")?;
    let answered = shot.answer(result.map(|guess| guess.shot));
    if answered
        .err()
        .is_none_or(|failure| failure.status != Status::Invalid)
    {
        place.write(result.map_or(Guess::default(), Guess::from));
    }
    answered
}

/// Makes a learner that has seen nothing. A move faster than max_speed is a teleport. Up is zero
/// for a top-down game, or in space.
#[unsafe(no_mangle)]
pub extern "C" fn trueshot_learner_init(max_speed: f32, up: Vec3, learner: Out<Learner>) -> Status {
    guarded(|| {
        let built = Inner::new(max_speed).maybe(given(up), Inner::with_up);
        // This only checks the settings.
        built.futures(0.0).map(drop)?;
        learner.set("learner", Learner::new(&built))
    })
}

/// Gives the least and the greatest corner of the box that the player's position keeps within. It keeps
/// what it has learned.
#[unsafe(no_mangle)]
pub extern "C" fn trueshot_learner_set_bounds(
    learner: InOut<Learner>,
    min: Vec3,
    max: Vec3,
) -> Status {
    guarded(|| {
        let learner = learner.get("learner")?.inner_mut()?;
        let bounded = learner.with_bounds(min, max);
        // This only checks them.
        bounded.futures(0.0).map(drop)?;
        *learner = bounded;
        Ok(())
    })
}

/// Writes its lasting form, and gives the size of that. The capacity must be at least its sizeof.
#[unsafe(no_mangle)]
pub extern "C" fn trueshot_learner_save(
    learner: In<Learner>,
    bytes: ItemsMut<u8>,
    capacity: u32,
    size: Out<u32>,
) -> Status {
    guarded(|| {
        let (learner, size) = (learner.get("learner")?, size.place("size")?);
        learner.check()?;
        let room = packed::room(bytes, capacity, size_of::<Learner>())?;
        let (inner, version) = room[..size_of::<Learner>()].split_at_mut(learner.bytes.len());
        inner.copy_from_slice(&learner.bytes);
        version.copy_from_slice(&learner.version.to_le_bytes());
        size.write(size_of::<Learner>() as u32);
        Ok(())
    })
}

/// Makes one from the bytes that this release or an earlier one saved.
#[unsafe(no_mangle)]
pub extern "C" fn trueshot_learner_load(
    bytes: Items<u8>,
    size: u32,
    learner: Out<Learner>,
) -> Status {
    guarded(|| {
        let bytes = bytes.slice(size, "bytes")?;
        let has = |version: u32, at: usize| bytes.get(at..at + 4) == Some(&version.to_le_bytes());
        let loaded = match bytes.first_chunk() {
            Some(&bytes) if has(VERSION, bytes.len()) => Learner {
                bytes,
                version: VERSION,
            },
            _ if has(1, FIRST_VERSION_AT) => Learner::new(&Inner::from_first_bytes(bytes)?),
            _ => return Err(Failure::invalid("learner", "is damaged")),
        };
        // This only checks it.
        loaded.inner()?.futures(0.0).map(drop)?;
        learner.set("learner", loaded)
    })
}

/// Takes the player's position, dt seconds after the last call. Age is how old the position already
/// is: zero, unless it came in a packet.
#[unsafe(no_mangle)]
pub extern "C" fn trueshot_learner_observe(
    learner: InOut<Learner>,
    position: Vec3,
    age: f32,
    dt: f32,
) -> Status {
    guarded(|| {
        Ok(learner
            .get("learner")?
            .inner_mut()?
            .observe_aged(position, age, dt)?)
    })
}

/// Finds the shot that is most likely to pass within radius of the player.
#[unsafe(no_mangle)]
pub extern "C" fn trueshot_learner_aim(
    learner: In<Learner>,
    gun: In<PreparedGun>,
    muzzle: Vec3,
    radius: f32,
    shot: Out<Shot>,
    guess: Out<Guess>,
) -> Status {
    trueshot_line_guess(In::NONE, learner, gun, muzzle, radius, shot, guess)
}

/// Like trueshot_learner_aim, in a level. The player is not expected to go through the terrain, and cannot
/// be hit behind it. If the best shot is not clear, the status says what is in its way.
#[unsafe(no_mangle)]
pub extern "C" fn trueshot_line_guess(
    line: In<LineOfFire>,
    learner: In<Learner>,
    gun: In<PreparedGun>,
    muzzle: Vec3,
    radius: f32,
    shot: Out<Shot>,
    guess: Out<Guess>,
) -> Status {
    guarded(|| {
        let (learner, gun) = (learner.get("learner")?.inner()?, gun.live()?);
        line.lend(|line| answer(line.guess(learner, gun, muzzle, radius), shot, guess))
    })
}

/// Finds the shots, as many as the capacity and up to 16, which together are most likely to hit at least
/// once. Those that are not clear are left out of the total. The line may be null.
#[unsafe(no_mangle)]
pub extern "C" fn trueshot_line_volley(
    line: In<LineOfFire>,
    learner: In<Learner>,
    gun: In<PreparedGun>,
    muzzle: Vec3,
    radius: f32,
    shots: ItemsMut<VolleyShot>,
    capacity: u32,
    total: Out<u32>,
) -> Status {
    guarded(|| {
        let (learner, gun) = (learner.get("learner")?.inner()?, gun.live()?);
        let (room, total) = (shots.slice(capacity, "shots")?, total.place("total")?);
        line.lend(|line| {
            let volley = line.volley(learner, gun, muzzle, radius, room.len());
            let mut count = 0;
            let outcome = volley
                .map_err(|miss| Failure::from(miss.reason()))
                .map(|guesses| {
                    for (place, guess) in room.iter_mut().zip(guesses) {
                        *place = VolleyShot {
                            shot: guess.shot.into(),
                            guess: guess.into(),
                        };
                        count += 1;
                    }
                });
            if !outcome.is_err_and(|failure| failure.is_invalid()) {
                total.write(count);
            }
            outcome
        })
    })
}

/// Tells a learner that this shot has just been fired at its player, as a sentry does by itself. That keeps
/// its chances honest, and teaches it how they dodge. The line may be null.
#[unsafe(no_mangle)]
pub extern "C" fn trueshot_line_fired(
    line: In<LineOfFire>,
    learner: InOut<Learner>,
    gun: In<PreparedGun>,
    shot: In<Shot>,
    radius: f32,
) -> Status {
    guarded(|| {
        let (learner, gun) = (learner.get("learner")?.inner_mut()?, gun.live()?);
        line.lend(|line| Ok(line.fired(learner, gun, &shot.build(gun)?, radius)?))
    })
}

/// Gives the ways that the player may go in the next seconds, each as it stands at a time from now.
/// Their order does not depend on that time. It writes as many as fit, and says how many there are:
/// at most 128.
#[unsafe(no_mangle)]
pub extern "C" fn trueshot_learner_futures(
    learner: In<Learner>,
    seconds: f32,
    time: f32,
    futures: ItemsMut<Forecast>,
    capacity: u32,
    total: Out<u32>,
) -> Status {
    trueshot_line_futures(In::NONE, learner, seconds, time, futures, capacity, total)
}

/// Like trueshot_learner_futures, but they stop at the terrain, or slide along it.
#[unsafe(no_mangle)]
pub extern "C" fn trueshot_line_futures(
    line: In<LineOfFire>,
    learner: In<Learner>,
    seconds: f32,
    time: f32,
    futures: ItemsMut<Forecast>,
    capacity: u32,
    total: Out<u32>,
) -> Status {
    guarded(|| {
        let (learner, total) = (learner.get("learner")?.inner()?, total.place("total")?);
        let room = futures.slice(capacity, "futures")?;
        let mut found = [None; 128];
        line.lend(|line| {
            for (slot, future) in found.iter_mut().zip(line.futures(learner, seconds)?) {
                *slot = Some(Forecast {
                    chance: future.chance(),
                    position: future.position_at(time)?,
                });
            }
            Ok(())
        })?;
        room.iter_mut()
            .zip(found.iter().flatten())
            .for_each(|(place, future)| *place = *future);
        total.write(found.iter().flatten().count() as u32);
        Ok(())
    })
}

/// Makes a marksman that hits with this share of its shots, from 0 to 1.
#[unsafe(no_mangle)]
pub extern "C" fn trueshot_marksman_init(hit_share: f32, marksman: Out<Marksman>) -> Status {
    guarded(|| {
        let built = ts::Marksman::new(hit_share);
        Failure::unless(
            (0.0..=1.0).contains(&hit_share),
            "hit_share",
            "must be from 0 to 1",
        )?;
        marksman.start(built)
    })
}

/// Finds the learner's best shot, or one that passes close by, by two of your random numbers from 0
/// to 1.
#[unsafe(no_mangle)]
pub extern "C" fn trueshot_marksman_aim(
    marksman: In<Marksman>,
    learner: In<Learner>,
    gun: In<PreparedGun>,
    muzzle: Vec3,
    radius: f32,
    first_random: f32,
    second_random: f32,
    shot: Out<Shot>,
    guess: Out<Guess>,
) -> Status {
    guarded(|| {
        let marksman = marksman.live()?;
        let learner = learner.get("learner")?.inner()?;
        answer(
            marksman.aim(
                learner,
                gun.live()?,
                muzzle,
                radius,
                [first_random, second_random],
            ),
            shot,
            guess,
        )
    })
}

/// Tells a marksman whether one of its shots hit.
#[unsafe(no_mangle)]
pub extern "C" fn trueshot_marksman_record(marksman: InOut<Marksman>, has_hit: Flag) -> Status {
    guarded(|| marksman.live().map(|it| it.record(has_hit.is_set())))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn weaver(frame: u16) -> Vec3 {
        let time = f32::from(frame) / 60.0;
        [30.0, (3.0 * time).sin().abs(), 4.0 * (1.5 * time).sin()].into()
    }

    /// Each file holds one that watched 1,200 frames of the weaver, and the second was shot at too. Never
    /// write them again.
    #[test]
    fn stored_bytes_still_know_their_player() {
        knows_the_weaver(include_bytes!("../tests/learner.state"));
        knows_the_weaver(include_bytes!("../tests/learner-2.state"));
    }

    fn knows_the_weaver(stored: &[u8]) {
        let mut learner = Box::new(Learner {
            bytes: [0; _],
            version: 0,
        });
        let status = trueshot_learner_load(
            Items::of(stored),
            stored.len() as u32,
            Out::of(&mut *learner),
        );
        assert!(status == Status::Ok);
        let inner = learner.inner_mut().ok().unwrap();
        assert_eq!(inner.max_speed(), 20.0);
        assert!(inner.up() == Some([0.0, 1.0, 0.0].into()));
        inner.observe(weaver(1200), 1.0 / 60.0).unwrap();
        let guess = inner
            .aim(&ts::Gun::new(30.0), Vec3::default(), 0.3)
            .ok()
            .unwrap();
        assert!(guess.chance > 0.7, "{}", guess.chance);
        let point: [f32; 3] = guess.shot.point.into();
        let truth: [f32; 3] = weaver(1200 + (guess.shot.time * 60.0).round() as u16).into();
        assert!(
            point.iter().zip(truth).all(|(a, b)| (a - b).abs() < 0.2),
            "{point:?} {truth:?}"
        );
    }
}
