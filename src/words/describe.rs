//! Games, setups and dates as a player reads them, on screen and on the command line.

use gridcade_kit::launcher::leaderboard::{Entry, Table};
use gridcade_kit::replay::{Label, Origin};
use gridcade_kit::{
    Cartridge, Config, OptionSpec, Purpose, Ranking, Setup, Summary, Text, Value, hud,
};
use jiff::ZonedDateTime;

use super::dates;
use super::message::Message;
use super::names::printable;
use super::system_error::system_cause;

/// A moment as it is stored: RFC 3339, to the second, with the player's offset.
pub(crate) fn date(moment: &ZonedDateTime) -> String {
    moment.strftime("%Y-%m-%dT%H:%M:%S%:z").to_string()
}

/// The day on which a game was played, where it was played. A challenge keeps its own past midnight.
pub(crate) fn day(label: &Label) -> String {
    let own = label.day.as_ref().filter(|_| label.origin != Origin::Late);
    printable(own.unwrap_or(&label.date)).chars().take(10).collect()
}

/// The day whose challenge a game is, whether it was played on that day or later.
pub(crate) fn challenge_day<'a>(setup: &Setup, label: &'a Label) -> Option<&'a str> {
    match label.origin {
        Origin::Late => label.day.as_deref(),
        _ => Table::day_of(setup, label),
    }
}

/// The name of a setup's mode.
pub(crate) fn mode(text: &Text, setup: &Config) -> String {
    text.get(&format!("mode.{}", setup.mode().id))
}

/// The game and its mode.
pub(crate) fn game_and_mode(text: &Text, setup: &Config) -> String {
    format!("{} · {}", text.get("game.name"), mode(text, setup))
}

/// The mode and the options that choose its table, or in a match against bots their level and number.
pub(crate) fn variant(text: &Text, setup: &Setup) -> String {
    let bots =
        Vec::from_iter((0..setup.seats()).filter(|&seat| setup.bot_level_of(seat).is_some()));
    let bots = bots.first().map(|&seat| match (hud::seat_name(text, setup, seat), bots.len()) {
        (name, 1) => name,
        (name, count) => text.fill("value.several", &[&name, &count]),
    });
    let words = [mode(text, setup)].into_iter().chain(hud::table_words(text, setup));
    words.chain(bots).collect::<Vec<_>>().join(" · ")
}

/// The game and its [`variant`].
pub(crate) fn game_and_variant(text: &Text, setup: &Setup) -> String {
    format!("{} · {}", text.get("game.name"), variant(text, setup))
}

/// The name of a high-score table.
pub(crate) fn table(text: &Text, table: &Table) -> String {
    table.day().map_or_else(
        || game_and_variant(text, table.setup()),
        |day| challenge(text, &dates::of_stored(text, day)),
    )
}

/// A game's challenge of `day`, which is already in words.
pub(crate) fn challenge(text: &Text, day: &str) -> String {
    format!("{} · {} {day}", text.get("game.name"), text.get("kind.daily"))
}

/// What sets a day's challenge apart: its preset or its switches, or else its mode.
pub(crate) fn challenge_rules(text: &Text, setup: &Setup) -> String {
    let switches = setup.mode().options.iter().filter(|it| it.is_switch && setup.is_on(it.id));
    let names: Vec<String> = switches.map(|it| text.get(&format!("option.{}", it.id))).collect();
    match setup.preset() {
        Some(preset) if names.len() > 1 => text.get(&format!("preset.{}", preset.id)),
        _ if names.is_empty() => mode(text, setup),
        _ => names.join(" + "),
    }
}

/// What a saved game is of: a mode, or a day's challenge, without the year.
pub(crate) fn saved_game(text: &Text, setup: &Setup, label: &Label) -> String {
    let day = challenge_day(setup, label).and_then(|day| day.parse().ok());
    day.map_or_else(
        || game_and_mode(text, setup),
        |day| challenge(text, &dates::without_year(text, day)),
    )
}

/// The one figure that says how a game went: its rounds, or what it is ranked by.
pub(crate) fn result(text: &Text, setup: &Setup, summary: &Summary) -> String {
    let ranking = setup.mode().ranking;
    figure(text, ranking, &summary.wins(), ranking.measure(summary))
}

/// A [`result`], from the rounds that each seat won and the measure of the game.
pub(crate) fn figure(text: &Text, ranking: Ranking, wins: &[u8], measure: Option<u64>) -> String {
    match measure {
        _ if !wins.is_empty() => {
            let between = if wins.len() > 2 { "-" } else { " - " };
            wins.iter().map(u8::to_string).collect::<Vec<_>>().join(between)
        }
        None if ranking.is_timed() => "-:--".into(),
        _ => hud::measure(text, ranking, measure.unwrap_or(0)),
    }
}

/// An option's value. A time is given in frames too, at 60 a second, as players compare it.
pub(crate) fn option_value(text: &Text, option: &OptionSpec, value: &Value) -> String {
    let plain = text.option_value(option, value);
    match *value {
        Value::Number(ms) if option.is_millis && ms > 0 => {
            let tenths = (u64::from(ms) * 6 + 5) / 10;
            text.fill("value.frames", &[&plain, &text.decimal(tenths, 1)])
        }
        _ => plain,
    }
}

/// The phrase that names a game's own settings.
pub(crate) fn game_options(game: &Cartridge) -> &'static str {
    let mut options = game.modes.iter().flat_map(|mode| mode.options);
    if options.any(|option| option.purpose == Purpose::Handling) {
        "game-options.title"
    } else {
        "game-options.look"
    }
}

/// What sets a game apart from an ordinary one, if anything does.
pub(crate) fn kind(text: &Text, origin: Origin, is_practice: bool) -> Option<String> {
    let phrase = match origin {
        _ if is_practice => "kind.practice",
        Origin::Chosen => "kind.chosen",
        Origin::Race => "kind.race",
        Origin::Daily => "kind.daily",
        Origin::Late => "kind.late",
        Origin::Bot => "kind.bot",
        Origin::Level => "kind.level",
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
    options
        .chain(kind(text, entry.label.origin, entry.label.practice))
        .collect::<Vec<_>>()
        .join(" · ")
}

/// Where the export that was to be called `name` went, or why it failed.
pub(crate) fn export(name: &str, saved: std::io::Result<String>) -> Result<Message, Message> {
    match saved {
        Ok(place) => Ok(Message::new("game-actions.saved", &[&place])),
        Err(cause) => Err(Message::new("notice.not-saved", &[&name]).because(system_cause(&cause))),
    }
}

/// A number of bytes, in the largest unit that it fills.
pub(crate) fn size(text: &Text, bytes: u64) -> String {
    let tenths = |unit: u64| text.decimal((bytes / (unit / 20)).div_ceil(2), 1);
    match bytes {
        0..1_000_000 => text.fill("size.kilobytes", &[&bytes.div_ceil(1000)]),
        1_000_000..1_000_000_000 => text.fill("size.megabytes", &[&tenths(1_000_000)]),
        _ => text.fill("size.gigabytes", &[&tenths(1_000_000_000)]),
    }
}
