//! Where each family of rare phrases is tried.

/// A screen of the tour, a phrase that it shows, the phrases that can stand there, and their values.
///
/// In names and keys a star is any letters, and a minus leaves some out. The phrase after `then` is
/// added to each. A value that names phrases stands for the widest of them.
pub(super) type Row = (&'static str, &'static str, &'static str, &'static [&'static str]);

const NAME: &str = "Alexandra";
const FILE: &str = "tetris-marathon-2027-01-14.replay";
const HOST: &str = "play.example.org";
const BOT: &str = "option.opponent.* -*.about -*.human";
const CAUSE: &str = "cause.* flaw.*";
const OPENER: &str = "option.opener.* -*.about";
const OPTIONS_ABOUT: &str = "option.*.about preset.*.about";

pub(super) fn rows_of(part: &str) -> &'static [Row] {
    match part {
        "menus" => MENUS,
        "play" => PLAY,
        "records" => RECORDS,
        "daily" => DAILY,
        "training" => TRAINING,
        "levels" => LEVELS,
        "settings" => SETTINGS,
        "network" => NETWORK,
        _ => &[],
    }
}

#[rustfmt::skip]
const MENUS: &[Row] = &[
    ("menu-tetris-*", "option.opener.tki.about", "option.opener*.about", &[]),
    ("menu-tetris-*", "option.opener.tki", OPENER, &[]),
    ("menu-tetris-*", "option.opponent.2", "option.opponent.* -*.about", &[]),
    ("menu-tetris-*", "ladder.rung", "ladder.rung then ladder.highest", &["13", "13", "rung.figures", BOT]),
    ("menu-tetris-*", "option.difficulty.beginner", "option.difficulty.* -*.about", &[]),
    ("menu-blend-*", "preset.*.about", "preset.*.about", &[]),
    ("options-*-0", "option.level.about", OPTIONS_ABOUT, &[]),
    ("options-*-0", "ladder.rung", "ladder.rung then ladder.highest", &["13", "13", "rung.figures", BOT]),
    ("options-*-0", "option.opponent.2", "option.opponent.* -*.about", &[]),
    ("options-*-0", "option.difficulty.beginner", "option.difficulty.* -*.about", &[]),
    ("options-*-0", "option.goal.value*", "option.goal.* -*.about", &["1000"]),
    ("options-*-0", "option.opener.tki", OPENER, &[]),
    ("options-*-0", "option.side.both", "option.side.* -*.about", &[]),
    ("options-*-0", "option.bags.all", "option.bags.* -*.about", &[]),
    ("options-*-0", "option.outline.fading", "option.outline.* -*.about", &[]),
];

#[rustfmt::skip]
const PLAY: &[Row] = &[
    ("race*", "race.level", "race.ahead race.behind", &[]),
    ("results-practice", "results.ended", "mode.*.won results.won results.beaten results.drawn results.winner", &[NAME]),
    ("results-practice", "results.practice", "results.no-place results.trial results.day-over results.unfinished results.best results.best-rank results.level-helped daily.past", &[NAME, "10"]),
    ("results*", "results.next-medal", "results.medal.*", &[]),
    ("results-ladder", "results.rematch", "ladder.play online.next-match shelf.keep editor.resume", &[BOT]),
    ("results-party", "results.rounds", "ladder.harder ladder.easier ladder.new-highest", &[BOT]),
    ("results-party", "results.rounds", "online.left net.you-were-removed net.replaced net.shut-out net.host-l* net.idle net.server-refused net.server-lost net.broken", &[HOST]),
    ("results-party-rematch", "results.matches*", "results.matches*", &["12"]),
    ("results-forfeit", "program.ended", "program.not-started program.ended program.silent program.flooded program.garbled program.refused program.no-move program.illegal", &["cold-clear-2", "cause.*"]),
    ("pause", "pause.retry", "shelf.keep editor.resume", &[]),
    ("mode-tetris-finesse", "key.space", "key.* -key.left -key.right -key.keypad", &[]),
    ("touch-gestures-console", "console.ready", "console.level console.danger console.over", &["10"]),
    ("touch-gestures-console", "console.ready", "console.rows", &["feat.rows.*", "1200"]),
];

#[rustfmt::skip]
const RECORDS: &[Row] = &[
    ("history", "outcome.ended", "outcome.won outcome.lost outcome.drawn", &[]),
    ("game-actions-saved", "game-actions.saved", "game-actions.copied* game-actions.moved", &["18446744073709551615"]),
    ("game-actions-saved", "game-actions.saved", "notice.not-saved", &[FILE, "cause.*"]),
];

#[rustfmt::skip]
const DAILY: &[Row] = &[
    ("daily-first", "daily.free", "daily.no-winner", &[]),
    ("calendar-first", "daily.free", "daily.no-winner", &[]),
    ("daily-past", "date.long", "date.long", &["date.weekdays", "30", "date.months-after-a-day"]),
    ("calendar-first", "date.long", "date.long", &["date.weekdays", "30", "date.months-after-a-day"]),
    ("calendar-first", "date.month", "date.month", &["date.months", "2027"]),
];

#[rustfmt::skip]
const TRAINING: &[Row] = &[
    ("review", "lesson.*.title miss.*.title", "lesson.*.title miss.*.title coach.*.title", &[]),
    ("review", "lesson.* miss.* -*.title", "lesson.* coach.* -*.title", &[]),
    ("review-miss", "lesson.* miss.* -*.title", "lesson.perfect lesson.fatal lesson.spin lesson.four lesson.slot lesson.puzzle miss.* -*.title -*.name then cost.covers", &[]),
    ("review-finesse", "drill.* habits.just-drop", "drill.slide-* drill.tap-* habits.just-drop", &[]),
    ("review-finesse", "habits.faults*", "habits.faults*", &["21"]),
    ("review-nothing", "review.nothing", "review.thinking", &[]),
    ("opener", "option.opener.mountainous", "option.opener.* -*.about", &[]),
    ("opener-wrong", "fault.*", "opener.mirrored", &[OPENER]),
    ("opener-wrong", "fault.*", "fault.*", &["Z"]),
    ("opener-finish", "opener.finish*", "opener.finish*", &[]),
    ("opener-clean", "opener.clean", "opener.built", &[]),
    ("sandbox-no", "perfect.no", "perfect.unknown hint.* feat.*", &["12"]),
];

#[rustfmt::skip]
const LEVELS: &[Row] = &[
    ("results-level-lost", "aim.* -*.name", "aim.* -*.name", &["12"]),
    ("editor-tetris-flaw", "flaw.*", "flaw.*", &[]),
    ("share-own", "share.duplicate", "share.revert-won share.solution", &[]),
    ("fumen", "prompt.select", "positions.leap", &[]),
];

#[rustfmt::skip]
const SETTINGS: &[Row] = &[
    ("settings", "setting.controls.about", "setting.*.about share.*.about positions.*.about game-actions.*.about property.*.about brush.*.about controls.set controls.reset.about", &[]),
    ("settings*", "value.daylight", "value.arcade value.handheld value.amber value.light", &[]),
    ("game-options-*", "option.ghost.normal", "option.ghost.* -*.about", &[]),
    ("game-options-*", "option.grid.lines", "option.grid.* -*.about", &[]),
    ("game-options-*", "option.blocks.bevel", "option.blocks.* -*.about", &[]),
    ("storage.clear", "size.*", "size.*", &["999.9"]),
    ("storage-saved", "game-actions.saved", "backup.* storage.nothing-to-clear storage.no-backup storage.backing-up storage.restoring -backup.damaged -backup.not-written", &["history.jsonl", "512"]),
    ("storage-saved", "game-actions.saved", "backup.damaged backup.not-written", &["cause.*"]),
    ("notice-short", "notice.unmuted", "notice.not-* notice.damaged notice.kept-aside replay.refused level.refused link.refused program.not-started", &[FILE, CAUSE, FILE]),
    ("notice-short", "notice.unmuted", "shelf.unplayable share.not-copied", &[CAUSE]),
    ("notice-short", "notice.unmuted", "notice.* unsaved.* replay.* import.* link.* level.* fumen.* browser.* brush.on brush.off program.stand-in site.refused seed.too-large controls.full shelf.added shelf.known shelf.full shelf.*solution* shelf.updated shelf.both-kept share.copied* share.deleted share.reverted editor.cannot positions.no-drill positions.cannot host-or-join.no-modes host-list.short-code lobby.address-copied lobby.alone online.no-import net.removed net.left net.lost net.dropped net.wrong-guess net.guest-version", &[FILE, "1000"]),
];

#[rustfmt::skip]
const NETWORK: &[Row] = &[
    ("host-or-join", "host-or-join.nearby", "host-or-join.link", &[]),
    ("host-or-join", "host-or-join.nearby.about", "host-or-join.*.about", &[HOST]),
    ("host-list", "mode.party", "host-list.unknown", &[]),
    ("refused", "net.wrong-code", "net.* -net.cannot-*", &[HOST, "10.10.10"]),
    ("refused", "net.wrong-code", "net.cannot-*", &[HOST, "cause.*"]),
    ("joining", "lobby.unfamiliar.about", "lobby.knocking.*", &[]),
    ("lobby-nearby-alone", "host-list.address", "lobby.more", &["12"]),
    ("lobby-alone", "lobby.waiting", "lobby.offline lobby.host-away lobby.waiting-for", &[NAME]),
    ("lobby-nearby", "lobby.start", "lobby.rename lobby.start-without", &[NAME]),
    ("lobby.leave-versus", "online.leave.about-host", "online.leave.about", &[]),
    ("online-silent-versus", "online.silent", "online.silent lobby.offline", &[NAME]),
    ("online-lost-versus", "online.lost", "online.mismatch", &[]),
    ("online-lost-versus", "net.match-lost", "net.match-* net.mismatch", &[NAME]),
];
