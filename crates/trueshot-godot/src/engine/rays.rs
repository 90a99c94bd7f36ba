//! Godot's ray query. A missile casts a dozen a tick, and calls by name would double their cost.

use super::spatial::Spatial;
use super::vectors::{Space, flat};
use godot::classes::ClassDb;
use godot::prelude::*;
use godot::sys::{self, GodotFfi};
use std::ffi::c_void;

pub struct RayQuery {
    space: Space,
    state: Gd<Object>,
    pub parameters: Gd<Object>,
    /// `set_from`, `set_to` and `intersect_ray`.
    methods: [sys::GDExtensionMethodBindPtr; 3],
}

/// The `hash` stands for the method's signature, so Godot gives no method that has another.
fn method(class: &str, name: &str, hash: i64) -> Option<sys::GDExtensionMethodBindPtr> {
    let [class, name] = [class, name].map(StringName::from);
    // SAFETY: both names are alive for the call.
    let found = unsafe {
        sys::interface_fn!(classdb_get_method_bind)(class.string_sys(), name.string_sys(), hash)
    };
    (!found.is_null()).then_some(found)
}

impl RayQuery {
    /// In the world of a node that is in the tree.
    pub fn new(node: &Spatial) -> Option<Self> {
        let space = node.space();
        let [parameters, state] =
            ["PhysicsRayQueryParameters", "PhysicsDirectSpaceState"].map(|it| space.class(it));
        let [setter, caster] =
            space.pick([743_155_724, 1_590_275_562], [3_460_891_852, 3_957_970_750]);
        Some(Self {
            space,
            methods: [
                method(&parameters, "set_from", setter)?,
                method(&parameters, "set_to", setter)?,
                method(&state, "intersect_ray", caster)?,
            ],
            state: node.world()?.get("direct_space_state").try_to().ok()?,
            parameters: ClassDb::singleton()
                .instantiate(&parameters)
                .try_to()
                .ok()?,
        })
    }

    pub fn has_world(&self) -> bool {
        self.state.is_instance_valid()
    }

    /// What `intersect_ray` gives, unless that is nothing.
    pub fn cast(&self, from: Vector3, to: Vector3) -> Option<VarDictionary> {
        let ([set_from, set_to, intersect_ray], parameters) =
            (self.methods, self.parameters.obj_sys());
        let mut found = self.has_world().then(VarDictionary::new)?;
        // SAFETY: each object is alive, and of its method's class. The setters take this space's vector, and give
        // nothing. The last takes a pointer to the parameters' pointer, and assigns to a dictionary.
        unsafe {
            let call = |method, object, argument: *const c_void, result| {
                sys::interface_fn!(object_method_bind_ptrcall)(
                    method,
                    object,
                    &argument.cast(),
                    result,
                );
            };
            for (setter, solid) in [(set_from, from), (set_to, to)] {
                let flat = flat(solid);
                call(
                    setter,
                    parameters,
                    self.space
                        .pick((&raw const flat).cast(), (&raw const solid).cast()),
                    std::ptr::null_mut(),
                );
            }
            call(
                intersect_ray,
                self.state.obj_sys(),
                (&raw const parameters).cast(),
                found.sys_mut(),
            );
        }
        (!found.is_empty()).then_some(found)
    }
}
