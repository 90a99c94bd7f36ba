/// The indices with the least keys, in order. It does not depend on the order in which they are offered.
pub(super) struct Shortlist<K, const ROOM: usize> {
    entries: [(K, usize); ROOM],
    count: usize,
}

impl<K: Copy + PartialOrd, const ROOM: usize> Shortlist<K, ROOM> {
    /// It takes only keys that are below `limit`.
    #[inline]
    pub fn below(limit: K) -> Self {
        Self {
            entries: [(limit, 0); ROOM],
            count: 0,
        }
    }

    /// What a key has to beat.
    #[inline]
    pub fn limit(&self) -> K {
        self.entries[ROOM - 1].0
    }

    #[inline]
    pub fn offer(&mut self, key: K, index: usize) {
        if (key, index) < self.entries[ROOM - 1] {
            let mut place = self.count.min(ROOM - 1);
            self.count = place + 1;
            while place > 0 && (key, index) < self.entries[place - 1] {
                self.entries[place] = self.entries[place - 1];
                place -= 1;
            }
            self.entries[place] = (key, index);
        }
    }

    pub fn entries(&self) -> &[(K, usize)] {
        &self.entries[..self.count]
    }

    /// Some may have been left out.
    pub fn is_full(&self) -> bool {
        self.count == ROOM
    }
}
