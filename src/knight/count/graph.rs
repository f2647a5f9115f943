//! The squares and moves of a board as a graph whose cycles through every vertex are the tours.
//!
//! For open tours there is one more vertex, the *link*, which joins a tour's two ends.

use crate::{
    base::{Result, reserve, try_filled},
    knight::{Square, puzzle::Puzzle},
};

/// What is known of an edge before the count begins.
#[derive(Clone, Copy, PartialEq, Eq)]
enum EdgeState {
    Undecided,
    Taken,
    Excluded,
}

/// An edge, as one of its ends sees it.
#[derive(Clone, Copy)]
pub struct Edge {
    pub to: usize,
    /// Whether every tour uses it.
    pub is_forced: bool,
}

/// Vertex `n` is `squares[n]`, and the link comes after them.
#[derive(Clone)]
pub struct Graph {
    /// The free squares, in reading order.
    pub squares: Vec<Square>,
    /// Where an open tour must start and end.
    pub start: Option<Square>,
    pub end: Option<Square>,
    /// For each vertex, its neighbours, each with the edge's place in `states`.
    neighbours: Vec<Vec<(u32, u32)>>,
    states: Vec<EdgeState>,
}

impl Graph {
    /// At most, with what it takes to choose an order.
    pub const BYTES_PER_SQUARE: u64 = 256;

    /// `None` if the colours or the forced moves show that there is no tour.
    pub fn new(puzzle: Puzzle<'_>) -> Result<Option<Self>> {
        let (board, mut squares) = (puzzle.shape.board, Vec::new());
        reserve(&mut squares, puzzle.shape.free_count() as usize)?;
        squares.extend(puzzle.shape.free_squares());
        let vertices = squares.len() + usize::from(!puzzle.is_cycle());
        let neighbours = try_filled(vertices, Vec::new)?;
        let (start, end) = (puzzle.start.filter(|_| !puzzle.is_cycle()), puzzle.end);
        let mut graph = Self { squares, start, end, neighbours, states: Vec::new() };
        for from in 0..graph.squares.len() {
            for square in board.moves(graph.squares[from]) {
                if let Some(to) = graph.vertex(square).filter(|&to| to > from) {
                    graph.join(from, to, EdgeState::Undecided)?;
                }
            }
        }

        let surplus: i32 = (0..vertices).map(|vertex| graph.sign(vertex)).sum();
        let colours_fit =
            if puzzle.is_cycle() { surplus == 0 } else { graph.join_link(surplus)? };
        Ok((colours_fit && graph.find_forced_edges() && graph.is_connected()).then_some(graph))
    }

    /// A copy that has only some of the tours. Of the edge between two vertices, `is_used` says
    /// whether all of those use it or none, or leaves that open. At least one tour must agree.
    pub fn with_edges_settled(&self, is_used: impl Fn(usize, usize) -> Option<bool>) -> Self {
        let mut graph = self.clone();
        for (from, neighbours) in self.neighbours.iter().enumerate() {
            for &(to, edge) in neighbours {
                if let Some(is_used) = is_used(from, to as usize) {
                    graph.states[edge as usize] =
                        if is_used { EdgeState::Taken } else { EdgeState::Excluded };
                }
            }
        }
        assert!(graph.find_forced_edges(), "a tour is left");
        graph
    }

    /// How many vertices there are.
    pub fn len(&self) -> usize {
        self.neighbours.len()
    }

    /// The vertex of a square that is free.
    pub fn vertex(&self, square: Square) -> Option<usize> {
        self.squares.binary_search(&square).ok()
    }

    /// The link, if the tours are open.
    pub fn link(&self) -> Option<usize> {
        (self.len() > self.squares.len()).then_some(self.squares.len())
    }

    /// 1 for one colour, -1 for the other, and 0 for the link.
    pub fn sign(&self, vertex: usize) -> i32 {
        self.squares.get(vertex).map_or(0, |square| 1 - 2 * square.colour() as i32)
    }

    /// The edges at a vertex that a tour might use.
    pub fn edges(&self, vertex: usize) -> impl Iterator<Item = Edge> {
        self.neighbours[vertex].iter().filter_map(|&(to, edge)| {
            let used = self.states[edge as usize];
            (used != EdgeState::Excluded)
                .then_some(Edge { to: to as usize, is_forced: used == EdgeState::Taken })
        })
    }

    /// How many edges a vertex needs besides its forced ones.
    pub fn need(&self, vertex: usize) -> usize {
        2 - self.edges(vertex).filter(|edge| edge.is_forced).count()
    }

    fn join(&mut self, a: usize, b: usize, used: EdgeState) -> Result<()> {
        for (from, to) in [(a, b), (b, a)] {
            reserve(&mut self.neighbours[from], 1)?;
            self.neighbours[from].push((to as u32, self.states.len() as u32));
        }
        reserve(&mut self.states, 1)?;
        self.states.push(used);
        Ok(())
    }

    /// Joins the link to each square on which a tour might end. A knight changes colour with each
    /// move, so the ends have the colour that has a square more, or else one colour each.
    fn join_link(&mut self, surplus: i32) -> Result<bool> {
        let link = self.squares.len();
        let start = self.start.and_then(|start| self.vertex(start));
        let start_sign = start.map_or(0, |start| self.sign(start));
        if surplus.abs() > 1 || surplus * start_sign < 0 {
            return Ok(false);
        }
        let end_sign = if surplus == 0 { -start_sign } else { surplus };
        let end = self.end.and_then(|end| self.vertex(end));
        if end.is_some_and(|end| self.sign(end) != end_sign) {
            return Ok(false);
        }
        for vertex in 0..link {
            if [start, end].contains(&Some(vertex)) {
                self.join(vertex, link, EdgeState::Taken)?;
            } else if end.is_none() && end_sign * self.sign(vertex) >= 0 {
                self.join(vertex, link, EdgeState::Undecided)?;
            }
        }
        Ok(true)
    }

    /// A vertex with only two edges uses both, and one that uses two excludes its others. Returns
    /// false if that leaves a vertex with too few or too many.
    fn find_forced_edges(&mut self) -> bool {
        // The link has many edges, so it is looked at only when no square is waiting.
        let mut waiting: Vec<usize> = (0..self.squares.len()).collect();
        loop {
            while let Some(vertex) = waiting.pop() {
                if !self.settle(vertex, &mut waiting) {
                    return false;
                }
            }
            if self.link().is_some_and(|link| !self.settle(link, &mut waiting)) {
                return false;
            }
            if waiting.is_empty() {
                return true;
            }
        }
    }

    /// Applies those rules at one vertex, and notes the squares that lose or gain by it.
    fn settle(&mut self, vertex: usize, waiting: &mut Vec<usize>) -> bool {
        let forced = self.edges(vertex).filter(|edge| edge.is_forced).count();
        let decided = match (forced, self.edges(vertex).count()) {
            (3.., _) | (_, 0 | 1) => return false,
            (2, _) => EdgeState::Excluded,
            (_, 2) => EdgeState::Taken,
            _ => return true,
        };
        for &(to, edge) in &self.neighbours[vertex] {
            if self.states[edge as usize] == EdgeState::Undecided {
                self.states[edge as usize] = decided;
                waiting.extend(Some(to as usize).filter(|&to| to < self.squares.len()));
            }
        }
        true
    }

    /// Whether moves lead from one square to all the others.
    fn is_connected(&self) -> bool {
        let (mut reached, mut waiting) = (vec![false; self.squares.len()], vec![0]);
        while let Some(vertex) = waiting.pop() {
            if reached.get(vertex) == Some(&false) {
                reached[vertex] = true;
                waiting.extend(self.edges(vertex).map(|edge| edge.to));
            }
        }
        !reached.contains(&false)
    }
}
