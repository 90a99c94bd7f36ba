use crate::pointers::{Items, ItemsMut, MARK, Options, Out, options};
use crate::status::{Status, guarded};
use crate::values::{Flag, Radians, Vec3};
use std::f32::consts::TAU;
use trueshot as ts;

/// One bone of a chain, as the animation has posed it.
#[derive(Clone, Copy, Default)]
#[repr(C)]
pub struct Link {
    pub mark: u32,
    /// Where its joint is, in the world.
    pub position: Vec3,
    /// How much of the turn it takes, beside the others' shares. The default is 1.
    pub share: f32,
    /// The most that it turns. The default is a whole turn.
    pub limit: Radians,
}

options!(Link, trueshot_default_link);

/// Its defaults.
#[unsafe(no_mangle)]
pub extern "C" fn trueshot_default_link() -> Link {
    Link {
        mark: MARK,
        share: 1.0,
        limit: ts::Angle::radians(TAU).into(),
        ..Link::default()
    }
}

/// A bone's world rotation becomes this, times the one that it had before any bone was turned.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct LinkTurn {
    /// A unit vector.
    pub axis: Vec3,
    /// About that axis.
    pub angle: Radians,
}

/// How a chain stands once it has turned.
#[repr(C)]
pub struct Bend {
    /// Where the muzzle is.
    pub muzzle: Vec3,
    /// The unit vector along the barrel.
    pub direction: Vec3,
    /// Whether the barrel's line passes through the point, to within a milliradian.
    pub is_on_target: Flag,
}

/// Shares a turn along up to 8 bones, each under the last, so that a muzzle that the last one carries
/// points at a point. It adds no roll about up. There must be room for a turn for each link.
#[unsafe(no_mangle)]
pub extern "C" fn trueshot_chain_aim(
    links: Items<Link>,
    count: u32,
    muzzle: Vec3,
    direction: Vec3,
    up: Vec3,
    point: Vec3,
    turns: ItemsMut<LinkTurn>,
    bend: Out<Bend>,
) -> Status {
    guarded(|| {
        let (links, turns, bend) = (
            links.slice(count, "links")?,
            turns.slice(count, "turns")?,
            bend.place("bend")?,
        );
        // One too many, so that the library refuses a longer chain.
        let mut built = [ts::Link::at(muzzle); 9];
        for (built, link) in built.iter_mut().zip(links) {
            let link = link.marked("links")?;
            *built = ts::Link::at(link.position)
                .with_share(link.share)
                .with_limit(link.limit.into());
        }
        let found = ts::Chain::new(
            &built[..links.len().min(built.len())],
            muzzle,
            direction,
            up,
        )
        .aim(point)?;
        for (place, (axis, angle)) in turns.iter_mut().zip(found.turns()) {
            *place = LinkTurn {
                axis,
                angle: angle.into(),
            };
        }
        bend.write(Bend {
            muzzle: found.muzzle,
            direction: found.direction,
            is_on_target: Flag::new(found.is_on_target),
        });
        Ok(())
    })
}
