//! Looks for the best target that a sentry can hit. It examines them from the best down, and goes on in
//! the next frame if that takes too long.

use super::frame::Frame;
use super::part::{Opening, Refusal};
use super::ranking::{Rank, Ranker};
use super::shortlist::Shortlist;
use crate::math::Lane;
use crate::{Error, Float, Vector};

/// The best of all usually will do. If not, it examines up to this many more in one frame.
const RUNNERS_UP: usize = 32;
/// With an index, it looks this many times as far each time, until nothing further off could be better.
const WIDENING: f64 = 3.0;

#[derive(Default)]
pub(super) struct Search<T: Float> {
    pub best: Option<(usize, Opening<T>)>,
    /// The best of those that it can see and cannot hit.
    pub blocked: Option<usize>,
    /// The last that it has ruled out.
    after: Option<(Rank, usize)>,
}

impl<V: Vector<T, N>, T: Float, const N: usize> Frame<'_, V, T, N> {
    /// Of those that rank above `to_beat`.
    pub fn search(
        &mut self,
        ranker: &Ranker,
        to_beat: Rank,
        except: Option<usize>,
    ) -> Result<Search<T>, Error> {
        let mut search = Search::default();
        let resumed = self
            .resumed
            .and_then(|(id, index)| self.find(id, index, None));
        if let Some(index) = resumed.filter(|&index| self.is_candidate(index)) {
            search.after = Some((self.rank(ranker, index)?, index));
        } else if self.examine_next::<1>(&mut search, ranker, to_beat, except)? {
            return Ok(search);
        }
        if !self.examine_next::<RUNNERS_UP>(&mut search, ranker, to_beat, except)? {
            let last = search.after.map(|(_, index)| index);
            self.sentry.state.searched_to = last.map(|it| (self.scene.target(it).id, it));
        }
        Ok(search)
    }

    /// Gives whether the search is over.
    fn examine_next<const COUNT: usize>(
        &self,
        search: &mut Search<T>,
        ranker: &Ranker,
        to_beat: Rank,
        except: Option<usize>,
    ) -> Result<bool, Error> {
        let mut list = Shortlist::<Rank, COUNT>::below(to_beat);
        self.gather(&mut list, ranker, search.after, except)?;
        for (place, &(rank, index)) in list.entries().iter().enumerate() {
            if place > 0 && self.effort.is_spent() {
                return Ok(false);
            }
            search.after = Some((rank, index));
            match self.examine(self.scene.target(index), true)? {
                Ok(opening) => {
                    search.best = Some((index, opening));
                    return Ok(true);
                }
                Err(Refusal::Because(_)) => search.blocked = search.blocked.or(Some(index)),
                Err(Refusal::Hidden) => {}
            }
        }
        Ok(!list.is_full())
    }

    #[inline(always)]
    fn gather<const COUNT: usize>(
        &self,
        list: &mut Shortlist<Rank, COUNT>,
        ranker: &Ranker,
        after: Option<(Rank, usize)>,
        except: Option<usize>,
    ) -> Result<(), Error> {
        let furthest = |list: &Shortlist<Rank, COUNT>| ranker.furthest(list.limit());
        let neighbourhood = self
            .scene
            .nearby
            .and_then(|it| Some(it.cells?.neighbourhood()));
        let reach = self.reach.distance.widen();
        let mut ring = [
            -1.0,
            neighbourhood
                .filter(|_| ranker.goes_by_distance())
                .unwrap_or(reach),
        ];
        loop {
            let enough = reach.at_most(furthest(list));
            let is_last = WIDENING * ring[1] >= enough;
            let outer = if is_last {
                f64::INFINITY
            } else {
                ring[1] * ring[1]
            };
            let near = self.near(if is_last { enough } else { ring[1] }, 0.0);
            let is_last = is_last || near.is_all();
            for index in near {
                let target = self.scene.target(index);
                let middle = target.target.position.widen();
                let (squared, limit) = (self.offset(middle).squared(), furthest(list));
                if squared > ring[0] * ring[0].abs()
                    && (is_last || squared <= outer)
                    && squared <= limit * limit
                    && Some(index) != except
                    && self.is_candidate(index)
                    && let rank = self.rank(ranker, index)?
                    && after.is_none_or(|after| (rank, index) > after)
                    && rank <= list.limit()
                    && self.is_in_cone(middle, target.size.widen(), ranker.barrel)
                    && !self.is_beyond_gun(target)
                {
                    list.offer(rank, index);
                }
            }
            if is_last || furthest(list) <= ring[1] {
                return Ok(());
            }
            ring = [ring[1], WIDENING * ring[1]];
        }
    }
}
