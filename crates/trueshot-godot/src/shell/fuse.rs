//! What a turret's projectile is meant for, and what it has touched.

use super::Kind;
use super::armoury::{Armoury, touch};
use super::kind::touch_signals;
use crate::engine::name;
use crate::engine::nodes::{carrier, family};
use crate::engine::spatial::Spatial;
use crate::engine::vectors::{Space, V};
use crate::stage::Stage;
use crate::watch::mark::Mark;
use godot::prelude::*;
use std::cell::{Cell, RefCell};
use std::rc::Rc;
use trueshot::{Gun, Shot, Target};

/// A straight flight looks for walls this many ticks ahead at a time.
const LOOKS_AHEAD: u32 = 5;

pub struct Fuse {
    pub armoury: Rc<Armoury>,
    pub mark: Option<Rc<Mark>>,
    /// Its target counts only while that is in the turret's group.
    pub is_from_group: bool,
    /// The seconds after which it should hit.
    pub time: f32,
    pub(super) was_at: Vector3,
    pub(super) mark_was_at: Vector3,
    /// What it has touched since the last look, each with whether that could have ended it. Then the last that
    /// could, with the ticks that it has moved since.
    pub(super) touches: Rc<RefCell<Vec<(InstanceId, bool)>>>,
    pub(super) last_touch: Option<(InstanceId, u32)>,
    pub(super) listeners: Option<[Callable; 2]>,
    pub(super) has_hit: bool,
    /// The members of the group that it has hit, since it may pierce.
    pub(super) victims: Vec<InstanceId>,
    pub(super) has_paused: bool,
    is_recorded: bool,
    clear_for: Cell<u32>,
    pub(super) ticks_to_linger: Option<u32>,
}

impl Fuse {
    pub fn new(
        armoury: Rc<Armoury>,
        mark: Option<Rc<Mark>>,
        is_from_group: bool,
        time: f32,
    ) -> Self {
        Self {
            mark_was_at: mark.as_ref().map_or(Vector3::ZERO, |it| it.now().middle()),
            armoury,
            mark,
            is_from_group,
            time,
            was_at: Vector3::ZERO,
            touches: Rc::default(),
            last_touch: None,
            listeners: None,
            has_hit: false,
            victims: Vec::new(),
            has_paused: false,
            is_recorded: false,
            clear_for: Cell::new(0),
            ticks_to_linger: None,
        }
    }

    pub(super) fn arm(&mut self, node: &Spatial, kind: Kind) {
        // A game may give each shot another speed.
        self.armoury.kind.set(Kind {
            speed: self.armoury.kind.get().speed,
            ..kind
        });
        self.was_at = node.position();
        if kind.sensor.mask == 0 {
            return;
        }
        if kind.rigid.is_some() {
            let mut body = node.handle();
            let contacts = body
                .get(name!("max_contacts_reported"))
                .try_to::<i64>()
                .unwrap_or(0);
            body.set(name!("contact_monitor"), &true.to_variant());
            body.set(
                name!("max_contacts_reported"),
                &contacts.max(1).to_variant(),
            );
        }
        let listeners = [false, true].map(|is_heard| {
            let touches = Rc::clone(&self.touches);
            Callable::from_fn("trueshot", move |touched| {
                touches.borrow_mut().extend(
                    touched
                        .first()
                        .and_then(|it| Some((it.object_id()?, is_heard))),
                );
            })
        });
        each_touch_signal(node, |collider, signal| {
            let is_heard = !kind.ends_itself
                || kind.rigid.is_some()
                || !collider.get_signal_connection_list(signal).is_empty();
            collider.connect(signal, &listeners[usize::from(is_heard)]);
        });
        self.listeners = Some(listeners);
    }

    pub(super) fn is_lingering(&self) -> bool {
        self.ticks_to_linger.is_some()
    }

    pub(super) fn is_for(&self, node: InstanceId) -> bool {
        self.mark
            .as_ref()
            .is_some_and(|it| it.parts().whole == node)
    }

    pub(super) fn aim(&self, gun: &Gun<V>, from: V) -> Option<Shot<V>> {
        let mark = self.mark.as_ref()?;
        match mark.ride() {
            Some(ride) => {
                let offset = mark.now().offset;
                gun.aim(
                    from,
                    Target::moving_by(&|time| (ride.position_at(time) + offset).to_array()),
                )
                .ok()
            }
            None => gun.aim(from, mark.now().target).ok(),
        }
    }

    /// One that has been killed on this tick still counts.
    pub(super) fn mark_in_play(&self) -> Option<&Mark> {
        let is_dying = |it: &Mark| it.node.is_in_tree() && it.node.node().is_queued_for_deletion();
        let group = self.is_from_group.then_some(&self.armoury.group);
        self.mark
            .as_deref()
            .filter(|it| is_dying(it) || (it.is_in_play(group) && !it.is_long_gone()))
    }

    pub(super) fn touch(&self, step: [Vector3; 2], radius: f32) -> Option<(f32, Vector3)> {
        touch(
            self.mark_in_play()?,
            &self.armoury,
            step,
            Some(self.mark_was_at),
            radius,
        )
    }

    /// For a straight flight whose last step ended at `place`.
    pub(super) fn is_known_clear(&self, place: Vector3) -> bool {
        let ahead = self.was_at.lerp(place, LOOKS_AHEAD as f32);
        let look = || {
            (ahead != place
                && self
                    .armoury
                    .walls
                    .borrow()
                    .between(self.was_at, ahead)
                    .is_none())
            .then_some(LOOKS_AHEAD - 1)
        };
        self.clear_for
            .get()
            .checked_sub(1)
            .or_else(look)
            .map(|ticks| self.clear_for.set(ticks))
            .is_some()
    }

    /// Any part of its target stands for the whole.
    pub(super) fn report(
        &mut self,
        stage: &Stage,
        space: Space,
        struck: Option<InstanceId>,
        point: Vector3,
    ) {
        let whole = self
            .mark
            .as_ref()
            .and_then(|it| Gd::<Node>::try_from_instance_id(it.parts().whole).ok());
        let node = struck.and_then(|id| Gd::<Node>::try_from_instance_id(id).ok());
        let is_part = |(whole, node): &(Gd<Node>, Gd<Node>)| {
            whole == node
                || whole.is_ancestor_of(node)
                || carrier(whole.clone(), space).as_ref() == Some(node)
        };
        let target = whole
            .zip(node)
            .filter(is_part)
            .map(|(whole, _)| whole.instance_id());
        self.has_hit = true;
        let has_hit = self
            .armoury
            .report(stage, space, target.or(struck), point, target.is_some());
        self.record(stage, has_hit);
    }

    pub(super) fn record(&mut self, stage: &Stage, has_hit: bool) {
        if !std::mem::replace(&mut self.is_recorded, true) {
            self.armoury.record(stage, has_hit);
        }
    }
}

pub(super) fn each_touch_signal(projectile: &Spatial, mut visit: impl FnMut(&mut Gd<Node>, &str)) {
    for mut node in family(projectile.handle()) {
        touch_signals(&node, projectile.space())
            .iter()
            .for_each(|signal| visit(&mut node, signal));
    }
}
