//! The screens that can be opened, each with what it needs.

use gridcade_kit::launcher::Editor;
use gridcade_kit::launcher::leaderboard::Table;
use gridcade_kit::level::Fingerprint;
use gridcade_kit::replay::Label;
use gridcade_kit::workshop::Pages;
use gridcade_kit::{Cartridge, Run, Setup};
use jiff::civil::Date;

use super::dialog::{Question, TextRequest};
use crate::app::services::launch::Launch;
use crate::app::services::shelf::OpenLevel;
use crate::net::{Code, Intent};
use crate::store::OwnLevel;

/// A screen to open.
pub(crate) enum Route {
    Modes(&'static Cartridge),
    /// Every option of a mode, an expert's included.
    ModeOptions(Setup),
    /// Who plays a match, on a chosen seed or a fresh one.
    Join(Setup, Option<u64>),
    /// Hosting or joining.
    HostOrJoin,
    /// The hosts on the local network.
    HostList,
    /// A lobby, and the matches that are played from it.
    Lobby(Box<Intent>, Code),
    /// The lobby of the room that the last launch ended in.
    LastLobby,
    /// What the room plays next.
    RoomOptions,
    Help(Setup),
    /// Every table that has an entry.
    Overview,
    /// One table, with the game of this id highlighted.
    HighScores(Table, Option<String>),
    /// The page of a day's challenge, or of today's.
    Daily(&'static Cartridge, Option<Date>),
    /// The records between people in a match mode, and its ladder.
    Standings(Setup),
    History,
    Progress,
    /// What can be done with a finished game.
    GameActions(Box<FinishedGame>),
    Viewer(Box<Run>, Label),
    Review(Box<Run>, Label),
    /// The levels, at this one or else at the first of this game's that is unsolved.
    Shelf(&'static Cartridge, Option<Fingerprint>),
    /// What can be done with a level.
    Share(Box<OpenLevel>),
    /// The level, and where it is stored if it is.
    Editor(Box<Editor>, Option<Box<OwnLevel>>),
    /// Positions in a game's own notation.
    Pages(&'static Cartridge, Box<dyn Pages>),
    /// The position at which a replay stands.
    Moment(Box<Run>),
    Players,
    /// Asks for the new name of this player.
    Rename(String),
    /// Asks whose the game with this id is. If `takes_over`, they also play on.
    Owner {
        id: String,
        takes_over: bool,
    },
    Settings,
    /// Backups and the space in use, with any backup that was dropped on the window.
    Storage(Option<String>),
    /// Offers a backup of what a browser may clear, and the home screen if the page can install itself.
    Safekeeping(bool),
    Languages,
    Controls,
    /// A game's handling and look.
    GameOptions(&'static Cartridge),
    /// A box to type in, which answers with [`Answer::Text`].
    TextEntry(TextRequest),
    /// A list of choices, which answers with [`Answer::Choice`].
    Question(Question),
    /// Asks whether a new game may end a saved one.
    Displace(Box<Launch>),
}

/// A finished game. Its replay may be gone.
pub(crate) struct FinishedGame {
    /// `None` if the game was not recorded.
    pub(crate) id: Option<String>,
    pub(crate) replay: Option<(Run, Label)>,
}
