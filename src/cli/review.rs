//! `replay --review`.

use gridcade_kit::Run;
use gridcade_kit::task::block_on;
use serde_json::{Value as Json, json};

use super::failure::{CommandResult, Failure};
use super::output::{english, print_json};

/// Prints the lessons that Review would show `player`.
pub(super) fn print(mut run: Run, player: &str) -> CommandResult {
    let (game, mode) = (run.setup().cartridge(), run.setup().mode().id);
    let refusal = || Failure::Failed(format!("{} {mode} has no review", game.id));
    let text = english(game);
    for lesson in block_on(run.review(player).ok_or_else(refusal)?) {
        run.jump_to(lesson.at);
        let (state, seat) = (Json::from(run.state()), lesson.played.seat);
        let mut line = json!({
            "time": lesson.at.time,
            "seat": seat,
            "reason": lesson.reason.split_once('.').map_or(lesson.reason, |(_, id)| id),
            "title": lesson.title(&text),
            "text": lesson.explanation(&text),
            "played": lesson.played.cells,
            "better": lesson.better.cells,
            "later": lesson.better.later,
        });
        // Only a match of three or four lists its wells.
        let of_two = if seat == 0 { &state } else { &state["rival"] };
        if let Some(board) = state["wells"].get(usize::from(seat)).unwrap_or(of_two).get("board") {
            line["board"] = board.clone();
        }
        print_json(&line)?;
    }
    Ok(())
}
