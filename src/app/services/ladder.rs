//! A player's place among a mode's bots: the rung to try next, and the highest that they have beaten.

use gridcade_kit::{OptionSpec, Setup, Side, Summary, Text};

/// A rung's bot is about this strong, in percent of the rung below.
const STEP_PERCENT: u64 = 140;
/// The most rungs that one match moves the suggestion.
const LONGEST_JUMP: usize = 4;

/// The rung that the person in the first seat faces, if they face built-in bots alone.
fn rung_faced(setup: &Setup) -> Option<usize> {
    let is_bot = |seat| setup.bot_level_of(seat).is_some();
    setup.rung().filter(|_| setup.people().eq([0]) && (1..setup.seats()).all(is_bot))
}

/// The rung that a win beats. A match that is shorter than usual is too much a matter of luck.
pub(crate) fn rung_at_stake(setup: &Setup) -> Option<usize> {
    let first_to = OptionSpec::FIRST_TO;
    let is_short = setup.value(first_to.id).is_some_and(|it| *it < first_to.default_value());
    rung_faced(setup).filter(|_| !is_short)
}

/// The rung that would be a close fight, after a match that ended in `summary`.
pub(crate) fn suggestion(setup: &Setup, summary: &Summary) -> Option<usize> {
    let (rung, (own, rivals)) = (rung_faced(setup)?, summary.sides.split_first()?);
    summary.outcome?;
    let rival = rivals.iter().max_by_key(|side| side.rounds)?;
    let highest = setup.mode().ladder.len() - 1;
    Some((rung + lead(own, rival)).saturating_sub(lead(rival, own)).min(highest))
}

/// By how many rungs `side` outplayed `other`. One round in hand is a close fight. Rounds cannot
/// say how far apart a sweep was, so there the sides' first figures do.
fn lead(side: &Side, other: &Side) -> usize {
    if side.rounds <= other.rounds.saturating_add(1) {
        return 0;
    }
    if other.rounds > 0 {
        return 1;
    }
    let figure = |side: &Side| side.counts.first().map_or(0, |count| count.value);
    let step_up = |&figure: &u64| Some(figure.saturating_mul(STEP_PERCENT) / 100);
    let steps = std::iter::successors(Some(figure(other).max(1).saturating_mul(100)), step_up);
    let passed = steps.skip(1).take(LONGEST_JUMP).filter(|&step| step / 100 <= figure(side));
    passed.count().max(1)
}

/// The name of a rung of the ladder of `setup`.
pub(crate) fn name(text: &Text, setup: &Setup, rung: usize) -> String {
    let mode = setup.mode();
    let option = mode.level_option().map_or("", |option| option.id);
    text.get(&format!("option.{option}.{}", mode.ladder[rung].value))
}

/// The chosen rung's place and figures, and the player's highest win.
pub(crate) fn about(text: &Text, setup: &Setup, highest_win: Option<usize>) -> Option<String> {
    let (rung, ladder) = (setup.rung()?, setup.mode().ladder);
    let figures = Vec::from_iter(ladder[rung].figures.iter().map(|it| with_local_mark(text, it)));
    let figures = text.fill("rung.figures", &Vec::from_iter(figures.iter().map(|it| it as _)));
    let place = text.fill("ladder.rung", &[&(rung + 1), &ladder.len(), &figures]);
    Some(match highest_win {
        Some(won) => format!("{place} {}", text.fill("ladder.highest", &[&name(text, setup, won)])),
        None => place,
    })
}

/// A figure such as `0.9`, with the decimal mark of the language.
fn with_local_mark(text: &Text, figure: &str) -> String {
    match (figure.split_once('.'), figure.replace('.', "").parse()) {
        (Some((_, fraction)), Ok(units)) => text.decimal(units, fraction.len() as u32),
        _ => figure.into(),
    }
}

#[cfg(test)]
mod tests {
    use gridcade_kit::Count;

    use super::*;

    #[test]
    fn a_bots_figures_follow_the_language() {
        let german = Text::new(gridcade_kit::Language::first_of(["de"]), &[]);
        assert_eq!(["0.05", "12"].map(|figure| with_local_mark(&german, figure)), ["0,05", "12"]);
    }

    #[test]
    fn the_lead_grows_with_the_margin() {
        let side = |(rounds, attack)| Side::new(rounds, vec![Count::total("attack", attack)]);
        let lead = |own, other| lead(&side(own), &side(other));
        assert_eq!(lead((3, 90), (2, 10)), 0);
        assert_eq!(lead((0, 90), (3, 10)), 0);
        assert_eq!(lead((3, 90), (1, 10)), 1);
        assert_eq!(lead((3, 10), (0, 12)), 1);
        assert_eq!(lead((3, 40), (0, 20)), 2);
        assert_eq!(lead((3, u64::MAX), (0, 0)), LONGEST_JUMP);
    }
}
