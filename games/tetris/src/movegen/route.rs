//! The shortest way to each placement, in moves that work under any handling.

use std::ops::ControlFlow;

use gridcade_kit::Button;

use super::columns::WIDTH;
use super::{Placement, RotationSystem};
use crate::rules::buttons::{CCW, CW, FLIP, HARD, HOLD, LEFT, RIGHT, SOFT};
use crate::rules::finesse::is_tucked;
use crate::rules::piece::Piece;
use crate::rules::rotation::{Kicks, Movement, rotated};
use crate::rules::spin::{Spin, judge_spin};
use crate::rules::stack::{RowSet, Stack};
use crate::rules::tetromino::{Facing, Kind, Rotation};

/// One thing to do with a piece before the hard drop.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Step {
    Shift(i16),
    Rotate(Rotation),
    /// Soft drop until it rests.
    SonicDrop,
    /// Soft drop by one row, which is impossible when the option `soft` is 0.
    Fall,
}

impl Step {
    /// The button that makes it. A sonic drop takes a press for each row.
    pub(crate) const fn button(self) -> Button {
        match self {
            Self::Shift(..0) => LEFT,
            Self::Shift(_) => RIGHT,
            Self::Rotate(Rotation::Clockwise) => CW,
            Self::Rotate(Rotation::CounterClockwise) => CCW,
            Self::Rotate(Rotation::Half) => FLIP,
            Self::SonicDrop | Self::Fall => SOFT,
        }
    }

    /// Where it takes `piece`, or `None` if that is nowhere.
    fn taken(self, stack: &Stack, piece: Piece, kicks: Kicks) -> Option<(Piece, Movement)> {
        let slid = match self {
            Self::Rotate(rotation) => return rotated(stack, piece, rotation, kicks),
            Self::Shift(dx) => piece.moved(dx, 0),
            Self::SonicDrop => stack.dropped(piece),
            Self::Fall => piece.moved(0, -1),
        };
        (slid != piece && stack.fits(slid)).then_some((slid, Movement::Slide))
    }
}

/// A placement, and the steps after which a hard drop makes it.
#[derive(Clone, Debug)]
pub(crate) struct Route {
    pub(crate) placement: Placement,
    pub(crate) steps: Vec<Step>,
}

impl Route {
    /// The buttons of a tuck or a spin, from hold to the hard drop. A plain drop has none to show.
    pub(crate) fn presses_to_show(&self, uses_hold: bool) -> Vec<Button> {
        if self.steps.iter().all(|step| step.button() != SOFT) {
            return Vec::new();
        }
        let steps = self.steps.iter().map(|step| step.button());
        uses_hold.then_some(HOLD).into_iter().chain(steps).chain([HARD]).collect()
    }
}

/// A new piece, after the row that it falls at once.
pub(crate) fn entered(stack: &Stack, kind: Kind) -> Piece {
    let piece = Piece::modern(kind);
    let fallen = piece.moved(0, -1);
    if stack.fits(piece) && stack.fits(fallen) { fallen } else { piece }
}

/// One route to each placement that `start` can reach without a [`Step::Fall`], the shortest first.
pub(crate) fn routes(stack: &Stack, start: Piece, rotation_system: RotationSystem) -> Vec<Route> {
    let mut found = Vec::new();
    let mut landed = Visited::default();
    explore(stack, start, rotation_system, &[Step::SonicDrop], |placement, steps| {
        let rows = placement.piece.shape().rows;
        let twin =
            Facing::ALL.into_iter().find(|&facing| Piece { facing, ..start }.shape().rows == rows);
        if landed.insert(twin.unwrap_or(Facing::Up), placement.piece, placement.spin) {
            found.push(Route { placement, steps: steps() });
        }
        ControlFlow::Continue(())
    });
    found
}

/// A shortest route to `target`. It stops half way down only if there is no other.
pub(crate) fn route_to(
    stack: &Stack,
    start: Piece,
    rotation_system: RotationSystem,
    target: Placement,
) -> Option<Route> {
    [&[Step::SonicDrop][..], &[Step::SonicDrop, Step::Fall]].into_iter().find_map(|drops| {
        explore(stack, start, rotation_system, drops, |placement, steps| {
            if placement.is_same_as(target) {
                ControlFlow::Break(Route { placement, steps: steps() })
            } else {
                ControlFlow::Continue(())
            }
        })
    })
}

/// A shortest route by which a new piece locks on the cells of `piece`, with a full spin if it
/// `spins`. It has no 180 and no [`Step::Fall`], so anyone can play it.
pub(crate) fn plain_route(stack: &Stack, piece: Piece, spins: bool, kicks: Kicks) -> Option<Route> {
    let (start, system) = (entered(stack, piece.kind), RotationSystem::without_flip(kicks));
    explore(stack, start, system, &[Step::SonicDrop], |placement, steps| {
        if placement.piece.cells() == piece.cells() && (!spins || placement.spin == Spin::Full) {
            ControlFlow::Break(Route { placement, steps: steps() })
        } else {
            ControlFlow::Continue(())
        }
    })
}

/// Whether `piece` has a [`plain_route`] with any kicks, on a stack that leaves room at the top.
pub(crate) fn is_playable(stack: &Stack, piece: Piece, spins: bool) -> bool {
    // The two kinds of kicks differ only for the I.
    let kicks = &[Kicks::Srs, Kicks::SrsPlus][..1 + usize::from(piece.kind == Kind::I)];
    let has_route = |&kicks: &Kicks| plain_route(stack, piece, spins, kicks).is_some();
    stack.fits(piece)
        && stack.drop_distance(piece) == 0
        && (!spins && !is_tucked(stack, piece) || kicks.iter().all(has_route))
}

/// Rows, by spin, state and column.
#[derive(Default)]
struct Visited([[[RowSet; WIDTH]; 4]; 3]);

impl Visited {
    /// Records the place of `piece` under `facing` and `spin`, and returns whether that is new.
    fn insert(&mut self, facing: Facing, piece: Piece, spin: Spin) -> bool {
        let corner = piece.at + piece.shape().corner;
        let rows = &mut self.0[spin as usize][facing as usize][corner.x as usize];
        let is_new = *rows >> corner.y & 1 == 0;
        *rows |= 1 << corner.y;
        is_new
    }
}

/// A piece on its way, with the step that brought it there and the index of where that began.
struct Waypoint {
    piece: Piece,
    landing: Placement,
    origin: Option<(usize, Step)>,
}

/// Goes breadth first, and shows `visit` each landing and a way to ask for the steps to it.
fn explore(
    stack: &Stack,
    start: Piece,
    rotation_system: RotationSystem,
    drops: &[Step],
    mut visit: impl FnMut(Placement, &dyn Fn() -> Vec<Step>) -> ControlFlow<Route>,
) -> Option<Route> {
    if !stack.fits(start) {
        return None;
    }
    let rotations = rotation_system.rotations().iter().map(|&rotation| Step::Rotate(rotation));
    let moves: Vec<Step> =
        rotations.chain([Step::Shift(-1), Step::Shift(1)]).chain(drops.iter().copied()).collect();
    let mut seen = Visited::default();
    seen.insert(start.facing, start, Spin::None);
    let landing = Placement { piece: stack.dropped(start), spin: Spin::None };
    let mut waypoints = vec![Waypoint { piece: start, landing, origin: None }];
    let mut index = 0;
    while let Some(&Waypoint { piece, landing, .. }) = waypoints.get(index) {
        if let ControlFlow::Break(route) = visit(landing, &|| steps_to(&waypoints, index)) {
            return Some(route);
        }
        for &step in &moves {
            let Some((piece, movement)) = step.taken(stack, piece, rotation_system.kicks) else {
                continue;
            };
            let rests = !stack.fits(piece.moved(0, -1));
            let spin = if rests { judge_spin(stack, piece, movement) } else { Spin::None };
            if seen.insert(piece.facing, piece, spin) {
                let landing = Placement { piece: stack.dropped(piece), spin };
                waypoints.push(Waypoint { piece, landing, origin: Some((index, step)) });
            }
        }
        index += 1;
    }
    None
}

fn steps_to(waypoints: &[Waypoint], mut index: usize) -> Vec<Step> {
    let mut steps = Vec::new();
    while let Some((before, step)) = waypoints[index].origin {
        steps.push(step);
        index = before;
    }
    steps.reverse();
    steps
}
