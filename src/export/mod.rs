//! Files made for the player to take away. The platform decides where they go: a folder, or a
//! browser's downloads.

mod gif;

use std::io::{self, Write};

use crate::store::Archive;
pub use gif::Gif;

/// Takes the files that the player exports. It never overwrites one.
pub trait Exports: Send + Sync {
    /// Begins a file. `name` is only a wish, and may be any text: the platform makes it safe and unique.
    fn create(&self, name: &str) -> io::Result<Box<dyn ExportFile>>;

    /// Where the backups are that can be found without asking, the newest first.
    fn find_backups(&self) -> Vec<String>;

    /// Opens a backup that was found, or was dropped on the window.
    fn open_backup(&self, place: &str) -> io::Result<Box<dyn Archive>>;

    /// Exports `bytes` in one go, and returns where they went.
    fn save(&self, name: &str, bytes: &[u8]) -> io::Result<String> {
        let mut file = self.create(name)?;
        file.write_all(bytes)?;
        file.finish()
    }
}

/// A file that is being exported. Dropped unfinished, it leaves nothing behind.
pub trait ExportFile: Write + Send {
    /// Makes the file appear, and returns where, in words for the player.
    fn finish(self: Box<Self>) -> io::Result<String>;
}
