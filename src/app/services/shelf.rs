//! The levels that can be played, built in and the player's own, as one collection.

use gridcade_kit::level::{Fingerprint, Level};
use gridcade_kit::{Cartridge, Cause, Run, State};

use crate::app::context::{BuiltIn, Context};
use crate::store::{OwnLevel, Solved};
use crate::words::{Message, printable};

/// All that is made here has one seed, so that the same position is always the same level.
pub(crate) const SEED: u64 = 0;

/// A level on the shelf.
#[derive(Clone, Copy)]
pub(crate) enum ShelfLevel<'a> {
    BuiltIn(&'a BuiltIn),
    Own(&'a OwnLevel),
    /// It came in a link, and is not stored.
    Linked(&'a Level, &'a Fingerprint),
}

impl<'a> ShelfLevel<'a> {
    pub(crate) fn find(cx: &'a Context, fingerprint: &Fingerprint) -> Option<Self> {
        let built_in = cx.built_in_levels().iter().map(Self::BuiltIn);
        let mut all = built_in.chain(cx.store.levels().iter().map(Self::Own));
        all.find(|shelved| shelved.fingerprint() == fingerprint)
    }

    /// The level on the shelf, or else the one that a link has opened.
    pub(crate) fn find_or_linked(cx: &'a Context, fingerprint: &Fingerprint) -> Option<Self> {
        let linked = cx.linked_level.as_ref().filter(|(_, own)| own == fingerprint);
        Self::find(cx, fingerprint).or(linked.map(|(level, own)| Self::Linked(level, own)))
    }

    pub(crate) const fn level(self) -> &'a Level {
        match self {
            Self::BuiltIn(BuiltIn { level, .. }) | Self::Own(OwnLevel { level, .. }) => level,
            Self::Linked(level, _) => level,
        }
    }

    pub(crate) const fn fingerprint(self) -> &'a Fingerprint {
        match self {
            Self::BuiltIn(built_in) => &built_in.fingerprint,
            Self::Own(own) => &own.fingerprint,
            Self::Linked(_, fingerprint) => fingerprint,
        }
    }

    pub(crate) const fn own(self) -> Option<&'a OwnLevel> {
        match self {
            Self::BuiltIn(_) | Self::Linked(..) => None,
            Self::Own(own) => Some(own),
        }
    }

    pub(crate) fn title(self, cx: &Context) -> String {
        match self {
            Self::BuiltIn(BuiltIn { pack, index, level, .. }) => {
                pack.title(cx.text_of(level.cartridge()), *index)
            }
            Self::Own(_) | Self::Linked(..) => title(cx, self.level()),
        }
    }

    /// How the current player has won the level, if they have.
    pub(crate) fn solved(self, cx: &Context) -> Option<Solved> {
        cx.store.scores().solved(cx.player(), self.fingerprint())
    }

    /// The next built-in level of the same game.
    pub(crate) fn next(self, cx: &'a Context) -> Option<&'a Level> {
        let levels = cx.built_in_levels();
        let place = levels.iter().position(|known| known.fingerprint == *self.fingerprint())?;
        let next = &levels.get(place + 1)?.level;
        (next.cartridge() == self.level().cartridge()).then_some(next)
    }

    /// A copy to work on, under the title that the player knows it by.
    pub(crate) fn opened(self, cx: &Context) -> OpenLevel {
        let level = self.level().clone().with_title(&self.title(cx));
        OpenLevel { level, own: self.own().cloned() }
    }
}

/// A level that has been taken off the shelf, or is not on it yet.
#[derive(Clone)]
pub(crate) struct OpenLevel {
    pub(crate) level: Level,
    /// The level as it is stored, if it is the player's own.
    pub(crate) own: Option<OwnLevel>,
}

/// The title of `level` as it is shown.
pub(crate) fn title(cx: &Context, level: &Level) -> String {
    Some(printable(level.title()))
        .filter(|title| !title.is_empty())
        .unwrap_or_else(|| cx.text.get("shelf.untitled"))
}

/// A level of `game` for the editor, from `position` or blank, with a title that no other has.
pub(crate) fn new_level(
    cx: &Context,
    game: &'static Cartridge,
    position: Option<State>,
) -> Option<OpenLevel> {
    let mut titles = (1..).map(|number: usize| cx.text.fill("shelf.new-title", &[&number]));
    let title =
        titles.find(|title| cx.store.levels().iter().all(|own| own.level.title() != title))?;
    let (mode, position) = (game.workshop?.mode(), position.unwrap_or_default());
    Some(OpenLevel {
        level: Level::from_position(&title, game, mode, position, SEED).ok()?,
        own: None,
    })
}

/// Stores `level` as a new one of the player's own.
pub(crate) fn add(cx: &mut Context, level: Level) -> Result<OwnLevel, Message> {
    let id = cx.fresh_id(level.cartridge());
    cx.store.add_level(&id, level)
}

/// Puts `level` on the shelf unless it is there already, and says so. A draft of it takes its title and solution.
pub(crate) fn keep(cx: &mut Context, level: &Level) {
    cx.store.read_levels();
    let fingerprint = level.fingerprint();
    let is_draft =
        |own: &&OwnLevel| own.fingerprint == fingerprint && own.level.solution().is_none();
    if let Some(draft) =
        cx.store.levels().iter().find(is_draft).filter(|own| own.level != *level).cloned()
    {
        let new_title =
            Some(level.title()).filter(|title| !title.is_empty()).unwrap_or(draft.level.title());
        let own = cx.store.save_level(&draft, level.clone().with_title(new_title), true);
        return cx.notify(Message::new("shelf.updated", &[&title(cx, &own.level)]));
    }
    if let Some(known) = ShelfLevel::find(cx, &fingerprint).map(|known| known.title(cx)) {
        return cx.notify(Message::new("shelf.known", &[&known]));
    }
    match add(cx, level.clone()) {
        Ok(_) => cx.notify(Message::new("shelf.added", &[&title(cx, level)])),
        Err(reason) => cx.refuse(reason),
    }
}

/// Makes `run` the solution of each of the player's own levels that it wins, and that has none.
pub(crate) fn store_solution(cx: &mut Context, run: &Run, fingerprint: &Fingerprint) {
    let unsolved =
        |own: &&OwnLevel| own.fingerprint == *fingerprint && own.level.solution().is_none();
    let solved: Vec<_> = (cx.store.levels().iter().filter(unsolved))
        .filter_map(|own| Some((own.clone(), own.level.solved_by(run)?)))
        .collect();
    for (own, level) in solved {
        cx.store.save_level(&own, level, false);
        cx.notify(Message::new("shelf.solution-stored", &[]));
    }
}

/// Copies where `run` stands, in its game's notation.
pub(crate) fn copy_position(cx: &mut Context, run: &Run) {
    let game = run.setup().cartridge();
    let written = || {
        let (workshop, mut setup) = (game.workshop?, run.setup().clone());
        setup.set_position(workshop.position_of(run.game())?).ok()?;
        Some(workshop.notation()?.write_position(&setup))
    };
    match written() {
        Some(written) => copy_written(cx, game, written),
        None => cx.refuse(Message::new("positions.cannot", &[])),
    }
}

/// Copies what a notation has `written`, or says why it could not.
pub(crate) fn copy_written(cx: &mut Context, game: &Cartridge, written: Result<String, Cause>) {
    let name = cx.text_of(game).get("notation.name");
    match written {
        Ok(text) => {
            cx.copied = Some(text);
            cx.notify(Message::new("share.copied-as", &[&name]));
        }
        Err(cause) => {
            // Notices do not know the game's own phrases.
            let cause = cause.in_words(cx.text_of(game));
            cx.refuse(Message::new("share.not-copied", &[&cause]));
        }
    }
}
