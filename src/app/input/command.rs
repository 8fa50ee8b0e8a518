//! The commands that screens get, and the prompts that bind keys to them.

use gridcade_kit::Key;

use crate::settings::Action;

/// What the player wants of a screen, whether by keyboard, gamepad, mouse or finger.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Command {
    Up,
    Down,
    Left,
    Right,
    Confirm,
    Back,
    /// The pointer is on the entry with this index.
    Focus(usize),
    /// The pointer holds a slider at this many thousandths of its length.
    Slide(u32),
    /// One of the launcher's own keys was clicked or tapped in a footer.
    Act(Action),
    NextOption,
    NextPlayer,
    More,
    Help,
    Scores,
    Daily,
    Calendar,
    Share,
    Race,
    Review,
    PlayOut,
    TakeOver,
    EndGame,
    Erase,
    Done,
    StepBack,
    StepForward,
    PageBack,
    PageForward,
    Edit,
    Paste,
    Shelve,
    Undo,
    Redo,
    ZoomOut,
}

impl Command {
    /// What `key` means on a screen with `prompts`.
    pub(crate) fn of(key: Key, prompts: &[Prompt]) -> Option<Self> {
        match key {
            Key::Up | Key::PadUp => Some(Self::Up),
            Key::Down | Key::PadDown => Some(Self::Down),
            Key::Left | Key::PadLeft => Some(Self::Left),
            Key::Right | Key::PadRight => Some(Self::Right),
            Key::KeypadEnter => Self::of(Key::Enter, prompts),
            _ => prompts.iter().find(|prompt| prompt.takes(key))?.command,
        }
    }

    /// Whether the command repeats while its key is held.
    pub(crate) const fn repeats(self) -> bool {
        use Command::*;
        matches!(self, Up | Down | Left | Right | Erase | Undo | Redo)
            || matches!(self, StepBack | StepForward | PageBack | PageForward)
    }

    /// -1 for left and 1 for right.
    pub(crate) const fn sideways(self) -> Option<isize> {
        match self {
            Self::Left => Some(-1),
            Self::Right => Some(1),
            _ => None,
        }
    }

    /// As [`Self::sideways`], with 0 for any other command.
    pub(crate) fn step(self) -> isize {
        self.sideways().unwrap_or(0)
    }

    /// Where the command moves the highlight in a column of `count` entries, which wraps round.
    pub(crate) const fn move_in_list(self, focus: usize, count: usize) -> usize {
        match self {
            _ if count == 0 => 0,
            Self::Up => (focus + count - 1) % count,
            Self::Down => (focus + 1) % count,
            Self::Focus(index) if index < count => index,
            _ => focus,
        }
    }
}

/// What a prompt shows on one kind of device.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Cap {
    Key(Key),
    /// A label for keys that the screen reads by itself, such as the arrows.
    Picture(&'static str),
    None,
}

/// A key that a screen takes. The same list prints the footer and binds the keys, so no screen
/// can have a key that it does not mention.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Prompt {
    pub(crate) command: Option<Command>,
    pub(crate) key: Cap,
    pub(crate) pad: Cap,
    /// A prompt without one shares the label of the next.
    pub(crate) phrase: Option<&'static str>,
    /// Whether the footer offers it to a finger.
    pub(crate) has_chip: bool,
}

impl Prompt {
    pub(crate) const CHOOSE: Self = Self::picture("↑↓", "prompt.choose").without_chip();
    pub(crate) const ARROWS: Self = Self::picture("←→↑↓", "prompt.choose").without_chip();
    pub(crate) const CHANGE: Self = Self::picture("←→", "prompt.change").without_chip();
    pub(crate) const SELECT: Self = Self::confirm("prompt.select").without_chip();
    pub(crate) const BACK: Self = Self::back("prompt.back");
    pub(crate) const RACE: Self = Self::new(Command::Race, Key::R, Key::PadY, "prompt.race");
    pub(crate) const MORE: Self = Self::new(Command::More, Key::O, Key::PadLB, "prompt.more");

    pub(crate) const fn new(command: Command, key: Key, pad: Key, phrase: &'static str) -> Self {
        Self { phrase: Some(phrase), ..Self::paired(command, key, pad) }
    }

    /// A prompt for only the device that `key` is on.
    pub(crate) const fn only(command: Command, key: Key, phrase: &'static str) -> Self {
        let both = Self::new(command, key, key, phrase);
        if key.is_pad() { Self { key: Cap::None, ..both } } else { Self { pad: Cap::None, ..both } }
    }

    /// The first of two keys that are printed on one cap.
    pub(crate) const fn paired(command: Command, key: Key, pad: Key) -> Self {
        let (key, pad) = (Cap::Key(key), Cap::Key(pad));
        Self { command: Some(command), key, pad, phrase: None, has_chip: true }
    }

    pub(crate) const fn picture(keys: &'static str, phrase: &'static str) -> Self {
        let cap = Cap::Picture(keys);
        Self { command: None, key: cap, pad: cap, phrase: Some(phrase), has_chip: true }
    }

    pub(crate) const fn confirm(phrase: &'static str) -> Self {
        Self::new(Command::Confirm, Key::Enter, Key::PadA, phrase)
    }

    pub(crate) const fn back(phrase: &'static str) -> Self {
        Self::new(Command::Back, Key::Esc, Key::PadB, phrase)
    }

    /// The same for something that a finger does by tapping the screen itself.
    pub(crate) const fn without_chip(self) -> Self {
        Self { has_chip: false, ..self }
    }

    fn takes(&self, key: Key) -> bool {
        [self.key, self.pad].contains(&Cap::Key(key))
    }
}

/// Those of `choices` that apply.
pub(crate) fn applicable<T, const N: usize>(choices: [(T, bool); N]) -> Vec<T> {
    choices.into_iter().filter_map(|(choice, applies)| applies.then_some(choice)).collect()
}
