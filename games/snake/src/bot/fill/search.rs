//! The snuggest routes that reach the food at a given time.
//!
//! The food often cannot be had until the tail has moved on. Spending that time alongside the
//! body and the wall keeps the free cells in one broad piece, where later food is easy to reach.

use std::ops::Range;

use super::forecast::Forecast;
use super::lanes::{NO_POST, NOWHERE, Post, SIDES, Side, Spot};
use super::trail::{Steps, Trail};

/// The routes to a spot differ in length by multiples of this, unless a side is odd.
pub(super) const LAP: Steps = 4;

/// The worth of a step alongside the neck. It fades towards the tail, which is soon gone.
const ALONG_BODY: u32 = 128;
/// The worth of a step along the wall.
const ALONG_WALL: u32 = 48;

/// The posts that a route has left. The largest field has 602; on a larger one some would share
/// a bit, which only rules out routes.
#[derive(Clone, Copy, Default)]
struct Posts([u64; 10]);

impl Posts {
    const fn contains(&self, post: Post) -> bool {
        self.0[post / 64 % self.0.len()] >> (post % 64) & 1 == 1
    }

    const fn insert(&mut self, post: Post) {
        self.0[post / 64 % self.0.len()] |= 1 << (post % 64);
    }
}

/// A route, as its last spot and the index of the route that is one step shorter.
#[derive(Clone, Copy)]
struct Node {
    spot: Spot,
    parent: usize,
    /// On each side, the node from which it came to its present post for the first time. Going
    /// back to that node's post is the only tidy way to one that it has left.
    forks: [Option<u32>; 2],
    snugness: u32,
}

/// A search that goes forward a step at a time, and keeps the snuggest route to each spot.
pub(super) struct Search<'a> {
    trail: &'a Trail<'a>,
    forecast: &'a Forecast,
    food: Spot,
    /// The least length of the routes now sought.
    length: Steps,
    /// For each spot, one more than the last time at which a route there can still be on time.
    deadlines: Vec<Steps>,
    /// For each spot, the worth of entering it from either side.
    worth: Vec<[u32; 2]>,
    nodes: Vec<Node>,
    /// For each spot, its latest node.
    latest: Vec<usize>,
}

impl<'a> Search<'a> {
    /// `forecast` must have surveyed `trail`.
    pub(super) fn new(trail: &'a Trail, forecast: &'a Forecast, food: Spot) -> Self {
        let (spots, soonest) = (0..trail.lanes.spot_limit(), forecast.arrival(food));
        let worth = |spot, side| {
            let lasts = u32::from(trail.alongside_for(spot, side).saturating_sub(soonest));
            ALONG_BODY * lasts / u32::from(trail.len())
                + ALONG_WALL * u32::from(trail.lanes.is_by_wall(spot))
        };
        let (deadlines, latest) = (vec![0; spots.len()], vec![0; spots.len()]);
        let worth = spots.map(|spot| SIDES.map(|side| worth(spot, side))).collect();
        Self { trail, forecast, food, length: 0, deadlines, worth, nodes: Vec::new(), latest }
    }

    /// A few routes of `length` steps, or less than a [`LAP`] more. There may be none.
    pub(super) fn routes(&mut self, length: Steps) -> Vec<Vec<Spot>> {
        self.length = length;
        self.set_deadlines();
        self.latest.fill(0);
        self.nodes.clear();
        self.nodes.push(Node { spot: self.trail.head(), parent: 0, forks: [None; 2], snugness: 0 });
        let (mut layer, mut left, mut next_left) = (0..1, vec![Posts::default()], Vec::new());
        let mut routes = Vec::new();
        for time in 1..length + LAP {
            self.grow(time, layer.clone(), &left, &mut next_left, &mut routes);
            layer = layer.end..self.nodes.len();
            std::mem::swap(&mut left, &mut next_left);
        }
        routes
    }

    /// Floods backward from the food, so that the search need not try what would be late.
    fn set_deadlines(&mut self) {
        self.deadlines.fill(0);
        self.deadlines[self.food] = self.length + LAP;
        let (mut queue, mut next) = (Vec::with_capacity(self.deadlines.len()), 0);
        queue.push(self.food);
        while let Some(&spot) = queue.get(next) {
            next += 1;
            let last_time = self.deadlines[spot] - 1;
            if self.trail.covers_for(spot).max(1) > last_time {
                continue;
            }
            for side in SIDES {
                let from = self.trail.lanes.at(spot).entries[side];
                let is_new = from != NOWHERE && self.deadlines[from] == 0;
                if is_new && self.forecast.gate(self.trail, spot, side) < self.length {
                    self.deadlines[from] = last_time;
                    queue.push(from);
                }
            }
        }
    }

    /// Makes the next layer of nodes. `left` has the posts that each node of `layer` has left.
    fn grow(
        &mut self,
        time: Steps,
        layer: Range<usize>,
        left: &[Posts],
        next_left: &mut Vec<Posts>,
        routes: &mut Vec<Vec<Spot>>,
    ) {
        next_left.clear();
        for (parent, left) in layer.clone().zip(left) {
            for side in SIDES {
                let Some(node) = self.step(parent, side, time, left) else { continue };
                let rival = self.latest[node.spot];
                if node.spot == self.food {
                    routes.extend((time >= self.length).then(|| self.route_to(node)));
                    continue;
                }
                let index = if rival < layer.end {
                    self.latest[node.spot] = self.nodes.len();
                    self.nodes.push(node);
                    next_left.push(*left);
                    self.nodes.len() - 1
                } else if node.snugness > self.nodes[rival].snugness {
                    (self.nodes[rival], next_left[rival - layer.end]) = (node, *left);
                    rival
                } else {
                    continue;
                };
                let post = self.trail.lanes.at(self.nodes[parent].spot).posts[side];
                next_left[index - layer.end].insert(post);
            }
        }
    }

    /// The route that goes on from `parent` by the exit on `side`, if it is tidy and on time.
    #[inline]
    fn step(&self, parent: usize, side: Side, time: Steps, left: &Posts) -> Option<Node> {
        let (lanes, old) = (self.trail.lanes, self.nodes[parent]);
        let spot = lanes.at(old.spot).exits[side];
        if time >= self.deadlines[spot] || time < self.trail.covers_for(spot) {
            return None;
        }
        let snugness = old.snugness + self.worth[spot][side];
        let mut node = Node { spot, parent, forks: old.forks, snugness };
        let post = lanes.at(spot).new_posts[side];
        if post == NO_POST {
            return Some(node);
        }
        if left.contains(post) {
            let fork = self.nodes[old.forks[side]? as usize];
            node.forks[side] = fork.forks[side];
            node.snugness += ALONG_BODY;
            (lanes.at(fork.spot).exits[1 - side] == spot).then_some(node)
        } else {
            node.forks[side] = Some(parent as u32);
            (self.trail.gate(spot, side) < self.length).then_some(node)
        }
    }

    fn route_to(&self, end: Node) -> Vec<Spot> {
        let earlier = |node: &Node| (node.parent > 0).then(|| self.nodes[node.parent]);
        let mut route: Vec<Spot> =
            std::iter::successors(Some(end), earlier).map(|node| node.spot).collect();
        route.reverse();
        route
    }
}
