//! The uniform grid that a game would write for itself.

use glam::Vec2;

pub struct Cells {
    size: f32,
    columns: usize,
    /// Where each cell starts in `sorted`.
    starts: Vec<usize>,
    sorted: Vec<usize>,
}

impl Cells {
    /// Places that are further than `half_width` from the origin share the cells at the edge.
    pub fn new(places: &[Vec2], half_width: f32, size: f32) -> Self {
        let columns = (2.0 * half_width / size) as usize + 3;
        let mut cells = Self {
            size,
            columns,
            starts: vec![0; columns * columns + 1],
            sorted: vec![0; places.len()],
        };
        let homes: Vec<usize> = places.iter().map(|&it| cells.cell(it)).collect();
        homes.iter().for_each(|&cell| cells.starts[cell] += 1);
        (1..cells.starts.len()).for_each(|cell| cells.starts[cell] += cells.starts[cell - 1]);
        for (index, cell) in homes.into_iter().enumerate() {
            cells.starts[cell] -= 1;
            cells.sorted[cells.starts[cell]] = index;
        }
        cells
    }

    /// The indices in the nine cells round a place.
    pub fn near(&self, place: Vec2) -> impl Iterator<Item = usize> {
        let own = self.cell(place);
        [own - self.columns, own, own + self.columns]
            .into_iter()
            .flat_map(|cell| &self.sorted[self.starts[cell - 1]..self.starts[cell + 2]])
            .copied()
    }

    fn cell(&self, place: Vec2) -> usize {
        let [column, row] = (place / self.size + self.columns as f32 / 2.0)
            .to_array()
            .map(|it| (it as usize).clamp(1, self.columns - 2));
        row * self.columns + column
    }
}
