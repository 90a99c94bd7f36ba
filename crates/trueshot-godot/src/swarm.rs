use crate::engine::report::Reporter;
use crate::engine::vectors::{Space, V, read, read_all};
use crate::launcher::{build, status_code};
use godot::prelude::*;
use trueshot::MissileStatus;
use trueshot::batch::{Missiles, Targets, Vectors, VectorsMut};

#[derive(GodotClass)]
#[class(init, tool)]
pub struct TrueshotNativeSwarm {
    positions: Vec<V>,
    directions: Vec<V>,
    speeds: Vec<f32>,
    ages: Vec<f32>,
    statuses: Vec<MissileStatus>,
    space: Space,
    report: Reporter,
}

#[godot_api]
impl TrueshotNativeSwarm {
    #[func]
    fn start(&mut self, any_vector: Variant) {
        self.space = Space::of(&any_vector);
    }

    #[func]
    fn launch(&mut self, position: Variant, direction: Variant, speed: f32) {
        self.positions.push(read(&position));
        self.directions.push(read(&direction));
        self.speeds.push(speed);
        self.ages.push(0.0);
        self.statuses.push(MissileStatus::Flying);
    }

    /// One target serves for every row.
    #[func]
    fn step(&mut self, launcher: Gd<Object>, positions: Variant, velocities: Variant, dt: f32) {
        let [positions, velocities] = [positions, velocities].map(|it| read_all(&it));
        let [positions, velocities] = [&positions, &velocities].map(|it| match it.as_slice() {
            [one] => Vectors::same(*one),
            many => Vectors::slice(many),
        });
        let mut errors = vec![None; self.positions.len()];
        let missiles = Missiles::new(
            VectorsMut::slice(&mut self.positions),
            VectorsMut::slice(&mut self.directions),
            &mut self.speeds,
            &mut self.ages,
            &mut self.statuses,
        );
        let targets = Targets::at(positions).with_velocities(velocities);
        let stepped =
            build(&launcher, self.space, 0).step_batch(missiles, targets, dt, &mut errors);
        self.report.ok(stepped);
        self.report.push_all(&errors);
    }

    #[func]
    fn remove_ended(&mut self) {
        fn keep_flying<X>(column: &mut Vec<X>, statuses: &[MissileStatus]) {
            let mut statuses = statuses.iter();
            column.retain(|_| statuses.next() == Some(&MissileStatus::Flying));
        }
        keep_flying(&mut self.positions, &self.statuses);
        keep_flying(&mut self.directions, &self.statuses);
        keep_flying(&mut self.speeds, &self.statuses);
        keep_flying(&mut self.ages, &self.statuses);
        self.statuses.retain(|it| *it == MissileStatus::Flying);
    }

    #[func]
    fn positions(&self) -> Variant {
        self.space.write_all(self.positions.iter().copied())
    }

    #[func]
    fn directions(&self) -> Variant {
        self.space.write_all(self.directions.iter().copied())
    }

    #[func]
    fn statuses(&self) -> PackedByteArray {
        self.statuses.iter().copied().map(status_code).collect()
    }
}
