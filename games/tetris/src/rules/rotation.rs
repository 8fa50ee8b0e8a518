//! Rotation with wall kicks.

use super::piece::Piece;
use super::stack::Stack;
use super::tetromino::{Facing, Kind, Rotation};

/// The wall kicks: where else a blocked rotation may put the piece.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Kicks {
    /// Nowhere.
    None,
    /// The Super Rotation System.
    Srs,
    /// SRS, but an I kicks alike to the left and to the right.
    SrsPlus,
    /// The arcade game's: a column to the right, or else to the left.
    Ars,
}

/// The offsets that a rotation tries, in order.
pub(crate) type Offsets = &'static [(i16, i16)];

/// By the state rotated from, and then clockwise, half and counter-clockwise.
#[rustfmt::skip]
const KICKS: [[Offsets; 3]; 4] = [
    [
        /* 0>R */ &[(0, 0), (-1, 0), (-1, 1), (0, -2), (-1, -2)],
        /* 0>2 */ &[(0, 0), (0, 1), (1, 1), (-1, 1), (1, 0), (-1, 0)],
        /* 0>L */ &[(0, 0), (1, 0), (1, 1), (0, -2), (1, -2)],
    ],
    [
        /* R>2 */ &[(0, 0), (1, 0), (1, -1), (0, 2), (1, 2)],
        /* R>L */ &[(0, 0), (1, 0), (1, 2), (1, 1), (0, 2), (0, 1)],
        /* R>0 */ &[(0, 0), (1, 0), (1, -1), (0, 2), (1, 2)],
    ],
    [
        /* 2>L */ &[(0, 0), (1, 0), (1, 1), (0, -2), (1, -2)],
        /* 2>0 */ &[(0, 0), (0, -1), (-1, -1), (1, -1), (-1, 0), (1, 0)],
        /* 2>R */ &[(0, 0), (-1, 0), (-1, 1), (0, -2), (-1, -2)],
    ],
    [
        /* L>0 */ &[(0, 0), (-1, 0), (-1, -1), (0, 2), (-1, 2)],
        /* L>R */ &[(0, 0), (-1, 0), (-1, 2), (-1, 1), (0, 2), (0, 1)],
        /* L>2 */ &[(0, 0), (-1, 0), (-1, -1), (0, 2), (-1, 2)],
    ],
];

#[rustfmt::skip]
const I_KICKS: [[Offsets; 3]; 4] = [
    [
        /* 0>R */ &[(0, 0), (-2, 0), (1, 0), (-2, -1), (1, 2)],
        /* 0>2 */ &[(0, 0), (0, 1)],
        /* 0>L */ &[(0, 0), (-1, 0), (2, 0), (-1, 2), (2, -1)],
    ],
    [
        /* R>2 */ &[(0, 0), (-1, 0), (2, 0), (-1, 2), (2, -1)],
        /* R>L */ &[(0, 0), (1, 0)],
        /* R>0 */ &[(0, 0), (2, 0), (-1, 0), (2, 1), (-1, -2)],
    ],
    [
        /* 2>L */ &[(0, 0), (2, 0), (-1, 0), (2, 1), (-1, -2)],
        /* 2>0 */ &[(0, 0), (0, -1)],
        /* 2>R */ &[(0, 0), (1, 0), (-2, 0), (1, -2), (-2, 1)],
    ],
    [
        /* L>0 */ &[(0, 0), (1, 0), (-2, 0), (1, -2), (-2, 1)],
        /* L>R */ &[(0, 0), (-1, 0)],
        /* L>2 */ &[(0, 0), (-2, 0), (1, 0), (-2, -1), (1, 2)],
    ],
];

#[rustfmt::skip]
const SYMMETRIC_I_KICKS: [[Offsets; 3]; 4] = [
    [
        /* 0>R */ &[(0, 0), (1, 0), (-2, 0), (-2, -1), (1, 2)],
        /* 0>2 */ I_KICKS[0][1],
        /* 0>L */ &[(0, 0), (-1, 0), (2, 0), (2, -1), (-1, 2)],
    ],
    [
        /* R>2 */ &[(0, 0), (-1, 0), (2, 0), (-1, 2), (2, -1)],
        /* R>L */ I_KICKS[1][1],
        /* R>0 */ &[(0, 0), (-1, 0), (2, 0), (-1, -2), (2, 1)],
    ],
    [
        /* 2>L */ &[(0, 0), (2, 0), (-1, 0), (2, 1), (-1, -2)],
        /* 2>0 */ I_KICKS[2][1],
        /* 2>R */ &[(0, 0), (-2, 0), (1, 0), (-2, 1), (1, -2)],
    ],
    [
        /* L>0 */ &[(0, 0), (1, 0), (-2, 0), (1, -2), (-2, 1)],
        /* L>R */ I_KICKS[3][1],
        /* L>2 */ &[(0, 0), (1, 0), (-2, 0), (1, 2), (-2, -1)],
    ],
];

impl Kicks {
    /// The offsets that a piece tries.
    #[inline]
    pub(crate) const fn offsets(self, kind: Kind, from: Facing, rotation: Rotation) -> Offsets {
        let table = match (self, kind) {
            (Self::None, _) | (_, Kind::O) | (Self::Ars, Kind::I) => return &[(0, 0)],
            (Self::Ars, _) => return &[(0, 0), (1, 0), (-1, 0)],
            (Self::Srs, Kind::I) => &I_KICKS,
            (Self::SrsPlus, Kind::I) => &SYMMETRIC_I_KICKS,
            (Self::Srs | Self::SrsPlus, _) => &KICKS,
        };
        table[from as usize][rotation as usize - 1]
    }
}

/// What a piece's last movement was, as far as T-spins care.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Movement {
    /// A shift, a fall, or its appearance.
    Slide,
    Rotation,
    /// A 90-degree rotation that used the fifth kick, which makes any spin a full one.
    FifthKick,
}

impl Movement {
    /// A rotation that used the kick at `index`, counted from 0.
    pub(crate) const fn of_rotation(rotation: Rotation, index: usize) -> Self {
        if index == 4 && !matches!(rotation, Rotation::Half) {
            Self::FifthKick
        } else {
            Self::Rotation
        }
    }
}

/// Where `piece` is after `rotation`, or `None` if it is blocked.
pub(crate) fn rotated(
    stack: &Stack,
    piece: Piece,
    rotation: Rotation,
    kicks: Kicks,
) -> Option<(Piece, Movement)> {
    let offsets = kicks.offsets(piece.kind, piece.facing, rotation);
    let piece = Piece { facing: piece.facing.rotated(rotation), ..piece };
    if kicks == Kicks::Ars && is_blocked_in_the_centre(stack, piece) {
        return None;
    }
    offsets.iter().enumerate().find_map(|(index, &(dx, dy))| {
        let kicked = piece.moved(dx, dy);
        stack.fits(kicked).then(|| (kicked, Movement::of_rotation(rotation, index)))
    })
}

/// Whether `piece` is a J, L or T whose first blocked cell, in reading order, is in its centre column.
fn is_blocked_in_the_centre(stack: &Stack, piece: Piece) -> bool {
    let blocked = piece.cells().into_iter().filter(|&cell| stack.is_blocked(cell));
    matches!(piece.kind, Kind::J | Kind::L | Kind::T)
        && blocked.min_by_key(|cell| (-cell.y, cell.x)).is_some_and(|cell| cell.x == piece.at.x + 1)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn srs_plus_kicks_an_i_alike_both_ways() {
        let mirror_image = [Facing::Up, Facing::Left, Facing::Down, Facing::Right];
        for (from, mirrored_from) in Facing::ALL.into_iter().zip(mirror_image) {
            let clockwise = Kicks::SrsPlus.offsets(Kind::I, from, Rotation::Clockwise);
            let mirrored: Vec<_> = clockwise.iter().map(|&(dx, dy)| (-dx, dy)).collect();
            let other_way =
                Kicks::SrsPlus.offsets(Kind::I, mirrored_from, Rotation::CounterClockwise);
            assert_eq!(mirrored, other_way, "from {from:?}");
        }
    }

    #[test]
    fn srs_plus_only_reorders_the_90_degree_kicks_of_an_i() {
        for (kind, from) in Kind::ALL.into_iter().flat_map(|kind| Facing::ALL.map(|it| (kind, it)))
        {
            for rotation in [Rotation::Clockwise, Rotation::Half, Rotation::CounterClockwise] {
                let [mut plain, mut plus] = [Kicks::Srs, Kicks::SrsPlus]
                    .map(|it| it.offsets(kind, from, rotation).to_vec());
                if kind == Kind::I && rotation != Rotation::Half {
                    plain.sort();
                    plus.sort();
                }
                assert_eq!(plain, plus, "{kind:?} from {from:?}, {rotation:?}");
            }
        }
    }

    #[test]
    fn srs_plus_has_the_published_clockwise_kicks() {
        let tried = Facing::ALL
            .map(|from| &Kicks::SrsPlus.offsets(Kind::I, from, Rotation::Clockwise)[1..]);
        assert_eq!(tried[0], [(1, 0), (-2, 0), (-2, -1), (1, 2)]);
        assert_eq!(tried[1], [(-1, 0), (2, 0), (-1, 2), (2, -1)]);
        assert_eq!(tried[2], [(2, 0), (-1, 0), (2, 1), (-1, -2)]);
        assert_eq!(tried[3], [(1, 0), (-2, 0), (1, -2), (-2, 1)]);
    }
}
