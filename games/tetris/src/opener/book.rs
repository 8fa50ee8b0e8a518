//! An opener: its diagrams on both sides, and which of them follow which.

use gridcade_kit::{Cause, Digest};

use super::share;
use super::stage::{Diagram, Stage, mirrored};

/// No opener has more diagrams than this.
pub(crate) const MOST_DIAGRAMS: usize = 32;

/// A perfect clear that ends an opener, in any way that the pieces allow.
#[derive(Clone, Copy, Debug)]
pub(super) struct Finish {
    pub(super) rows: u8,
    /// The rows that a T-spin must clear on the way, or 0.
    pub(super) spin: u8,
}

#[derive(Debug)]
pub(crate) struct Book {
    /// Its name in the phrases, and in what a player has learnt.
    pub(crate) id: String,
    /// The diagrams as they are drawn, and then their mirror images.
    pub(super) stages: Vec<Stage>,
    pub(super) finish: Option<Finish>,
    /// How many of the 5,040 first bags can build it as it is drawn, and on one side or the other. It is
    /// `None` unless it starts from an empty well, with no piece twice.
    pub(crate) first_bags: Option<[u32; 2]>,
}

impl Book {
    /// The book of a player's own diagrams, at least one. An error names the diagram at fault.
    pub(crate) fn of(diagrams: &[Diagram]) -> Result<Self, Cause> {
        let mut digest = Digest::new();
        diagrams.iter().flatten().flatten().for_each(|tile| digest.add(tile.mark()));
        Self::new(format!("{:016x}", digest.finish()), diagrams, None)
    }

    pub(super) fn new(
        id: String,
        diagrams: &[Diagram],
        finish: Option<Finish>,
    ) -> Result<Self, Cause> {
        let both = diagrams.iter().cloned().chain(diagrams.iter().map(mirrored));
        let stage = |(index, diagram)| {
            let number = index % diagrams.len() + 1;
            Stage::new(&diagram).map_err(|cause| {
                Cause::new("cause.unbuildable", &[&number], format!("diagram {number} {cause}"))
            })
        };
        let stages = both.enumerate().map(stage).collect::<Result<_, _>>()?;
        let mut book = Self { id, stages, finish, first_bags: None };
        let [drawn, mirror] = [false, true].map(|side| book.roots(side).map(|it| &book.stages[it]));
        let drawn = Vec::from_iter(drawn);
        let both = Vec::from_iter(drawn.iter().copied().chain(mirror));
        book.first_bags = share::first_bags(&drawn).zip(share::first_bags(&both)).map(Into::into);
        Ok(book)
    }

    fn half(&self) -> usize {
        self.stages.len() / 2
    }

    pub(super) fn is_mirrored(&self, stage: usize) -> bool {
        stage >= self.half()
    }

    /// The stages that one side can begin with: those that start as its first does.
    pub(super) fn roots(&self, is_mirrored: bool) -> impl Iterator<Item = usize> + '_ {
        let first = usize::from(is_mirrored) * self.half();
        (first..first + self.half())
            .filter(move |&it| self.stages[it].start == self.stages[first].start)
    }

    /// The later stages that start where `stage` ends. None follows a perfect clear.
    pub(super) fn followers(&self, stage: usize) -> impl Iterator<Item = usize> + '_ {
        let (end, last) = (&self.stages[stage].end, (stage / self.half() + 1) * self.half());
        (stage + 1..last).filter(move |&it| !end.is_empty() && self.stages[it].start == *end)
    }

    /// What all that is learnt of one side of the opener `id` is called, at first.
    pub(super) fn prefix(id: &str, is_mirrored: bool) -> String {
        format!("{id}/{}", if is_mirrored { 'm' } else { 'd' })
    }

    /// What `stage` is called in what a player has learnt.
    pub(super) fn key(&self, stage: usize) -> String {
        format!("{}{}", Self::prefix(&self.id, self.is_mirrored(stage)), stage % self.half() + 1)
    }
}
