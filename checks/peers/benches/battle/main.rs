//! `cargo bench --bench battle` times the aiming in a big battle's frame. For us that is the watchers, the
//! index and the sentries. The contestants take turns, so that a busy machine slows them alike.

mod by_hand;
mod sentries;
mod world;

use by_hand::ByHand;
use sentries::{Sentries, Way};
use std::time::Duration;
use world::{Towers, World};

const TURNS: usize = 30;
/// The first of a turn's frames only fill the cache.
const FRAMES: usize = 12;
const WARMING: usize = 4;

type Battle = Box<dyn FnMut() -> Duration>;

/// Once it is in full swing.
fn battle<T: Towers + 'static>(count: usize, build: impl Fn(&mut World) -> T) -> Battle {
    let mut world = World::new(count);
    let mut towers = build(&mut world);
    (0..200).for_each(|_| _ = world.play(&mut towers));
    Box::new(move || world.play(&mut towers))
}

fn main() {
    let mut rows = vec![];
    for count in [1000, 10_000] {
        for (name, keeps) in [
            ("by hand, nearest on each frame", false),
            ("by hand, keeping a target", true),
        ] {
            rows.push((
                count,
                name,
                battle(count, |it| ByHand::new(it, keeps)),
                vec![],
            ));
        }
        for (name, way) in [
            ("update", Way::Loop),
            ("update_batch", Way::Batch),
            ("threads", Way::Threads),
        ] {
            rows.push((
                count,
                name,
                battle(count, |it| Sentries::new(it, way)),
                vec![],
            ));
        }
    }
    for _ in 0..TURNS {
        for (_, _, play, times) in &mut rows {
            times.extend(&[(); FRAMES].map(|()| play())[WARMING..]);
        }
    }
    for (count, name, _, mut times) in rows {
        times.sort();
        let [least, median, most]: [Duration; 3] =
            [0, times.len() / 2, times.len() - 1].map(|it| times[it]);
        println!("{count:6} {name:32} {median:9.2?} ({least:.2?} to {most:.2?})");
    }
}
