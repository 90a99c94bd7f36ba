//! What the games share: the colours, the window loop, and a way to play with no window.
//!
//! Play one with `cargo run -p trueshot-games --example shooter`, or `tower-defence`, or
//! `artillery`. Add `-- --screenshot FILE` to save a picture of the bot playing.

use fastrand::Rng;
use macroquad::prelude::*;

pub const NAVY: Color = Color::from_hex(0x0b1226);
pub const SLATE: Color = Color::from_hex(0x263353);
pub const PALE: Color = Color::from_hex(0xdbe4f5);
pub const MINT: Color = Color::from_hex(0x5eead4);
pub const ROSE: Color = Color::from_hex(0xfb7185);
pub const AMBER: Color = Color::from_hex(0xfbbf24);
pub const SKY: Color = Color::from_hex(0x60b5fa);

pub const SCREEN: Vec2 = vec2(960.0, 640.0);
/// The seconds in one tick of the rules.
pub const DT: f32 = 1.0 / 60.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Outcome {
    Won,
    Lost,
}

/// The rules of a game, which know nothing of windows.
pub trait Game {
    type Input: Default;

    fn new(seed: u64) -> Self;
    /// It may take a click out of `input`, so that the click counts once however many ticks a frame
    /// has.
    fn tick(&mut self, input: &mut Self::Input);
    fn outcome(&self) -> Option<Outcome>;
    /// The score and the like, as one line.
    fn status(&self) -> String;
}

pub type Bot<G> = fn(&G, &mut Rng) -> <G as Game>::Input;

/// Lets `bot` play with no window, until the game ends or `seconds` have passed.
pub fn play<G: Game>(seed: u64, seconds: f32, bot: Bot<G>) -> G {
    let mut game = G::new(seed);
    let mut rng = Rng::with_seed(seed);
    for _ in 0..(seconds / DT) as u32 {
        if game.outcome().is_some() {
            break;
        }
        game.tick(&mut bot(&game, &mut rng));
    }
    game
}

/// A game's window.
pub struct App<G: Game> {
    pub title: &'static str,
    pub instructions: &'static str,
    pub read_input: fn(&G, &mut G::Input),
    pub draw: fn(&G),
    pub bot: Bot<G>,
    /// How many seconds the bot plays before a screenshot.
    pub screenshot_after: f32,
}

impl<G: Game + 'static> App<G> {
    pub fn run(self) {
        let window = Conf {
            window_title: self.title.to_owned(),
            window_width: SCREEN.x as i32,
            window_height: SCREEN.y as i32,
            window_resizable: false,
            ..Conf::default()
        };
        let arguments: Vec<String> = std::env::args().skip(1).collect();
        match arguments.as_slice() {
            [] => macroquad::Window::from_config(window, self.interact()),
            [flag, file] if flag == "--screenshot" => {
                macroquad::Window::from_config(window, self.screenshot(file.clone()));
            }
            _ => {
                eprintln!("the only option is --screenshot FILE");
                std::process::exit(2);
            }
        }
    }

    async fn interact(self) {
        let new_game = || (G::new(miniquad::date::now().to_bits()), G::Input::default());
        let (mut game, mut input) = new_game();
        let mut unplayed = 0.0;
        while !is_key_pressed(KeyCode::Escape) {
            if is_key_pressed(KeyCode::R) {
                (game, input) = new_game();
            }
            (self.read_input)(&game, &mut input);
            // Capped, so that a stall does not fast-forward the game.
            unplayed += get_frame_time().min(0.1);
            while unplayed >= DT {
                unplayed -= DT;
                if game.outcome().is_none() {
                    game.tick(&mut input);
                }
            }
            self.draw_frame(&game);
            next_frame().await;
        }
    }

    async fn screenshot(self, file: String) {
        let game = play(1, self.screenshot_after, self.bot);
        // The font's texture grows during the first frame, which spoils the letters that are drawn before.
        self.draw_frame(&game);
        next_frame().await;
        self.draw_frame(&game);
        let mut image = get_screen_data();
        // Translucent shapes leave their alpha in the frame, which a window ignores and a PNG does
        // not.
        image
            .get_image_data_mut()
            .iter_mut()
            .for_each(|pixel| pixel[3] = u8::MAX);
        image.export_png(&file);
    }

    fn draw_frame(&self, game: &G) {
        clear_background(NAVY);
        (self.draw)(game);
        set_default_camera();
        draw_text(game.status(), 16.0, 28.0, 26.0, PALE);
        let help = format!("{}   R: restart   Esc: quit", self.instructions);
        draw_text(help, 16.0, SCREEN.y - 14.0, 20.0, SKY);
        let (banner, colour) = match game.outcome() {
            Some(Outcome::Won) => ("You win! Press R", MINT),
            Some(Outcome::Lost) => ("You lose. Press R", ROSE),
            None => return,
        };
        let width = measure_text(banner, None, 56, 1.0).width;
        draw_rectangle(
            0.0,
            SCREEN.y / 2.0 - 60.0,
            SCREEN.x,
            90.0,
            NAVY.with_alpha(0.85),
        );
        draw_text(
            banner,
            (SCREEN.x - width) / 2.0,
            SCREEN.y / 2.0,
            56.0,
            colour,
        );
    }
}

pub fn mouse() -> Vec2 {
    mouse_position().into()
}

pub fn disc(center: Vec2, radius: f32, colour: Color) {
    draw_poly(center.x, center.y, 32, radius, 0.0, colour);
}

pub fn ring(center: Vec2, radius: f32, colour: Color) {
    draw_poly_lines(center.x, center.y, 48, radius, 0.0, 2.0, colour);
}

pub fn stroke(from: Vec2, to: Vec2, width: f32, colour: Color) {
    draw_line(from.x, from.y, to.x, to.y, width, colour);
}

pub fn health_bar(center: Vec2, fraction: f32) {
    let left = center - 12.0 * Vec2::X;
    let width = 24.0 * Vec2::X;
    stroke(left, left + width, 3.0, NAVY);
    stroke(left, left + width * fraction, 3.0, MINT);
}
