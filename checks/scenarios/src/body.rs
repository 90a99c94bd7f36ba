use serde::Deserialize;

/// A target or an ally: a capsule that stands along y, or a ball.
#[derive(Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Body {
    /// Each is a time, an x and a y. It goes straight from one to the next, and stays at the last.
    pub keys: Vec<[f32; 3]>,
    /// It also goes round that place, starting on its +x side.
    pub circles: Option<Circle>,
    /// It also jumps once, along y.
    pub jumps: Option<Jump>,
    /// It is moved on frames, and not on ticks.
    pub frames_a_second: Option<f32>,
    /// The velocity that its body reports, whatever it really does.
    pub claims: Option<[f32; 2]>,
    /// The game tells of the keys that are still ahead of it.
    #[serde(default)]
    pub shares_path: bool,
    pub radius: f32,
    /// Of the line down its middle.
    #[serde(default)]
    pub half_height: f32,
    /// From its position to its middle.
    #[serde(default)]
    pub offset: [f32; 2],
    /// It is removed when this runs out.
    pub health: Option<f32>,
    /// Shots pass through it, since they start inside it. The sentries are not told.
    #[serde(default)]
    pub is_hull: bool,
}

#[derive(Clone, Copy, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Circle {
    pub radius: f32,
    /// In radians a second.
    pub rate: f32,
}

#[derive(Clone, Copy, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Jump {
    pub at: f32,
    pub speed: f32,
    pub gravity: f32,
}

impl Body {
    /// Where its script has it at a time.
    pub fn position(&self, time: f32) -> [f32; 2] {
        let next = self.keys.partition_point(|key| key[0] <= time).max(1);
        let [start, mut x, mut y] = self.keys[next - 1];
        if let Some([end, to_x, to_y]) = self.keys.get(next) {
            let part = (time - start) / (end - start);
            (x, y) = (x + (to_x - x) * part, y + (to_y - y) * part);
        }
        if let Some(Circle { radius, rate }) = self.circles {
            (x, y) = (
                x + radius * (rate * time).cos(),
                y + radius * (rate * time).sin(),
            );
        }
        if let Some(Jump { at, speed, gravity }) = self.jumps {
            let flown = (time - at).max(0.0);
            y += ((speed - gravity * flown / 2.0) * flown).max(0.0);
        }
        [x, y]
    }

    pub fn path_ahead(&self, time: f32) -> impl Iterator<Item = [f32; 2]> {
        let ahead = self.keys.iter().filter(move |key| key[0] > time);
        ahead.map(|&[_, x, y]| [x, y])
    }
}
