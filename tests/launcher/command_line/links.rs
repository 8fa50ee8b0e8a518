//! `gridcade link`, and links in place of files.

use super::run;
use crate::driver::Machine;
use crate::released_files::stored;
use crate::samples::QUIZ;

#[test]
fn a_link_is_verified_reviewed_and_exported_as_its_file_is() {
    let machine = Machine::new();
    let replay = std::fs::read(stored("modes/tetris-sprint.replay")).unwrap();
    machine.write("a.replay", replay);
    let (status, link, _) = run(&machine, "link a.replay --site https://example.org/play/");
    assert!(status == 0 && link.starts_with("https://example.org/play/#replay/1/"), "{link}");
    let checked = |what: &str| run(&machine, &format!("replay {what} --verify --review"));
    assert_eq!((checked(&link), checked(&link).0), (checked("a.replay"), 0));
    assert_eq!(run(&machine, &format!("replay {link} --gif a.gif --until 1")).0, 0);
    let (status, _, errors) = checked(&link[..link.len() / 2]);
    assert!(status == 1 && errors.contains("cut short"), "{errors}");
}

#[test]
fn the_site_is_the_setting_unless_one_is_given() {
    let machine = Machine::new();
    machine.write("message.txt", format!("Try ({QUIZ}) first."));
    for arguments in ["link message.txt", "link message.txt --site ftp://example.org"] {
        let (status, _, errors) = run(&machine, arguments);
        assert!(status == 2 && errors.contains("site"), "{errors}");
    }
    machine.write("settings.json", r#"{"site": "example.org/"}"#);
    assert_eq!(run(&machine, "link message.txt").1, format!("https://example.org/#{QUIZ}\n"));
}
