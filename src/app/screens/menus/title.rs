//! The top of the home screen: the logo, and who is playing.

use gridcade_kit::paint::{Font, Rect, Style};

use crate::app::input::Command;
use crate::app::ui::{self, GAP, Ui};

/// Paints both, and returns the body that is left below.
pub(super) fn draw(ui: &mut Ui) -> Rect {
    let (page, body, name) = (ui.page(), ui.tall_body(), ui.cx.player());
    let label = ui.cx.text.get("home.playing");
    let (tag, label_place, name_place);
    if ui.is_upright() {
        ui.heading_area = page.row(12, 68);
        ui::logo(ui.canvas, page.row(12, 35));
        let left = Font::Body.width(&label) + GAP;
        let width = (left + 13 + Font::Bold.width(name) + 2 * GAP).min(body.w);
        tag = page.row(56, 22).centered(width, 22);
        label_place = tag.inset_by(GAP, 0);
        name_place = label_place.column(left, label_place.w - left);
    } else {
        ui::logo(ui.canvas, page.row(15, 45));
        tag = Rect::new(body.right() - 116, page.y + 20, 116, 36);
        label_place = tag.inset_by(GAP, 0).row(4, 13);
        name_place = tag.inset_by(GAP, 0).row(18, 14);
    }
    ui.canvas.panel(tag);
    ui.canvas.text(label_place, &label, Style::MUTED);
    ui.player(name_place, name, Style::BOLD);
    ui.hotspot(tag.centered(tag.w, tag.h.max(ui.row())), None, Some(Command::NextPlayer));
    let top = page.y + if ui.is_upright() { 86 } else { 72 } - body.y;
    body.row(top, body.h - top - 2)
}
