//! `settings.json` in storage. A file that a person wrote is never replaced by one that says less.

use super::files::names::SETTINGS;
use super::files::{Files, Result};
use crate::games::Games;
use crate::settings::{Problem, Settings, SettingsText, Unreadable};
use crate::words::Message;
use crate::words::text_file::{decode, decode_lossy};

pub(super) const MAX_BYTES: usize = 1 << 20;

enum Found {
    Nothing,
    /// An empty file, or one that is not understood and mentions no setting.
    Garbage,
    /// With the reason why it must be left as it is, if there is one.
    Settings(SettingsText, Option<Message>),
}

/// The stored settings, and what is wrong with them. Where the file fails to say who is playing,
/// that is whoever `played_last`.
pub(super) fn read(
    files: &Files,
    games: Games,
    played_last: impl FnOnce() -> Option<String>,
) -> (Settings, Vec<Message>) {
    let (mut settings, problems, fault, is_understood) = match find(files, games) {
        Ok(Found::Settings(text, fault)) => {
            let (settings, problems) = text.settings();
            (settings, problems, fault, text.is_parsed())
        }
        found => (Settings::new(games), Vec::new(), found.err(), false),
    };
    let has_chosen = settings.name != settings.players()[0].name;
    let is_in_doubt = !is_understood || problems.iter().any(Problem::may_hide_the_player);
    if let Some(name) = (is_in_doubt && !has_chosen).then(played_last).flatten() {
        if !is_understood {
            settings.rename_player(&settings.name.clone(), &name);
        }
        settings.switch_to(&name);
    }
    (settings, fault.map_or_else(|| problems.iter().map(Problem::message).collect(), |it| vec![it]))
}

/// The text of the file after `change`, over whatever an editor or another copy has put in it. It
/// is `None` if nothing changes. A file that is missing or garbage starts from `fallback`.
pub(super) fn edited(
    files: &Files,
    fallback: &Settings,
    change: impl FnOnce(&mut Settings),
    tell: impl Fn(Message),
) -> Result<Option<String>> {
    let found = find(files, fallback.games)?;
    let stored = match &found {
        Found::Settings(_, Some(fault)) => return Err(fault.clone()),
        Found::Settings(text, None) => Some(text.settings().0),
        Found::Nothing | Found::Garbage => None,
    };
    let mut wanted = stored.as_ref().unwrap_or(fallback).clone();
    change(&mut wanted);
    if stored.as_ref() == Some(&wanted) {
        return Ok(None);
    }
    if files.stat(SETTINGS)?.is_some_and(|stat| stat.is_read_only) {
        return Err(Message::new("notice.settings-read-only", &[&SETTINGS]));
    }
    if matches!(found, Found::Garbage) {
        tell(Message::new("notice.settings-garbage", &[&SETTINGS, &files.keep_aside(SETTINGS)?]));
    }
    let text = match found {
        Found::Settings(text, _) => text.edit(&wanted),
        Found::Nothing | Found::Garbage => SettingsText::write_new(&wanted),
    };
    match text.map_err(|cause| cause.message(SETTINGS))? {
        text if text.len() > MAX_BYTES => Err(too_large()),
        text => Ok(Some(text)),
    }
}

/// Why the file cannot be changed, if it cannot.
pub(super) fn check_writable(files: &Files, settings: &Settings) -> Result<()> {
    edited(&files.scratch_copy(), settings, |settings| settings.muted ^= true, |_| {})?;
    files.check_access(SETTINGS)
}

/// The settings of a backup, if it has any that are understood. What is wrong with them goes to `notices`.
pub(super) fn of_backup(
    files: &Files,
    games: Games,
    notices: &mut Vec<Message>,
) -> Result<Option<Settings>> {
    let Found::Settings(text, fault) = find(files, games)? else { return Ok(None) };
    if text.unreadable() == Some(Unreadable::Newer) {
        return Err(Message::new("backup.newer", &[]));
    }
    if !text.is_parsed() {
        notices.extend(fault.map(|_| Message::new("backup.left-out", &[&SETTINGS])));
        return Ok(None);
    }
    let (settings, problems) = text.settings();
    notices.extend(problems.iter().map(Problem::message));
    Ok(Some(settings))
}

fn too_large() -> Message {
    Message::new("notice.settings-too-large", &[&SETTINGS])
}

fn find(files: &Files, games: Games) -> Result<Found> {
    let Some(bytes) = files.read_up_to(SETTINGS, MAX_BYTES)? else { return Ok(Found::Nothing) };
    if bytes.len() > MAX_BYTES {
        return Err(too_large());
    }
    let decoded = decode_lossy(&bytes);
    let text = SettingsText::parse(games, &decoded);
    let is_broken = text.unreadable().is_some_and(|cause| cause != Unreadable::Newer);
    if decoded.trim().is_empty() || is_broken && !SettingsText::mentions_a_setting(games, &decoded)
    {
        return Ok(Found::Garbage);
    }
    let fault = match decode(&bytes) {
        Ok(_) => text.unreadable().map(|cause| cause.message(SETTINGS)),
        Err(error) => Some(Message::new("notice.settings-encoding", &[&SETTINGS, &error.line])),
    };
    Ok(Found::Settings(text, fault))
}
