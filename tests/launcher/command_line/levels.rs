//! Levels and fumens, in and out.

use serde_json::json;

use super::{json_lines, run};
use crate::driver::Machine;
use crate::released_files::stored;

fn with_stored(names: &[(&str, &str)]) -> Machine {
    let machine = Machine::new();
    for (from, to) in names {
        std::fs::copy(stored(from), machine.path(to)).expect("a stored file");
    }
    machine
}

#[test]
fn a_replay_becomes_a_fumen_with_a_page_for_each_piece() {
    let machine = with_stored(&[("modes/tetris-dig.replay", "dig.replay")]);
    let fumen = run(&machine, "replay dig.replay --fumen").1;
    let page = |page| {
        let position = json!({"fumen": fumen, "page": page});
        let scenario = json!({"game": "tetris", "mode": "practice", "position": position});
        std::fs::write(machine.path("page.json"), scenario.to_string()).unwrap();
        json_lines(&run(&machine, "sim page.json").1).remove(0)
    };
    assert_eq!(page(1)["board"].as_array().unwrap().len(), 10);
    assert!(page(18)["error"].as_str().unwrap().contains("from 1 to 17"));
}

#[test]
fn what_cannot_be_opened_or_be_a_fumen_is_refused_with_its_cause() {
    let machine = with_stored(&[
        ("modes/snake-classic.replay", "snake.replay"),
        ("modes/tetris-classic.replay", "wide.replay"),
    ]);
    std::fs::write(machine.path("bad.gridcade"), "{\n\"game\" 1}").unwrap();
    for (arguments, cause) in [
        ("replay snake.replay --fumen", "has no fumen"),
        ("replay wide.replay --fumen", "ten wide"),
        ("open bad.gridcade", "line 2"),
        ("open v115@vhBAgHAA", "page 2"),
        ("open missing.gridcade", "missing.gridcade"),
    ] {
        let (status, output, errors) = run(&machine, arguments);
        assert!(status != 0 && output.is_empty() && errors.contains(cause), "{errors}");
    }
    assert!(!machine.path("levels").exists());
}

#[test]
fn sim_plays_the_solution_of_the_level_in_the_manual() {
    let manual = include_str!("../../../docs/scenarios.md");
    let level = manual.split("```").find_map(|block| block.strip_prefix("json")).unwrap();
    let machine = Machine::new();
    std::fs::write(machine.path("gap.gridcade"), level).unwrap();
    assert_eq!(json_lines(&run(&machine, "sim gap.gridcade").1)[0]["outcome"], "won");
}
