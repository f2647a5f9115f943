//! Taking one square: the ways to give it its edges, and which of them might lead to a tour.

use super::{
    needs::{Mirror, Needs, Slots},
    paths::Paths,
};

/// All that the count needs to know about taking one square.
#[derive(Default)]
pub struct Step {
    /// The square's slot. The first square has none.
    pub own: Slots,
    /// What the square needs, if it has no slot.
    pub first_need: usize,
    /// The needs of the squares that join the frontier.
    pub entering: Needs,
    /// The ways to give the square no edge, one or two, besides its forced ones.
    pub choices: [Vec<Choice>; 3],
    /// The untaken squares that could run short of neighbours.
    pub watched: Vec<Watched>,
    pub balance: Option<Balance>,
    /// Present if the taken squares are symmetric after this step.
    pub mirror: Option<Mirror>,
    /// The slots whose needs the step leaves alone, and those of their mirror images too.
    pub untouched: Slots,
    /// Whether a tour is complete after this step if the frontier needs nothing.
    pub may_finish: bool,
}

/// One way to give a square its edges.
#[derive(Clone, Copy)]
pub struct Choice {
    /// The slots that get an edge that was not forced.
    pub uses: Slots,
    /// The two slots whose paths become one. They are equal if no path changes.
    pub joins: (u8, u8),
}

/// An untaken square with fewer than two neighbours beyond the frontier.
pub struct Watched {
    /// Its slot, if it has one.
    pub own: Slots,
    /// What it needs, if it has none.
    pub need: u8,
    /// Its untaken neighbours on the frontier.
    pub near: Slots,
    /// How many it has beyond.
    pub beyond: u8,
}

/// Every move joins a light square to a dark one. So the untaken squares of both colours must need
/// equally many edges, but for those that go to the link.
pub struct Balance {
    pub light: Slots,
    pub dark: Slots,
    pub link: Slots,
    /// How much more the light squares beyond the frontier need than the dark ones.
    pub surplus_beyond: i32,
}

/// What a step does to all the states that have the same needs.
#[derive(Clone, Copy)]
pub struct Change {
    /// The needs afterwards.
    pub needs: Needs,
    pub joins: (u8, u8),
    /// Whether the paths are to be mirrored afterwards, as the needs have been.
    pub is_mirrored: bool,
}

impl Change {
    /// A state's paths with the new edges, or `None` if those close a cycle.
    pub fn apply<P: Paths>(self, paths: P) -> Option<P> {
        let (a, b) = self.joins;
        if a == b { Some(paths) } else { paths.joined(a, b) }
    }
}

impl Step {
    /// The memory that the step takes.
    pub fn bytes(&self) -> u64 {
        let choices: usize = self.choices.iter().map(Vec::capacity).sum();
        let lists = choices * size_of::<Choice>() + self.watched.capacity() * size_of::<Watched>();
        (size_of::<Self>() + lists) as u64
    }

    /// The ways to give the square the edges that it lacks.
    pub fn choices(&self, needs: Needs) -> &[Choice] {
        &self.choices[self.first_need + needs.sum(self.own) as usize]
    }

    /// What a choice does, unless it cannot lead to a tour.
    pub fn change(&self, needs: Needs, choice: Choice) -> Option<Change> {
        let needs = Needs(needs.only(!self.own).0 | self.entering.0);
        if choice.uses & !needs.some() != 0 {
            return None;
        }
        let needs = needs.given(choice.uses);
        if !self.can_be_met(needs) {
            return None;
        }
        // A state and its mirror image lead to equally many tours, so one stands for both.
        let least = self.mirror.as_ref().map_or(needs, |mirror| needs.min(needs.mirrored(mirror)));
        Some(Change { needs: least, joins: choice.joins, is_mirrored: least != needs })
    }

    /// Whether a change to these needs closes the one cycle through all the squares.
    pub fn finishes(&self, needs: Needs) -> bool {
        self.may_finish && needs.some() == 0
    }

    /// The needs that the step leaves alone. Only states of one class can merge, so each class can
    /// be worked on by itself.
    pub fn class(&self, needs: Needs) -> Needs {
        let kept = needs.only(self.untouched);
        self.mirror.as_ref().map_or(kept, |mirror| kept.min(kept.mirrored(mirror)))
    }

    fn can_be_met(&self, needs: Needs) -> bool {
        let is_balanced = |balance: &Balance| {
            let surplus = needs.sum(balance.light) as i32 - needs.sum(balance.dark) as i32;
            (surplus + balance.surplus_beyond).unsigned_abs() <= needs.sum(balance.link)
        };
        let has_enough = |square: &Watched| {
            let any = |slots: Slots| u8::from(slots != 0);
            let need = square.need + any(needs.some() & square.own) + any(needs.two() & square.own);
            let open = needs.some() & square.near;
            need <= square.beyond + any(open) + any(open & open.wrapping_sub(1))
        };
        self.balance.as_ref().is_none_or(is_balanced) && self.watched.iter().all(has_enough)
    }
}
