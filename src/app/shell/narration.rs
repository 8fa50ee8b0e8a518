//! What a screen reader hears. It is made from what is painted, so no screen has code for it.

use gridcade_kit::paint::{Caption, Font, Rect};
use gridcade_kit::{Outcome, Run, hud};

use crate::app::context::Context;
use crate::app::input::Hotspot;
use crate::app::screen::ScreenInfo;
use crate::app::ui::Highlight;
use crate::words::describe;

#[derive(Default)]
pub(super) struct Narrator {
    pub(super) words: String,
    /// What can be tapped, and the words on it.
    pub(super) targets: Vec<(Rect, String)>,
    /// Whether the player has done anything since the words were chosen.
    pub(super) is_asked: bool,
}

/// The text of one frame.
pub(super) struct Painted<'a> {
    pub(super) screen: &'a [Caption],
    pub(super) footer: &'a [Caption],
    pub(super) highlight: Option<Highlight>,
    pub(super) hotspots: &'a [Hotspot],
    pub(super) notices: &'a [Caption],
}

impl Narrator {
    /// Follows a frame. Figures that change by themselves, such as a clock's, are not read again.
    pub(super) fn follow(&mut self, words: String, painted: &Painted) {
        let target = |spot: &Hotspot| {
            let captions = painted.screen.iter().chain(painted.footer);
            let words: Vec<_> =
                captions.filter(|it| is_in(it, spot.area)).map(|it| it.text.as_str()).collect();
            (spot.command.is_some() && !words.is_empty()).then(|| (spot.area, words.join(", ")))
        };
        self.targets = painted.hotspots.iter().filter_map(target).collect();
        self.targets.dedup();
        let letters = |text: &str| text.replace(|it: char| !it.is_alphabetic(), "");
        if std::mem::take(&mut self.is_asked) || letters(&words) != letters(&self.words) {
            self.words = words;
        }
    }
}

/// Any notice, the screen's title, the result, and then the highlighted entry with its explanation.
/// A screen with no highlight is read whole.
pub(super) fn narrate(cx: &Context, info: ScreenInfo, painted: &Painted) -> String {
    let is_lit = |&(index, caption): &(usize, &Caption)| {
        painted.highlight.is_some_and(|lit| index >= lit.first_caption && is_in(caption, lit.area))
    };
    let (lit, mut rest): (Vec<_>, Vec<_>) = painted.screen.iter().enumerate().partition(is_lit);
    if painted.highlight.is_some() {
        let entries = painted.hotspots.iter().filter(|spot| spot.entry.is_some());
        rest.retain(|(_, caption)| !entries.clone().any(|entry| is_in(caption, entry.area)));
    }
    let (titles, rest): (Vec<_>, Vec<_>) = rest.into_iter().partition(|(_, caption)| {
        matches!(caption.font, Font::Large | Font::Huge)
            && caption.text.contains(char::is_alphabetic)
    });
    let rest = rest.into_iter().filter(|(_, it)| it.is_paragraph || painted.highlight.is_none());

    let mut parts: Vec<String> = painted.notices.iter().map(|it| it.text.clone()).collect();
    match info.run {
        Some(run) => {
            parts.push(describe::game_and_mode(cx.text_of(run.setup().cartridge()), run.setup()));
        }
        None if titles.is_empty() => parts.push("Gridcade".into()),
        None => {}
    }
    parts.extend(titles.into_iter().map(|(_, it)| it.text.clone()));
    parts.extend(info.run.filter(|_| !info.is_live()).map(|run| result(cx, run)));
    parts.extend(lit.into_iter().chain(rest).map(|(_, it)| it.text.clone()));
    parts.retain(|part| part.contains(char::is_alphanumeric));
    parts.dedup();
    let sentence = |part: &String| match part.ends_with(['.', '!', '?', '。', '！', '？']) {
        true => part.clone(),
        false => format!("{part}."),
    };
    parts.iter().map(sentence).collect::<Vec<_>>().join(" ")
}

const fn is_in(caption: &Caption, area: Rect) -> bool {
    area.contains(caption.area.x + caption.area.w / 2, caption.area.y + caption.area.h / 2)
}

fn result(cx: &Context, run: &Run) -> String {
    let (summary, text) = (run.summary(), cx.text_of(run.setup().cartridge()));
    let outcome = summary.outcome.map(|outcome| {
        text.get(if outcome == Outcome::Won { "outcome.won" } else { "outcome.lost" })
    });
    let rounds =
        (!summary.wins().is_empty()).then(|| describe::result(text, run.setup(), &summary));
    let (score, time) = (text.number(summary.score), text.stopwatch(summary.time, 3));
    let figures = text.fill("narration.result", &[&score, &time]);
    let result = outcome.into_iter().chain(rounds).chain([figures]).collect::<Vec<_>>().join(", ");
    // The result is the first seat's, who may be somebody else.
    match run.setup().seats() == 1 || run.setup().people().eq([0]) {
        true => result,
        false => format!("{}: {result}", hud::seat_name(text, run.setup(), 0)),
    }
}
