//! The longest stretch of a history that one simple motion explains.
//!
//! It fits a line and a parabola to the newest 2, 3, 4... samples, until each is further from them
//! than the noise allows. So clean positions give exact answers, and a change shows in the next
//! sample. Noisy ones are averaged for as far back as the motion has lasted.

use crate::math::{Lane, Wide};
use crate::senses::fit::LeastSquares;

/// A sharp corner can look like a parabola to any fewer samples than this.
const FEWEST_FOR_A_BEND: usize = 5;
/// A parabola may leave this share of a line's squared error, since other curves are only nearly
/// parabolas. A corner leaves over 5%. Past the fewest samples it must do far better, or it would lag.
const LOOSE: f64 = 0.02;
const TIGHT: f64 = 5e-4;
/// A curve is followed back for at most this many seconds, since real ones do not last.
const LONGEST_BEND: f64 = 0.5;
/// The mean of n squared errors may be above the noise's by a share of this / n.
const SMALL_SAMPLE: f64 = 4.0;
/// A bend counts if it explains this many times as long a stretch as a line does.
const LONGER: f64 = 1.15;
/// A slight one counts too, once this many samples show it at this many times their own error, and
/// above this share of the noise. The forecasts soon tell if it was only chance.
const ENOUGH_FOR_A_SLIGHT_BEND: usize = 12;
const OWN_ERRORS: f64 = 1.5;
const SHARE_OF_NOISE: f64 = 0.2;

#[derive(Clone, Copy)]
pub(super) struct Stretch {
    pub fit: LeastSquares,
    pub count: usize,
    pub seconds: f64,
    /// The mean square errors of the line, and of the parabola.
    pub line_error: f64,
    pub curve_error: f64,
}

pub(super) struct Stretches {
    pub line: Stretch,
    /// If it explains more than the line does.
    pub curve: Option<Stretch>,
    /// The curve is a fall under the known gravity.
    pub is_falling: bool,
    /// The sample before the curve does not fit it.
    pub began_suddenly: bool,
}

impl Stretches {
    /// From each sample's age and offset, newest first. `None` with fewer than two.
    pub fn of(
        samples: impl Iterator<Item = (f64, Wide)>,
        noise: f64,
        gravity: Wide,
    ) -> Option<Self> {
        let allowed = noise * noise;
        let (mut times, mut positions, mut squares) = ([0.0; 5], [Wide::ZERO; 3], 0.0);
        let (mut line, mut curve) = (None, None);
        let (mut is_straight, mut began_suddenly) = (true, false);
        for (index, (age, offset)) in samples.enumerate() {
            let mut power = 1.0;
            for i in 0..5 {
                times[i] += power;
                if i < 3 {
                    positions[i] = positions[i] + offset * power;
                }
                power *= -age;
            }
            squares += offset.squared();
            if index == 0 {
                continue;
            }
            let fit = LeastSquares::of(times, positions);
            let line_error =
                squares / times[0] - fit.mean.squared() - fit.slope.squared() * fit.variance;
            let stretch = Stretch {
                fit,
                count: index + 1,
                seconds: age,
                line_error,
                curve_error: line_error - fit.bend.squared() * fit.spread,
            };
            let slack = if stretch.count <= FEWEST_FOR_A_BEND {
                LOOSE
            } else {
                TIGHT
            };
            let allowed = allowed * (1.0 + SMALL_SAMPLE / times[0]);
            let is_recent = age <= LONGEST_BEND || index <= FEWEST_FOR_A_BEND;
            if index > 2 && !stretch.curve_error.is_le(allowed + slack * line_error) {
                began_suddenly = is_recent;
                break;
            }
            is_straight &= index == 1 || line_error <= allowed;
            if is_straight {
                line = Some(stretch);
            }
            if is_recent {
                curve = Some(stretch);
            } else if !is_straight {
                break;
            }
        }
        let (line, curve) = line.zip(curve)?;
        let off_gravity = (curve.fit.bend - gravity / 2.0).squared() * curve.fit.spread;
        let is_falling = curve.count > line.count
            && off_gravity <= allowed / curve.count as f64 + TIGHT * curve.line_error;
        let is_longer = curve.count >= FEWEST_FOR_A_BEND.max(line.count + 2);
        let is_marked = is_longer && curve.seconds >= LONGER * line.seconds;
        let explained = (curve.line_error - curve.curve_error) * curve.count as f64;
        let is_slight = (is_longer || !began_suddenly)
            && curve.count >= ENOUGH_FOR_A_SLIGHT_BEND
            && explained > OWN_ERRORS * curve.curve_error + SHARE_OF_NOISE * allowed;
        Some(Self {
            line,
            curve: (is_falling || is_marked || is_slight).then_some(curve),
            is_falling,
            began_suddenly,
        })
    }
}

impl Stretch {
    /// About how far the line's slope may be out, with this noise in each sample.
    pub fn slope_error(&self, noise: f64) -> f64 {
        noise / (self.count as f64 * self.fit.variance).root()
    }

    /// Whether it fits a parabola far better than a circle would. A circle that turns by an angle a
    /// leaves a²/140 of the line's squared error.
    pub fn is_parabola(&self) -> bool {
        let turned = 2.0 * self.fit.bend.length() / self.fit.slope.length() * self.seconds;
        self.count > FEWEST_FOR_A_BEND
            && self.curve_error < self.line_error * turned * turned / 700.0
    }
}
