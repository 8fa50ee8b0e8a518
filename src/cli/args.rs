//! The commands and flags. Those in `docs/command-line.md` are promised to keep working.

use std::ffi::OsString;
use std::net::SocketAddr;
use std::path::PathBuf;

use clap::{Args, Parser, Subcommand};
use gridcade_kit::{Cartridge, Setup};

use super::failure::Failure;
use crate::games::GAMES;
use crate::import::Site;
use crate::net::{self, Code};
use crate::platform::network::EVERYWHERE;
use crate::program::Program;
use crate::words::{NAME_LENGTH, as_name, composed, shows_something};

/// A retro arcade with Tetris and Snake
///
/// With no command it opens the launcher. `gridcade FILE` opens that file.
#[derive(Default, Parser)]
#[command(name = "gridcade", version, after_help = "Exit status: 0 done, 1 failed, 2 wrong usage.")]
pub(super) struct Arguments {
    /// Keep everything stored, settings too, in this folder [env: GRIDCADE_HOME]
    #[arg(long, global = true, value_name = "DIR")]
    pub(super) data_dir: Option<PathBuf>,
    #[command(subcommand)]
    pub(super) command: Option<Command>,
}

#[derive(Subcommand)]
pub(super) enum Command {
    /// Start a game at once, with no countdown
    Play {
        #[command(flatten)]
        game_args: GameArgs,
        /// Play today's challenge
        #[arg(long, conflicts_with_all = ["mode", "seed", "options", "rival"])]
        daily: bool,
        /// Play as this player, who is made if new
        #[arg(long, value_name = "NAME")]
        player: Option<String>,
        #[command(flatten)]
        rival: RivalArgs,
    },
    /// List the games, their modes and their options
    List {
        /// Print JSON
        #[arg(long)]
        json: bool,
    },
    /// Print the high-score tables
    Scores(ScoresArgs),
    /// Write all that is stored into one zip
    Backup {
        /// The zip, which must not exist yet
        file: PathBuf,
    },
    /// Merge a backup in, losing and replacing nothing
    Restore {
        /// The zip
        file: PathBuf,
    },
    /// Run scenarios without a window: JSON objects or arrays of them in, one final state a line out
    Sim {
        /// The scenarios [default: standard input]
        file: Option<PathBuf>,
    },
    /// Open a replay, a level, a fumen or a link in the window
    Open {
        /// A file, a link or a fumen
        #[arg(value_name = "FILE_OR_LINK")]
        what: PathBuf,
    },
    /// Print a link that holds a replay, a level or a fumen
    Link {
        /// A file, a link or a fumen
        file: PathBuf,
        /// The address of a copy of the web build [default: the setting]
        #[arg(long, value_parser = site)]
        site: Option<Site>,
    },
    /// Watch, verify, review or export a replay
    Replay(ReplayArgs),
    /// Let the best bot play without a window
    Bot(BotArgs),
    /// Host a match for other machines
    Host(HostArgs),
    /// Join a match on another machine
    Join(JoinArgs),
    /// Be a Tetris Bot Protocol bot, on standard input and output
    Tbp,
    /// Become a rival program that ends when its parent does
    #[cfg(target_os = "linux")]
    #[command(hide = true)]
    ExecRival { path: PathBuf, arguments: Vec<OsString> },
    /// Print the completion script for a shell
    Completions {
        /// The shell
        shell: clap_complete::Shell,
    },
    /// Print the manual page, in roff
    Manual,
}

#[derive(Args)]
pub(super) struct GameArgs {
    /// The game; `gridcade list` shows them
    game: String,
    /// The mode [default: the game's first]
    mode: Option<String>,
    /// The seed that decides the pieces or the food
    #[arg(long, value_name = "N")]
    pub(super) seed: Option<u64>,
    /// Set an option of the mode; may be repeated
    #[arg(long = "set", value_name = "KEY=VALUE")]
    options: Vec<String>,
}

impl GameArgs {
    /// The chosen setup. `prepare` may change the defaults before the options are applied.
    pub(super) fn setup(&self, prepare: impl FnOnce(Setup) -> Setup) -> Result<Setup, Failure> {
        let game = Cartridge::find(GAMES, &self.game)?;
        let mode = self.mode.as_deref().unwrap_or(game.modes[0].id);
        let mut setup = prepare(Setup::for_mode(game, mode)?);
        set_options(&mut setup, &self.options)?;
        Ok(setup)
    }
}

fn set_options(setup: &mut Setup, options: &[String]) -> Result<(), Failure> {
    for option in options {
        let (key, value) = option
            .split_once('=')
            .ok_or_else(|| Failure::Usage(format!("--set takes KEY=VALUE, not {option:?}")))?;
        setup.set(key.trim(), value)?;
    }
    Ok(())
}

#[derive(Args)]
pub(super) struct RivalArgs {
    /// In Tetris Versus, play against this Tetris Bot Protocol bot; it is started with no shell
    #[arg(long, value_name = "PROGRAM")]
    rival: Option<PathBuf>,
    /// Give the rival an argument; may be repeated
    #[arg(long, value_name = "ARG", requires = "rival", allow_hyphen_values = true)]
    rival_arg: Vec<OsString>,
}

impl RivalArgs {
    /// The program, if one is named. This also seats it in `setup`.
    pub(super) fn seat(&self, setup: &mut Setup) -> Result<Option<Program>, Failure> {
        let Some(path) = self.rival.clone() else { return Ok(None) };
        if setup.bot_protocol().is_none() {
            let (game, mode) = (setup.cartridge().id, setup.mode().id);
            return Err(Failure::Usage(format!("{game} {mode} has no seat for a --rival")));
        }
        let program = Program { path, arguments: self.rival_arg.clone() };
        program.take_seat(setup);
        Ok(Some(program))
    }
}

/// The value of `--player`, if it can be a name.
pub(super) fn player_name(typed: &str) -> Result<&str, Failure> {
    let name = typed.trim();
    if !shows_something(name) || as_name(name) != composed(name) {
        return Err(Failure::Usage(format!(
            "--player takes a name of 1 to {NAME_LENGTH} characters with no control code, not {typed:?}"
        )));
    }
    Ok(name)
}

#[derive(Args)]
pub(super) struct ScoresArgs {
    /// Only this game's
    pub(super) game: Option<String>,
    /// Only this mode's
    pub(super) mode: Option<String>,
    /// Only this player's entries
    #[arg(long, value_name = "NAME")]
    pub(super) player: Option<String>,
    /// Print JSON
    #[arg(long)]
    pub(super) json: bool,
}

#[derive(Args)]
pub(super) struct ReplayArgs {
    /// The replay, or a link that holds one
    pub(super) file: PathBuf,
    /// Run it again without a window, and print its final state as `sim` does
    #[arg(long)]
    pub(super) verify: bool,
    /// Print the coach's lessons as JSON, one a line
    #[arg(long)]
    pub(super) review: bool,
    /// Print a Tetris replay as a fumen, with a page for each piece
    #[arg(long)]
    pub(super) fumen: bool,
    /// Export it as an animated GIF; more than two minutes are sped up to fit
    #[arg(long, value_name = "OUT")]
    pub(super) gif: Option<PathBuf>,
    /// Start the GIF this far into the game
    #[arg(long, value_name = "SECONDS", requires = "gif")]
    pub(super) from: Option<u32>,
    /// End the GIF this far into the game
    #[arg(long, value_name = "SECONDS", requires = "gif")]
    pub(super) until: Option<u32>,
}

#[derive(Args)]
pub(super) struct BotArgs {
    #[command(flatten)]
    pub(super) game_args: GameArgs,
    /// How many games to play; game i, from 0, uses the seed plus i
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = clap::value_parser!(u64).range(1..))]
    pub(super) games: u64,
    #[command(flatten)]
    pub(super) rival: RivalArgs,
    /// Let the rival think this long about each piece, while game time waits
    #[arg(long, value_name = "MS", requires = "rival", default_value_t = 20, value_parser = clap::value_parser!(u32).range(..=60_000))]
    pub(super) think: u32,
    /// Save each game as a replay in this folder; no file there is overwritten
    #[arg(long, value_name = "DIR")]
    pub(super) record: Option<PathBuf>,
    /// Print each final state as `sim` does
    #[arg(long)]
    pub(super) json: bool,
}

#[derive(Args)]
pub(super) struct HostArgs {
    /// The game; `gridcade list` shows them
    game: String,
    /// A mode with several seats [default: the game's first]
    mode: Option<String>,
    /// Set an option of the mode; may be repeated
    #[arg(long = "set", value_name = "KEY=VALUE")]
    options: Vec<String>,
    /// Listen only here
    #[arg(long, value_name = "ADDRESS:PORT", default_value_t = EVERYWHERE)]
    pub(super) listen: SocketAddr,
    /// Host through this gridcade-server, and print the room's link
    #[arg(long, value_parser = site, conflicts_with = "listen")]
    pub(super) site: Option<Site>,
    /// What guests must type: 4 to 32 letters and digits [default: a new one]
    #[arg(long, value_parser = code)]
    pub(super) code: Option<Code>,
    #[command(flatten)]
    pub(super) seat: SeatArgs,
}

impl HostArgs {
    /// As [`GameArgs::setup`], with room for at least one guest.
    pub(super) fn setup(&self, prepare: impl FnOnce(Setup) -> Setup) -> Result<Setup, Failure> {
        let game = Cartridge::find(GAMES, &self.game)?;
        let modes: Vec<&str> = net::playable_modes(game).map(|setup| setup.mode().id).collect();
        let mode = self.mode.as_deref().or(modes.first().copied()).unwrap_or(game.modes[0].id);
        let mut setup = prepare(Setup::for_mode(game, mode)?);
        set_options(&mut setup, &self.options)?;
        net::for_network(&setup).ok_or_else(|| {
            let (mode, modes) = (setup.mode().id, modes.join(", "));
            Failure::Usage(format!("{} {mode} has no seat for a guest; these do: {modes}", game.id))
        })
    }
}

#[derive(Args)]
pub(super) struct JoinArgs {
    /// A room's link, or the host's name or address
    #[arg(value_name = "LINK|ADDRESS[:PORT]")]
    pub(super) address: String,
    /// The code that the host shows; a link holds its own
    #[arg(long, value_parser = code)]
    pub(super) code: Option<Code>,
    #[command(flatten)]
    pub(super) seat: SeatArgs,
}

#[derive(Args, Clone)]
pub(super) struct SeatArgs {
    /// Let the best bot play one match in your seat, with no window
    #[arg(long)]
    pub(super) bot: bool,
    /// Save each match as a replay in this folder; no file there is overwritten
    #[arg(long, value_name = "DIR")]
    pub(super) record: Option<PathBuf>,
    /// Print each final state as `sim` does
    #[arg(long)]
    pub(super) json: bool,
}

fn site(typed: &str) -> Result<Site, &'static str> {
    Site::parse(typed).ok_or("a site is a web address, such as https://example.org/gridcade/")
}

fn code(typed: &str) -> Result<Code, &'static str> {
    Code::parse(typed).ok_or("a code is 4 to 32 letters and digits")
}
