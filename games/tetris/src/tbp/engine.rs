//! The best bot, for any front end.

use std::cmp::Reverse;

use gridcade_kit::protocol::{Engine, Reply};
use serde_json::json;

use super::location::Move;
use super::message::{self, ToBot, ToGame};
use super::position::Position;
use crate::bot::node::Node;
use crate::bot::search::{FirstMove, Search, SearchRoot};
use crate::bot::skill::Skill;
use crate::movegen::columns::Columns;
use crate::movegen::{RotationSystem, placements};
use crate::rules::piece::Piece;
use crate::rules::ruleset::Goal;

/// A front end takes the first that its rules allow, so the best move has a few behind it.
const SUGGESTIONS: usize = 8;

/// A bot that speaks the Tetris Bot Protocol. It thinks only when it is asked for a move.
#[derive(Debug, Default)]
pub(super) struct TbpEngine {
    position: Option<Position>,
}

impl Engine for TbpEngine {
    fn greeting(&self) -> String {
        message::to_line(&json!({
            "type": "info",
            "name": "Gridcade",
            "version": env!("CARGO_PKG_VERSION"),
            "author": "The Gridcade project",
            "features": [],
        }))
    }

    fn answer(&mut self, line: &str) -> Reply {
        match message::read(line) {
            Ok(Some(message)) => self.obey(message).unwrap_or_else(Reply::Complaint),
            Ok(None) => Reply::Nothing,
            Err(error) => Reply::Complaint(format!("not a message of the protocol: {error}")),
        }
    }
}

impl TbpEngine {
    fn obey(&mut self, message: ToBot) -> Result<Reply, String> {
        let say = |message| Ok(Reply::Line(message::to_line(&message)));
        match message {
            ToBot::Rules { .. } => return say(ToGame::Ready),
            ToBot::Suggest => {
                return say(ToGame::Suggestion { moves: best_moves(self.position()?) });
            }
            ToBot::Quit => return Ok(Reply::Quit),
            ToBot::Start(start) => {
                self.position = None;
                self.position = Some(Position::started(&start)?);
            }
            ToBot::Play { played } => {
                let position = self.position()?;
                if !played.placement().is_some_and(|placement| position.play(placement)) {
                    return Err(format!("{} cannot be played", played.as_cause()));
                }
            }
            ToBot::NewPiece { piece } => self.position()?.queue.push(piece),
            ToBot::Stop => self.position = None,
            ToBot::Unknown => {}
        }
        Ok(Reply::Nothing)
    }

    fn position(&mut self) -> Result<&mut Position, String> {
        self.position.as_mut().ok_or_else(|| "there is no position: `start` comes first".into())
    }
}

/// The search's choice, and then the moves that look best at a glance.
fn best_moves(position: &Position) -> Vec<Move> {
    let Some(root) = root(position) else { return Vec::new() };
    let places = |kind| placements(&root.node.columns, Piece::modern(kind), RotationSystem::PLAIN);
    let unbiased = |placement| FirstMove { placement, bias: 0 };
    let mut first_moves: Vec<_> = position.playable().flat_map(places).map(unbiased).collect();
    let search = Search { flip: false, ..Skill::best(Goal::Survive).search };
    let best = search.choose(&root, &first_moves).map(|best| first_moves.remove(best));
    first_moves
        .sort_by_cached_key(|it| Reverse(search.judge(&root.node, it.placement, root.queue[0])));
    best.into_iter().chain(first_moves).take(SUGGESTIONS).map(|it| it.placement.into()).collect()
}

fn root(position: &Position) -> Option<SearchRoot> {
    let (reserve, queue) = match (position.hold, &position.queue[..]) {
        (_, []) => return None,
        (Some(held), queue) => (held, queue),
        (None, only @ [piece]) => (*piece, only),
        (None, [piece, rest @ ..]) => (*piece, rest),
    };
    let node = Node::new(Columns::of(&position.stack), position.streak, reserve);
    Some(SearchRoot { node, queue: queue.to_vec(), kicks: RotationSystem::PLAIN.kicks })
}
