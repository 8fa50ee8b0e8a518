//! The open screens, and the transitions between them.

use gridcade_kit::Run;

use crate::app::context::Context;
use crate::app::navigation::{Route, Transition};
use crate::app::play::Play;
use crate::app::screen::{Kind, Screen};
use crate::app::screens::{self, Home};
use crate::app::services::launch::{Launch, Start};
use crate::store::Slot;

#[derive(Default)]
pub(super) struct Stack {
    home: Home,
    /// The screens above the home screen.
    screens: Vec<Box<dyn Screen>>,
    pub(super) has_quit: bool,
}

impl Stack {
    pub(super) fn top(&self) -> &dyn Screen {
        self.screens.last().map_or(&self.home, |screen| &**screen)
    }

    pub(super) fn top_mut(&mut self) -> &mut dyn Screen {
        self.screens.last_mut().map_or(&mut self.home, |screen| &mut **screen)
    }

    pub(super) fn is_home(&self) -> bool {
        self.screens.is_empty()
    }

    /// The game or replay that is open, if any.
    pub(super) fn run<'a>(&'a self, cx: &'a Context) -> Option<&'a Run> {
        self.screens.iter().rev().find_map(|screen| screen.info(cx).run)
    }

    /// Makes `transition`, and any that it leads to. Returns whether another screen is on top.
    pub(super) fn go(&mut self, cx: &mut Context, mut transition: Transition) -> bool {
        if matches!(transition, Transition::Stay) {
            return false;
        }
        while !matches!(transition, Transition::Stay) {
            transition = self.step(cx, transition);
        }
        if !self.has_quit {
            self.top_mut().reveal(cx);
        }
        true
    }

    fn step(&mut self, cx: &mut Context, transition: Transition) -> Transition {
        let below_top = self.screens.len().saturating_sub(1);
        match transition {
            Transition::Stay => {}
            Transition::Back => self.truncate(cx, below_top),
            Transition::Answer(answer) => {
                self.truncate(cx, below_top);
                return self.top_mut().answered(cx, answer);
            }
            Transition::Home => self.truncate(cx, 0),
            Transition::PageRequest(page_request) => cx.page_request = Some(page_request),
            Transition::Quit => {
                self.truncate(cx, 0);
                self.has_quit = true;
            }
            Transition::Open(route) => {
                match route {
                    Route::Shelf(..) => self.close_first(cx, |kind| kind != Kind::Menu),
                    // Trying a level closes any game, and would take the editor above it along.
                    Route::Editor(..) | Route::Lobby(..) => self.close_game(cx),
                    Route::Storage(_) => self.close_first(cx, |kind| kind == Kind::Storage),
                    _ => {}
                }
                let (screen, first) = screens::open(cx, route);
                self.screens.push(screen);
                return first;
            }
            Transition::BackThen(next) => {
                self.truncate(cx, below_top);
                return *next;
            }
            Transition::Play(launch) => return self.play(cx, launch),
            Transition::Continue(id) => {
                self.close_game(cx);
                return match cx.store.resume(&id) {
                    Ok(resumed) => Transition::play(Launch::resumed(&id, resumed)),
                    Err(problem) => {
                        cx.refuse(problem);
                        Transition::Home
                    }
                };
            }
        }
        Transition::Stay
    }

    fn play(&mut self, cx: &mut Context, launch: Box<Launch>) -> Transition {
        if !launch.skips_question && self.would_displace(cx, &launch) {
            return Transition::Open(Route::Displace(launch));
        }
        match self.find(cx, |kind| kind == Kind::Lobby) {
            Some(lobby) if launch.start == Start::Networked => self.truncate(cx, lobby + 1),
            _ => self.close_game(cx),
        }
        self.screens.push(Box::new(Play::new(cx, *launch)));
        Transition::Stay
    }

    /// Whether `launch` would end a saved game, or an open one that is about to be saved.
    fn would_displace(&self, cx: &Context, launch: &Launch) -> bool {
        let (setup, origin) = (launch.run.setup(), launch.label.origin);
        let open = Kind::Game { saved_in: Some(Slot::of(setup, origin)) };
        cx.store.displaced_by(setup, origin).is_some()
            || self.screens.iter().any(|screen| screen.info(cx).kind == open)
    }

    /// One game at a time: closing another saves it, and closing a lobby hangs up.
    fn close_game(&mut self, cx: &mut Context) {
        self.close_first(cx, |kind| matches!(kind, Kind::Game { .. } | Kind::Lobby));
    }

    /// Closes the lowest screen that `is_meant`, and all above it.
    fn close_first(&mut self, cx: &mut Context, is_meant: fn(Kind) -> bool) {
        if let Some(depth) = self.find(cx, is_meant) {
            self.truncate(cx, depth);
        }
    }

    fn find(&self, cx: &Context, is_meant: fn(Kind) -> bool) -> Option<usize> {
        self.screens.iter().position(|screen| is_meant(screen.info(cx).kind))
    }

    /// Closes screens from the top until `depth` are left.
    fn truncate(&mut self, cx: &mut Context, depth: usize) {
        while self.screens.len() > depth {
            self.top_mut().leave(cx);
            self.screens.pop();
        }
    }
}
