//! The art.

use crate::arena::{BODY_RADIUS, WALLS};
use crate::rules::{ENEMY_HEALTH, Seeker, Shooter};
use macroquad::prelude::*;
use trueshot_games::{AMBER, MINT, NAVY, ROSE, SKY, SLATE, disc, health_bar, stroke};

pub fn draw(game: &Shooter) {
    for wall in WALLS {
        draw_rectangle(wall.x, wall.y, wall.w, wall.h, SLATE);
    }
    let ours = game.bullets.iter().map(|&body| (body, SKY));
    let theirs = game.enemy_bullets.iter().map(|it| (it.body, ROSE));
    for (bullet, colour) in ours.chain(theirs) {
        let tail = bullet.position - bullet.velocity * 0.03;
        stroke(tail, bullet.position, 3.0, colour.with_alpha(0.5));
        disc(bullet.position, 3.5, colour);
    }
    game.seekers.iter().for_each(draw_seeker);
    for enemy in &game.enemies {
        draw_fighter(enemy.body.position, enemy.facing, ROSE);
        health_bar(
            enemy.body.position - 24.0 * Vec2::Y,
            enemy.health as f32 / ENEMY_HEALTH as f32,
        );
    }
    draw_fighter(game.player.position, game.facing, MINT);
}

fn draw_fighter(position: Vec2, facing: Vec2, colour: Color) {
    disc(position, BODY_RADIUS, colour);
    disc(position, BODY_RADIUS - 5.0, NAVY);
    stroke(
        position,
        position + facing * (BODY_RADIUS + 8.0),
        6.0,
        colour,
    );
}

fn draw_seeker(Seeker { rocket, trail }: &Seeker) {
    for (age, pair) in trail.windows(2).rev().take(90).enumerate() {
        stroke(
            pair[0],
            pair[1],
            2.0,
            AMBER.with_alpha(0.6 * (1.0 - age as f32 / 90.0)),
        );
    }
    let center = rocket.position();
    let nose = rocket.direction() * 9.0;
    let fin = nose.perp() * 0.6;
    draw_triangle(
        center + nose,
        center - nose + fin,
        center - nose - fin,
        AMBER,
    );
}
