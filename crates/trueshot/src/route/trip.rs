use crate::math::{Vec3, Wide};
use crate::{Float, Ray, Traffic, Vector};

/// Where a [`Vehicle`](crate::Vehicle) is going, and what is in its way. Make one for each step.
pub struct Trip<'a, V, T: Float = f32> {
    pub(crate) way: Way<'a, V>,
    pub(crate) gap: Option<T>,
    pub(crate) final_heading: Option<V>,
    pub(crate) walls: Option<&'a mut dyn FnMut(Ray<V, T>) -> Option<T>>,
    pub(crate) traffic: Option<&'a Traffic<'a, T>>,
}

#[derive(Clone, Copy)]
pub(crate) enum Way<'a, V> {
    Along(&'a [V]),
    Following { position: V, velocity: V },
}

impl<'a, V, T: Float> Trip<'a, V, T> {
    /// Through these points.
    pub fn along(route: &'a [V]) -> Self {
        Self::new(Way::Along(route))
    }

    /// To a place that moves, which it then keeps. For a place in a formation, pass that place and the leader's velocity.
    pub fn following(position: V, velocity: V) -> Self {
        Self::new(Way::Following { position, velocity })
    }

    fn new(way: Way<'a, V>) -> Self {
        Self {
            way,
            gap: None,
            final_heading: None,
            walls: None,
            traffic: None,
        }
    }

    /// It stays this far from what it follows, as if on a tow rope.
    #[must_use]
    pub fn with_gap(self, gap: T) -> Self {
        Self {
            gap: Some(gap),
            ..self
        }
    }

    /// It parks at the end of the route with its nose along `direction`.
    #[must_use]
    pub fn with_final_heading(self, direction: V) -> Self {
        Self {
            final_heading: Some(direction),
            ..self
        }
    }

    /// It keeps its [clearance](crate::Vehicle::with_clearance) from walls. `cast` gives the distance to the first wall along a
    /// [`Ray`], leaving out the vehicle and what it follows.
    #[must_use]
    pub fn with_walls(self, cast: &'a mut dyn FnMut(Ray<V, T>) -> Option<T>) -> Self {
        Self {
            walls: Some(cast),
            ..self
        }
    }

    /// It passes, gives way to and overtakes these, and keeps its clearance from them.
    #[must_use]
    pub fn with_traffic(self, traffic: &'a Traffic<'a, T>) -> Self {
        Self {
            traffic: Some(traffic),
            ..self
        }
    }

    /// The last point of its route, and its heading there.
    pub(super) fn parking<const N: usize>(&self) -> (Option<Wide>, Option<Wide>)
    where
        V: Vector<T, N>,
    {
        let read = |vector: V| Vec3::<T>::read(vector).widen();
        let end = match self.way {
            Way::Along(route) => route.last().copied(),
            Way::Following { position, .. } => Some(position),
        };
        (
            end.map(read),
            self.final_heading.and_then(|it| read(it).unit()),
        )
    }
}
