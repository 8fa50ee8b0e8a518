//! `gridcade backup` and `gridcade restore`.

use super::run;
use crate::driver::Machine;

#[test]
fn a_backup_overwrites_nothing_and_restores_on_another_machine() {
    let (old, new) = (Machine::new(), Machine::new());
    old.tetris().top_out();
    assert_eq!(run(&old, "backup all.zip").0, 0);
    let zip = std::fs::read(old.path("all.zip")).unwrap();
    let (status, _, errors) = run(&old, "backup all.zip");
    assert!(status == 1 && errors.contains("already exists"), "{errors}");

    new.write("cut.zip", &zip[..zip.len() / 2]);
    let (status, _, errors) = run(&new, "restore cut.zip");
    assert!(status == 1 && errors.contains("cut short"), "{errors}");
    new.write("all.zip", zip);
    let (status, _, errors) = run(&new, "open all.zip");
    assert!(status == 1 && errors.contains("`gridcade restore`"), "{errors}");
    for added in ["New games: 1", "New games: 0"] {
        assert!(run(&new, "restore all.zip").1.contains(added));
        assert_eq!(new.scores(), old.scores());
    }
}
