//! The command line. `docs/command-line.md` describes it.

// Layers, from the bottom.
mod failure;
mod output;

mod args;
mod recording;
mod window;

mod backup;
mod bot;
mod gif;
mod list;
mod manual;
mod network;
mod review;
mod scores;
mod sim;
mod tbp;

use std::io;
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::sync::Arc;

use clap::{CommandFactory, Parser};

use crate::app::Opening;
use crate::games::GAMES;
use crate::import::{self, Import, InputFile, Site};
use crate::platform::disk::Disk;
use crate::platform::files::{backup_at, read_input};
use crate::settings::Settings;
use crate::store;
use crate::words::{as_name, printable};
use args::{Arguments, Command, GameArgs, ReplayArgs, RivalArgs, player_name};
use failure::{CommandResult, Failure};
use output::{notify, print_json, print_line};
use window::{FindDisk, LaunchOptions};

/// Runs the command that the process was given.
pub fn main() -> ExitCode {
    let done = match lone_file() {
        Some(file) => {
            let opening =
                backup_at(&file).map_or_else(|| Opening::File(read_input(&file)), Opening::Backup);
            disk(None).and_then(|disk| window::open(disk, opening, LaunchOptions::default()))
        }
        // The usual start has nothing to parse, and so need not bring the parser into memory.
        None if std::env::args_os().len() == 1 => run(Arguments::default()),
        None => run(parse_arguments()),
    };
    let (status, cause) = match done {
        Ok(()) | Err(Failure::ClosedPipe) => return ExitCode::SUCCESS,
        Err(Failure::Failed(cause)) => (1, cause),
        Err(Failure::Usage(cause)) => (2, cause),
    };
    notify(&cause);
    ExitCode::from(status)
}

/// The file that is the only argument, as a file manager gives it. A command of that name goes first.
fn lone_file() -> Option<PathBuf> {
    let [file] =
        std::env::args_os().skip(1).map(PathBuf::from).collect::<Vec<_>>().try_into().ok()?;
    let is_command = || Arguments::command().find_subcommand(&file).is_some();
    (file.is_file() && !is_command()).then_some(file)
}

/// The process's arguments. If they are wrong, or ask for help, it says so and exits.
fn parse_arguments() -> Arguments {
    Arguments::try_parse().unwrap_or_else(|error| {
        // The refusal quotes what was typed, so it is made from a printable copy.
        let shown = std::env::args_os().map(|argument| printable(&argument.to_string_lossy()));
        Arguments::try_parse_from(shown)
            .err()
            .unwrap_or_else(|| clap::Error::new(error.kind()))
            .exit()
    })
}

fn run(arguments: Arguments) -> CommandResult {
    let disk = || disk(arguments.data_dir.clone());
    match &arguments.command {
        None => window::open(disk()?, Opening::Menu, LaunchOptions::default()),
        Some(Command::Play { game_args, daily, player, rival }) => {
            play(game_args, *daily, player.as_deref(), rival, disk()?)
        }
        Some(Command::List { json }) => list::print(*json),
        Some(Command::Scores(arguments)) => scores::print(&disk()?, arguments),
        Some(Command::Backup { file }) => backup::back_up(disk()?, file),
        Some(Command::Restore { file }) => backup::restore(disk()?, file),
        Some(Command::Sim { file }) => sim::run(file.as_deref()),
        Some(Command::Open { what }) => {
            let import = Import::open(GAMES, input(what)?)?;
            window::open(disk()?, Opening::Import(import), LaunchOptions::default())
        }
        Some(Command::Link { file, site }) => link(file, site.clone(), &disk),
        Some(Command::Replay(arguments)) => replay(arguments, &disk),
        Some(Command::Bot(arguments)) => bot::run(arguments),
        Some(Command::Host(arguments)) => network::host(arguments, &disk),
        Some(Command::Join(arguments)) => network::join(arguments, &disk),
        Some(Command::Tbp) => tbp::run(),
        #[cfg(target_os = "linux")]
        Some(Command::ExecRival { path, arguments }) => {
            let program =
                crate::program::Program { path: path.clone(), arguments: arguments.clone() };
            crate::platform::process::spawn::exec(&program)
        }
        Some(Command::Completions { shell }) => Ok(manual::completions(*shell, &mut io::stdout())?),
        Some(Command::Manual) => Ok(manual::page(&mut io::stdout())?),
    }
}

fn disk(data_dir: Option<PathBuf>) -> Result<Disk, Failure> {
    let chosen = data_dir.or_else(|| {
        std::env::var_os("GRIDCADE_HOME").filter(|home| !home.is_empty()).map(Into::into)
    });
    (chosen.as_deref().map(Disk::in_folder).or_else(Disk::usual)).ok_or_else(|| {
        Failure::Failed("there is no home folder; choose a folder with --data-dir".into())
    })
}

fn play(
    game_args: &GameArgs,
    is_daily: bool,
    player: Option<&str>,
    rival: &RivalArgs,
    disk: Disk,
) -> CommandResult {
    let (mut settings, _) = store::peek_settings(Arc::new(disk.clone()), GAMES);
    if let Some(typed) = player.map(player_name).transpose()? {
        let name = as_name(settings.find_player(typed).unwrap_or(typed));
        if !settings.switch_to(&name) {
            let most = Settings::MAX_PLAYERS;
            return Err(Failure::Failed(format!("there can be at most {most} players")));
        }
    }
    let mut setup = game_args.setup(|setup| settings.with_handling(setup))?;
    let rival = rival.seat(&mut setup)?;
    if let Some(program) = &rival {
        bot::check_rival(program, &setup)?;
    }
    let options = LaunchOptions {
        player: player.and(Some(&settings.name)),
        rival,
        ..LaunchOptions::default()
    };
    let opening = match is_daily {
        true => Opening::Daily(setup.cartridge()),
        false => Opening::Game(setup, game_args.seed),
    };
    window::open(disk, opening, options)
}

fn replay(arguments: &ReplayArgs, disk: FindDisk) -> CommandResult {
    let InputFile { name, bytes } = input(&arguments.file)?;
    let (run, label) = import::replay(GAMES, &name, &bytes?)?;
    if let Some(path) = &arguments.gif {
        gif::export(run.clone(), arguments, path)?;
    }
    if arguments.fumen {
        let game = run.setup().cartridge();
        let notation = game.workshop.and_then(|workshop| workshop.notation());
        let notation = notation
            .ok_or_else(|| Failure::Failed(format!("a {} replay has no fumen", game.id)))?;
        print_line(&notation.write_run(&run).map_err(|cause| Failure::Failed(cause.into()))?)?;
    }
    if arguments.review {
        let player = disk().map(|disk| store::peek_settings(Arc::new(disk), GAMES).0.name);
        review::print(run.clone(), &player.unwrap_or_default())?;
    }
    if arguments.verify {
        print_json(&run.state().into())?;
    } else if arguments.gif.is_none() && !arguments.fumen && !arguments.review {
        let opening = Opening::Import(Import::Replay(Box::new(run), label));
        window::open(disk()?, opening, LaunchOptions::default())?;
    }
    Ok(())
}

fn link(file: &Path, site: Option<Site>, disk: FindDisk) -> CommandResult {
    let of_settings = || store::peek_settings(Arc::new(disk().ok()?), GAMES).0.site;
    let site = site.or_else(of_settings).ok_or_else(|| {
        Failure::Usage("a link needs a site; give --site, or set one in Settings".into())
    })?;
    Ok(print_line(&Import::open(GAMES, input(file)?)?.link(&site)?)?)
}

/// The file that an argument names, or else the argument itself if it looks like a link or a fumen.
fn input(what: &Path) -> Result<InputFile, Failure> {
    if let Some(zip) = backup_at(what).filter(|_| what.is_file()) {
        return Err(Failure::Failed(format!(
            "{zip} is a zip; `gridcade restore` merges a backup in"
        )));
    }
    let text = what.to_string_lossy();
    let is_text = ["@", "%40", "#", "%23", "://"].iter().any(|mark| text.contains(mark));
    Ok(match is_text && !what.exists() {
        true => InputFile { name: "the argument".into(), bytes: Ok(text.as_bytes().into()) },
        false => read_input(what),
    })
}
