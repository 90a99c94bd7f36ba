//! What the page may ask. It sends JSON and gets JSON back, in one call. Its half is `web/engine.js`.
#![expect(unsafe_code, reason = "the page's functions have to be declared")]

use crate::player::Intent;
use crate::program::ENGINES;
use crate::report::report;
use crate::session::{self, Session, Work};
use crate::view::pointer::{Drag, MOST_WALLS, Tool};
use crate::view::{self, Lens};
use glam::Vec2;
use serde::Deserialize;
use serde_json::{Value, json};
use std::cell::RefCell;
use trueshot_scenes::{Knob, Layout, SCENES, Scene, Setup, Wall};

#[link(wasm_import_module = "page")]
unsafe extern "C" {
    fn write_request(text: *mut u8);
    safe fn read_answer(text: *const u8, length: usize);
    safe fn seconds() -> f64;
}

#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
enum Request {
    Contents,
    Open {
        scene: usize,
        walls: Vec<[f32; 4]>,
        waypoints: Vec<[f32; 2]>,
    },
    /// The scene's knobs, then the frame rate and slow motion.
    Tune(Vec<f32>),
    /// Whether each of the scene's overlays is shown.
    Show(Vec<bool>),
    /// For the engine with this index.
    Program(usize),
    Press(Tool),
    Point {
        side: usize,
        at: [f32; 2],
    },
    Step,
    Restart,
    Watch,
    /// Plays so many seconds, and draws on canvases of these sizes.
    Frame {
        seconds: f32,
        steering: [f32; 2],
        is_paused: bool,
        sizes: [[f32; 2]; 2],
    },
}

struct Page {
    session: Session,
    drag: Drag,
    lenses: Option<[Lens; 2]>,
}

thread_local! {
    static PAGE: RefCell<Page> = RefCell::new(Page::new(&SCENES[0]));
}

/// Answers a request of this many bytes.
#[unsafe(no_mangle)]
extern "C" fn serve(length: usize) {
    let mut text = vec![0; length];
    // SAFETY: there is room for all that the page said it has.
    unsafe { write_request(text.as_mut_ptr()) };
    let request = serde_json::from_slice(&text).expect("the page checks what it sends");
    let answer = PAGE
        .with_borrow_mut(|page| page.answer(request))
        .to_string();
    read_answer(answer.as_ptr(), answer.len());
}

impl Page {
    fn new(scene: &'static Scene) -> Self {
        Self {
            session: Session::new(scene, Work::new(scene), || seconds()),
            drag: Drag::New(Tool::Move),
            lenses: None,
        }
    }

    /// The answer is the layout, unless the request asks for something else.
    fn answer(&mut self, request: Request) -> Value {
        let session = &mut self.session;
        match request {
            Request::Contents => {
                let engines = ENGINES.map(|it| json!({ "name": it.name, "language": it.language }));
                return json!({ "scenes": SCENES.iter().map(describe).collect::<Vec<_>>(), "engines": engines });
            }
            Request::Program(engine) => {
                return ENGINES[engine]
                    .program(session.scene, &session.work.setup)
                    .into();
            }
            Request::Frame {
                seconds,
                steering,
                is_paused,
                sizes,
            } => {
                session.is_paused = is_paused;
                session.intend(Intent::Steer(Vec2::from(steering).clamp_length_max(1.0)));
                session.advance(seconds);
                let lenses = [0, 1].map(|side| view::draw(session, side, sizes[side].into()));
                self.lenses = Some(lenses);
                return report(session, lenses[1]);
            }
            Request::Open {
                scene,
                walls,
                waypoints,
            } => {
                *self = Self::new(&SCENES[scene]);
                let wall = |[a, b, c, d]: [f32; 4]| Wall {
                    from: Vec2::new(a, b).into(),
                    to: Vec2::new(c, d).into(),
                };
                self.session.work.setup.walls = walls.into_iter().map(wall).collect();
                self.session.work.setup.waypoints = waypoints.into_iter().map(Vec2::from).collect();
            }
            Request::Tune(values) => {
                let knobs = session.scene.knobs.iter().chain(&session::CLOCK);
                knobs
                    .zip(values)
                    .for_each(|(&knob, value)| session.tune(knob, value));
            }
            Request::Show(shown) => {
                let hidden = session
                    .scene
                    .overlays
                    .iter()
                    .zip(shown)
                    .filter(|(_, is_shown)| !is_shown);
                session.work.hidden = hidden.map(|(&overlay, _)| overlay).collect();
            }
            Request::Press(tool) => self.drag = Drag::New(tool),
            Request::Point { side, at } => {
                if let Some(lenses) = self.lenses {
                    self.drag.go_to(at.into(), lenses[side], session);
                }
            }
            Request::Step => session.tick(),
            Request::Restart => session.restart(),
            Request::Watch => session.watch(),
        }
        layout(&self.session.work.setup)
    }
}

/// An f32's own shortest digits, which `json!` would lose by widening it.
fn short(number: f32) -> f64 {
    number.to_string().parse().unwrap_or_default()
}

fn layout(setup: &Setup) -> Value {
    let ends =
        |wall: &Wall| [wall.from.x, wall.from.y, wall.to.x, wall.to.y].map(|it| short(it as f32));
    json!({
        "walls": setup.walls.iter().map(ends).collect::<Vec<_>>(),
        "waypoints": setup.waypoints.iter().map(|it| it.to_array().map(short)).collect::<Vec<_>>(),
    })
}

fn describe(scene: &Scene) -> Value {
    let knob = |knob: &Knob| {
        json!({
            "name": knob.name,
            "unit": knob.unit,
            "range": knob.range.map(short),
            "usual": short(knob.usual),
            "decimals": knob.decimals(),
            "is_count": knob.is_count(),
            "group": session::group(knob),
        })
    };
    json!({
        "name": scene.name,
        "hint": scene.hint,
        "methods": [scene.naive, scene.trueshot],
        "knobs": scene.knobs.iter().chain(&session::CLOCK).map(knob).collect::<Vec<_>>(),
        "overlays": scene.overlays.iter().map(|it| it.name()).collect::<Vec<_>>(),
        "most_walls": if matches!(scene.layout, Layout::Walls(_)) { MOST_WALLS } else { 0 },
        "layout": layout(&Work::new(scene).setup),
    })
}
