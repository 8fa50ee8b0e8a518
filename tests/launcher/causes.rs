//! What a player is told comes from the phrase files, down to the cause of an error.

use std::io::Cursor;

use gridcade::app::Opening;
use gridcade::export::Gif;
use gridcade::games::GAMES;
use gridcade::import::Import;
use gridcade::platform::files::read_input;
use gridcade::store::{self, Files};
use gridcade::words::PHRASES;
use gridcade_kit::replay::{self, Label};
use gridcade_kit::task::block_on;
use gridcade_kit::{Language, Run, Setup, Text};

use crate::dash;
use crate::driver::Machine;

fn chinese() -> Language {
    Language::of_locale("zh-CN").expect("a language")
}

fn machine() -> Machine {
    Machine { locale: "zh-CN", ..Machine::new() }
}

/// The words in Latin letters, and any phrase that is missing.
fn english_in(text: &str) -> Vec<&str> {
    let words = text.split(|it: char| !it.is_ascii_alphabetic() && it != '\u{fffd}');
    words.filter(|word| word.len() > 1).collect()
}

/// Checks that `sent` is refused with `cause`, and with no English but the `names` that it holds.
fn assert_refused(sent: &str, cause: &str, names: &[&str]) {
    let refusal = Import::read(GAMES, "文件", sent.as_bytes()).err().expect("a refusal");
    let told = refusal.in_words(&Text::new(chinese(), &[PHRASES]));
    assert!(told.contains(cause), "{told}");
    assert_eq!(english_in(&told), names, "{told}");
}

#[test]
fn a_refused_level_names_its_part_and_the_cause() {
    let tetris = r#""game": "tetris", "mode": "puzzle""#;
    let snake = r#""game": "snake", "mode": "maze""#;
    for (game, position, cause, part) in [
        (tetris, r#""queue": "T""#, "缺失", "goal"),
        (tetris, r#""board": 5"#, "格式不对", "board"),
        (tetris, r#""board": ["XXX"]"#, "宽度是 3，应为 10", "board"),
        (tetris, r#""queue": "TQ""#, "不能有字符“Q”", "queue"),
        (tetris, r#""goal": {"spin": 4}"#, "0 到 3", "goal"),
        (tetris, r#""targets": ["TR0"]"#, "不接受", "targets"),
        (tetris, r#""colour": 1"#, "不接受", "colour"),
        (tetris, r#""fumen": "v115@vhA""#, "第 1 页", "fumen"),
        (snake, r#""board": ["...", ".A.", "..."]"#, "传送门“A”", "board"),
        (snake, r#""board": ["."]"#, "3x3 到 40x30", "board"),
        (snake, r#""food": [[99, 1]]"#, "[99, 1] 处超出", "food"),
        (snake, r#""body": [[1, 1], [1, 1]]"#, "[1, 1] 已被占用", "body"),
        (snake, r#""body": [[1, 1], [3, 1]]"#, "断开", "body"),
    ] {
        assert_refused(&format!(r#"{{{game}, "position": {{{position}}}}}"#), cause, &[part]);
    }
    assert_refused(r#"{"title": "一"}"#, "缺失", &["game"]);
    assert_refused(r#"{"game": "snake", "script": "跳"}"#, "“跳”的按键", &[]);
}

#[test]
fn a_refused_link_fumen_or_replay_holds_no_english() {
    let link = |path| format!("https://example.org/#play/{path}");
    assert_refused(&link("pong"), "的游戏", &["pong"]);
    assert_refused(&link("tetris/slow"), "的模式", &["slow"]);
    assert_refused(&link("tetris/marathon?level=99"), "不能是“99”", &["level"]);
    assert_refused("v115@vhA", "第 1 页", &["fumen"]);
    let unknown = Run::new(Setup::new(&dash::CARTRIDGE), 1);
    assert_refused(&replay::write(&unknown, &Label::default()), "的游戏", &["dash"]);
}

#[test]
fn the_command_line_keeps_the_detail() {
    let refusal = Import::read(GAMES, "it", b"https://example.org/#play/pong").err().unwrap();
    assert!(refusal.to_string().ends_with(r#"unknown game "pong"; choose from tetris, snake"#));
}

#[test]
fn a_failed_read_or_write_holds_no_english() {
    let machine = machine();
    machine.write("文件夹/文件", "");
    let refusal = read_input(&machine.path("文件夹")).bytes.unwrap_err();
    assert_eq!(english_in(&refusal.in_words(&Text::new(chinese(), &[PHRASES]))), [""; 0]);

    // A file is in the way of the folder for exports.
    machine.write("exports", "");
    let mut driver = machine.launch();
    let screen = driver.choose("shelf.title").keys("O").choose("share.save").text();
    let notice = screen.split('|').find(|line| line.contains(".gridcade")).expect("a notice");
    assert!(notice.contains("名称已被占用"), "{notice}");
    assert_eq!(english_in(notice), ["gridcade"]);
}

#[test]
fn a_built_in_level_has_its_title_in_the_language_even_from_its_file() {
    for game in GAMES {
        let text = Text::new(chinese(), &[game.phrases]);
        let packs = game.workshop.unwrap().packs();
        for pack in packs {
            for title in (0..pack.levels.len()).map(|index| pack.title(&text, index)) {
                assert_eq!(english_in(&title.replace("T-Spin", "")), [""; 0]);
            }
        }
        let Ok(Import::Level(level)) = Import::read(GAMES, "", packs[0].levels[0].as_bytes())
        else {
            panic!("a level");
        };
        let english = level.title().to_owned();
        let screen = machine().open(Opening::Import(Import::Level(level))).text();
        assert!(screen.contains(&packs[0].title(&text, 0)), "{screen}");
        assert!(!screen.contains(&english), "{screen}");
    }
}

#[test]
fn the_first_player_and_the_keys_are_named_in_the_language() {
    let machine = machine();
    let screen = machine.launch().text();
    assert!(screen.contains("玩家") && screen.contains("回车"), "{screen}");
    assert!(!screen.contains("Player") && !screen.contains("Enter"), "{screen}");
    let (settings, _) = store::peek_settings(machine.disk(), GAMES);
    assert_eq!((settings.name.as_str(), settings.players().len()), ("玩家", 1));
}

#[test]
fn a_player_who_is_stored_keeps_their_name() {
    let english = Machine::new();
    english.launch().wait(1000);
    assert!(Machine { locale: "zh-CN", ..english }.launch().text().contains("Player"));
}

#[test]
fn a_backup_replaces_a_first_player_who_has_done_nothing() {
    let (old, new) = (Machine::new(), machine());
    old.launch().keys("Tab N").enter("Ann");
    new.launch().wait(1000);
    let zip = block_on(store::back_up(&Files::new(old.disk()), Vec::new(), &|_| true)).unwrap();
    let files = Files::new(new.disk());
    block_on(store::restore(&files, GAMES, Box::new(Cursor::new(zip)), &|_| true)).unwrap();
    let [old, new] = [old, new].map(|it| store::peek_settings(it.disk(), GAMES).0);
    assert_eq!((new.name.as_str(), new.players()), ("Ann", old.players()));
}

#[test]
fn a_gif_is_painted_in_the_language_given() {
    let first_frame = |language| {
        let text = Text::new(language, &[PHRASES, GAMES[0].phrases]);
        let mut gif = Gif::new(Run::new(Setup::new(GAMES[0]), 1), 0, 0, text, Vec::new()).unwrap();
        gif.write_frame().unwrap();
        gif.finish().unwrap()
    };
    assert_ne!(first_frame(chinese()), first_frame(Language::ENGLISH));
}
