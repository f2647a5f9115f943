//! Working out the steps from the graph and an order, before any state exists.

use super::{
    budget::Budget,
    graph::{Edge, Graph},
    needs::{MAX_SLOTS, Mirror, Slots},
    order::Order,
    step::{Balance, Choice, Step, Watched},
};
use crate::base::{Result, reserve};

/// A step for each square.
pub struct Plan {
    pub steps: Vec<Step>,
    /// How many slots they use.
    pub slots: usize,
    /// The slot that each vertex has while it is on the frontier.
    pub slot_of: Vec<u8>,
}

impl Plan {
    /// The order's frontier must fit in [`MAX_SLOTS`]. `poll` may cancel the work.
    pub fn new(
        graph: &Graph,
        order: &Order,
        budget: &Budget,
        poll: &mut dyn FnMut() -> Result<()>,
    ) -> Result<Self> {
        let mut planner = Planner::new(graph, order.mirror.as_deref());
        let mut steps = Vec::new();
        reserve(&mut steps, order.vertices.len())?;
        for &vertex in &order.vertices {
            poll()?;
            let step = planner.take(vertex);
            budget.spend(step.bytes())?;
            steps.push(step);
        }
        Ok(Self { steps, slots: planner.slots.len(), slot_of: planner.slot_of })
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Place {
    Taken,
    Slot(u8),
    Beyond,
}

struct Planner<'a> {
    graph: &'a Graph,
    mirror: Option<&'a [usize]>,
    places: Vec<Place>,
    /// The vertex in each slot.
    slots: Vec<Option<usize>>,
    slot_of: Vec<u8>,
    /// How many vertices are beyond the frontier, and forced edges not yet laid.
    unreached: usize,
    /// As in [`Balance`].
    surplus_beyond: i32,
    /// How many taken squares have an untaken mirror image.
    unpaired: usize,
}

impl<'a> Planner<'a> {
    fn new(graph: &'a Graph, mirror: Option<&'a [usize]>) -> Self {
        let forced_ends: usize = (0..graph.len()).map(|vertex| 2 - graph.need(vertex)).sum();
        Self {
            graph,
            mirror,
            places: vec![Place::Beyond; graph.len()],
            slots: Vec::new(),
            slot_of: vec![0; graph.len()],
            unreached: graph.len() + forced_ends / 2,
            surplus_beyond: (0..graph.len()).map(|v| graph.sign(v) * graph.need(v) as i32).sum(),
            unpaired: 0,
        }
    }

    fn take(&mut self, vertex: usize) -> Step {
        let mut step = Step { own: self.bit(vertex), ..Step::default() };
        let own_slot = self.slot(vertex);
        match own_slot {
            Some(slot) => self.slots[usize::from(slot)] = None,
            None => step.first_need = self.reach(vertex),
        }
        self.places[vertex] = Place::Taken;

        let (mut forced, mut optional) = (Vec::new(), Vec::new());
        let mut touched = step.own;
        for Edge { to, is_forced } in self.graph.edges(vertex) {
            if self.places[to] == Place::Beyond {
                self.give_slot(to);
                step.entering = step.entering.with(self.bit(to), self.reach(to));
            }
            if is_forced { &mut forced } else { &mut optional }.extend(self.slot(to));
            touched |= self.bit(to);
        }
        self.unreached -= forced.len();

        step.choices = choices(own_slot.unwrap_or(0), &forced, &optional);
        step.watched = self.watched();
        step.balance = self.balance();
        step.mirror = self.mirror_after(vertex);
        let image = |slot: usize| step.mirror.map_or(slot, |mirror| mirror[slot].into());
        let images = (0..MAX_SLOTS).map(|slot| (touched >> slot & 1) << image(slot));
        step.untouched = !images.fold(touched, |all, image| all | image);
        step.may_finish = self.unreached == 0;
        step
    }

    fn slot(&self, vertex: usize) -> Option<u8> {
        if let Place::Slot(slot) = self.places[vertex] { Some(slot) } else { None }
    }

    /// The set of a vertex's slot, which is empty if it has none.
    fn bit(&self, vertex: usize) -> Slots {
        self.slot(vertex).map_or(0, |slot| 1 << slot)
    }

    fn frontier(&self) -> impl Iterator<Item = usize> {
        self.slots.iter().flatten().copied()
    }

    fn give_slot(&mut self, vertex: usize) {
        let slot = self.slots.iter().position(Option::is_none).unwrap_or_else(|| {
            self.slots.push(None);
            self.slots.len() - 1
        });
        self.slots[slot] = Some(vertex);
        self.places[vertex] = Place::Slot(slot as u8);
        self.slot_of[vertex] = slot as u8;
    }

    /// Notes that a vertex is no longer beyond the frontier, and returns its need.
    fn reach(&mut self, vertex: usize) -> usize {
        let need = self.graph.need(vertex);
        self.unreached -= 1;
        self.surplus_beyond -= self.graph.sign(vertex) * need as i32;
        need
    }

    /// The squares on or next to the frontier that could run short of neighbours.
    fn watched(&self) -> Vec<Watched> {
        let is_square = |&vertex: &usize| Some(vertex) != self.graph.link();
        let mut squares: Vec<_> = self.frontier().filter(is_square).collect();
        for place in 0..squares.len() {
            for Edge { to, .. } in self.graph.edges(squares[place]) {
                if self.places[to] == Place::Beyond && !squares.contains(&to) {
                    squares.push(to);
                }
            }
        }
        squares.into_iter().filter(is_square).filter_map(|square| self.watch(square)).collect()
    }

    fn watch(&self, square: usize) -> Option<Watched> {
        let (own, need) = (self.bit(square), self.graph.need(square) as u8);
        let mut watched =
            Watched { own, need: if own == 0 { need } else { 0 }, near: 0, beyond: 0 };
        for Edge { to, .. } in self.graph.edges(square).filter(|edge| !edge.is_forced) {
            watched.near |= self.bit(to);
            watched.beyond += u8::from(self.places[to] == Place::Beyond);
        }
        (watched.beyond < need).then_some(watched)
    }

    fn balance(&self) -> Option<Balance> {
        let link = self.slot(self.graph.link()?)?;
        let with_sign = |sign| {
            let vertices = self.frontier().filter(|&vertex| self.graph.sign(vertex) == sign);
            vertices.fold(0, |slots, vertex| slots | self.bit(vertex))
        };
        let (light, dark) = (with_sign(1), with_sign(-1));
        Some(Balance { light, dark, link: 1 << link, surplus_beyond: self.surplus_beyond })
    }

    /// The slots' mirror images, if taking `vertex` has made the taken squares symmetric.
    fn mirror_after(&mut self, vertex: usize) -> Option<Mirror> {
        let images = self.mirror?;
        if self.places[images[vertex]] != Place::Taken {
            self.unpaired += 1;
        } else if images[vertex] != vertex {
            self.unpaired -= 1;
        }
        let image = |slot: usize| self.slot(images[(*self.slots.get(slot)?)?]);
        (self.unpaired == 0).then(|| std::array::from_fn(|slot| image(slot).unwrap_or(slot as u8)))
    }
}

/// The ways to lay a square's forced edges and none, one or two of its other ones.
fn choices(own: u8, forced: &[u8], optional: &[u8]) -> [Vec<Choice>; 3] {
    let mut choices: [Vec<_>; 3] = Default::default();
    let mut add = |chosen: &[u8]| {
        // One new edge lengthens the path that ends on the square. Two make a path through it.
        let joins = match [forced, chosen].concat()[..] {
            [] => (own, own),
            [a] => (own, a),
            [a, b] => (a, b),
            _ => return,
        };
        let uses = chosen.iter().fold(0, |slots, slot| slots | 1 << slot);
        choices[chosen.len()].push(Choice { uses, joins });
    };
    add(&[]);
    for (place, &a) in optional.iter().enumerate() {
        add(&[a]);
        optional[..place].iter().for_each(|&b| add(&[a, b]));
    }
    choices
}
