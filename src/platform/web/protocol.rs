//! What the page and the launcher say to each other. `web/page/protocol.d.ts` has the same types.

use gridcade_kit::Millis;
use gridcade_kit::paint::Rgb;
use serde::{Deserialize, Serialize};

/// A rectangle's left, top, width and height. Places on the page are in the device's own pixels.
pub(super) type Area = [i32; 4];

/// From the page.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) enum Event {
    /// Storage has been read, and the launcher can open.
    Start(Browser),
    Storage(StorageEvent),
    Input(InputEvent),
    Socket(SocketNews),
    Resize(Window),
    /// It is time to paint.
    Frame,
    /// There is time for some background work.
    Work,
    /// The music is about to run out.
    Music,
    /// The bytes are a file of this name that was dropped or picked, or could not be read for the error of this name.
    File(String, Option<String>),
    /// The bytes are the glyphs of other scripts.
    Glyphs,
    /// The bytes are the phrases of the language with this tag. English comes before the start.
    Phrases(String),
    /// The chosen language's phrases could not be fetched.
    NoPhrases,
    /// The browser has not promised to keep what is stored. It says whether the page can install itself.
    MayBeCleared(bool),
    /// The browser refused the clipboard.
    NotCopied,
    /// The share sheet was refused, so the clipboard took its place.
    Copied,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct Browser {
    /// Tells this tab from every other.
    pub(super) tab: String,
    pub(super) locales: Vec<String>,
    pub(super) can_fill_screen: bool,
    /// Whether a finger is the main way to point.
    pub(super) is_touch: bool,
    pub(super) has_share_sheet: bool,
    pub(super) address: String,
    /// Whether the page came from a `gridcade-server`.
    pub(super) site_has_rooms: bool,
    pub(super) window: Window,
}

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct Window {
    pub(super) size: (u32, u32),
    /// The part that no notch hides.
    pub(super) safe_area: Area,
    /// The device's pixels to one of CSS.
    pub(super) density: f32,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) enum StorageEvent {
    /// The bytes are what the database has for this file.
    Found(String),
    /// The database no longer has this file.
    Gone(String),
    /// The tab of this name has closed.
    TabClosed(String),
    /// A transaction has read all that is new, and takes this tab's changes. If neither of the
    /// next two follows, it has failed, and is being tried again.
    Save,
    /// It has committed.
    Saved,
    /// It has failed, or there is no database. It says whether that is for lack of room.
    Failed(bool),
}

/// A [`WebSocketEvent`](crate::net::WebSocketEvent).
#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) enum SocketNews {
    Opened,
    /// The bytes are a message.
    Message,
    Rejected(u16),
    Closed(String),
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) enum InputEvent {
    /// Keys go by their `KeyboardEvent.code`.
    KeyDown(String),
    KeyHeld(String),
    KeyUp(String),
    /// Each key, with what it writes.
    Layout(Vec<(String, String)>),
    Typed(String),
    Composing(String),
    Pasted(String),
    Link(String),
    Pointer(i32, i32),
    Click(bool),
    BackClick,
    Wheel(i32),
    FingerDown(u32, i32, i32),
    FingerMoved(u32, i32, i32),
    FingerUp(u32, i32, i32),
    Pad(Pad),
    PadRemoved(u8),
    Focused(bool),
    Visible(bool),
    FullScreen(bool),
}

/// Where every control of a gamepad is.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct Pad {
    pub(super) number: u8,
    /// Whether the browser knows which control is which.
    pub(super) is_standard: bool,
    pub(super) buttons: Vec<bool>,
    /// From -1 to 1, to the right and down.
    pub(super) stick: (f32, f32),
}

/// To the page.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub(super) enum Command<'a> {
    /// The canvas element gets this many pixels, and this place, on a page of this colour.
    Layout {
        size: (i32, i32),
        place: Area,
        backdrop: Rgb,
    },
    /// The bytes are the RGBA pixels of this part of it.
    Paint(Area),
    /// The next frame is due after this long, or never.
    Sleep(Option<Millis>),
    /// There is background work to do.
    Work,
    State(&'a State),
    /// The bytes are the samples that follow in the music.
    Music,
    /// Plays the effect of this name. The first time, the bytes are its samples.
    Effect(&'a str),
    /// The bytes are the chunk with this index of a file, and its last for now.
    Put(&'a str, usize),
    /// Removes a file's chunks from this index on.
    Cut(&'a str, usize),
    /// Closes the WebSocket, if there is one, and opens one to any address that is given.
    Connect(Option<&'a str>),
    /// The bytes are a message for it.
    Transmit,
    /// The history has grown to this many lines.
    Recorded(usize),
    /// The bytes are a file of this name, for the player to keep.
    Download(&'a str),
    Copy(&'a str),
    /// Gives this to the share sheet, or else the clipboard.
    Share(&'a str),
    /// Reads the clipboard, or else asks with these words.
    Paste(&'a str),
    PickFile,
    Install,
    NoteOffer,
    Log(String),
}

/// What holds until the page is told otherwise.
#[derive(Default, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct State {
    /// Whether keys are the buttons of a game.
    pub(super) is_in_play: bool,
    pub(super) takes_pastes: bool,
    pub(super) typing: Option<Area>,
    pub(super) hides_pointer: bool,
    pub(super) is_full_screen: bool,
    pub(super) has_music: bool,
    /// Whether a sound may come at any moment.
    pub(super) needs_speaker: bool,
    pub(super) needs_glyphs: bool,
    /// Whether files are in the middle of a change, and must be neither saved nor replaced.
    pub(super) is_storage_busy: bool,
    pub(super) has_unsaved_changes: bool,
    pub(super) narration: String,
    pub(super) targets: Vec<(Area, String)>,
    /// The tag of the language on the screen.
    pub(super) language: &'static str,
    pub(super) wanted_language: &'static str,
}
