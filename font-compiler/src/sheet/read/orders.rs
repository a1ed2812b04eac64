//! The orders that sheets are commonly in, and the price of jumping into and out of them.
//!
//! A price is the natural logarithm of how rare a thing is, so it adds to the model's scores.

use std::sync::LazyLock;

/// What a box gains by going on in an order, beside being named by its shape alone.
pub(super) const GAIN: f32 = 4.0;

/// The price of a box that is put in the middle of an order, as `Ñ` may be.
pub(super) const INSERT: f32 = 6.0;

/// The price of two neighbours that are in each other's places.
const EXCHANGE: f32 = 5.5;
/// The price of going on from one group to the next, which sheets in an order of their own do not.
const NEXT_GROUP: f32 = 1.5;
/// The price of leaving an order at the end of a group.
const END: f32 = 0.5;

/// The prices of jumps in a group: to its start, into it, out of it, and over one character.
struct Prices {
    start: f32,
    enter: f32,
    leave: f32,
    skip: f32,
}

const LETTERS: Prices = Prices { start: 2.0, enter: 8.0, leave: 7.5, skip: 6.5 };
const MARKS: Prices = Prices { start: 5.0, enter: 6.0, leave: END, skip: 4.0 };

/// Letters stand for both their cases. ASCII holds the alphabet and the digits.
const ORDERS: &[&str] = &[
    " !\"#$%&'()*+,-./0123456789:;<=>?@ABCDEFGHIJKLMNOPQRSTUVWXYZ[\\]^_`ABCDEFGHIJKLMNOPQRSTUVWXYZ{|}~",
    "1234567890",
    "AABBCCDDEEFFGGHHIIJJKKLLMMNNOOPPQQRRSSTTUUVVWWXXYYZZ",
    "QWERTYUIOPASDFGHJKLZXCVBNM",
    "@[\\]^_`{|}~",
    "!@#$%^&*()",
    ".,",
    "!?",
    "[]",
    "{}",
    "<>",
];

/// One place in an order, with the prices of jumping to it from anywhere and of leaving it.
pub(super) struct Slot {
    pub character: u8,
    pub enter: f32,
    pub leave: f32,
}

/// A way to go on from one slot to another.
pub(super) struct Step {
    pub from: usize,
    pub to: usize,
    pub price: f32,
}

/// All of the orders.
#[derive(Default)]
pub(super) struct Graph {
    pub slots: Vec<Slot>,
    pub steps: Vec<Step>,
}

pub(super) static GRAPH: LazyLock<Graph> = LazyLock::new(|| {
    let mut graph = Graph::default();
    ORDERS.iter().for_each(|order| graph.add_order(order.as_bytes()));
    graph.add_exchanges(ORDERS[0].as_bytes());
    graph
});

impl Graph {
    fn add_order(&mut self, order: &[u8]) {
        // Alphabets, the digits and the marks between them are the groups of an order.
        let group =
            |at: usize| order.get(at).map(|it| (it.is_ascii_alphabetic(), it.is_ascii_digit()));
        for (at, &character) in order.iter().enumerate() {
            let (is_first, is_last) =
                (group(at.wrapping_sub(1)) != group(at), group(at + 1) != group(at));
            let prices = if character.is_ascii_alphanumeric() { &LETTERS } else { &MARKS };
            let to = self.add_slot(
                character,
                if is_first { prices.start } else { prices.enter },
                if is_last { END } else { prices.leave },
            );
            let ways = [(1, if is_first { NEXT_GROUP } else { 0.0 }), (2, prices.skip)];
            self.steps.extend(ways.into_iter().filter(|it| it.0 <= at).map(|(back, price)| Step {
                from: to - back,
                to,
                price,
            }));
        }
    }

    /// Adds a detour round each pair of letters or digits in the first order, with the two exchanged.
    fn add_exchanges(&mut self, order: &[u8]) {
        for (at, pair) in
            order.windows(2).enumerate().filter(|it| it.1.iter().all(u8::is_ascii_alphanumeric))
        {
            let (enter, leave) = (self.slots[at].enter + EXCHANGE, self.slots[at + 1].leave);
            let (one, other) = (
                self.add_slot(pair[1], enter, f32::INFINITY),
                self.add_slot(pair[0], f32::INFINITY, leave),
            );
            let detour = [(at - 1, one, EXCHANGE), (one, other, 0.0), (other, at + 2, 0.0)];
            self.steps.extend(detour.map(|(from, to, price)| Step { from, to, price }));
        }
    }

    fn add_slot(&mut self, character: u8, enter: f32, leave: f32) -> usize {
        self.slots.push(Slot { character, enter, leave });
        self.slots.len() - 1
    }
}
