//! The classes that the add-on's scripts call. They are not its API: the scripts in
//! `bindings/godot` are, since only a script can give Godot 4.2 its help and tooltips.
//!
//! One class serves 2D and 3D. It takes either kind of vector, and answers in the same kind.

mod assist;
mod calls;
mod engine;
mod exporting;
mod gun;
mod launcher;
mod learner;
mod missile;
mod mount;
mod preview;
mod shell;
mod shot;
mod stage;
mod state;
mod swarm;
mod target;
mod vehicle;
mod watch;

use godot::init::{ExtensionLibrary, gdextension};

struct Extension;

// SAFETY: the library starts no thread, and checks that a node exists before each use. A thread that loads a
// scene makes native objects, but only sets their own fields, and no other thread has them until it is done.
#[gdextension(entry_symbol = trueshot_init)]
unsafe impl ExtensionLibrary for Extension {}
