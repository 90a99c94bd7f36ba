use crate::sweep::{Number, Sweep};
use trueshot::{AimAssist, Crosshair, Gun, Learner, Marksman};

impl<T: Number, const N: usize> Sweep<T, N> {
    pub fn learner(&mut self) {
        let dt = T::of(0.03);
        let mut learner = Learner::new(T::of(50.0)).with_up(self.vector(1.0));
        let mut marksman = Marksman::new(T::of(0.2));
        let mut place = self.vector(20.0);
        let mut velocity = self.vector(6.0);
        for frame in 0..1500 {
            if frame % 13 == 0 {
                velocity = self.vector(6.0);
            }
            place = core::array::from_fn(|i| place[i] + velocity[i] * dt);
            self.note(learner.observe(place, dt));
            if frame % 20 == 0 {
                let (gun, muzzle) = (Gun::new(T::of(40.0)), self.vector(3.0));
                for guess in learner
                    .volley(&gun, muzzle, T::of(0.7), 2)
                    .into_iter()
                    .flatten()
                {
                    self.note(guess);
                    self.note(learner.fired(&gun, &guess.shot, T::of(0.7)));
                }
            }
            if frame % 250 == 20 {
                let gun = self.gun();
                let muzzle = self.vector(3.0);
                let random = [(); 2].map(|()| self.between(0.0, 1.0));
                self.note(learner.aim(&gun, muzzle, T::of(0.7)));
                self.note(marksman.aim(&learner, &gun, muzzle, T::of(0.7), random));
                marksman.record(frame == 520);
            }
        }
    }

    pub fn crosshair(&mut self) {
        let assist = AimAssist::new(self.angle(60.0, 120.0), self.angle(10.0, 90.0));
        let console = assist
            .with_slowdown(T::of(0.4))
            .with_follow(T::of(0.5))
            .with_magnet(T::of(2.0));
        let mut crosshair = Crosshair::new();
        for _ in 0..50 {
            let [before, after, first, second] = [(); 4].map(|()| self.vector(5.0));
            let enemies = [(1, first), (2, second)];
            self.note(crosshair.turn(&console, before, after, enemies, T::of(0.4)));
            self.note(crosshair.point(&assist, after, enemies, T::of(0.02)));
        }
    }
}
