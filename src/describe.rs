//! Games, setups and dates as a player reads them, on screen and on the command line.

use gridcade_kit::host::{Entry, Label, Origin};
use gridcade_kit::{Outcome, Purpose, Ranking, Setup, Summary, Text, Value, hud};
use jiff::ZonedDateTime;

/// A moment as it is stored: RFC 3339, to the second, with the player's offset.
pub(crate) fn date(moment: &ZonedDateTime) -> String {
    moment.strftime("%Y-%m-%dT%H:%M:%S%:z").to_string()
}

/// The day on which a game was played, where it was played.
pub(crate) fn day(label: &Label) -> String {
    label.date.chars().take(10).collect()
}

/// The day and the time of day.
pub(crate) fn day_and_time(label: &Label) -> String {
    label.date.chars().take(16).collect::<String>().replace('T', " ")
}

/// The name of a setup's mode.
pub(crate) fn mode(text: &Text, setup: &Setup) -> String {
    text.get(&format!("mode.{}", setup.mode().id))
}

/// The game and its mode.
pub(crate) fn game_and_mode(text: &Text, setup: &Setup) -> String {
    format!("{} · {}", text.get("game.name"), mode(text, setup))
}

/// The game, its mode and the options that choose its table, or in a match its opponent too.
pub(crate) fn table(text: &Text, setup: &Setup) -> String {
    let options = setup.options().filter(|(option, _)| {
        option.purpose == Purpose::Table
            || option.purpose == Purpose::Shown && setup.mode().seats > 1
    });
    options.fold(game_and_mode(text, setup), |name, (option, value)| {
        format!("{name} · {}", text.option_value(option, value))
    })
}

/// The one figure that says how a game went: its rounds, its time or its score.
pub(crate) fn result(setup: &Setup, summary: &Summary) -> String {
    match (summary.rounds, setup.mode().ranking) {
        (Some([first, second]), _) => format!("{first} - {second}"),
        (_, Ranking::Time) if summary.outcome == Some(Outcome::Won) => {
            hud::exact_clock(summary.time)
        }
        (_, Ranking::Time) => "-:--".into(),
        _ => hud::number(summary.score),
    }
}

/// What sets a game apart from an ordinary one, if anything does.
pub(crate) fn kind(text: &Text, label: &Label) -> Option<String> {
    let phrase = match label.origin {
        _ if label.practice => "kind.practice",
        Origin::Chosen => "kind.chosen",
        Origin::Race => "kind.race",
        Origin::Daily => "kind.daily",
        Origin::Bot => "kind.bot",
        _ => return None,
    };
    Some(text.get(phrase))
}

/// What an entry says beside its score: options such as the starting level, and its kind.
pub(crate) fn remarks(text: &Text, setup: &Setup, entry: &Entry) -> String {
    let shown = setup.mode().options.iter().filter(|option| option.purpose == Purpose::Shown);
    let options = shown.filter_map(|option| {
        match option.parse(&entry.options.get(option.id)?.to_string()).ok()? {
            Value::Number(number) => {
                Some(format!("{} {number}", text.get(&format!("option.{}", option.id))))
            }
            word => Some(text.option_value(option, &word)),
        }
    });
    options.chain(kind(text, &entry.label)).collect::<Vec<_>>().join(" · ")
}
