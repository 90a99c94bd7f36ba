//! The functions that the script calls. Each gives a number, which is -1 if there is a message to throw.

use super::abi::checked;
use super::options::Value;
use super::road::Follower;
use super::room::Key;
use super::thing::Look;
use super::units::{ROOM, point, unit};
use super::{Answer, Call, Game, Id, Outcome};
use crate::pointers::ItemsMut;
use std::cell::RefCell;
use std::ffi::{CStr, CString, c_char};
use std::marker::PhantomData;
use std::panic::{AssertUnwindSafe, catch_unwind};
use trueshot::{Angle, Error};

const FAILED: f64 = -1.0;
/// In place of an angle.
const NO_DIRECTION: f64 = -2.0;

/// The game, and what the script is in the middle of sending or reading.
#[derive(Default)]
struct Exchange {
    game: Game,
    key: Key,
    are_allies: bool,
    structs: Id,
    follower: Option<Follower>,
    saved: Vec<(String, Vec<u8>)>,
    /// GameMaker copies it at once.
    text: CString,
}

thread_local!(static EXCHANGE: RefCell<Exchange> = RefCell::default());

/// Text from GameMaker.
#[repr(transparent)]
pub struct Text<'a>(*const c_char, PhantomData<&'a CStr>);

impl<'a> From<&'a CStr> for Text<'a> {
    fn from(text: &'a CStr) -> Self {
        Self(text.as_ptr(), PhantomData)
    }
}

impl Text<'_> {
    fn read(&self) -> Outcome<&str> {
        if self.0.is_null() {
            return Err("text must not be null".into());
        }
        // SAFETY: GameMaker's text ends with a zero, and lasts for the call.
        unsafe { CStr::from_ptr(self.0) }
            .to_str()
            .map_err(|error| error.to_string())
    }
}

fn ask<Number: Into<f64>>(work: impl FnOnce(&mut Exchange) -> Outcome<Number>) -> f64 {
    EXCHANGE.with_borrow_mut(|it| {
        let outcome = catch_unwind(AssertUnwindSafe(|| work(it)));
        let outcome = outcome.unwrap_or_else(|_| Err("there is a bug in trueshot".into()));
        outcome.map_or_else(|message| it.say(&message, FAILED), Into::into)
    })
}

fn tell(work: impl FnOnce(&mut Game) -> Outcome) -> f64 {
    ask(|it| work(&mut it.game).map(|()| 0))
}

impl Exchange {
    fn say(&mut self, text: &str, number: f64) -> f64 {
        self.text = CString::new(text).unwrap_or_default();
        number
    }

    fn see(&mut self, id: Id, look: Look) -> Outcome<bool> {
        let is_new = self.game.room.see(id, self.key, look)?;
        self.game.call.list(self.are_allies).push(id);
        Ok(is_new)
    }
}

impl Call {
    fn list(&mut self, are_allies: bool) -> &mut Vec<Id> {
        if are_allies {
            &mut self.allies
        } else {
            &mut self.targets
        }
    }
}

fn key(is_object: f64, number: f64) -> Key {
    if is_object > 0.5 {
        Key::Object(number as Id)
    } else {
        Key::Instance(number as Id)
    }
}

#[unsafe(no_mangle)]
pub extern "C" fn trueshot_gm_facing(
    x1: f64,
    y1: f64,
    x2: f64,
    y2: f64,
    art_direction: f64,
) -> f64 {
    ask(|_| {
        let art = unit(art_direction, "art_direction")?;
        let [from, to] = [[x1, y1], [x2, y2]].map(|it| it.map(|part| part as f32));
        match ROOM.with_art_facing([art.x, art.y]).try_facing(from, to) {
            Err(Error::NoDirection) => Ok(NO_DIRECTION),
            angle => checked(angle).map(f64::from),
        }
    })
}

#[unsafe(no_mangle)]
pub extern "C" fn trueshot_gm_turn(angle: f64, goal: f64, max_step: f64) -> f64 {
    ask(|_| {
        let turned =
            ROOM.try_turn_toward(angle as f32, goal as f32, Angle::degrees(max_step as f32));
        // The goal comes back as it was given, which may be below zero.
        Ok(ROOM.rotation(ROOM.heading(checked(turned)?)))
    })
}

/// Gives the number of the new step.
#[unsafe(no_mangle)]
pub extern "C" fn trueshot_gm_tick(steps_per_second: f64) -> f64 {
    ask(|it| {
        it.game.call = Call::default();
        it.game.room.tick(steps_per_second);
        Ok(it.game.room.step as f64)
    })
}

/// It is late once the instances have made this step's move.
#[unsafe(no_mangle)]
pub extern "C" fn trueshot_gm_begin(caller: f64, is_late: f64) -> f64 {
    ask(|it| {
        (it.structs, it.follower) = (0, None);
        let Game {
            room, call, answer, ..
        } = &mut it.game;
        room.now = room.now.max(room.step + u64::from(is_late > 0.5));
        (*call, *answer) = (
            Call {
                caller: caller as Id,
                ..Call::default()
            },
            Answer::default(),
        );
        Ok(0)
    })
}

#[unsafe(no_mangle)]
pub extern "C" fn trueshot_gm_set(name: Text, number: f64) -> f64 {
    tell(|game| {
        name.read().map(|name| {
            game.call
                .options
                .0
                .push((name.into(), Value::Number(number)))
        })
    })
}

#[unsafe(no_mangle)]
pub extern "C" fn trueshot_gm_set_word(name: Text, word: Text) -> f64 {
    tell(|game| {
        game.call
            .options
            .0
            .push((name.read()?.into(), Value::Word(word.read()?.into())));
        Ok(())
    })
}

/// Adds an object or an instance to the targets or the allies. Gives 1 if its instances must be sent.
#[unsafe(no_mangle)]
pub extern "C" fn trueshot_gm_use(are_allies: f64, is_object: f64, number: f64, count: f64) -> f64 {
    ask(|it| {
        (it.key, it.are_allies) = (key(is_object, number), are_allies > 0.5);
        let known = it.game.room.instances(it.key, count as usize);
        it.game
            .call
            .list(it.are_allies)
            .extend(known.unwrap_or_default());
        Ok(known.is_none())
    })
}

/// Sends one of those. Gives 1 if it has not been seen before.
#[unsafe(no_mangle)]
pub extern "C" fn trueshot_gm_see(
    id: f64,
    x: f64,
    y: f64,
    hspeed: f64,
    vspeed: f64,
    offset_x: f64,
    offset_y: f64,
    width: f64,
    height: f64,
    health: f64,
) -> f64 {
    ask(|it| {
        let (room, middle) = (&it.game.room, point(x + offset_x, y + offset_y));
        let journey = it
            .follower
            .take()
            .map(|path| room.roads.journey(path, middle, room.rate));
        let look = Look {
            position: point(x, y),
            velocity: point(hspeed, vspeed),
            offset: point(offset_x, offset_y),
            size: point(width, height),
            health: health as f32,
            journey: journey.transpose()?,
            is_struct: false,
        };
        it.see(id as Id, look)
    })
}

/// Adds a struct to the targets or the allies. The first is number -1, the next -2, and so on.
#[unsafe(no_mangle)]
pub extern "C" fn trueshot_gm_use_struct(
    are_allies: f64,
    x: f64,
    y: f64,
    hspeed: f64,
    vspeed: f64,
) -> f64 {
    ask(|it| {
        (it.key, it.are_allies, it.structs) = (Key::Struct, are_allies > 0.5, it.structs - 1);
        let (position, velocity, health) = (point(x, y), point(hspeed, vspeed), f32::INFINITY);
        it.see(
            it.structs,
            Look {
                position,
                velocity,
                health,
                is_struct: true,
                ..Look::default()
            },
        )
    })
}

/// The next instance is on a path. Gives 1 if that must be checked for edits.
#[unsafe(no_mangle)]
pub extern "C" fn trueshot_gm_follow(
    path: f64,
    position: f64,
    speed: f64,
    scale: f64,
    orientation: f64,
    endaction: f64,
) -> f64 {
    ask(|it| {
        let index = path as Id;
        it.follower = Some(Follower {
            index,
            position,
            speed,
            scale,
            orientation,
            endaction,
        });
        Ok(it.game.room.roads.is_due(index, it.game.room.step))
    })
}

/// Gives 1 if its points must be sent.
#[unsafe(no_mangle)]
pub extern "C" fn trueshot_gm_check_path(path: f64, sum: f64) -> f64 {
    ask(|it| {
        Ok(it
            .game
            .room
            .roads
            .is_edited(path as Id, it.game.room.step, sum))
    })
}

#[unsafe(no_mangle)]
pub extern "C" fn trueshot_gm_path_point(
    path: f64,
    x: f64,
    y: f64,
    speed: f64,
    length: f64,
) -> f64 {
    tell(|game| {
        game.room.roads.add_point(path as Id, [x, y], speed, length);
        Ok(())
    })
}

/// Adds an object or an instance to the walls. Gives 1 if its boxes must be sent.
#[unsafe(no_mangle)]
pub extern "C" fn trueshot_gm_use_walls(is_object: f64, number: f64, count: f64) -> f64 {
    ask(|it| {
        it.key = key(is_object, number);
        it.game.call.walls.push(it.key);
        Ok(it
            .game
            .room
            .walls
            .is_due(it.key, count as usize, it.game.room.now))
    })
}

#[unsafe(no_mangle)]
pub extern "C" fn trueshot_gm_box(id: f64, left: f64, top: f64, right: f64, bottom: f64) -> f64 {
    ask(|it| {
        it.game
            .room
            .walls
            .add_box(it.key, id as Id, point(left, top), point(right, bottom));
        Ok(0)
    })
}

/// Adds a tile map to the walls. Gives how many of its cells must be sent, from the answer's `cell`.
#[unsafe(no_mangle)]
pub extern "C" fn trueshot_gm_use_tiles(
    map: f64,
    room: f64,
    x: f64,
    y: f64,
    width: f64,
    height: f64,
    columns: f64,
    rows: f64,
) -> f64 {
    ask(|it| {
        it.key = Key::Tiles(map as Id);
        let (game, shape) = (&mut it.game, [[x, y], [width, height], [columns, rows]]);
        let [first, count] = game
            .room
            .walls
            .tiles_due(it.key, room, shape, game.room.step)?;
        game.call.walls.push(it.key);
        game.answer.numbers = vec![("cell", first as f64)];
        Ok(count as f64)
    })
}

#[unsafe(no_mangle)]
pub extern "C" fn trueshot_gm_tile(index: f64) -> f64 {
    ask(|it| {
        it.game.room.walls.set_next_tile(it.key, index != 0.0);
        Ok(0)
    })
}

/// A point of a route, or a muzzle.
#[unsafe(no_mangle)]
pub extern "C" fn trueshot_gm_point(x: f64, y: f64) -> f64 {
    tell(|game| {
        game.call.points.push(point(x, y));
        Ok(())
    })
}

/// For a target that a turret's filter allows.
#[unsafe(no_mangle)]
pub extern "C" fn trueshot_gm_score(id: f64, score: f64) -> f64 {
    tell(|game| {
        game.call.scores.insert(id as Id, score as f32);
        Ok(())
    })
}

#[unsafe(no_mangle)]
pub extern "C" fn trueshot_gm_aim(x: f64, y: f64, speed: f64) -> f64 {
    tell(|game| game.aim(point(x, y), speed))
}

#[unsafe(no_mangle)]
pub extern "C" fn trueshot_gm_bomb(x: f64, y: f64, hspeed: f64, vspeed: f64) -> f64 {
    tell(|game| game.bomb(point(x, y), point(hspeed, vspeed)))
}

#[unsafe(no_mangle)]
pub extern "C" fn trueshot_gm_air(
    hspeed: f64,
    vspeed: f64,
    launch_direction: f64,
    age: f64,
) -> f64 {
    tell(|game| game.air(point(hspeed, vspeed), launch_direction, age))
}

#[unsafe(no_mangle)]
pub extern "C" fn trueshot_gm_home(
    x: f64,
    y: f64,
    direction: f64,
    speed: f64,
    turn_rate: f64,
) -> f64 {
    tell(|game| game.home(point(x, y), direction, speed, turn_rate))
}

#[unsafe(no_mangle)]
pub extern "C" fn trueshot_gm_drive(
    x: f64,
    y: f64,
    direction: f64,
    max_speed: f64,
    turn_radius: f64,
) -> f64 {
    tell(|game| game.drive(point(x, y), direction, [max_speed, turn_radius]))
}

#[unsafe(no_mangle)]
pub extern "C" fn trueshot_gm_turret(
    x: f64,
    y: f64,
    image_angle: f64,
    speed: f64,
    turn_rate: f64,
) -> f64 {
    tell(|game| game.turret(point(x, y), image_angle, speed, turn_rate))
}

#[unsafe(no_mangle)]
pub extern "C" fn trueshot_gm_fired(index: f64) -> f64 {
    tell(|game| game.fired(index as usize))
}

#[unsafe(no_mangle)]
pub extern "C" fn trueshot_gm_record(has_hit: f64) -> f64 {
    tell(|game| game.record(has_hit > 0.5))
}

#[unsafe(no_mangle)]
pub extern "C" fn trueshot_gm_learn(is_object: f64, number: f64, max_speed: f64) -> f64 {
    tell(|game| {
        game.room
            .learn(key(is_object, number), max_speed, &mut game.call.options)
    })
}

#[unsafe(no_mangle)]
pub extern "C" fn trueshot_gm_threat() -> f64 {
    tell(Game::add_threat)
}

#[unsafe(no_mangle)]
pub extern "C" fn trueshot_gm_station(instance: f64) -> f64 {
    tell(|game| game.add_station(instance as Id))
}

#[unsafe(no_mangle)]
pub extern "C" fn trueshot_gm_share() -> f64 {
    tell(Game::share)
}

/// The number of a station's target, or zero. This and the next cannot fail.
#[unsafe(no_mangle)]
pub extern "C" fn trueshot_gm_shared(station: f64) -> f64 {
    ask(|it| {
        Ok(it
            .game
            .answer
            .shares
            .get(station as usize)
            .copied()
            .flatten()
            .unwrap_or(0) as f64)
    })
}

/// A number of the answer, or zero.
#[unsafe(no_mangle)]
pub extern "C" fn trueshot_gm_get(name: Text) -> f64 {
    ask(|it| {
        let name = name.read()?;
        Ok(it
            .game
            .answer
            .numbers
            .iter()
            .find(|it| it.0 == name)
            .map_or(0.0, |it| it.1))
    })
}

/// A word of the answer. For any other name, it is the last message, or the name of the state that was last saved.
#[unsafe(no_mangle)]
pub extern "C" fn trueshot_gm_get_word(name: Text) -> *const c_char {
    EXCHANGE.with_borrow_mut(|it| {
        if let Some(&(_, word)) = it
            .game
            .answer
            .words
            .iter()
            .find(|it| Ok(it.0) == name.read())
        {
            it.say(word, 0.0);
        }
        it.text.as_ptr()
    })
}

/// Drops an instance's state. Gives how many instances still have some.
#[unsafe(no_mangle)]
pub extern "C" fn trueshot_gm_forget(instance: f64) -> f64 {
    ask(|it| {
        it.game.instances.remove(&(instance as Id));
        Ok(it.game.instances.len() as f64)
    })
}

/// Saves an instance's state. Gives how many parts there are to take.
#[unsafe(no_mangle)]
pub extern "C" fn trueshot_gm_save(instance: f64) -> f64 {
    ask(|it| {
        it.saved = it
            .game
            .instances
            .get(&(instance as Id))
            .map_or(Ok(Vec::new()), |it| it.save())?;
        Ok(it.saved.len() as f64)
    })
}

/// Writes one of those, and gives its size.
#[unsafe(no_mangle)]
pub extern "C" fn trueshot_gm_take_saved(buffer: ItemsMut<u8>, capacity: f64) -> f64 {
    ask(|it| {
        let (name, bytes) = it.saved.pop().ok_or("nothing has been saved")?;
        let room = checked(buffer.slice(capacity as u32, "buffer"))?.get_mut(..bytes.len());
        room.ok_or("the buffer is too small")?
            .copy_from_slice(&bytes);
        Ok(it.say(&name, bytes.len() as f64))
    })
}

/// Gives the caller the state from one of its variables. Gives 1 if that was any.
#[unsafe(no_mangle)]
pub extern "C" fn trueshot_gm_load(name: Text, buffer: ItemsMut<u8>, size: f64) -> f64 {
    ask(|it| {
        let instance = it.game.instances.entry(it.game.call.caller).or_default();
        instance.load(name.read()?, checked(buffer.slice(size as u32, "buffer"))?)
    })
}
