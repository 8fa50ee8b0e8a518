//! Numbers and times as a language writes them.

use crate::basics::Millis;

/// The marks that set apart a number's thousands and its fraction.
#[derive(Clone, Copy, Debug)]
pub(super) struct Marks {
    thousands: &'static str,
    decimal: &'static str,
}

impl Marks {
    /// Those of `1,234.5`, as a language writes it.
    pub(super) fn of_example(example: &'static str) -> Self {
        let (whole, fraction) = example.split_once("234").unwrap_or(("1,", ".5"));
        Self { thousands: whole.trim_start_matches('1'), decimal: fraction.trim_end_matches('5') }
    }

    pub(super) fn number(self, value: u64) -> String {
        match value {
            0..1000 => value.to_string(),
            _ => format!("{}{}{:03}", self.number(value / 1000), self.thousands, value % 1000),
        }
    }

    pub(super) fn decimal(self, units: u64, places: u32) -> String {
        let one = 10_u64.pow(places);
        format!("{}{}{:03$}", units / one, self.decimal, units % one, places as usize)
    }

    pub(super) fn stopwatch(self, time: Millis, places: u32) -> String {
        let fraction = time % 1000 / 10_u32.pow(3 - places.min(3));
        format!("{}{}{fraction:02$}", clock(time), self.decimal, places as usize)
    }
}

/// A time to the second: `2:05`, or `1:02:05`.
pub fn clock(time: Millis) -> String {
    match (time / 3_600_000, time / 60_000 % 60, time / 1000 % 60) {
        (0, minutes, seconds) => format!("{minutes}:{seconds:02}"),
        (hours, minutes, seconds) => format!("{hours}:{minutes:02}:{seconds:02}"),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn figures_follow_the_example_of_their_language() {
        let figures = |example| {
            let marks = Marks::of_example(example);
            [marks.number(1_002_030), marks.decimal(105, 2), marks.stopwatch(5_097, 2)]
        };
        assert_eq!(figures("1,234.5"), ["1,002,030", "1.05", "0:05.09"]);
        assert_eq!(figures("1\u{a0}234,5"), ["1\u{a0}002\u{a0}030", "1,05", "0:05,09"]);
        assert_eq!(figures("no example"), figures("1,234.5"));
    }

    #[test]
    fn a_clock_shows_hours_only_once_there_are_any() {
        assert_eq!([clock(125_999), clock(3_725_000)], ["2:05", "1:02:05"]);
    }
}
