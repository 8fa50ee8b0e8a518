//! Every mode, in every shape of canvas and of the room that the launcher leaves.

use gridcade_kit::paint::{Canvas, Rect};
use gridcade_kit::{Change, KeyHint, Language, Lead, Ranking, Run, Setup, Text, hud};
use gridcade_tetris::CARTRIDGE;
use serde_json::json;

use crate::{FOUR_ROWS, READY_FOR_FOUR, by, english, given, top_out};

/// A canvas, and what the launcher takes from each side and from the foot of its room.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Shape {
    size: (i32, i32),
    taken: (i32, i32),
}

const fn shape(size: (i32, i32), taken: (i32, i32)) -> Shape {
    Shape { size, taken }
}

/// 16:9, 4:3, 21:9, 9:16, 9:20, 3:4 and the smallest upright one, and then rooms with a timeline or
/// with touch buttons.
pub(crate) const SHAPES: [Shape; 10] = [
    shape((640, 360), (0, 0)),
    shape((640, 480), (0, 0)),
    shape((840, 360), (0, 0)),
    shape((300, 533), (0, 0)),
    shape((300, 666), (0, 0)),
    shape((375, 500), (0, 0)),
    shape((300, 500), (0, 0)),
    shape((640, 360), (0, 40)),
    shape((640, 360), (112, 0)),
    shape((300, 533), (0, 130)),
];

/// How a game is looked at.
#[derive(Clone, Copy, Debug)]
pub(crate) struct View {
    pub(crate) shape: Shape,
    pub(crate) all_figures: bool,
    pub(crate) has_keys: bool,
    pub(crate) is_race: bool,
}

impl View {
    const fn plain(shape: Shape) -> Self {
        Self { shape, all_figures: false, has_keys: false, is_race: false }
    }

    fn canvas(self) -> Canvas {
        let (mut canvas, (sides, foot)) = (Canvas::new(self.shape.size), self.shape.taken);
        let room = canvas.room();
        canvas.set_room(room.row(0, room.h - foot).inset_by(sides, 0));
        canvas
    }

    pub(crate) fn paint(self, run: &Run, text: &Text) -> Canvas {
        let keys = if self.has_keys { keys(run, text) } else { Vec::new() };
        let (mut canvas, mut best) = (self.canvas().with_audit(), run.summary());
        best.splits = vec![3_599_999; 100];
        let mut scene = run.scene(text);
        (scene.keys, scene.look.all_figures) = (&keys, self.all_figures);
        if is_ranked(run) {
            (scene.best, scene.lead) = (Some(&best), Some(Lead::Time(-12_345)));
        }
        hud::reserve_keys(&mut canvas, &keys);
        if !(self.is_race && run.game().draw_race(run.game(), &mut canvas, &scene)) {
            run.game().draw(&mut canvas, &scene);
        }
        canvas
    }
}

fn is_ranked(run: &Run) -> bool {
    run.setup().mode().ranking != Ranking::Unranked
}

/// The keys that a newcomer is shown.
fn keys(run: &Run, text: &Text) -> Vec<KeyHint> {
    let caps = ["←", "→", "↓", "Space", "↑", "Z", "A", "C"];
    let legend = run.setup().mode().legend;
    let is_shown = |button| legend.is_empty() || legend.iter().any(|it| it.button == button);
    let hint = |seat, button: u8| KeyHint {
        button: Some((seat, button)),
        ..KeyHint::new(
            caps[usize::from(button)],
            text.get(&format!("button.{}", CARTRIDGE.buttons[usize::from(button)].id)),
        )
    };
    let of_seat = |seat| (0..8).filter(|&it| is_shown(it)).map(move |button| hint(seat, button));
    let launcher = [("Esc", "Pause"), ("R", "Retry"), ("Bksp", "Rewind")];
    let launcher = launcher.map(|(key, label)| KeyHint::new(key, label));
    run.setup().people().flat_map(of_seat).chain(launcher).collect()
}

/// Every mode as it starts, and the moments at which screens have most to say.
pub(crate) fn games() -> Vec<Run> {
    let mut games = vec![
        given("marathon", "II")
            .board(&["#########."; 8])
            .part("lines", 142)
            .play(&FOUR_ROWS.repeat(2)),
        given("marathon", "T")
            .option("soft", 0)
            .board(&["####......", "###...####", "####.#####"])
            .play("cw soft cw hard 200"),
        given("zen", "").play(&"hard ".repeat(30)),
        given("master", "O").board(&["####..####"; 2]).part("pieces", 799).play("600"),
        given("8-bit", "I").board(&READY_FOR_FOUR).play("cw +right 18500 -right"),
        given("console", "").play("+soft 3000 -soft left left left +soft 3000 -soft 2000"),
        given("finesse", "I").play("cw cw cw cw hard"),
        given("sprint", "").option("goal", 1000).part("lines", 995).play("9000"),
        given("puzzle", "TIOLJSZ").part("goal", json!({"spin": 0})).play(""),
    ];
    for (wells, people) in [(2, 1), (3, 1), (4, 1), (2, 2), (3, 2), (4, 4)] {
        let versus = given("versus", "I").board(&READY_FOR_FOUR).option("garbage", "paced");
        let versus = versus.option("wells", wells).option("people", people);
        games.push(versus.play(&format!("left hard 400 {} 150", by(wells, FOUR_ROWS))));
        games.push(versus.play(&format!("{FOUR_ROWS} 2000 {} 1200", top_out(1))));
        games.push(versus.play(&String::from_iter((1..=wells).map(top_out))));
        let mut left = versus.option("first_to", 9).play("");
        left.0.change(Change::Leave { seat: 1 });
        games.push(left.then("100"));
    }
    games.push(given("versus", "").play(&format!("{} 1200", top_out(2))));
    let starts = Setup::all(&CARTRIDGE).map(|setup| Run::new(setup, 1));
    starts.chain(games.into_iter().map(|game| game.0)).collect()
}

#[test]
fn every_text_fits_and_keeps_to_the_room() {
    let texts =
        Vec::from_iter(Language::all().into_iter().map(|it| Text::new(it, &[CARTRIDGE.phrases])));
    let mut faults = Vec::new();
    for (index, run) in games().iter().enumerate() {
        // So that the test stays quick, only the plain wide and upright views are seen in every language.
        let in_turns =
            SHAPES.into_iter().flat_map(|it| (0..4).map(move |n| (it, n, index + 3 * n)));
        let in_all = (0..texts.len()).flat_map(|text| [0, 3].map(|it| (SHAPES[it], 0, text)));
        for (shape, variant, text) in in_turns.chain(in_all) {
            // Touch buttons take the place of keys.
            let has_keys = variant & 2 > 0 && shape.taken.0 == 0 && shape.taken.1 < 100;
            let (all_figures, is_race) = (variant & 1 > 0, variant == 2 && is_ranked(run));
            let view = View { shape, all_figures, has_keys, is_race };
            let canvas = view.paint(run, &texts[text % texts.len()]);
            let audit = canvas.audit().unwrap();
            let is_outside = |line: &&String| {
                let place = audit.place_of(line).unwrap_or_default();
                !place.is_empty() && place.intersection(canvas.room()) != place
            };
            let outside = audit.lines.iter().filter(is_outside);
            let own = Vec::from_iter(audit.faults.iter().chain(outside));
            if !own.is_empty() {
                faults.push(format!("{index} {} {view:?}: {own:?}", run.setup().mode().id));
            }
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

/// The widths of the runs of the field's colour on one line of `canvas`, a third of the way up.
fn well_widths(canvas: &Canvas) -> Vec<usize> {
    let mut probe = Canvas::new((2, 1));
    probe.dot(0, 0, gridcade_kit::paint::Color::FIELD);
    probe.dot(1, 0, gridcade_kit::paint::Color::FIELD_MARK);
    let line = canvas.pixels().chunks(canvas.size().0 as usize).nth(canvas.size().1 as usize / 2);
    let is_field = |pixel: &u8| probe.pixels().contains(pixel);
    let runs = line.expect("a line").split(|pixel| !is_field(pixel));
    runs.map(<[u8]>::len).filter(|&width| width >= 100).collect()
}

#[test]
fn the_well_grows_with_the_room_and_the_viewers_is_first_and_largest() {
    let text = english();
    let widths = |run: &Run, shape| well_widths(&View::plain(SHAPES[shape]).paint(run, &text));
    let sprint = given("sprint", "").play("").0;
    assert_eq!([0, 1, 3, 4].map(|shape| widths(&sprint, shape)), [[160], [210], [210], [220]]);
    assert_eq!(widths(&given("versus", "").play("").0, 0), [160, 120]);
    assert_eq!(widths(&given("versus", "").option("people", 2).play("").0, 0), [160, 160]);
}

#[test]
fn painting_the_stopwatch_alone_gives_the_whole_picture() {
    let text = english();
    for (shape, all_figures) in SHAPES.into_iter().flat_map(|it| [(it, false), (it, true)]) {
        let view = View { all_figures, ..View::plain(shape) };
        // The piece stands as near to the stopwatch as it can.
        let mut run = given("sprint", "I").play("cw right right right right 200").0;
        let mut canvas = view.paint(&run, &text);
        let (_, area) = canvas.confined_change().expect("the stopwatch runs");
        assert!(area.w * area.h <= 94 * 22 && canvas.unconfined_change() > Some(100), "{view:?}");
        run.advance(100);
        canvas.clipped(area, |canvas| run.game().draw_part(canvas, area, &run.scene(&text)));
        assert!(canvas.pixels() == view.paint(&run, &text).pixels(), "{view:?}");
    }
}

#[test]
fn a_room_or_an_area_of_any_size_is_painted_without_harm() {
    let text = english();
    for run in games() {
        for (w, h) in [(0, 0), (9, 190), (190, 9), (60, 110), (190, 190)] {
            let (mut canvas, area) = (Canvas::new((200, 360)), Rect::new(5, 5, w, h));
            run.game().draw_field(&mut canvas, area, &run.scene(&text));
            let mut places = (0..).zip(canvas.pixels());
            assert!(places.all(|(at, &pixel)| pixel == 0 || area.contains(at % 200, at / 200)));
            canvas.set_room(area);
            run.game().draw(&mut canvas, &run.scene(&text));
        }
    }
}
