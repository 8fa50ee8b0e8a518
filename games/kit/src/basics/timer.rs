//! The tick timer: exact periods in whole-number arithmetic.

/// Game time, in milliseconds.
pub type Millis = u32;

/// Fires once a period. The period may be a fraction of a millisecond, and what is left over
/// carries into the next one, so it never drifts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Timer {
    units_per_ms: u64,
    period: u64,
    elapsed: u64,
}

impl Timer {
    /// Fires every `period` ms.
    pub const fn every(period: Millis) -> Self {
        Self::fractional(period, 1)
    }

    /// Fires every `period / units_per_ms` ms.
    pub const fn fractional(period: u32, units_per_ms: u32) -> Self {
        Self { units_per_ms: at_least_one(units_per_ms), period: at_least_one(period), elapsed: 0 }
    }

    /// Lets `ms` pass, and returns how many times the timer fired.
    #[inline]
    pub const fn advance(&mut self, ms: Millis) -> u32 {
        self.elapsed += ms as u64 * self.units_per_ms;
        if self.elapsed < self.period {
            return 0;
        }
        let fired = self.elapsed / self.period;
        self.elapsed %= self.period;
        fired as u32
    }

    /// The time until it next fires, at least 1.
    #[inline]
    pub const fn remaining(&self) -> Millis {
        self.until(1)
    }

    /// The time until it has fired `times` more, at least 1.
    #[inline]
    pub const fn until(&self, times: u32) -> Millis {
        match (self.period * times as u64).saturating_sub(self.elapsed).div_ceil(self.units_per_ms)
        {
            0 => 1,
            ms => ms as Millis,
        }
    }

    /// Starts the period again.
    pub const fn restart(&mut self) {
        self.elapsed = 0;
    }

    /// Changes the period, in the units that the timer was made with. Time already passed counts.
    pub const fn set_period(&mut self, period: u32) {
        self.period = at_least_one(period);
    }
}

const fn at_least_one(number: u32) -> u64 {
    if number == 0 { 1 } else { number as u64 }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn fractions_carry_over() {
        let mut timer = Timer::fractional(25, 10);
        let fired: Vec<u32> = (0..5).map(|_| timer.advance(1)).collect();
        assert_eq!(fired, [0, 0, 1, 0, 1]);
    }

    #[test]
    fn a_batch_fires_as_often_as_its_ticks() {
        let (mut batched, mut ticked) =
            (Timer::fractional(4554, 10_000), Timer::fractional(4554, 10_000));
        assert_eq!(batched.advance(1000), (0..1000).map(|_| ticked.advance(1)).sum::<u32>());
        assert_eq!(batched, ticked);
    }

    #[test]
    fn it_fires_exactly_when_it_said() {
        let mut timer = Timer::fractional(655_171, 39_375);
        for _ in 0..100 {
            assert_eq!(timer.advance(timer.remaining() - 1), 0);
            assert_eq!(timer.advance(1), 1);
        }
        assert_eq!(timer.advance(timer.until(48) - 1), 47);
        assert_eq!(timer.advance(1), 1);
    }
}
