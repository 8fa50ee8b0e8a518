//! A key, a step, and what appears after it. The switches that are on hook into each.

use gridcade_kit::{Cell, Direction};

use super::board::Tile;
use super::event::{EventSink, RuleEvent};
use super::field::{Apple, Field, MOST_SNAKES};
use super::snake::Segment;
use super::spawner::Spawner;
use super::switches::{self, Moved};

/// Where a snake's step leads, if no wall is in the way.
#[derive(Clone, Copy)]
struct Move {
    way: Direction,
    /// Where the head will be.
    target: Cell,
    meal: Option<Apple>,
}

type Moves = [Option<Move>; MOST_SNAKES];

impl Field {
    /// The way that `key` steers the snake in `seat`. It is also the key that steers that way.
    pub(crate) fn steering(&self, seat: usize, key: Direction) -> Direction {
        switches::of(self.blend).fold(key, |way, switch| switch.steer(&self.snakes[seat], way))
    }

    /// Moves every snake at once, and returns whether any moved.
    ///
    /// A snake that would crash is marked. If two or more are left it drops out, and otherwise all
    /// stay as they were.
    #[inline]
    pub(crate) fn step(&mut self, report: &mut impl FnMut(RuleEvent)) -> bool {
        if self.is_resting {
            self.is_resting = false;
            return false;
        }
        let mut moves: Moves = [None; MOST_SNAKES];
        for (seat, snake) in self.living() {
            moves[seat] = self.move_towards(seat, snake.next_direction());
        }
        if self.living().any(|(seat, _)| !self.is_safe(seat, &moves)) && !self.crash(&moves, report)
        {
            return false;
        }
        self.steps += 1;
        for (seat, planned) in moves.iter().enumerate().take(self.snakes.len()) {
            if let Some(planned) = planned.filter(|_| self.snakes[seat].is_alive()) {
                self.advance(seat, planned, report);
            }
        }
        true
    }

    /// Like [`step`](Self::step), but a step that would crash is not taken: the snake waits for a
    /// turn, and if it has no way at all it loses the end of its tail.
    pub(crate) fn step_or_wait(&mut self, report: EventSink) -> bool {
        let snake = &self.snakes[0];
        if !snake.is_waiting && self.can_go(0, snake.next_direction()) {
            return self.step(&mut |event| report(event));
        }
        let can_move = snake.choices().into_iter().any(|way| self.can_go(0, way));
        let snake = &mut self.snakes[0];
        // A refused turn is forgotten, and so is one behind it that would now be a reversal.
        snake.turns.pop_front();
        snake.turns.retain(|&way| way != snake.heading.opposite());
        let was_waiting = snake.is_waiting;
        snake.is_waiting = can_move && snake.turns.is_empty();
        if snake.is_waiting && !was_waiting {
            report(RuleEvent::Stalled);
        }
        if !can_move && let Some(tail) = self.pop_tail(0) {
            report(RuleEvent::Shed { cell: tail.cell });
        }
        false
    }

    /// Whether the snake in `seat` would survive a step towards `way`, if no other head came there.
    fn can_go(&self, seat: usize, way: Direction) -> bool {
        let mut moves: Moves = [None; MOST_SNAKES];
        moves[seat] = self.move_towards(seat, way);
        self.is_safe(seat, &moves)
    }

    /// Tops the apples up to `wanted`, and adds what the switches bring. `has_eaten` tells of the
    /// step just taken.
    #[inline]
    pub(crate) fn restock(
        &mut self,
        spawner: &mut Spawner,
        wanted: usize,
        has_eaten: bool,
        report: EventSink,
    ) {
        for switch in switches::of(self.blend) {
            switch.spawn_apples(self, spawner, wanted);
        }
        if self.apples.len() < wanted {
            self.spawn_plain_apples(spawner, wanted);
        }
        for switch in switches::of(self.blend) {
            switch.spawn_extras(self, spawner, has_eaten, report);
        }
    }

    fn spawn_plain_apples(&mut self, spawner: &mut Spawner, wanted: usize) {
        if self.apples.iter().any(|apple| apple.portal.is_some()) {
            return;
        }
        while self.apples.len() < wanted
            && let Some(cell) = spawner.apple_cell(self)
        {
            self.apples.push(Apple::at(cell));
        }
        // The last free cell must not stay poisoned, or the field could never be filled.
        if self.apples.is_empty() {
            self.apples.extend(self.poison.take().map(Apple::at));
        }
    }

    #[inline]
    fn move_towards(&self, seat: usize, way: Direction) -> Option<Move> {
        let ahead = self.board.next(self.snakes[seat].head(), way)?;
        let meal = self.apple_at(ahead);
        let target = meal.and_then(|apple| apple.portal).map_or(ahead, |(_, exit)| exit);
        Some(Move { way, target, meal })
    }

    #[inline]
    fn is_safe(&self, seat: usize, moves: &Moves) -> bool {
        let Some(Move { target, .. }) = moves[seat] else { return false };
        if self.snakes[seat].phasing > 0 {
            return true;
        }
        let mut in_the_way = self.solids_on(target);
        for (other, snake) in self.living() {
            let theirs = moves[other].map(|planned| planned.target);
            if other != seat {
                let swaps = target == snake.head() && theirs == Some(self.snakes[seat].head());
                if swaps || theirs == Some(target) {
                    return false;
                }
            }
            if in_the_way > 0 && snake.tail().cell == target && !snake.tail().is_hole {
                let eats = moves[other].is_some_and(|planned| planned.meal.is_some());
                in_the_way -= u8::from(!eats && snake.growth == 0);
            }
        }
        in_the_way == 0
    }

    /// Marks the snakes whose moves are fatal, and returns whether the others play on.
    #[cold]
    fn crash(&mut self, moves: &Moves, report: EventSink) -> bool {
        let seats = self.living().map(|(seat, _)| seat);
        let crashed: Vec<usize> = seats.filter(|&seat| !self.is_safe(seat, moves)).collect();
        for &seat in &crashed {
            self.snakes[seat].crash = Some(self.snakes[seat].next_direction());
            report(RuleEvent::Crashed { seat });
        }
        let plays_on = self.living().count() >= 2;
        if plays_on {
            for seat in crashed {
                self.remove_snake(seat);
                report(RuleEvent::DroppedOut { seat });
            }
        }
        plays_on
    }

    #[inline]
    fn advance(&mut self, seat: usize, planned: Move, report: &mut impl FnMut(RuleEvent)) {
        let Move { way, target, meal } = planned;
        let snake = &mut self.snakes[seat];
        snake.turns.pop_front();
        snake.heading = way;
        let ahead = snake.head().step(way);
        if let Some(Tile::Portal { pair, twin }) = self.board.tiles().get(ahead) {
            report(RuleEvent::Warped { pair, ends: [ahead, twin] });
        }
        let grows = meal.is_some() || snake.growth > 0;
        if meal.is_none() {
            snake.growth = snake.growth.saturating_sub(1);
        }
        let leap = meal.and_then(|apple| apple.portal).map(|(pair, _)| pair);
        self.push_head(seat, Segment { leap, ..Segment::new(target, way) });
        let vacated = if grows { None } else { self.pop_tail(seat) };
        report(RuleEvent::Moved { seat, vacated });
        if let Some(apple) = meal {
            self.eat(seat, apple, report);
        }
        for switch in switches::of(self.blend) {
            switch.after_move(self, Moved { seat, has_eaten: meal.is_some() }, report);
        }
    }

    fn eat(&mut self, seat: usize, apple: Apple, report: EventSink) {
        let snake = &mut self.snakes[seat];
        snake.eaten += 1;
        report(RuleEvent::Ate { seat, cell: apple.cell, total: snake.eaten });
        if let Some((pair, exit)) = apple.portal {
            report(RuleEvent::Warped { pair, ends: [apple.cell, exit] });
        }
        self.apples.retain(|other| other.cell != apple.cell && other.cell != snake.head());
    }
}
