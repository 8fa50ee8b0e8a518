//! `gridcade list`.

use std::io::Write;

use gridcade_kit::{Cartridge, Choices, Mode, OptionSpec, Ranking, Text};
use serde_json::{Value as Json, json};

use super::{Done, english};
use crate::games::GAMES;

pub(super) fn print(as_json: bool, out: &mut dyn Write) -> Done {
    if as_json {
        return Ok(writeln!(
            out,
            "{:#}",
            GAMES.iter().map(|game| game_json(game)).collect::<Json>()
        )?);
    }
    for game in GAMES {
        let text = english(game);
        writeln!(out, "{}: {}", game.id, text.get("game.about"))?;
        for mode in game.modes {
            writeln!(out, "  {:<10}{}", mode.id, text.get(&format!("mode.{}.about", mode.id)))?;
            let options: Vec<String> = mode.options.iter().map(option_usage).collect();
            if !options.is_empty() {
                writeln!(out, "  {:<10}{}", "", options.join("  "))?;
            }
        }
    }
    Ok(writeln!(out, "Set an option with --set KEY=VALUE. Defaults are in brackets.")?)
}

fn option_usage(option: &OptionSpec) -> String {
    let values = match option.choices {
        Choices::Numbers { min, max, .. } => format!("{min}..{max}"),
        _ => option.menu_values().iter().map(ToString::to_string).collect::<Vec<_>>().join("|"),
    };
    format!("{}={values} [{}]", option.id, option.default_value())
}

fn game_json(game: &Cartridge) -> Json {
    let text = english(game);
    json!({
        "id": game.id,
        "name": text.get("game.name"),
        "about": text.get("game.about"),
        "buttons": game.buttons.iter().map(|button| button.id).collect::<Json>(),
        "modes": game.modes.iter().map(|mode| mode_json(mode, &text)).collect::<Json>(),
    })
}

fn mode_json(mode: &Mode, text: &Text) -> Json {
    json!({
        "id": mode.id,
        "name": text.get(&format!("mode.{}", mode.id)),
        "about": text.get(&format!("mode.{}.about", mode.id)),
        "players": mode.seats,
        "ranked_by": match mode.ranking {
            Ranking::Score => Some("score"),
            Ranking::Time => Some("time"),
            _ => None,
        },
        "options": mode.options.iter().map(|option| option_json(option, text)).collect::<Json>(),
    })
}

fn option_json(option: &OptionSpec, text: &Text) -> Json {
    let about = text.get(&format!("option.{}.about", option.id));
    let mut json = json!({"id": option.id, "about": about, "default": option.default_value()});
    match option.choices {
        Choices::Numbers { min, max, .. } => (json["min"], json["max"]) = (json!(min), json!(max)),
        _ => json["values"] = json!(option.menu_values()),
    }
    json
}
