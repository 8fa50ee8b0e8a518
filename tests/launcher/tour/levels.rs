//! The shelf of levels, the editor and sharing.

use gridcade::app::Opening;

use super::{Look, name_player, name_site};
use crate::driver::Machine;
use crate::samples::{FIRST_SOLUTION, QUIZ, missed_tetris};

/// Its notice is among the longest: a name, a refusal and a cause with three values.
const REFUSED_LEVEL: &str = r#"{"game": "tetris", "position": {"board": ["XXXXXXXXX"]}}"#;

pub(super) fn walk(machine: &Machine, name: &str, look: Look) {
    name_player(machine, name);
    name_site(machine);
    let mut driver = machine.launch();
    driver.choose("shelf.title");
    for place in 0..13 {
        look(&format!("shelf-{place}"), &mut driver);
        driver.keys("Tab");
    }
    look("puzzle", driver.keys("Enter"));
    look("pause-level", driver.keys("Esc"));
    look("results-level", driver.keys("500 Esc").keys(FIRST_SOLUTION));
    look(
        "results-level-lost",
        driver.keys("Enter Left Left Left Left Space 100 Space 100 Space 2000"),
    );
    look("shelf", driver.choose("shelf.title"));
    look("share", driver.keys("O"));
    driver.keys("Esc");
    for (game, pack) in [(0, "pack.slots"), (1, "pack.portals")] {
        let id = machine.games[game].id;
        look(&format!("editor-{id}"), driver.click(pack).keys("Right Right Right Right E"));
        look(
            &format!("editor-{id}-flaw"),
            driver.keys("Right_Bracket Space Tab [editor.clear] Tab Up Right Space 300"),
        );
        // The first finger shows the controls for one, and the second zooms.
        look(&format!("editor-{id}-zoomed"), driver.tap_at(0, 0).tap_at(260, 160));
        for row in 0..8 {
            look(&format!("editor-{id}-{row}"), driver.keys(if row == 0 { "Tab" } else { "Down" }));
        }
        look(&format!("shelf-own-{id}"), driver.keys("Esc"));
    }
    let window = machine.window;
    look("shelf-packs", driver.resize((360, 640)).click_at(150, 62));
    driver.keys("Esc").resize(window);
    look("share-own", driver.keys("O"));
    look("share-duplicate", driver.highlight("share.duplicate"));
    driver.keys("Esc E Down Space 300 Esc O");
    look("share-revert", driver.highlight("share.revert-opened"));
    look("discard", driver.choose("share.delete"));
    look("fumen", driver.keys("Esc Esc").paste(QUIZ));
    look("fumen-damaged", driver.paste("v115@9gF8DeF8DeF8DeF8NeAgHvDAgH"));
    look("level-refused", driver.keys("Esc").paste(REFUSED_LEVEL));
    drop(driver);

    let mut driver = machine.open(Opening::Import(missed_tetris()));
    look("moment", driver.keys("Space Right O"));
}
