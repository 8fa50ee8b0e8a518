//! Big moments. A wave of colour crosses the floor under everything, and confetti falls behind the
//! field, so neither hides a cell. With reduced motion there are only the words.

use gridcade_kit::paint::{Canvas, Hue, Rect, Tiles};
use gridcade_kit::{Cell, Medal, Millis, Random};

use super::view::GameView;

/// How long a big moment is celebrated.
pub(super) const VICTORY: Millis = 900;
/// How long its words stay up.
const CHEER: Millis = 1800;
/// A best below this is beaten too easily to cheer.
const LEAST_BEST: u64 = 5;
const RAINBOW: [Hue; 6] = [Hue::Red, Hue::Orange, Hue::Yellow, Hue::Cyan, Hue::Blue, Hue::Purple];

/// When and where a big moment began, and its colours.
struct Moment {
    start: Millis,
    origin: Cell,
    hues: [Hue; RAINBOW.len()],
}

impl Moment {
    fn latest(view: GameView) -> Option<Self> {
        let GameView { state, recent, .. } = view;
        if let Some((seat, snake)) =
            state.field.living().find(|&(seat, _)| state.has_just_won(seat))
        {
            let hues = if state.is_match() { [view.hues[seat]; _] } else { RAINBOW };
            return Some(Self { start: recent.ended_at(), origin: snake.head(), hues });
        }
        let bite = recent.seats[0].bite.filter(|_| feat(view).is_some())?;
        Some(Self { start: bite.time, origin: bite.cell, hues: RAINBOW })
    }

    /// The moment that is being celebrated, and how far that has come, from 0 to 255.
    fn running(canvas: &mut Canvas, view: GameView) -> Option<(Self, i32)> {
        let moment = Self::latest(view).filter(|_| !view.scene.look.reduced_motion)?;
        let age = view.age(canvas, moment.start, VICTORY)?;
        Some((moment, age))
    }
}

/// A score that is worth a cheer.
enum Feat {
    PassedBest,
    Reached(Medal),
}

/// The best or the medal that the score has just reached.
fn feat(GameView { state, scene, .. }: GameView) -> Option<Feat> {
    let score = u64::from(state.score());
    if scene.best.is_some_and(|best| best.score >= LEAST_BEST && score == best.score + 1) {
        return scene.config.is_ranked().then_some(Feat::PassedBest);
    }
    let (medal, _) = scene.medals?.targets().find(|&(_, target)| target == score)?;
    Some(Feat::Reached(medal))
}

/// The phrase and the colour of a medal.
pub(super) const fn name_and_hue(medal: Medal) -> (&'static str, Hue) {
    match medal {
        Medal::Bronze => ("hud.bronze", Hue::Orange),
        Medal::Silver => ("hud.silver", Hue::Grey),
        Medal::Gold => ("hud.gold", Hue::Yellow),
    }
}

/// The words for what the latest apple achieved, while they are up.
pub(super) fn cheer(canvas: &mut Canvas, view: GameView) -> Option<String> {
    let (feat, text) = (feat(view)?, view.scene.text);
    let start = view.recent.seats[0].bite?.time;
    canvas.is_shown(view.scene.now, start, CHEER).then(|| match feat {
        Feat::PassedBest => text.get("cheer.best"),
        Feat::Reached(Medal::Bronze) => text.get("cheer.bronze"),
        Feat::Reached(Medal::Silver) => text.get("cheer.silver"),
        Feat::Reached(Medal::Gold) => text.get("cheer.gold"),
    })
}

/// Paints rings of coloured cells, which spread over the floor.
pub(super) fn wave(canvas: &mut Canvas, tiles: Tiles, view: GameView) {
    let Some((Moment { origin, hues, .. }, age)) = Moment::running(canvas, view) else { return };
    let board = &view.state.field.board;
    let front = (i32::from(board.width() + board.height()) + hues.len() as i32) * age / 256;
    for (cell, _) in board.tiles().iter() {
        let ring = usize::try_from(front - 1 - i32::from(board.gap(origin, cell)));
        if let Some(hue) = ring.ok().and_then(|ring| hues.get(ring)) {
            canvas.fill(tiles.rect(cell), hue.light());
        }
    }
}

/// Paints paper that falls through `sky`.
pub(super) fn confetti(canvas: &mut Canvas, sky: Rect, view: GameView) {
    let Some((Moment { hues, .. }, age)) = Moment::running(canvas, view) else { return };
    let mut random = Random::new(0, "confetti");
    let mut within = |side: i32| random.below(side as usize) as i32;
    for (index, hue) in (0..360).zip(hues.into_iter().cycle()) {
        // Each piece starts above the sky, and has left it by the end.
        let (x, lift, haste) = (within(sky.w), 8 + within(sky.h), within(sky.h / 2));
        let y = (sky.h + lift + haste) * age / 256 - lift;
        let piece = Rect::new(sky.x + x, sky.y + y, 6, 2 + (age / 12 + index) % 4);
        canvas.fill(piece.intersection(sky), [hue.base(), hue.light()][index as usize / 6 % 2]);
    }
}
