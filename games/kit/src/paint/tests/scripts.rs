//! Names and sentences in many scripts.

use std::collections::HashMap;

use unicode_normalization::UnicodeNormalization;

use crate::paint::wrapping::line_end;
use crate::paint::{Canvas, Color, Font, Rect, Style};

const FONTS: [Font; 5] = [Font::Body, Font::Bold, Font::Large, Font::Huge, Font::Terminal];
const LINE: Rect = Rect::new(8, 48, 624, 48);
#[rustfmt::skip]
const NAMES: [&str; 20] = [
    "王秀英", "欧阳鑫淼", "蔡文琰", "張惠妹", "鄧麗君", "佐々木 さくら", "渡邊 ジュンペイ", "山﨑 髙志", "葛\u{e0100}城",
    "김민준", "박서연", "Фёдор Щукин", "Юрій Їжак Ґудзь", "Ђорђе Љубић", "Әлия Нұрғали", "Андрэй Ўладзь",
    "Nguyễn Thị Hường", "Đặng Quốc Việt", "ĐỖ MỸ ẨN", "Zoë Dvořák",
];

fn painted(font: Font, text: &str) -> Vec<u8> {
    let mut canvas = Canvas::default();
    canvas.text(LINE, text, Style::new(font, Color::TEXT));
    canvas.pixels().to_vec()
}

#[test]
fn names_are_shown_and_look_the_same_with_their_marks_typed_apart() {
    for font in FONTS {
        for name in NAMES {
            let apart: String = name.nfd().collect();
            assert!(font.can_show(name) && font.can_show(&apart), "{name} in {font:?}");
            assert_eq!(font.width(name), font.width(&apart));
            assert!(painted(font, name) == painted(font, &apart), "{name} in {font:?}");
        }
    }
}

#[test]
fn every_vietnamese_and_russian_letter_is_distinct_and_within_its_line() {
    let vietnamese = ('Ạ'..='ỹ').chain("aăâeêioôơuưyàáãèéìíĩòóõùúũýđĂÂÊÔƠƯĐ".chars());
    for alphabet in [vietnamese.collect::<Vec<_>>(), ('Ѐ'..='џ').collect()] {
        for font in FONTS {
            let mut seen = HashMap::new();
            for &letter in &alphabet {
                let glyph = font.glyph(letter);
                let bounds = glyph.bounds();
                assert!(!glyph.is_missing, "{letter} in {font:?}");
                assert!(bounds.y >= -9 && bounds.bottom() <= 3, "{letter} in {font:?}");
                // Under two marks, a capital is no taller than a small letter.
                let twin = seen.insert(glyph.dots.clone(), letter).unwrap_or(letter);
                assert!(twin.to_lowercase().eq(letter.to_lowercase()), "{letter} in {font:?}");
            }
        }
    }
}

#[test]
fn japanese_and_traditional_chinese_have_their_own_forms() {
    let in_language = |tag, text| {
        let mut canvas = Canvas::default();
        canvas.set_language(tag);
        canvas.text(LINE, text, Style::BODY);
        canvas.pixels().to_vec()
    };
    for (tag, text) in [("ja", "直"), ("zh-Hant", "直"), ("zh-Hant", "。"), ("zh-HK", "。")] {
        assert_ne!(in_language(tag, text), painted(Font::Body, text), "{tag} {text}");
        assert_eq!(in_language(tag, "山한Жa"), painted(Font::Body, "山한Жa"));
    }
}

#[test]
fn a_word_that_is_broken_across_lines_is_a_fault() {
    let faults = |text| {
        let mut canvas = Canvas::audited();
        canvas.paragraph(Rect::new(0, 0, 40, 100), text, Style::BODY);
        canvas.audit().map_or(0, |audit| audit.faults.len())
    };
    assert_eq!(["Einstellungen", "one Back-to-back", "俄罗斯方块和贪吃蛇"].map(faults), [1, 0, 0]);
}

#[test]
fn a_no_break_space_is_as_wide_as_a_space_and_ends_no_line() {
    for font in FONTS {
        assert_eq!(font.width("1\u{a0}000"), font.width("1 000"));
    }
    assert_eq!(line_end(Font::Body, "a b\u{a0}!", Font::Body.width("a b ")), 1);
}

#[test]
fn chinese_is_eleven_pixels_square_in_a_cell_of_twelve() {
    for font in FONTS {
        let bounds = font.glyph('赢').bounds();
        assert_eq!((bounds.w, bounds.h), (11, 11));
        assert!(bounds.y >= -9 && bounds.bottom() <= 3);
        assert_eq!(font.width("赢あ한，"), 4 * font.line_height());
    }
}

#[test]
fn lines_break_where_each_language_allows() {
    // The text, as much of it as would fit, and the first line.
    for (text, room, first) in [
        ("one two three", "one two th", "one two"),
        ("one two three", "one two", "one two"),
        ("a well-kept one", "a well-ke", "a"),
        ("unbreakable", "unbr", "unbr"),
        ("一二三，四", "一二三", "一二"),
        ("一二（三）四", "一二（", "一二"),
        ("一二“三”四", "一二“三", "一"),
        ("按下Enter键", "按下Ent", "按下"),
        ("これはゲームです", "これはゲ", "これは"),
        ("ちょっとまって", "ちょっとま", "ちょっと"),
        ("게임을 시작합니다", "게임을 시작", "게임을"),
    ] {
        assert_eq!(&text[..line_end(Font::Body, text, Font::Body.width(room))], first);
    }
}
