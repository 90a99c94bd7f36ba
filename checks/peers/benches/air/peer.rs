use crate::Answers;
use crate::range::{Range, WIND};
use glam::dvec3;
use std::io::Write;
use std::process::{Command, Stdio};
use trueshot::Trajectory;

pub fn solve(range: &Range, preset: &str) -> Answers {
    let is_high = range.trajectory == Trajectory::High;
    let mut python = Command::new("python3")
        .arg(concat!(env!("CARGO_MANIFEST_DIR"), "/benches/air/peer.py"))
        .args([preset, if is_high { "high" } else { "low" }])
        .args([range.speed, range.drag, WIND.x, WIND.y].map(|number| number.to_string()))
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()
        .expect("python3 runs");
    let mut input = python.stdin.take().unwrap();
    for (p, v) in range.targets() {
        writeln!(input, "{} {} {} {} {} {}", p.x, p.y, p.z, v.x, v.y, v.z).unwrap();
    }
    drop(input);
    let output = String::from_utf8(python.wait_with_output().unwrap().stdout).unwrap();
    let mut lines = output.lines();
    let seconds = lines
        .next()
        .expect("ballistic-solver is installed: run scripts/bench air");
    let direction = |line: &str| {
        let (elevation, azimuth) = line.split_once(' ')?;
        let (rise, level) = elevation.parse::<f64>().unwrap().sin_cos();
        let (sin, cos) = azimuth.parse::<f64>().unwrap().sin_cos();
        Some(dvec3(level * cos, level * sin, rise))
    };
    Answers {
        seconds: seconds.parse().unwrap(),
        directions: lines.map(direction).collect(),
    }
}
