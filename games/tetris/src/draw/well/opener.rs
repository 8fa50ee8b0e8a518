//! The opener trainer in its well: the outline on the floor, and its words in the empty rows above.

use gridcade_kit::Cell;
use gridcade_kit::coach::Hint;
use gridcade_kit::paint::{Canvas, Color, Font, Hue, Rect, Style};

use super::WellView;
use crate::draw::skin;
use crate::modes::openers::OWN;
use crate::opener::build::Fault;
use crate::opener::syllabus::{BY_HEART, Help, Openers};
use crate::opener::trainer::{Mistake, Trainer};
use crate::rules::buttons::HOLD;
use crate::rules::rotation::Kicks;
use crate::rules::tetromino::Kind;

const FIRST_BAGS: u32 = 5040;
/// A narrower well has no room for words.
const NARROWEST: i32 = 80;
const PIP: i32 = 7;

impl WellView<'_> {
    /// Paints all that goes behind the pieces.
    pub(super) fn opener(&self, canvas: &mut Canvas) {
        let Some((trainer, kicks)) = self.trainer else { return };
        let outline = trainer.outline();
        self.opener_outline(canvas, &outline, trainer.help());
        let tops = outline.iter().flat_map(|(_, cells)| cells).map(|cell| cell.y + 1);
        let room = self.free_room(tops.max().unwrap_or(0));
        if room.w >= NARROWEST && !self.is_showing_a_word() {
            self.opener_words(canvas, trainer, kicks, room);
        }
    }

    fn opener_outline(&self, canvas: &mut Canvas, outline: &[(Kind, Vec<Cell>)], help: Help) {
        if help == Help::Silhouette {
            let all = Vec::from_iter(outline.iter().flat_map(|(_, cells)| cells).copied());
            all.iter().for_each(|&cell| canvas.fill(self.tiles.rect(cell), Hue::Grey.faint()));
            self.outline(canvas, &all, 1, Hue::Grey.ink());
        } else if help != Help::Nothing {
            for (kind, cells) in outline {
                let hue = skin::hue_of(*kind);
                for area in cells.iter().map(|&cell| self.tiles.rect(cell)) {
                    canvas.dither(area, hue.base(), 96);
                    if self.scene.look.patterns {
                        canvas.pattern(area.inset(area.w / 7), hue);
                    }
                }
                self.outline(canvas, cells, 1, hue.ink());
            }
        }
    }

    /// Paints what goes over the ghost: where a piece went wrong, and where the next one belongs.
    pub(super) fn opener_mistake(&self, canvas: &mut Canvas) {
        let Some((trainer, _)) = self.trainer.filter(|(it, _)| it.help() == Help::Guide) else {
            return;
        };
        let wrong = trainer.mistake.filter(|it| it.fault != Fault::Spin).and_then(|it| it.piece);
        for cell in wrong.into_iter().flat_map(|piece| piece.cells()) {
            skin::cross(canvas, self.tiles.rect(cell), Hue::Red.ink());
        }
        if let Some((_, cells)) = trainer.outline().into_iter().next() {
            self.paint_hint(canvas, &Hint::advice(cells));
        }
    }

    /// The most pressing words come first, and whatever does not fit is left out.
    fn opener_words(&self, canvas: &mut Canvas, trainer: &Trainer, kicks: Kicks, mut room: Rect) {
        let text = self.scene.text;
        let mut say = |canvas: &mut Canvas, words: &str, font: Font, color: Color| {
            let height = font.line_height() * font.line_count(words, room.w);
            if height <= room.h {
                canvas.paragraph(
                    room.row(0, height),
                    words,
                    Style::new(font, color).centered().outlined(Color::FIELD),
                );
                room = room.row(height + 3, room.h - height - 3);
            }
            room
        };
        if let Some(&is_clean) = trainer.results.last().filter(|_| trainer.rest.is_some()) {
            let (phrase, hue) =
                if is_clean { ("opener.clean", Hue::Green) } else { ("opener.built", Hue::Orange) };
            say(canvas, &text.get(phrase), Font::Large, hue.ink());
            return;
        }
        let next = trainer.next_move(kicks).filter(|_| trainer.help() == Help::Guide);
        let presses = next.as_ref().map(|(holds, route)| route.presses_to_show(*holds));
        let presses = presses.unwrap_or_default();
        let mut rest = match trainer.mistake {
            Some(mistake) => say(canvas, &self.fault(mistake), Font::Bold, Hue::Red.ink()),
            None => say(canvas, &self.opener_name(trainer), Font::Bold, Color::TEXT),
        };
        if !presses.is_empty() {
            return self.paint_presses(canvas, rest, &presses);
        }
        if trainer.mistake.is_none() {
            for words in self.opener_details(trainer) {
                rest = say(canvas, &words, Font::Body, Color::MUTED);
            }
            if trainer.syllabus.help.is_none() && rest.h >= PIP {
                pips(canvas, rest.row(0, PIP), trainer.level());
            }
        }
        if next.is_some_and(|(holds, _)| holds) && rest.h >= PIP + 24 {
            self.paint_presses(canvas, rest.row(PIP + 10, 14), &[HOLD]);
        }
    }

    fn opener_name(&self, trainer: &Trainer) -> String {
        let is_own = matches!(trainer.syllabus.openers, Openers::Own(_));
        let id = if is_own { OWN } else { &trainer.book().id };
        let name = self.scene.text.get(&format!("option.opener.{id}"));
        if trainer.is_mirrored() { self.scene.text.fill("opener.mirrored", &[&name]) } else { name }
    }

    /// In the first bag, how many bags can build it. At the end, what the finish must be.
    fn opener_details(&self, trainer: &Trainer) -> Vec<String> {
        let text = self.scene.text;
        if let Some(spin) = trainer.spin_left_in_finish() {
            return vec![text.get(if spin > 0 { "opener.finish.spin" } else { "opener.finish" })];
        }
        let Some([one, both]) = trainer.first_bags() else { return Vec::new() };
        let percent = |bags: u32| (100 * bags + FIRST_BAGS / 2) / FIRST_BAGS;
        let mirror = (both > one).then(|| text.fill("opener.share.both", &[&percent(both)]));
        [text.fill("opener.share", &[&percent(one)])].into_iter().chain(mirror).collect()
    }

    fn fault(&self, Mistake { fault, kind, .. }: Mistake) -> String {
        self.scene.text.fill(&format!("fault.{}", fault.id()), &[&kind.letter()])
    }
}

/// How well a stage is known.
fn pips(canvas: &mut Canvas, area: Rect, level: u8) {
    let row = area.centered(i32::from(BY_HEART) * (PIP + 3) - 3, PIP);
    for index in 0..BY_HEART {
        let pip = row.column(i32::from(index) * (PIP + 3), PIP);
        canvas.rounded(pip, 2, if index < level { Hue::Green.base() } else { Color::MUTED });
        if index >= level {
            canvas.rounded(pip.inset(1), 1, Color::FIELD);
        }
    }
}
