use crate::sweep::{Number, Sweep};
use trueshot::{Ally, Gun, Gunner, Hitbox, Priority, Scene, Sentry, Sighting, Watcher};

impl<T: Number, const N: usize> Sweep<T, N> {
    /// At things that swerve, with noise in their positions.
    pub fn sentry(&mut self) {
        let dt = T::of(0.05);
        let gun = Gun::new(self.between(30.0, 60.0)).with_gravity(self.vector(4.0));
        let mut sentry = Sentry::new(gun)
            .with_reload(self.between(0.03, 0.3))
            .with_spread(self.angle(0.0, 2.0))
            .with_splash(self.maybe(9.0))
            .with_damage(T::of(1.0))
            .with_priority(self.pick(&[Priority::SoonestHit, Priority::First, Priority::Weakest]))
            .with_gunner(Gunner::new().with_reaction(self.maybe(0.2)));
        let hitbox = Hitbox::capsule(self.vector(1.0), T::of(0.6));
        let allies = [Ally::sphere(self.target(), T::of(2.0))];
        let mut things = [0, 1, 2].map(|id| {
            let motion = [40.0, 6.0, 5.0].map(|size| self.vector(size));
            (Watcher::new(id), motion, self.maybe(0.02))
        });
        for _ in 0..25 {
            let targets = things
                .each_mut()
                .map(|(watcher, [place, velocity, pull], noise)| {
                    *velocity = core::array::from_fn(|i| velocity[i] + pull[i] * dt);
                    *place = core::array::from_fn(|i| place[i] + velocity[i] * dt);
                    let seen = place.map(|part| part + *noise * self.between(-1.0, 1.0));
                    let sighting = Sighting::at(seen)
                        .with_hitbox(hitbox)
                        .with_health(T::of(6.0));
                    watcher.observe(sighting, dt).expect("it is valid")
                });
            let scene = Scene::new(&targets)
                .with_allies(&allies)
                .with_terrain(&Self::wall);
            let orders = sentry.update(&scene, dt).expect("it is valid");
            self.keep(orders.shots().flat_map(|shot| shot.velocity));
        }
        self.note((sentry, things));
    }
}
