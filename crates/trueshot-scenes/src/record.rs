use glam::Vec2;

/// The score of one play, and the lines that show it.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Record {
    pub shots: u32,
    pub hits: u32,
    pub strokes: Vec<Stroke>,
}

/// A line, or a dot if it has one point.
#[derive(Clone, Debug, PartialEq)]
pub struct Stroke {
    pub ink: Ink,
    pub points: Vec<Vec2>,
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
        self.hits * 100 / self.shots.max(1)
    }

    /// Counts a shot that has ended. An empty trail is not drawn.
    pub(crate) fn shot(&mut self, hit: bool, trail: Vec<Vec2>) {
        self.shots += 1;
        self.hits += u32::from(hit);
        self.draw(if hit { Ink::Hit } else { Ink::Miss }, trail);
    }

    pub(crate) fn draw(&mut self, ink: Ink, points: impl IntoIterator<Item = Vec2>) {
        let points: Vec<Vec2> = points.into_iter().collect();
        if !points.is_empty() {
            self.strokes.push(Stroke { ink, points });
        }
    }
}
