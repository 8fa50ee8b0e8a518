//! The order in which a drill asks for things. What was missed comes back sooner.

use std::collections::VecDeque;

/// How many other items come before a missed one is asked for again.
const GAP: usize = 1;

/// What is still to be asked for, the present item first.
#[derive(Clone, Debug)]
pub(crate) struct RetryQueue<T>(VecDeque<T>);

impl<T: Copy> RetryQueue<T> {
    pub(crate) fn new(items: impl IntoIterator<Item = T>) -> Self {
        Self(items.into_iter().collect())
    }

    pub(crate) fn items(&self) -> impl Iterator<Item = T> + '_ {
        self.0.iter().copied()
    }

    /// Moves on from the present item. If it was missed it comes again soon, and the last one is
    /// dropped to keep the length.
    pub(crate) fn advance(&mut self, was_missed: bool) {
        if let Some(item) = self.0.pop_front()
            && was_missed
            && self.0.pop_back().is_some()
        {
            self.0.insert(GAP.min(self.0.len()), item);
        }
    }
}
