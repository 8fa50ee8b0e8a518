//! The first page of the results: who won, the figure that counts, and a sentence on what it earned.

use gridcade_kit::paint::{Color, Font, Hue, Rect, Style};
use gridcade_kit::replay::Origin;
use gridcade_kit::{Medal, Occupant, Outcome, Ranking, Summary, Text, hud};

use super::{choices, podium};
use crate::app::context::Context;
use crate::app::play::program::SeatedProgram;
use crate::app::play::session::Session;
use crate::app::services::ladder;
use crate::app::ui::{self, STRONG, Ui};
use crate::net::{Match, MatchEnd};
use crate::store::Solved;
use crate::words::describe;

fn is_personal_best(cx: &Context, session: &Session) -> bool {
    let best = cx.store.board().best_of(&session.best.table, &session.best.owner);
    best.is_some_and(|best| best.id == session.id)
}

/// Whether the game has beaten something: an earlier best, the table's leader, or a medal's target.
pub(super) fn is_record(cx: &Context, session: &Session) -> bool {
    let takes_the_lead = !session.best.is_first_game() && cx.store.rank_of(&session.id) == Some(1);
    is_personal_best(cx, session)
        && (session.best.summary.is_some() || takes_the_lead || new_medal(session).is_some())
}

/// Whether the game is a record, or a match that someone at this machine has won.
pub(super) fn celebrates(cx: &Context, session: &Session, summary: &Summary) -> bool {
    let setup = session.run.setup();
    let is_won_here = setup.people().any(|seat| summary.winner() == Some(seat));
    is_record(cx, session) || setup.seats() > 1 && is_won_here && !session.label.practice
}

/// The medal that this game has won for the first time.
pub(super) fn new_medal(session: &Session) -> Option<Medal> {
    let earned = session.run.setup().medal_for(&session.run.summary());
    earned.filter(|_| session.is_ranked() && earned > session.best.medal())
}

pub(super) fn draw(ui: &mut Ui, area: Rect, session: &Session, summary: &Summary) {
    let (cx, setup) = (ui.cx, session.run.setup());
    let text = cx.text_of(setup.cartridge());
    let net_match = session.net_match(&cx.network);
    let (headline, color) = match net_match.and_then(Match::ending) {
        Some(MatchEnd::Lost(_)) => (text.get("online.lost"), Hue::Red.ink()),
        Some(MatchEnd::Mismatch) => (text.get("online.mismatch"), Hue::Red.ink()),
        _ => headline(cx, text, session, summary),
    };
    ui.canvas.text(area.row(0, 24), &headline, Style::LARGE.color(color).centered().may_be_cut());
    let title = session.shelf_level(cx).map(|shelved| shelved.title(cx));
    let title = title.unwrap_or_else(|| describe::table(text, &session.best.table));
    ui.canvas.text(area.row(26, 12), &title, Style::MUTED.centered().may_be_cut());

    let forfeit = session.program.as_ref().and_then(SeatedProgram::forfeit);
    if let Some(trouble) = forfeit.or_else(|| net_match?.trouble()) {
        let style = Style::BOLD.centered().may_be_cut();
        return ui.label(area.row(42, area.h - 42), &trouble.in_words(text), Font::Bold, style);
    }
    if !summary.wins().is_empty() {
        let news = next_match(cx, session).or_else(|| next_opponent(text, session));
        let style = if news.is_some() { Style::BODY.color(Color::ACCENT) } else { Style::MUTED };
        let line = news.unwrap_or_else(|| text.get("results.rounds"));
        let height = 12 * Font::Body.line_count(&line, area.w).min(3);
        podium::draw(ui, area.row(40, area.h - 44 - height), session, summary);
        let foot = area.row(area.h - 2 - height, height);
        ui.canvas.paragraph(foot, &line, style.centered().may_be_cut());
        return;
    }
    let stage = area.row(42, area.h - 92);
    let (color, style) = match is_record(cx, session) {
        true => {
            ui::rays(ui.canvas, stage);
            (Color::ACCENT, STRONG)
        }
        false => (Color::TEXT, Style::BOLD),
    };
    draw_result(ui, stage.centered(stage.w, 48), session, summary, color);
    let meaning = || text.find(&format!("mode.{}.score", setup.mode().id)).map(str::to_owned);
    let sentence =
        next_match(cx, session).or_else(meaning).unwrap_or_else(|| place(cx, session, summary));
    let said = lines(area.row(area.h - 48, 24), Font::Bold, &sentence);
    ui.canvas.paragraph(said, &sentence, style.centered().may_be_cut());
    draw_goal(ui, area.row(area.h - 24, 24), session);
}

/// The figure that counts. An unsolved level has none, and shows its goal. A race that was not finished
/// shows how long it lasted.
fn draw_result(ui: &mut Ui, area: Rect, session: &Session, summary: &Summary, color: Color) {
    let (setup, is_won) = (session.run.setup(), summary.outcome == Some(Outcome::Won));
    let (text, ranking) = (ui.cx.text_of(setup.cartridge()), setup.mode().ranking);
    let (result, color) = match session.level {
        Some(_) if is_won => (text.stopwatch(summary.time, 1), color),
        Some(_) => {
            let draft = setup.cartridge().workshop.and_then(|workshop| workshop.draft(setup));
            let goal = draft.map(|draft| draft.goal(text)).unwrap_or_default();
            return ui.label(area, &goal, Font::Large, Style::LARGE.color(Color::MUTED).centered());
        }
        None if ranking.is_timed() && ranking.measure(summary).is_none() => {
            (text.stopwatch(summary.time, 1), Color::MUTED)
        }
        None => (describe::result(text, setup, summary), color),
    };
    ui.canvas.text(area, &result, Style::new(Font::Huge, color).centered());
}

/// The middle of `area`, as high as the one or two lines that `words` take in it.
fn lines(area: Rect, font: Font, words: &str) -> Rect {
    area.centered(area.w, 12 * font.line_count(words, area.w).clamp(1, 2))
}

fn headline(cx: &Context, text: &Text, session: &Session, summary: &Summary) -> (String, Color) {
    let setup = session.run.setup();
    let is_bot = |seat| !matches!(setup.occupant(seat), Occupant::Person | Occupant::Remote);
    let (phrase, color) = match (summary.outcome, summary.winner()) {
        _ if is_record(cx, session) => ("results.new-best", Color::ACCENT),
        (None, _) => ("results.ended", Color::TEXT),
        (_, Some(seat)) if setup.seats() > 1 => {
            let phrase = match is_bot(seat) {
                true if setup.seats() == 2 => "results.beaten",
                false if setup.people().eq([seat]) => "results.won",
                _ => "results.winner",
            };
            let color =
                cx.seat_hues(setup).get(usize::from(seat)).map_or(Color::TEXT, |hue| hue.ink());
            return (text.fill(phrase, &[&hud::seat_name(text, setup, seat)]), color);
        }
        (Some(Outcome::Won), _) if session.level.is_some() => ("results.solved", Hue::Green.ink()),
        (Some(Outcome::Won), _) => {
            let own = text.find(&format!("mode.{}.won", setup.mode().id));
            return (own.map_or_else(|| text.get("results.won"), str::to_owned), Hue::Green.ink());
        }
        _ if session.is_shared() || session.is_networked => ("results.drawn", Color::TEXT),
        _ => ("results.lost", Hue::Red.ink()),
    };
    (text.get(phrase), color)
}

/// After a network match: how things stand for a rematch, or else who gave up.
fn next_match(cx: &Context, session: &Session) -> Option<String> {
    let (net_match, setup) = (session.net_match(&cx.network)?, session.run.setup());
    let text = cx.text_of(setup.cartridge());
    if let Some(closed) = &cx.network.room()?.closed {
        return Some(closed.in_words(text));
    }
    if let Some(name) = cx.network.awaited() {
        return Some(text.fill("lobby.waiting-for", &[&name]));
    }
    let lobby = cx.network.lobby()?;
    if !lobby.is_rematch_of(setup) {
        let next = lobby.members.iter().filter(|member| member.plays_next);
        let names: Vec<&str> = next.map(|member| member.name.as_str()).collect();
        let mode = describe::game_and_mode(cx.text_of(lobby.setup.cartridge()), &lobby.setup);
        return Some(text.fill("online.next", &[&mode, &names.join(", ")]));
    }
    if let Some(eager) = lobby.members.iter().find(|member| member.is_ready) {
        return Some(text.fill("online.wants-rematch", &[&eager.name]));
    }
    let (_, quitter) =
        (0..).zip(net_match.players()).find(|&(seat, _)| net_match.has_left(seat))?;
    let phrase = match lobby.members.iter().find(|member| Some(member.id) == quitter.member) {
        Some(member) if !member.is_away => "online.gave-up",
        _ => "online.left",
    };
    Some(text.fill(phrase, &[&quitter.name]))
}

/// After a match against a bot: a win that is the highest yet, or whom to play next.
fn next_opponent(text: &Text, session: &Session) -> Option<String> {
    if session.is_highest_win {
        return Some(text.get("ladder.new-highest"));
    }
    let (setup, rung) = (session.run.setup(), choices::other_rung(session)?);
    let phrase = if Some(rung) > setup.rung() { "ladder.harder" } else { "ladder.easier" };
    Some(text.fill(phrase, &[&ladder::name(text, setup, rung)]))
}

/// The place that the game earned, or why it has none.
fn place(cx: &Context, session: &Session, summary: &Summary) -> String {
    let (setup, name) = (session.run.setup(), &session.best.owner);
    let text = cx.text_of(setup.cartridge());
    if let Some(level) = &session.level {
        return match cx.store.scores().solved(name, level) {
            _ if session.is_trial => text.get("results.trial"),
            Some(Solved::In(time)) => text.fill("results.level-best", &[&text.stopwatch(time, 1)]),
            Some(Solved::Helped) => text.get("results.level-helped"),
            None => text.get("results.level-unsolved"),
        };
    }
    let is_unfinished =
        setup.mode().ranking == Ranking::Time && summary.outcome != Some(Outcome::Won);
    let is_best = is_personal_best(cx, session);
    match cx.store.rank_of(&session.id) {
        _ if is_best && !is_record(cx, session) => text.fill("results.first", &[&name]),
        Some(1) => text.fill("results.record", &[&name]),
        Some(rank) if is_best => text.fill("results.best-rank", &[&name, &rank]),
        Some(rank) => text.fill("results.rank", &[&rank, &name]),
        None if is_best => text.fill("results.best", &[&name]),
        None if session.label.practice => text.get("results.practice"),
        None if !setup.is_ranked() => text.get("results.unranked"),
        None if is_unfinished => text.get("results.unfinished"),
        None if summary.score == 0 || !session.run.has_moves() => text.get("results.no-score"),
        None if session.label.origin == Origin::Late => text.get("daily.past"),
        None if cx.store.board().top(&session.best.table).is_empty() => {
            text.get("results.day-over")
        }
        None => text.get("results.no-place"),
    }
}

/// The medal won or the next to aim for, with the streak or the rival's result.
fn draw_goal(ui: &mut Ui, area: Rect, session: &Session) {
    let (cx, setup) = (ui.cx, session.run.setup());
    let text = cx.text_of(setup.cartridge());
    let won = new_medal(session);
    let medals = setup.medals().filter(|_| session.is_ranked());
    let next = medals.and_then(|medals| medals.next(won.or(session.best.medal())));
    let mut parts = Vec::new();
    if let Some(medal) = won {
        parts.push(text.get(&format!("results.{}", ui::medal_phrase(medal))));
    } else if let Some(next) = next {
        parts.push(ui::medal_aim(text, setup, next));
    }
    if session.label.origin == Origin::Daily {
        let (owner, today) = (&session.best.owner, cx.date().date());
        let days = cx.store.streak(owner, setup.cartridge().id, today).length;
        parts.push(text.plural("daily.streak", days.into(), &[&days]));
    }
    if session.label.origin == Origin::Late {
        parts.push(text.get("kind.late"));
    }
    if let Some(rival) = &session.rival {
        parts.push(text.fill("results.rival", &[&describe::result(text, setup, &rival.result)]));
    }
    let (line, medal) = (parts.join(" · "), won.or(next.map(|(medal, _)| medal)));
    let indent = if medal.is_some() { 16 } else { 0 };
    let place = area.centered((Font::Body.width(&line) + indent).min(area.w), area.h);
    if let Some(medal) = medal {
        ui::medal(ui.canvas, place.column(0, 12), medal, won.is_some());
    }
    let style = if won.is_some() { Style::BODY.color(Color::ACCENT) } else { Style::MUTED };
    ui.canvas.paragraph(
        lines(place.column(indent, place.w - indent), Font::Body, &line),
        &line,
        style,
    );
}
