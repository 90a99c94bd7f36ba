//! Draws each scene's two records side by side.

use super::Match;
use glam::{Vec2, Vec3};
use std::fmt::{self, Display, Formatter};
use trueshot_scenes::{Ink, Record, Scene};

const PANEL: Vec2 = Vec2::new(460.0, 300.0);
const GAP: f32 = 20.0;
const HEADER: f32 = 92.0;
const LEGEND: f32 = 30.0;

const HIT: &str = "#4ade80";
const MISS: &str = "#fb7185";
const TARGET: &str = "#60a5fa";
const GUN: &str = "#fbbf24";
const WALL: &str = "#94a3b8";

pub struct Picture<'a>(pub &'a [Match]);

impl Display for Picture<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let row_height = HEADER + PANEL.y + GAP / 2.0;
        let width = 2.0 * PANEL.x + 3.0 * GAP;
        let height = row_height * self.0.len() as f32 + LEGEND;
        writeln!(
            f,
            r##"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="0 0 {width} {height}" font-family="system-ui, 'DejaVu Sans', sans-serif" fill="#e2e8f0" stroke-linecap="round" stroke-linejoin="round">
<rect width="{width}" height="{height}" rx="12" fill="#0b1120"/>"##
        )?;
        for (
            row,
            Match {
                scene,
                naive,
                trueshot,
            },
        ) in self.0.iter().enumerate()
        {
            writeln!(
                f,
                r#"<g transform="translate({GAP} {})">"#,
                row as f32 * row_height
            )?;
            writeln!(f, r#"<text y="32" font-size="18">{}</text>"#, scene.about())?;
            panel(f, 0.0, ("Naive", scene.naive), scene, naive)?;
            panel(
                f,
                PANEL.x + GAP,
                ("trueshot", scene.trueshot),
                scene,
                trueshot,
            )?;
            writeln!(f, "</g>")?;
        }
        for (i, (colour, label)) in [
            (HIT, "hit"),
            (MISS, "miss"),
            (TARGET, "target"),
            (GUN, "shooter"),
        ]
        .iter()
        .enumerate()
        {
            let x = GAP + 6.0 + 80.0 * i as f32;
            let y = height - LEGEND / 2.0 - 4.0;
            writeln!(f, r#"<circle cx="{x}" cy="{y}" r="5" fill="{colour}"/>"#)?;
            writeln!(
                f,
                r#"<text x="{}" y="{}" font-size="12">{label}</text>"#,
                x + 10.0,
                y + 4.0
            )?;
        }
        writeln!(f, "</svg>")
    }
}

fn panel(
    f: &mut Formatter<'_>,
    left: f32,
    (title, method): (&str, &str),
    scene: &Scene,
    record: &Record,
) -> fmt::Result {
    let Record { hits, shots, .. } = record;
    let Vec2 {
        x: width,
        y: height,
    } = PANEL;
    writeln!(
        f,
        r##"<text x="{left}" y="62" font-size="16" font-weight="bold">{title}</text>
<text x="{}" y="62" font-size="16" font-weight="bold" text-anchor="end">{hits} of {shots} hit ({}%)</text>
<text x="{left}" y="81" font-size="12" fill="{WALL}">{method}</text>
<svg x="{left}" y="{HEADER}" width="{width}" height="{height}" fill="none">
<rect width="{width}" height="{height}" rx="8" fill="#162033"/>"##,
        left + width,
        record.percent(),
    )?;
    let [low, high] = scene.view;
    let scale = (PANEL / (high - low)).min_element();
    // A 3D scene is seen from above and behind.
    let flat = |point: Vec3| Vec2::new(point.x, point.y - 0.55 * point.z);
    let place = |point| PANEL / 2.0 + (flat(point) - low.midpoint(high)) * Vec2::new(scale, -scale);
    for stroke in &record.strokes {
        let (colour, style, dot) = match stroke.ink {
            Ink::Hit => (HIT, r#"stroke-width="1.2" opacity=".6""#, 2.5),
            Ink::Miss => (MISS, r#"stroke-width="1.2" opacity=".6""#, 1.5),
            Ink::Target => (TARGET, r#"stroke-width="1.5" stroke-dasharray="4 4""#, 4.0),
            Ink::Wall => (WALL, r#"stroke-width="3""#, 0.0),
            Ink::Gun => (GUN, r#"stroke-width="2""#, 4.5),
        };
        let mut points: Vec<Vec2> = stroke.points.iter().copied().map(place).collect();
        let Some(&end) = points.last() else { continue };
        points.dedup_by(|next, kept| next.distance(*kept) < 3.0);
        if stroke.points.len() > 1 {
            write!(f, r#"<polyline stroke="{colour}" {style} points=""#)?;
            for point in points.iter().chain([&end]) {
                write!(f, "{:.1},{:.1} ", point.x, point.y)?;
            }
            writeln!(f, r#""/>"#)?;
        }
        if dot > 0.0 {
            writeln!(
                f,
                r#"<circle cx="{:.1}" cy="{:.1}" r="{}" fill="{colour}"/>"#,
                end.x,
                end.y,
                dot * scene.dot_size
            )?;
        }
    }
    writeln!(f, "</svg>")
}
