use crate::error::{Field, Rule};
use crate::nearby::{Cells, Extent, HORIZON, Nearby};
use crate::{Error, Float, IndexSlot, Scene, Seen, Vector};

/// Where a [`Scene`]'s targets and allies are on this frame, so that a sentry's cost follows what is
/// near it. It pays from about 100 of either. Threads can share it.
///
/// ```
/// use trueshot::{Gun, IndexSlot, Scene, Sentry, Sighting, SpatialIndex, Watcher};
///
/// let mut room = Vec::new(); // keep it between frames
/// let (mut tower, mut watcher) = (Sentry::new(Gun::new(30.0)), Watcher::new(7));
/// let targets = [watcher.observe(Sighting::at([10.0, 0.0]), 1.0 / 60.0)?];
///
/// room.resize(targets.len(), IndexSlot::default());
/// let scene = Scene::new(&targets);
/// let index = SpatialIndex::new(&scene, &mut room)?;
/// assert_eq!(tower.update(&scene.with_index(&index), 1.0 / 60.0)?.target, Some(7));
/// # Ok::<(), trueshot::Error>(())
/// ```
#[derive(Clone, Copy, Debug)]
pub struct SpatialIndex<'a> {
    pub(super) targets: Nearby<'a>,
    pub(super) allies: Nearby<'a>,
}

impl<'a> SpatialIndex<'a> {
    /// The `room` needs a slot for each target and each ally.
    pub fn new<V: Vector<T, N>, T: Float, const N: usize>(
        scene: &Scene<'a, V, T>,
        room: &'a mut [IndexSlot],
    ) -> Result<Self, Error> {
        let count = scene.target_count() + scene.line.ally_count();
        let room = room
            .get_mut(..count)
            .ok_or(Field::Room.breaks(Rule::ASlotEach))?;
        let (targets, allies) = room.split_at_mut(scene.target_count());
        Ok(Self {
            targets: Nearby {
                cells: Cells::new(
                    targets,
                    #[inline(always)]
                    |index, _| extent(scene.target(index)),
                ),
                slots: targets,
            },
            allies: Nearby {
                cells: Cells::new(
                    allies,
                    #[inline(always)]
                    |index, _| scene.line.ally_extent(index),
                ),
                slots: allies,
            },
        })
    }
}

#[inline(always)]
fn extent<V: Copy, T: Float>(seen: &Seen<'_, V, T>) -> Extent {
    Extent {
        position: seen.target.position.widen(),
        size: seen.size.widen(),
        speed: seen.target.longest_trip(HORIZON) / HORIZON,
    }
}
