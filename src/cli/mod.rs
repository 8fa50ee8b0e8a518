//! The command line. `docs/command-line.md` describes it.

mod args;
mod bot;
mod gif;
mod list;
mod scores;
mod sim;

use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use clap::{CommandFactory, Parser};
use gridcade_kit::{Cartridge, Language, Text};

use crate::app::Opening;
use crate::games::GAMES;
use crate::store::{self, Places};
use crate::words::{Message, PHRASES, printable};
use args::{Arguments, Command, ReplayArgs};

/// Why a command did not succeed.
enum Failure {
    Usage(String),
    Failed(String),
    /// Whoever read the output has stopped, as `head` does.
    ClosedPipe,
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        match error.kind() {
            io::ErrorKind::BrokenPipe => Self::ClosedPipe,
            _ => Self::Failed(format!("cannot write the output: {error}")),
        }
    }
}

impl From<Message> for Failure {
    fn from(message: Message) -> Self {
        Self::Failed(message.to_string())
    }
}

type Done = Result<(), Failure>;

/// Runs the command that the process was given.
pub fn main() -> ExitCode {
    let (status, cause) = match run(Arguments::parse(), &mut io::stdout().lock()) {
        Ok(()) | Err(Failure::ClosedPipe) => return ExitCode::SUCCESS,
        Err(Failure::Failed(cause)) => (1, cause),
        Err(Failure::Usage(cause)) => (2, cause),
    };
    remark(&cause);
    ExitCode::from(status)
}

/// Writes a line to standard error, which may be closed too.
fn remark(line: &str) {
    let _ = writeln!(io::stderr(), "gridcade: {}", printable(line));
}

fn run(arguments: Arguments, out: &mut dyn Write) -> Done {
    let places = || places(arguments.data_dir.clone());
    match &arguments.command {
        None => open_window(places()?, Opening::Menu),
        Some(Command::Play(choice)) => {
            let places = places()?;
            let setup = choice
                .setup(|setup| store::read_settings(&places, GAMES).0.with_handling(setup))?;
            open_window(places, Opening::Game(setup, choice.seed))
        }
        Some(Command::List { json }) => list::print(*json, out),
        Some(Command::Scores { game, mode, json }) => {
            scores::print(&places()?, game.as_deref(), mode.as_deref(), *json, out)
        }
        Some(Command::Sim { file }) => sim::run(file.as_deref(), out),
        Some(Command::Replay(arguments)) => replay(arguments, places, out),
        Some(Command::Bot(arguments)) => bot::run(arguments, out),
        Some(Command::Completions { shell }) => {
            // Into memory first: the generator panics on a closed pipe.
            let mut script = Vec::new();
            clap_complete::generate(*shell, &mut Arguments::command(), "gridcade", &mut script);
            Ok(out.write_all(&script)?)
        }
        Some(Command::Manual) => Ok(manual(out)?),
    }
}

fn places(data_dir: Option<PathBuf>) -> Result<Places, Failure> {
    let chosen = data_dir.or_else(|| {
        std::env::var_os("GRIDCADE_HOME").filter(|home| !home.is_empty()).map(Into::into)
    });
    (chosen.as_deref().map(Places::in_folder).or_else(Places::usual)).ok_or_else(|| {
        Failure::Failed("there is no home folder; choose a folder with --data-dir".into())
    })
}

fn replay(
    arguments: &ReplayArgs,
    places: impl Fn() -> Result<Places, Failure>,
    out: &mut dyn Write,
) -> Done {
    let (run, label) = store::open_replay(GAMES, &arguments.file)?;
    if let Some(path) = &arguments.gif {
        if path.canonicalize().ok() == arguments.file.canonicalize().ok() {
            return Err(Failure::Usage("--gif would overwrite the replay itself".into()));
        }
        gif::export(run.clone(), arguments.from, arguments.until, path)?;
    }
    if arguments.verify {
        writeln!(out, "{}", serde_json::json!(run.state()))?;
    } else if arguments.gif.is_none() {
        open_window(places()?, Opening::Replay(Box::new(run), label))?;
    }
    Ok(())
}

/// One page, with a section for each command.
fn manual(out: &mut dyn Write) -> io::Result<()> {
    let program = Arguments::command().disable_help_subcommand(true);
    let page = clap_mangen::Man::new(program.clone()).section("6");
    page.render_title(out)?;
    page.render_name_section(out)?;
    page.render_synopsis_section(out)?;
    page.render_options_section(out)?;
    for command in program.get_subcommands() {
        let about = command.get_about().map(ToString::to_string).unwrap_or_default();
        let mut options = Vec::new();
        clap_mangen::Man::new(command.clone().disable_help_flag(true))
            .render_options_section(&mut options)?;
        let options = String::from_utf8_lossy(&options).replace(".SH OPTIONS\n", "");
        writeln!(
            out,
            ".SH \"GRIDCADE {}\"\n{about}.\n{}",
            command.get_name().to_uppercase(),
            options.trim_end()
        )?;
    }
    page.render_extra_section(out)
}

#[cfg(feature = "window")]
fn open_window(places: Places, opening: Opening) -> Done {
    let mut app = crate::app::App::new(GAMES, places, crate::app::World::real(), opening);
    let shown = crate::platform::run(&mut app);
    // The window has gone, so this is the only place left to say that something was not saved.
    app.close().iter().for_each(|problem| remark(&problem.to_string()));
    shown.map_err(Failure::Failed)
}

#[cfg(not(feature = "window"))]
fn open_window(_: Places, _: Opening) -> Done {
    Err(Failure::Failed("this build has no window, so it cannot use a display".into()))
}

/// The command line speaks English.
fn english(game: &Cartridge) -> Text {
    Text::new(Language::English, &[PHRASES, game.phrases])
}
