use egui::Color32;
use trueshot_scenes::Recipe;

pub const BACKGROUND: Color32 = Color32::from_rgb(10, 15, 28);
pub const ARENA: Color32 = Color32::from_rgb(14, 21, 38);
pub const GRID: Color32 = Color32::from_rgb(22, 32, 55);
pub const RAISED: Color32 = Color32::from_rgb(33, 46, 76);
pub const STEEL: Color32 = Color32::from_rgb(112, 130, 168);
pub const DIM: Color32 = Color32::from_rgb(146, 162, 194);
pub const TEXT: Color32 = Color32::from_rgb(223, 231, 245);
pub const NAIVE: Color32 = Color32::from_rgb(255, 116, 140);
pub const TRUESHOT: Color32 = Color32::from_rgb(74, 232, 176);
pub const TARGET: Color32 = Color32::from_rgb(104, 176, 255);
pub const YOU: Color32 = Color32::from_rgb(255, 200, 87);
pub const HARM: Color32 = Color32::from_rgb(255, 72, 48);
pub const FLASH: Color32 = Color32::from_rgb(255, 240, 200);

pub fn of(recipe: Recipe) -> Color32 {
    match recipe {
        Recipe::Naive => NAIVE,
        Recipe::Trueshot => TRUESHOT,
    }
}
