//! The art.

use crate::aiming;
use crate::road::{self, CREEP_RADIUS, ROAD, ROAD_WIDTH};
use crate::rules::{BLAST_SECONDS, Defence};
use crate::towers::{
    BLAST_RADIUS, CANNON_RANGE, HALF_ARC, Kind, MORTAR_RANGE, TOWER_RADIUS, Tower,
};
use macroquad::prelude::*;
use trueshot_games::{AMBER, MINT, NAVY, PALE, ROSE, SKY, SLATE, disc, health_bar, ring, stroke};

pub fn draw(game: &Defence) {
    for leg in ROAD.windows(2) {
        stroke(leg[0], leg[1], ROAD_WIDTH, SLATE);
        disc(leg[1], ROAD_WIDTH / 2.0, SLATE);
    }
    ring(ROAD[ROAD.len() - 1], ROAD_WIDTH / 2.0, MINT);
    if game.can_build_at(game.cursor) {
        draw_arc_of_fire(game.cursor, PALE.with_alpha(0.04));
        ring(game.cursor, MORTAR_RANGE, AMBER.with_alpha(0.12));
        ring(game.cursor, TOWER_RADIUS, PALE.with_alpha(0.5));
    }
    game.towers.iter().for_each(draw_tower);
    for creep in &game.creeps {
        disc(creep.position, CREEP_RADIUS, ROSE);
        health_bar(
            creep.position - 16.0 * Vec2::Y,
            creep.health / creep.full_health,
        );
    }
    for bullet in &game.bullets {
        disc(bullet.position, 3.0, SKY);
    }
    for shell in &game.shells {
        let shadow = shell.position;
        let height = shell.shot.height_at(shell.age);
        disc(shadow, 4.0, BLACK.with_alpha(0.6));
        disc(shadow - 0.6 * height * Vec2::Y, 4.0 + height / 40.0, AMBER);
    }
    for blast in &game.blasts {
        disc(
            blast.position,
            BLAST_RADIUS,
            AMBER.with_alpha(0.5 * (1.0 - blast.age / BLAST_SECONDS)),
        );
    }
}

fn draw_tower(tower: &Tower) {
    if tower.kind == Kind::Cannon {
        draw_arc_of_fire(tower.position, SKY.with_alpha(0.06));
        disc(tower.position, TOWER_RADIUS - 2.0, SKY);
        stroke(tower.position, aiming::muzzle(&tower.sentry), 6.0, PALE);
        disc(tower.position, 6.0, PALE);
    } else {
        disc(tower.position, TOWER_RADIUS, AMBER);
        disc(tower.position, 8.0, NAVY);
    }
}

fn draw_arc_of_fire(position: Vec2, colour: Color) {
    let middle = road::to_road(position).to_angle();
    let rim = |slice: i32| {
        position + Vec2::from_angle(middle + HALF_ARC * slice as f32 / 12.0) * CANNON_RANGE
    };
    for slice in -12..12 {
        draw_triangle(position, rim(slice), rim(slice + 1), colour);
    }
}
