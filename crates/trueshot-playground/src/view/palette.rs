use trueshot_scenes::Recipe;

/// Red, green, blue and opacity, as CSS writes them in hexadecimal.
#[derive(Clone, Copy)]
pub struct Colour(pub u32);

pub const CLEAR: Colour = Colour(0);
pub const BACKGROUND: Colour = Colour(0x0a0f1cff);
pub const ARENA: Colour = Colour(0x0e1526ff);
pub const GRID: Colour = Colour(0x162037ff);
pub const RAISED: Colour = Colour(0x212e4cff);
pub const STEEL: Colour = Colour(0x7082a8ff);
pub const DIM: Colour = Colour(0x92a2c2ff);
pub const TEXT: Colour = Colour(0xdfe7f5ff);
pub const NAIVE: Colour = Colour(0xff748cff);
pub const TRUESHOT: Colour = Colour(0x4ae8b0ff);
pub const TARGET: Colour = Colour(0x68b0ffff);
pub const YOU: Colour = Colour(0xffc857ff);
pub const HARM: Colour = Colour(0xff4830ff);
pub const FLASH: Colour = Colour(0xfff0c8ff);

impl Colour {
    pub fn mixed(self, other: Self, share: f32) -> Self {
        let [from, to] = [self, other].map(|it| it.0.to_be_bytes().map(f32::from));
        Self(u32::from_be_bytes(std::array::from_fn(|i| {
            (from[i] + (to[i] - from[i]) * share).round() as u8
        })))
    }

    pub fn faded(self, opacity: f32) -> Self {
        Self(self.0 & !0xff).mixed(self, opacity)
    }
}

pub fn of(recipe: Recipe) -> Colour {
    match recipe {
        Recipe::Naive => NAIVE,
        Recipe::Trueshot => TRUESHOT,
    }
}
