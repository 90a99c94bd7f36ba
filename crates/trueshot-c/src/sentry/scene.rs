//! What a sentry is lent.

use super::watcher::{Sighting, Watcher};
use crate::line::{Allies, Ally, shooter};
use crate::pointers::{In, InOut, Items, ItemsMut, MARK, Options, Workspace, options};
use crate::state::Bytes;
use crate::status::{Failure, Status, guarded};
use crate::values::{Builder, Flag, Pull, RayCast, User, Vec3, caster, puller};
use trueshot as ts;

pub type Filter = Option<extern "C" fn(user: User, id: u64) -> Flag>;
pub type Score = Option<extern "C" fn(user: User, id: u64) -> f32>;

/// Room for one of a scene's targets. Only the scene can read it.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct Watched {
    pub bytes: Bytes<256>,
}

/// What sentries may look at on one frame. Start a new one on each frame, give it room, and add the
/// targets. Their watchers, paths, motions and learners must stay where they are until its last use, and all
/// its uses must be on one thread. A copy may have another filter, score or shooter.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct Scene {
    pub mark: u32,
    /// How many targets there is room for.
    pub capacity: u32,
    /// How many have been added. Only trueshot_scene_add may raise it.
    pub target_count: u32,
    /// How many allies there are.
    pub ally_count: u32,
    /// Whether the hull's index among the allies is given. By default it is the one that a sentry stands in or on.
    pub has_shooter: Flag,
    /// If so, its index.
    pub shooter: u32,
    /// An array of that capacity, which need not be set up.
    pub room: ItemsMut<Watched>,
    /// Those that shots must miss.
    pub allies: Items<Ally>,
    /// The game's ray cast. A hit on the target or on the hull is not taken for a wall. Null means open space.
    pub terrain: RayCast,
    /// An acceleration of the game's own on a shot. It may be null.
    pub acceleration: Pull,
    /// Sentries take only the targets that this allows. It may be null.
    pub filter: Filter,
    /// They prefer the target with the highest score, and their priority settles ties. It may be null.
    pub score: Score,
    /// What to pass to all four.
    pub user: User,
    /// Only trueshot_scene_index may set it.
    pub index: User,
}

options!(Scene, trueshot_default_scene);

/// Its defaults.
#[unsafe(no_mangle)]
pub extern "C" fn trueshot_default_scene() -> Scene {
    Scene {
        mark: MARK,
        capacity: 0,
        target_count: 0,
        ally_count: 0,
        has_shooter: Flag::default(),
        shooter: 0,
        room: ItemsMut::NONE,
        allies: Items::NONE,
        terrain: None,
        acceleration: None,
        filter: None,
        score: None,
        user: User::default(),
        index: User::default(),
    }
}

type Built<'a> = ts::Scene<'a, Vec3>;
type Target<'a> = ts::Watched<'a, Vec3>;

/// What lies at a scene's index. The allies are apart, since a copy of the scene may have others.
#[derive(Clone, Copy)]
struct Indexed<'a> {
    targets: ts::SpatialIndex<'a>,
    allies: ts::SpatialIndex<'a>,
    list: Allies<'a>,
}

const _: () = assert!(
    size_of::<Target>() <= size_of::<Watched>() && align_of::<Target>() <= align_of::<Watched>()
);

impl Scene {
    /// The targets lie closer together than the room's items do.
    fn first<'a>(&self) -> Result<*mut Target<'a>, Failure> {
        Failure::unless(
            self.target_count <= self.capacity,
            "scene.target_count",
            "is more than its capacity",
        )?;
        Ok(self.room.room(self.capacity, "scene.room")?.cast())
    }

    #[inline(always)]
    fn targets<'a>(&self) -> Result<&'a [Target<'a>], Failure> {
        // SAFETY: that many have been added, and the caller keeps what they borrow.
        Ok(unsafe { std::slice::from_raw_parts(self.first()?, self.target_count as usize) })
    }

    #[inline(always)]
    pub(super) fn lend<R>(
        &self,
        work: impl FnOnce(&Built<'_>) -> Result<R, Failure>,
    ) -> Result<R, Failure> {
        let index = In::<Indexed<'_>>::at(self.index);
        let index = (!index.is_null())
            .then(|| index.get("scene.index"))
            .transpose()?;
        let of_allies = index.filter(|it| it.list.is(self.allies, self.ally_count));
        let allies = match of_allies {
            Some(checked) => checked.list,
            None => Allies::new(self.allies, self.ally_count)?,
        };
        let (cast, pull) = (
            caster(self.terrain, self.user),
            puller(self.acceleration, self.user),
        );
        let filter = self
            .filter
            .map(|filter| move |it: &Target<'_>| filter(self.user, it.id()).is_set());
        let score = self
            .score
            .map(|score| move |it: &Target<'_>| score(self.user, it.id()));
        let scene = Built::new(self.targets()?)
            .maybe(index, |it, index| it.with_index(&index.targets))
            .maybe(of_allies, |it, index| it.with_index(&index.allies))
            .maybe((self.ally_count > 0).then_some(&allies), |it, allies| {
                it.with_ally_list(allies)
            })
            .maybe(
                shooter(self.has_shooter, self.shooter)?,
                Built::with_shooter,
            )
            .maybe(cast.as_ref(), |it, cast| it.with_terrain(cast))
            .maybe(pull.as_ref(), |it, pull| it.with_acceleration(pull))
            .maybe(filter.as_ref(), |it, filter| it.with_filter(filter))
            .maybe(score.as_ref(), |it, score| it.with_score(score));
        work(&scene)
    }
}

/// Shows a watcher its thing, dt seconds after the last time, and makes that a target in the scene.
/// Add each watcher to a scene only once. For a second scene on the same frame, give a dt of zero.
#[unsafe(no_mangle)]
pub extern "C" fn trueshot_scene_add(
    scene: InOut<Scene>,
    watcher: InOut<Watcher>,
    sighting: In<Sighting>,
    dt: f32,
) -> Status {
    guarded(|| {
        let scene = scene.get("scene")?;
        let first = scene.marked("scene")?.first()?;
        Failure::unless(
            scene.target_count < scene.capacity,
            "scene.capacity",
            "leaves no room for another target",
        )?;
        let target = sighting.options("sighting")?.show(watcher, dt)?;
        // SAFETY: there is room for it.
        unsafe { first.add(scene.target_count as usize).write(target) };
        (scene.target_count, scene.index) = (scene.target_count + 1, User::default());
        Ok(())
    })
}

/// The bytes that trueshot_scene_index needs for this many. They may differ between releases.
#[unsafe(no_mangle)]
pub extern "C" fn trueshot_scene_workspace_size(target_count: u32, ally_count: u32) -> u32 {
    let slots = [target_count, ally_count].map(Workspace::needed::<ts::IndexSlot>);
    let bytes = slots[0] + slots[1] + Workspace::needed::<Indexed<'_>>(1);
    bytes.try_into().unwrap_or(u32::MAX)
}

/// Notes where its targets and allies are, so that each sentry looks only at those near it. That pays from
/// about 100 of either. Call it after the last trueshot_scene_add. The memory that you lend it, and the
/// allies, must then stay as they are until the scene's last use.
#[unsafe(no_mangle)]
pub extern "C" fn trueshot_scene_index(
    scene: InOut<Scene>,
    workspace: User,
    workspace_size: u32,
) -> Status {
    guarded(|| {
        let scene = scene.get("scene")?;
        let targets = scene.marked("scene")?.targets()?;
        let list = Allies::new(scene.allies, scene.ally_count)?;
        let mut workspace = Workspace::new(workspace, workspace_size)?;
        let needed = trueshot_scene_workspace_size(scene.target_count, scene.ally_count);
        Failure::unless(needed <= workspace_size, "workspace", "is too small")?;
        let mut slots =
            |count: u32| workspace.fill((0..count).map(|_| Ok(ts::IndexSlot::default())));
        let indexed = Indexed {
            targets: ts::SpatialIndex::new(&Built::new(targets), slots(scene.target_count)?)?,
            allies: ts::SpatialIndex::new(
                &Built::new(&[]).with_ally_list(&list),
                slots(scene.ally_count)?,
            )?,
            list,
        };
        scene.index = workspace
            .fill([Ok(indexed)].into_iter())?
            .as_mut_ptr()
            .cast();
        Ok(())
    })
}
