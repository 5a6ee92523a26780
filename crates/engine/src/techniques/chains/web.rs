//! The links that alternating chains follow, and the shortest paths along them.

use alloc::vec::Vec;
use core::iter;

use super::groups::{Bits, Groups, Node, Tie};
use crate::techniques::Position;

/// Which links a chain may use.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Links {
    /// X: it stays on one digit.
    OneDigit,
    /// Y: it runs through cells with two candidates.
    Bivalue,
    Mixed,
}

impl Links {
    /// The groups in which a true node makes the next false.
    fn weak(self) -> &'static [Tie] {
        match self {
            Self::OneDigit | Self::Bivalue => &Tie::HOUSES,
            Self::Mixed => &Tie::ALL,
        }
    }

    /// The groups in which a false node makes the next true.
    fn strong(self) -> &'static [Tie] {
        match self {
            Self::OneDigit => &Tie::HOUSES,
            Self::Bivalue => &[Tie::Cell],
            Self::Mixed => &Tie::ALL,
        }
    }
}

/// From one true node to the next: by the `weak` tie `off` is false, so by the `strong` `on` is true.
#[derive(Clone, Copy)]
pub(super) struct Hop {
    pub weak: Tie,
    pub off: Node,
    pub strong: Tie,
    pub on: Node,
}

/// Lists, one for each node, in one allocation.
struct Lists<T> {
    items: Vec<T>,
    bounds: [(u16, u16); Node::COUNT],
}

impl<T> Lists<T> {
    fn new(nodes: impl Iterator<Item = Node>, mut fill: impl FnMut(Node, &mut Vec<T>)) -> Self {
        let mut lists = Self {
            items: Vec::with_capacity(Node::COUNT),
            bounds: [(0, 0); Node::COUNT],
        };
        for node in nodes {
            let start = lists.items.len() as u16;
            fill(node, &mut lists.items);
            lists.bounds[node.index()] = (start, lists.items.len() as u16);
        }
        lists
    }

    fn of(&self, node: Node) -> &[T] {
        let (start, end) = self.bounds[node.index()];
        &self.items[start.into()..end.into()]
    }
}

pub(super) struct Web {
    /// The nodes that have a partner.
    pub nodes: Vec<Node>,
    partners: Lists<(Node, Tie)>,
    hops: Lists<Hop>,
}

impl Web {
    pub fn new(position: &Position, groups: &Groups, links: Links) -> Self {
        let mut nodes = Vec::with_capacity(Node::COUNT);
        let partners = Lists::new(Node::all(position), |node, list: &mut Vec<(Node, Tie)>| {
            let start = list.len();
            for &tie in links.strong() {
                if let Some(partner) = groups.partner(node, tie)
                    && list[start..].iter().all(|&(known, _)| known != partner)
                {
                    list.push((partner, tie));
                }
            }
            if list.len() > start {
                nodes.push(node);
            }
        });
        let hops = Lists::new(nodes.iter().copied(), |node, list| {
            for &weak in links.weak() {
                for off in groups.others(node, weak) {
                    for &(on, strong) in partners.of(off) {
                        if on != node {
                            list.push(Hop {
                                weak,
                                off,
                                strong,
                                on,
                            });
                        }
                    }
                }
            }
        });
        Self {
            nodes,
            partners,
            hops,
        }
    }

    /// The nodes that share a group of two with `node`.
    pub fn partners(&self, node: Node) -> &[(Node, Tie)] {
        self.partners.of(node)
    }

    /// Fills `tree` with all that is true if `source` is, breadth first and up to `most_hops` away.
    pub fn spread(&self, source: Node, most_hops: usize, tree: &mut Tree) {
        tree.0.clear();
        let mut seen = Bits::default();
        seen.insert(source.index());
        let (mut from, mut parent, mut hops) = (source, None, 1);
        while hops <= most_hops {
            for &hop in self.hops.of(from) {
                if seen.insert(hop.on.index()) {
                    tree.0.push(Branch { hop, parent, hops });
                }
            }
            let next = parent.map_or(0, |done| done + 1);
            let Some(branch) = tree.0.get(usize::from(next)) else {
                break;
            };
            (from, parent, hops) = (branch.hop.on, Some(next), branch.hops + 1);
        }
    }
}

/// The shortest paths from one true node, shortest first.
#[derive(Default)]
pub(super) struct Tree(Vec<Branch>);

pub(super) struct Branch {
    pub hop: Hop,
    parent: Option<u16>,
    pub hops: usize,
}

impl Tree {
    pub fn branches(&self) -> &[Branch] {
        &self.0
    }

    /// The hops that lead to `branch`, last first.
    pub fn way_back<'a>(&'a self, branch: &'a Branch) -> impl Iterator<Item = Hop> + Clone + 'a {
        iter::successors(Some(branch), |it| Some(&self.0[usize::from(it.parent?)])).map(|it| it.hop)
    }
}
