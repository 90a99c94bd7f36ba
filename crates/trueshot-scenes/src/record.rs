use glam::{Vec2, Vec3};

/// The score of one play, and the lines that show it.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Record {
    pub shots: u32,
    pub hits: u32,
    pub friends_hit: u32,
    pub strokes: Vec<Stroke>,
}

/// A line, or a dot if it has one point.
#[derive(Clone, Debug, PartialEq)]
pub struct Stroke {
    pub ink: Ink,
    /// In a 2D scene, z is zero.
    pub points: Vec<Vec3>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ink {
    Hit,
    Miss,
    Target,
    Gun,
    Wall,
}

impl Record {
    /// Rounded down, so that 100 means every shot.
    pub fn percent(&self) -> u32 {
        (u64::from(self.hits) * 100 / u64::from(self.shots.max(1))) as u32
    }

    /// Counts a shot that has ended. An empty trail is not drawn.
    pub(crate) fn shot(&mut self, hit: bool, trail: Vec<Vec3>) {
        self.shots += 1;
        self.hits += u32::from(hit);
        self.draw_3d(if hit { Ink::Hit } else { Ink::Miss }, trail);
    }

    pub(crate) fn draw(&mut self, ink: Ink, points: impl IntoIterator<Item = Vec2>) {
        self.draw_3d(ink, points.into_iter().map(|point| point.extend(0.0)));
    }

    pub(crate) fn draw_3d(&mut self, ink: Ink, points: impl IntoIterator<Item = Vec3>) {
        let points: Vec<Vec3> = points.into_iter().collect();
        if !points.is_empty() {
            self.strokes.push(Stroke { ink, points });
        }
    }
}
