//! Every screen but the game itself, one to a file. They reach each other only by a [`Route`].

mod daily;
mod dialogs;
mod levels;
mod menus;
mod network;
mod records;
mod settings;

pub(super) use menus::Home;

use super::context::Context;
use super::navigation::{Route, Transition};
use super::screen::Screen;

/// The screen of `route`, and where it goes first.
pub(super) fn open(cx: &mut Context, route: Route) -> (Box<dyn Screen>, Transition) {
    let screen: Box<dyn Screen> = match route {
        Route::Modes(game) => Box::new(menus::Modes::new(cx, game)),
        Route::ModeOptions(setup) => Box::new(menus::ModeOptions::new(setup)),
        Route::Join(setup, seed) => Box::new(menus::Join::new(cx, &setup, seed)),
        Route::HostOrJoin => Box::new(network::HostOrJoin::new(cx)),
        Route::HostList => Box::new(network::HostList::new(cx)),
        Route::Lobby(intent, code) => {
            Box::new(network::LobbyScreen::new(cx, Some((*intent, code))))
        }
        Route::LastLobby => Box::new(network::LobbyScreen::new(cx, None)),
        Route::RoomOptions => Box::new(network::RoomOptions::default()),
        Route::Help(setup) => Box::new(menus::Help::new(setup)),
        Route::Overview => Box::new(records::Overview::default()),
        Route::HighScores(table, id) => {
            Box::new(records::HighScores::new(cx, table, id.as_deref()))
        }
        Route::Daily(game, day) => Box::new(daily::Daily::new(cx, game, day)),
        Route::Standings(setup) => Box::new(records::StandingsScreen::new(setup)),
        Route::History => Box::new(records::History::default()),
        Route::Progress => Box::new(records::Progress::default()),
        Route::GameActions(game) => Box::new(records::GameActions::new(cx, *game)),
        Route::Viewer(run, label) => Box::new(records::Viewer::new(*run, label)),
        Route::Review(run, label) => Box::new(records::Review::new(cx, *run, &label)),
        Route::Shelf(game, level) => Box::new(levels::Shelf::new(cx, game, level.as_ref())),
        Route::Share(opened) => Box::new(levels::Share::new(cx, *opened)),
        Route::Editor(editor, own) => {
            Box::new(levels::LevelEditor::new(cx, *editor, own.map(|it| *it)))
        }
        Route::Pages(game, pages) => Box::new(levels::Positions::of_pages(cx, game, pages)),
        Route::Moment(run) => Box::new(levels::Positions::new(cx, *run, None)),
        Route::Players => Box::new(settings::Players::new(cx)),
        Route::Settings => Box::new(settings::Preferences::default()),
        Route::Languages => Box::new(settings::Languages::new(cx)),
        Route::Controls => Box::new(settings::Controls::default()),
        Route::GameOptions(game) => Box::new(settings::GameOptions::new(cx, game)),
        Route::TextEntry(request) => Box::new(dialogs::TextEntry::new(cx, request)),
        Route::Question(question) => Box::new(dialogs::QuestionDialog::new(question)),
        Route::Displace(launch) => Box::new(dialogs::Displace::new(cx, launch)),
        Route::Owner { id, takes_over } => Box::new(dialogs::Owner::new(cx, id, takes_over)),
        Route::Rename(name) => return boxed(dialogs::Rename::new(cx, name)),
        Route::Safekeeping(can_install) => Box::new(dialogs::Safekeeping::new(cx, can_install)),
        Route::Storage(dropped) => return boxed(settings::StorageScreen::new(cx, dropped)),
    };
    (screen, Transition::Stay)
}

fn boxed((screen, first): (impl Screen + 'static, Transition)) -> (Box<dyn Screen>, Transition) {
    (Box::new(screen), first)
}
