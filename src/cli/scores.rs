//! `gridcade scores`.

use std::sync::Arc;

use gridcade_kit::launcher::leaderboard::{Entry, Table};
use gridcade_kit::{Cartridge, Medal, Purpose, Ranking, Setup, SetupError, Text};
use serde_json::{Value as Json, json};
use unicode_width::UnicodeWidthStr;

use super::args::ScoresArgs;
use super::failure::CommandResult;
use super::output::{english, print_line, print_pretty_json};
use crate::games::GAMES;
use crate::platform::disk::Disk;
use crate::store::{self, Tables};
use crate::words::{composed, describe};

/// An entry as a table lists it.
struct Row<'a> {
    /// From 1. A player's best has none if it is not among the first ten.
    rank: Option<usize>,
    entry: &'a Entry,
}

/// Prints whatever can be read. A file at fault is left as it is, and then reported.
pub(super) fn print(disk: &Disk, arguments: &ScoresArgs) -> CommandResult {
    let modes = chosen_modes(arguments)?;
    let peek = if arguments.json { store::peek_all_scores } else { store::peek_scores };
    let (scores, fault) = peek(Arc::new(disk.clone()), GAMES);
    let board = &scores.board;
    let player = arguments.player.as_deref().map(|typed| meant_player(disk, board, typed));
    let mut tables = Vec::new();
    for table in board.tables(GAMES) {
        let rows = rows(board, &table, player.as_deref());
        if !rows.is_empty() && modes.iter().any(|mode| mode.has_mode_of(table.setup())) {
            tables.push((table, rows));
        }
    }
    if arguments.json {
        let entries = tables
            .iter()
            .flat_map(|(table, rows)| rows.iter().map(move |row| row_json(disk, table, row)));
        print_pretty_json(&entries.collect())?;
    } else if !tables.is_empty() {
        tables.iter().try_for_each(|(table, rows)| print_table(table, rows))?;
    } else if !modes.iter().any(|setup| setup.is_ranked()) {
        print_line("That mode has no high scores.")?;
    } else if let Some(player) = player {
        print_line(&format!("No scores by {player} yet."))?;
    } else {
        print_line("No scores yet.")?;
    }
    fault.map_or(Ok(()), |fault| Err(fault.into()))
}

fn chosen_modes(arguments: &ScoresArgs) -> Result<Vec<Setup>, SetupError> {
    let game = arguments.game.as_ref().map(|game| Cartridge::find(GAMES, game)).transpose()?;
    Ok(match (game, &arguments.mode) {
        (Some(game), Some(mode)) => vec![Setup::for_mode(game, mode)?],
        (Some(game), None) => Setup::all(game).collect(),
        (None, _) => GAMES.iter().flat_map(|game| Setup::all(game)).collect(),
    })
}

/// The name that `typed` stands for, among the players and the names in the tables.
fn meant_player(disk: &Disk, board: &Tables, typed: &str) -> String {
    let (mut settings, _) = store::peek_settings(Arc::new(disk.clone()), GAMES);
    for name in board.entries().into_iter().flat_map(Entry::names) {
        settings.adopt(name);
    }
    composed(settings.find_player(typed).unwrap_or(typed))
}

fn rows<'a>(board: &'a Tables, table: &Table, player: Option<&str>) -> Vec<Row<'a>> {
    let top = (1..).zip(board.top(table));
    let mut rows: Vec<Row> = top.map(|(rank, entry)| Row { rank: Some(rank), entry }).collect();
    if let Some(player) = player {
        rows.retain(|row| row.entry.names().any(|name| name == player));
        if rows.is_empty() {
            rows.extend(board.best_of(table, player).map(|entry| Row { rank: None, entry }));
        }
    }
    rows
}

fn medal(entry: &Entry) -> Option<&'static str> {
    Some(match entry.setup(GAMES)?.medal_for(&entry.summary)? {
        Medal::Bronze => "bronze",
        Medal::Silver => "silver",
        Medal::Gold => "gold",
    })
}

fn row_json(disk: &Disk, table: &Table, &Row { rank, entry }: &Row) -> Json {
    let replay = disk.path(&store::names::replay(&entry.id)).ok().filter(|path| path.exists());
    let mut json = json!({
        "game": table.setup().cartridge().id,
        "mode": table.setup().mode().id,
        "options": entry.options,
        "daily": table.day().is_some(),
        "rank": rank,
        "name": entry.name,
        "score": entry.summary.score,
        "time": entry.summary.time,
        "medal": medal(entry),
        "rules": entry.rules.unwrap_or(1),
        "date": entry.label.date,
        "origin": entry.label.origin,
        "replay": replay.map(|path| path.to_string_lossy().into_owned()),
    });
    if let Some(day) = table.day() {
        json["day"] = day.into();
    }
    json
}

fn print_table(table: &Table, rows: &[Row]) -> CommandResult {
    let text = english(table.setup().cartridge());
    print_line(&title(table))?;
    let name_width = rows.iter().map(|row| row.entry.name.width()).max().unwrap_or(0);
    for &Row { rank, entry } in rows {
        let rank = rank.map_or_else(|| "-".into(), |rank| rank.to_string());
        let name = entry.name.clone() + &" ".repeat(name_width - entry.name.width());
        let score = text.number(entry.summary.score);
        let time = text.stopwatch(entry.summary.time, 3);
        let day = describe::day(&entry.label);
        let remarks = remarks(&text, table.setup(), entry);
        print_line(
            format!("{rank:>4}  {name}  {score:>10}  {time:>11}  {day}  {remarks}").trim_end(),
        )?;
    }
    Ok(())
}

/// The words that choose the table on the command line.
fn title(table: &Table) -> String {
    let setup = table.setup();
    let mut title = format!("{} {}", setup.cartridge().id, setup.mode().id);
    if let Some(day) = table.day() {
        return format!("{title} (daily challenge of {day})");
    }
    for (option, value) in setup.options().filter(|(option, _)| option.purpose == Purpose::Table) {
        if !option.is_switch || setup.is_on(option.id) {
            title += &format!(" {}={value}", option.id);
        }
    }
    title
}

fn remarks(text: &Text, setup: &Setup, entry: &Entry) -> String {
    let mut remarks = Vec::new();
    if setup.mode().ranking == Ranking::Grade {
        let counts = entry.summary.counts.iter();
        for count in counts.filter(|count| ["grade", "level"].contains(&&*count.id)) {
            remarks.push(format!("{} {}", count.id, text.count_value(count)));
        }
    }
    remarks.extend(medal(entry).map(str::to_owned));
    remarks.push(describe::remarks(text, setup, entry));
    remarks.retain(|remark| !remark.is_empty());
    remarks.join(" · ")
}
