//! Paths and loops that are cut and joined in logarithmic time, so that counting the loops after a
//! swap needs no walk round the board.
//!
//! Each is a splay tree (Sleator and Tarjan) whose nodes, from left to right, are the path's.

use super::index_vec::{IndexVec, NONE};
use crate::base::Result;

const LEFT: usize = 0;
const RIGHT: usize = 1;

#[derive(Clone, Copy)]
struct Node {
    parent: u32,
    children: [u32; 2],
    /// All from here down is to be read backwards.
    is_reversed: bool,
    /// Of a root: its last node is joined to its first.
    is_loop: bool,
}

pub struct PathForest {
    nodes: IndexVec<Node>,
    loops: u32,
}

impl PathForest {
    /// Each node is a path by itself.
    pub fn new(nodes: u32) -> Result<Self> {
        let lone = Node { parent: NONE, children: [NONE; 2], is_reversed: false, is_loop: false };
        Ok(Self { nodes: IndexVec::new(nodes, lone)?, loops: 0 })
    }

    pub fn loops(&self) -> u32 {
        self.loops
    }

    /// Whether two different nodes are on the same path or loop. It leaves `other` at the root.
    pub fn are_connected(&mut self, one: u32, other: u32) -> bool {
        self.splay(one);
        self.splay(other);
        self.nodes[one].parent != NONE
    }

    /// Joins two ends of paths.
    pub fn join(&mut self, one: u32, other: u32) {
        if self.are_connected(one, other) {
            self.nodes[other].is_loop = true;
            self.loops += 1;
            return;
        }
        self.nodes[one].is_reversed = self.nodes[one].children[RIGHT] != NONE;
        self.push_down(one);
        self.nodes[other].is_reversed = self.nodes[other].children[LEFT] != NONE;
        self.attach(one, RIGHT, other);
    }

    /// Removes the edge between two neighbours.
    pub fn cut(&mut self, one: u32, other: u32) {
        self.splay(other);
        if std::mem::take(&mut self.nodes[other].is_loop) {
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
            self.push_down(tail);
            while self.nodes[tail].children[RIGHT] != NONE {
                tail = self.nodes[tail].children[RIGHT];
                self.push_down(tail);
            }
            self.splay(tail);
            self.attach(tail, RIGHT, other);
        }
        self.splay(one);
        if self.nodes[one].children[LEFT] != NONE {
            self.detach(one, RIGHT);
            self.attach(other, RIGHT, one);
        }
    }

    /// On which side of `other` is `one`? It leaves `other` at the root.
    fn side_of(&mut self, mut one: u32, other: u32) -> usize {
        self.are_connected(one, other);
        while self.nodes[one].parent != other {
            one = self.nodes[one].parent;
        }
        self.side(one)
    }

    /// Which child of its parent a node is.
    fn side(&self, node: u32) -> usize {
        usize::from(self.nodes[self.nodes[node].parent].children[RIGHT] == node)
    }

    fn attach(&mut self, parent: u32, side: usize, child: u32) {
        self.nodes[parent].children[side] = child;
        if child != NONE {
            self.nodes[child].parent = parent;
        }
    }

    fn detach(&mut self, parent: u32, side: usize) -> u32 {
        let child = std::mem::replace(&mut self.nodes[parent].children[side], NONE);
        if child != NONE {
            self.nodes[child].parent = NONE;
        }
        child
    }

    /// Hands a node's reversal on to its children.
    fn push_down(&mut self, node: u32) {
        if std::mem::take(&mut self.nodes[node].is_reversed) {
            self.nodes[node].children.reverse();
            for child in self.nodes[node].children {
                if child != NONE {
                    self.nodes[child].is_reversed ^= true;
                }
            }
        }
    }

    /// Makes a node the root of its tree.
    fn splay(&mut self, node: u32) {
        while self.nodes[node].parent != NONE {
            let parent = self.nodes[node].parent;
            let grandparent = self.nodes[parent].parent;
            if grandparent != NONE {
                self.push_down(grandparent);
            }
            self.push_down(parent);
            self.push_down(node);
            if grandparent != NONE {
                self.rotate_up(if self.side(node) == self.side(parent) { parent } else { node });
            }
            self.rotate_up(node);
        }
        self.push_down(node);
    }

    /// Rotates a node into its parent's place.
    fn rotate_up(&mut self, node: u32) {
        let (parent, side) = (self.nodes[node].parent, self.side(node));
        let grandparent = self.nodes[parent].parent;
        if grandparent == NONE {
            self.nodes[node].parent = NONE;
            self.nodes[node].is_loop = std::mem::take(&mut self.nodes[parent].is_loop);
        } else {
            self.attach(grandparent, self.side(parent), node);
        }
        self.attach(parent, side, self.nodes[node].children[1 - side]);
        self.attach(node, 1 - side, parent);
    }
}
