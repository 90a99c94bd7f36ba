//! The host in a browser. The page has all of the controls, and trades JSON with this on each
//! frame. Its half is `web/engine.js`.
#![expect(unsafe_code, reason = "the page's functions have to be declared")]

use crate::code::LANGUAGES;
use crate::player::Intent;
use crate::report::report;
use crate::session::{self, Session, Work};
use crate::view::{MOST_WALLS, Tool, View};
use egui::{Context, Event, FontData, FontDefinitions, Rect, Ui};
use glam::Vec2;
use serde::Deserialize;
use serde_json::{Value, json};
use trueshot_scenes::{Knob, Layout, SCENES, Scene, Setup, Wall};

#[link(wasm_import_module = "env")]
unsafe extern "C" {
    safe fn page_hear(text: *const u8, length: usize);
    /// Gives the length of what the page has to say, which `page_say` then writes.
    safe fn page_prepare() -> usize;
    fn page_say(text: *mut u8);
}

#[derive(Deserialize)]
struct Input {
    /// Each arena's left, top, width and height.
    areas: [[f32; 4]; 2],
    steering: [f32; 2],
    is_paused: bool,
    commands: Vec<Command>,
}

#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
enum Command {
    Open {
        scene: usize,
        walls: Vec<[f32; 4]>,
        waypoints: Vec<[f32; 2]>,
    },
    /// The scene's knobs, then the frame rate and slow motion.
    Tune(Vec<f32>),
    /// Whether each of the scene's overlays is shown.
    Show(Vec<bool>),
    Press {
        side: usize,
        tool: Tool,
    },
    Point([f32; 2]),
    Release,
    Step,
    Restart,
    Watch,
}

pub struct Host {
    areas: [Rect; 2],
    /// What the page was last sent code for.
    told: Option<(&'static str, Setup)>,
}

fn tell(message: &Value) {
    let text = message.to_string();
    page_hear(text.as_ptr(), text.len());
}

fn listen() -> Input {
    let mut text = vec![0; page_prepare()];
    // SAFETY: there is room for all that it prepared.
    unsafe { page_say(text.as_mut_ptr()) };
    serde_json::from_slice(&text).expect("the page checks what it sends")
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

impl Host {
    pub fn new() -> Self {
        Self {
            areas: [Rect::NOTHING; 2],
            told: None,
        }
    }

    /// The page decides.
    pub fn window_size(&self) -> [i32; 2] {
        [0, 0]
    }

    pub fn open(&self, context: &Context) -> Session {
        // The arenas have few words, so one font is enough to download.
        let mut fonts = FontDefinitions::empty();
        fonts.font_data.insert(
            "text".into(),
            FontData::from_static(epaint_default_fonts::UBUNTU_LIGHT).into(),
        );
        fonts
            .families
            .values_mut()
            .for_each(|family| family.push("text".into()));
        context.set_fonts(fonts);
        tell(&json!({ "scenes": SCENES.iter().map(describe).collect::<Vec<_>>() }));
        Session::new(&SCENES[0], Work::new(&SCENES[0]))
    }

    pub fn begin_frame(
        &mut self,
        _: &Context,
        session: &mut Session,
        view: &mut View,
    ) -> Option<Vec<Event>> {
        let input = listen();
        self.areas = input.areas.map(|[x, y, width, height]| {
            Rect::from_min_size([x, y].into(), [width, height].into())
        });
        input
            .commands
            .into_iter()
            .for_each(|command| obey(command, session, view));
        session.is_paused = input.is_paused;
        session.intend(Intent::Steer(
            Vec2::from(input.steering).clamp_length_max(1.0),
        ));
        session.advance(macroquad::time::get_frame_time());
        Some(Vec::new())
    }

    pub fn show(&self, _: &mut Ui, _: &mut Session, _: &mut View) -> [Rect; 2] {
        self.areas
    }

    pub fn end_frame(&mut self, session: &Session, view: &View) -> bool {
        let Session { scene, work, .. } = session;
        let now = Some((scene.name, work.setup.clone()));
        if self.told != now {
            let code =
                LANGUAGES.map(|language| json!([language.name, language.code(scene, &work.setup)]));
            tell(
                &json!({ "change": { "scene": scene.name, "code": code, "layout": layout(&work.setup) } }),
            );
            self.told = now;
        }
        tell(&json!({ "report": report(session, view) }));
        true
    }
}

fn obey(command: Command, session: &mut Session, view: &mut View) {
    match command {
        Command::Open {
            scene,
            walls,
            waypoints,
        } => {
            let mut work = Work::new(&SCENES[scene]);
            let wall = |[a, b, c, d]: [f32; 4]| Wall {
                from: Vec2::new(a, b).into(),
                to: Vec2::new(c, d).into(),
            };
            work.setup.walls = walls.into_iter().map(wall).collect();
            work.setup.waypoints = waypoints.into_iter().map(Vec2::from).collect();
            *session = Session::new(&SCENES[scene], work);
            view.release();
        }
        Command::Tune(values) => {
            let knobs = session.scene.knobs.iter().chain(&session::CLOCK);
            knobs
                .zip(values)
                .for_each(|(&knob, value)| session.tune(knob, value));
        }
        Command::Show(shown) => {
            let hidden = session
                .scene
                .overlays
                .iter()
                .zip(shown)
                .filter(|(_, is_shown)| !is_shown);
            session.work.hidden = hidden.map(|(&overlay, _)| overlay).collect();
        }
        Command::Press { side, tool } => view.press(side, tool),
        Command::Point(pointer) => view.point(pointer.into(), session),
        Command::Release => view.release(),
        Command::Step => session.tick(),
        Command::Restart => session.restart(),
        Command::Watch => session.watch(),
    }
}
