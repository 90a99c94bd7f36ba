//! GameMaker's native functions, in degrees, pixels and steps, with y down. They can take only
//! doubles and addresses, so a request is a buffer of doubles, and the answer is written over its
//! start.

mod aim;
mod air;
mod drive;
mod gun;
mod home;
mod learner;
mod mover;
mod road;
mod turret;
mod walls;
mod world;

use crate::pointers::ItemsMut;
use crate::state::packed;
use crate::status::{Failure, Status, guarded, last_message};
use bytemuck::Pod;
use serde::Serialize;
use serde::de::DeserializeOwned;
use std::cell::Cell;
use std::ffi::c_char;
use trueshot::{Angle, Convention};
use world::{World, damaged};

type Point = [f32; 2];

/// The bytes of every kind of state but a learner's. The generator has this number too.
pub(crate) const STATE_SIZE: usize = 512;
const ROOM: Convention = Convention::GAMEMAKER;

fn point(x: f64, y: f64) -> Point {
    [x as f32, y as f32]
}

/// In radians, as in every other binding, so that all get the same bits.
fn degrees(value: f64) -> Angle {
    Angle::radians(Angle::degrees(value as f32).to_radians())
}

fn unit(direction: f64, name: &'static str) -> Result<Point, Failure> {
    Failure::unless((direction as f32).is_finite(), name, "must be finite")?;
    Ok(ROOM.heading(direction as f32).direction())
}

fn direction_of(vector: Point) -> f64 {
    ROOM.facing([0.0; 2], vector).unwrap_or(0.0).into()
}

/// A rotation, or the status below zero.
fn rotation(work: impl FnOnce() -> Result<f32, Failure>) -> f64 {
    let mut rotation = 0.0;
    match guarded(|| work().map(|found| rotation = found)) {
        Status::Ok => rotation.into(),
        status => -f64::from(status as u32),
    }
}

/// `None` while it is still zeros.
fn load<State: DeserializeOwned>(
    bytes: &[u8],
    name: &'static str,
) -> Result<Option<State>, Failure> {
    match bytes.first() {
        None => Err(damaged()),
        Some(0) => Ok(None),
        Some(_) => packed::unpack(bytes, name).map(Some),
    }
}

fn store(bytes: &mut [u8], state: &impl Serialize) -> Result<(), Failure> {
    let room: &mut [u8; STATE_SIZE] = bytes.try_into().map_err(|_| damaged())?;
    let mut saved = [0; STATE_SIZE];
    packed::pack(state, &mut saved)?;
    *room = saved;
    Ok(())
}

/// `solve` gets the request, the state, which it may change, and the rest.
fn exchange<Request: Pod, Answer: Pod>(
    buffer: ItemsMut<u8>,
    size: f64,
    solve: impl FnOnce(Request, &mut [u8], &World) -> Result<Answer, Failure>,
) -> f64 {
    const { assert!(size_of::<Answer>() <= size_of::<Request>()) };
    let status = guarded(|| {
        let parts = buffer
            .slice(size as u32, "buffer")?
            .split_at_mut_checked(size_of::<Request>());
        let (start, rest) = parts.ok_or_else(damaged)?;
        let (state, world) = World::read(rest)?;
        let answer = solve(bytemuck::pod_read_unaligned(start), state, &world)?;
        start[..size_of::<Answer>()].copy_from_slice(bytemuck::bytes_of(&answer));
        Ok(())
    });
    f64::from(status as u32)
}

#[unsafe(no_mangle)]
pub extern "C" fn trueshot_gm_facing(
    x1: f64,
    y1: f64,
    x2: f64,
    y2: f64,
    art_direction: f64,
) -> f64 {
    rotation(|| {
        Ok(ROOM
            .with_art_facing(unit(art_direction, "art_direction")?)
            .try_facing(point(x1, y1), point(x2, y2))?)
    })
}

#[unsafe(no_mangle)]
pub extern "C" fn trueshot_gm_turn(angle: f64, goal: f64, max_step: f64) -> f64 {
    rotation(|| {
        let turned =
            ROOM.try_turn_toward(angle as f32, goal as f32, Angle::degrees(max_step as f32))?;
        // The goal comes back as it was given, which may be below zero.
        Ok(ROOM.rotation(ROOM.heading(turned)))
    })
}

#[unsafe(no_mangle)]
pub extern "C" fn trueshot_gm_aim(buffer: ItemsMut<u8>, size: f64) -> f64 {
    exchange(buffer, size, |request, _, world| aim::solve(request, world))
}

#[unsafe(no_mangle)]
pub extern "C" fn trueshot_gm_air(buffer: ItemsMut<u8>, size: f64) -> f64 {
    exchange(buffer, size, |request, _, _| air::slow(request))
}

#[unsafe(no_mangle)]
pub extern "C" fn trueshot_gm_home(buffer: ItemsMut<u8>, size: f64) -> f64 {
    exchange(buffer, size, home::step)
}

#[unsafe(no_mangle)]
pub extern "C" fn trueshot_gm_bomb(buffer: ItemsMut<u8>, size: f64) -> f64 {
    exchange(buffer, size, |request, _, world| {
        aim::release(request, world)
    })
}

#[unsafe(no_mangle)]
pub extern "C" fn trueshot_gm_turret(buffer: ItemsMut<u8>, size: f64) -> f64 {
    exchange(buffer, size, turret::step)
}

#[unsafe(no_mangle)]
pub extern "C" fn trueshot_gm_share(buffer: ItemsMut<u8>, size: f64) -> f64 {
    exchange(buffer, size, turret::share)
}

#[unsafe(no_mangle)]
pub extern "C" fn trueshot_gm_drive(buffer: ItemsMut<u8>, size: f64) -> f64 {
    exchange(buffer, size, drive::step)
}

#[unsafe(no_mangle)]
pub extern "C" fn trueshot_gm_learn(buffer: ItemsMut<u8>, size: f64) -> f64 {
    exchange(buffer, size, |request, state, _| {
        learner::observe(request, state)
    })
}

/// GameMaker copies the text at once.
#[unsafe(no_mangle)]
pub extern "C" fn trueshot_gm_message() -> *const c_char {
    thread_local!(static TEXT: Cell<[u8; 256]> = const { Cell::new([0; 256]) });
    let mut text = [0; 256];
    text[..255]
        .iter_mut()
        .zip(last_message())
        .for_each(|(place, byte)| *place = byte);
    TEXT.set(text);
    TEXT.with(|text| text.as_ptr().cast())
}
