//! The lines of the editor's settings.

use gridcade_kit::OptionSpec;
use gridcade_kit::launcher::Editor;
use gridcade_kit::level::Level;
use gridcade_kit::workshop::Property;

use crate::app::context::Context;
use crate::app::navigation::TextRequest;
use crate::app::services::shelf;
use crate::app::ui;
use crate::words::describe;

pub(super) enum Row {
    Title,
    Property(Property),
    Option(&'static OptionSpec),
    Clear,
    Share,
}

impl Row {
    pub(super) fn all(cx: &Context, editor: &Editor) -> Vec<Self> {
        let (setup, game) = (editor.level().config(), editor.level().cartridge());
        let properties = editor.draft().properties(cx.text_of(game));
        let chosen = game.workshop.map(|workshop| workshop.options()).unwrap_or_default();
        let options = setup.mode().options.iter().filter(|option| chosen.contains(&option.id));
        let own = properties.into_iter().map(Self::Property).chain(options.map(Self::Option));
        [Self::Title].into_iter().chain(own).chain([Self::Clear, Self::Share]).collect()
    }

    /// The phrase of the row's label. With `.about`, it is that of its explanation.
    pub(super) fn phrase(&self) -> String {
        match self {
            Self::Title => "editor.name".into(),
            Self::Property(property) => format!("property.{}", property.id),
            Self::Option(option) => format!("option.{}", option.id),
            Self::Clear => "editor.clear".into(),
            Self::Share => "share.title".into(),
        }
    }

    /// The row's value, or `None` if the row is a button.
    pub(super) fn value(&self, cx: &Context, editor: &Editor) -> Option<String> {
        let setup = editor.level().config();
        let text = cx.text_of(editor.level().cartridge());
        match self {
            Self::Title => Some(shelf::title(cx, editor.level())),
            Self::Property(property) => Some(property.value.clone()),
            Self::Option(option) => {
                Some(describe::option_value(text, option, setup.value(option.id)?))
            }
            Self::Clear | Self::Share => None,
        }
    }

    /// How to ask for the row's value, if that is typed.
    pub(super) fn request(&self, cx: &Context, editor: &Editor) -> Option<TextRequest> {
        let (letters, longest) = match self {
            Self::Title => (None, Level::MAX_TITLE),
            Self::Property(Property { typed: Some((letters, longest)), .. }) => {
                (Some(*letters), *longest)
            }
            _ => return None,
        };
        let request =
            TextRequest::new(cx.text_of(editor.level().cartridge()), &self.phrase(), longest);
        Some(TextRequest {
            letters,
            keys: cx.text.find("name.letters"),
            ..request.with_text(self.value(cx, editor)?)
        })
    }

    pub(super) fn write(&self, editor: &mut Editor, text: &str) {
        match self {
            Self::Title => editor.set_title(text),
            Self::Property(property) => editor.edit(|draft| draft.write(property.id, text)),
            _ => {}
        }
    }

    pub(super) fn step(&self, editor: &mut Editor, step: isize) {
        match self {
            Self::Property(property) if property.typed.is_none() => {
                editor.edit(|draft| draft.step(property.id, step));
            }
            Self::Option(option) => {
                let value = editor.level().config().value(option.id);
                if let Some(next) = value.map(|value| ui::stepped_value(option, value, step)) {
                    // A value from the option's own menu is never refused.
                    let _ = editor.set_option(option.id, &next);
                }
            }
            _ => {}
        }
    }
}
