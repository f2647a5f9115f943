//! Paths and loops that are cut and joined in logarithmic time, so that counting the loops after a
//! swap needs no walk round the board.
//!
//! Each is a splay tree (Sleator and Tarjan) whose nodes, from left to right, are the path's.

use super::table::{NONE, Table};
use crate::base::Result;

const LEFT: usize = 0;
const RIGHT: usize = 1;

#[derive(Clone, Copy)]
struct Knot {
    parent: u32,
    children: [u32; 2],
    /// All from here down is to be read backwards.
    is_reversed: bool,
    /// Of a root: its last node is joined to its first.
    is_loop: bool,
}

pub struct Strands {
    knots: Table<Knot>,
    loops: u32,
}

impl Strands {
    /// Each node is a path by itself.
    pub fn new(nodes: u32) -> Result<Self> {
        let lone = Knot { parent: NONE, children: [NONE; 2], is_reversed: false, is_loop: false };
        Ok(Self { knots: Table::new(nodes, lone)?, loops: 0 })
    }

    pub fn loops(&self) -> u32 {
        self.loops
    }

    /// Whether two different nodes are on the same strand. It leaves `other` at the root.
    pub fn are_together(&mut self, one: u32, other: u32) -> bool {
        self.splay(one);
        self.splay(other);
        self.knots[one].parent != NONE
    }

    /// Joins two ends of paths.
    pub fn join(&mut self, one: u32, other: u32) {
        if self.are_together(one, other) {
            self.knots[other].is_loop = true;
            self.loops += 1;
            return;
        }
        self.knots[one].is_reversed = self.knots[one].children[RIGHT] != NONE;
        self.straighten(one);
        self.knots[other].is_reversed = self.knots[other].children[LEFT] != NONE;
        self.attach(one, RIGHT, other);
    }

    /// Parts two neighbours.
    pub fn cut(&mut self, one: u32, other: u32) {
        self.splay(other);
        if std::mem::take(&mut self.knots[other].is_loop) {
            self.loops -= 1;
            return self.open_loop(one, other);
        }
        let side = self.side_of(one, other);
        self.detach(other, side);
    }

    fn open_loop(&mut self, one: u32, other: u32) {
        // Turn the loop so that `other` is last. Then `one` is first, or last but one.
        let mut tail = self.detach(other, RIGHT);
        if tail != NONE {
            self.straighten(tail);
            while self.knots[tail].children[RIGHT] != NONE {
                tail = self.knots[tail].children[RIGHT];
                self.straighten(tail);
            }
            self.splay(tail);
            self.attach(tail, RIGHT, other);
        }
        self.splay(one);
        if self.knots[one].children[LEFT] != NONE {
            self.detach(one, RIGHT);
            self.attach(other, RIGHT, one);
        }
    }

    /// On which side of `other` is `one`? It leaves `other` at the root.
    fn side_of(&mut self, mut one: u32, other: u32) -> usize {
        self.are_together(one, other);
        while self.knots[one].parent != other {
            one = self.knots[one].parent;
        }
        self.side(one)
    }

    /// Which child of its parent a node is.
    fn side(&self, node: u32) -> usize {
        usize::from(self.knots[self.knots[node].parent].children[RIGHT] == node)
    }

    fn attach(&mut self, parent: u32, side: usize, child: u32) {
        self.knots[parent].children[side] = child;
        if child != NONE {
            self.knots[child].parent = parent;
        }
    }

    fn detach(&mut self, parent: u32, side: usize) -> u32 {
        let child = std::mem::replace(&mut self.knots[parent].children[side], NONE);
        if child != NONE {
            self.knots[child].parent = NONE;
        }
        child
    }

    /// Hands a node's reversal on to its children.
    fn straighten(&mut self, node: u32) {
        if std::mem::take(&mut self.knots[node].is_reversed) {
            self.knots[node].children.reverse();
            for child in self.knots[node].children {
                if child != NONE {
                    self.knots[child].is_reversed ^= true;
                }
            }
        }
    }

    /// Makes a node the root of its tree.
    fn splay(&mut self, node: u32) {
        while self.knots[node].parent != NONE {
            let parent = self.knots[node].parent;
            let grandparent = self.knots[parent].parent;
            if grandparent != NONE {
                self.straighten(grandparent);
            }
            self.straighten(parent);
            self.straighten(node);
            if grandparent != NONE {
                self.lift(if self.side(node) == self.side(parent) { parent } else { node });
            }
            self.lift(node);
        }
        self.straighten(node);
    }

    /// Rotates a node into its parent's place.
    fn lift(&mut self, node: u32) {
        let (parent, side) = (self.knots[node].parent, self.side(node));
        let grandparent = self.knots[parent].parent;
        if grandparent == NONE {
            self.knots[node].parent = NONE;
            self.knots[node].is_loop = std::mem::take(&mut self.knots[parent].is_loop);
        } else {
            self.attach(grandparent, self.side(parent), node);
        }
        self.attach(parent, side, self.knots[node].children[1 - side]);
        self.attach(node, 1 - side, parent);
    }
}
