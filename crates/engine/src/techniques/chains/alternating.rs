//! Chains and cycles without branches: false, true, false, true.

use alloc::vec;
use alloc::vec::Vec;
use core::iter;
use core::ops::ControlFlow;

use super::groups::{Bits, Groups, Node, Tie};
use super::leads::{Keep, Leads, Rank};
use super::web::{Hop, Links, Tree, Web};
use crate::techniques::{
    Candidate, Cause, Evidence, Inference, Position, Proof, Step, Technique, Visit,
};
use crate::{CellSet, DigitSet};

/// Each kind of links, with the technique of its cycles and that of its open chains.
const SEARCHES: [(Links, Technique, Option<Technique>); 3] = [
    (Links::OneDigit, Technique::XCycle, Some(Technique::XChain)),
    (Links::Bivalue, Technique::YCycle, None),
    (Links::Mixed, Technique::MixedCycle, Some(Technique::Aic)),
];

/// Visits the instances of the `wanted` techniques, cheapest first: for each strong link and each
/// node that it leads to, the shortest chain.
pub(crate) fn find(
    position: &Position,
    wanted: &[Technique],
    keep: Keep,
    visit: Visit,
) -> ControlFlow<()> {
    let groups = Groups::new(position);
    let mut leads = Leads::new(keep);
    for (links, cycle, open) in SEARCHES {
        let priced = |it: Technique| wanted.contains(&it).then(|| (it, it.base_cost()));
        let search = Search {
            position,
            links,
            cycle: priced(cycle),
            open: open.and_then(priced),
        };
        search.run(&groups, &mut leads);
    }
    leads
        .cheapest_first()
        .try_for_each(|lead| visit(lead.into_step(position)))
}

struct Search<'a> {
    position: &'a Position,
    links: Links,
    /// The technique and its base cost, if it is wanted.
    cycle: Option<(Technique, u8)>,
    open: Option<(Technique, u8)>,
}

struct Lead {
    technique: Technique,
    proof: Proof,
    /// Last first. The first has the assumption in place of a weak link.
    hops: Vec<Hop>,
}

impl Search<'_> {
    fn run(&self, groups: &Groups, leads: &mut Leads<Lead>) {
        let Some((_, base_cost)) = self.cycle.or(self.open) else {
            return;
        };
        let most_hops = |leads: &Leads<Lead>| (leads.most_nodes(base_cost) / 2).saturating_sub(1);
        if most_hops(leads) == 0 {
            return;
        }
        let web = Web::new(self.position, groups, self.links);
        let mut tree = Tree::default();
        for &on in &web.nodes {
            web.spread(on, most_hops(leads), &mut tree);
            for &(off, strong) in web.partners(on) {
                let first = Hop {
                    weak: Tie::Cell,
                    off,
                    strong,
                    on,
                };
                for branch in tree.branches() {
                    let ends = (off.candidate(), branch.hop.on.candidate());
                    // Most pairs of ends have nothing to do with each other.
                    if ends.0.digit == ends.1.digit
                        || ends.0.cell == ends.1.cell
                        || ends.0.cell.peers().contains(ends.1.cell)
                    {
                        let path = tree.way_back(branch).chain([first]);
                        self.consider(first, branch.hop.on, 2 * branch.hops + 2, path, leads);
                    }
                }
            }
        }
    }

    /// `path` has `nodes` nodes, and leads from the `first` hop to `end`.
    fn consider(
        &self,
        first: Hop,
        end: Node,
        nodes: usize,
        path: impl Iterator<Item = Hop> + Clone,
        leads: &mut Leads<Lead>,
    ) {
        let start = first.off;
        let mut offer = |(technique, base_cost), proof, nodes, origin| {
            let rank = Rank::new(base_cost, nodes, self.links as u8, origin);
            if leads.would_keep(rank) && is_simple(path.clone(), start == end) {
                leads.offer(rank, || Lead {
                    technique,
                    proof,
                    hops: path.clone().collect(),
                });
            }
        };
        if let Some(cycle) = self.cycle
            && self.rules_out(end, start)
        {
            let cells = path.clone().flat_map(|hop| [hop.off, hop.on]);
            let cells: CellSet = cells.map(|node| node.candidate().cell).collect();
            let struck = weak_links(path.clone(), start).map(|link| victims(self.position, link));
            let struck = struck.fold(CellSet::EMPTY, |all, it| all | it.cells());
            if !struck.is_empty() {
                // As in `Step::node_count`.
                let inside = (struck - cells).is_empty();
                offer(
                    cycle,
                    Proof::Loop,
                    nodes + 2 * usize::from(inside),
                    first.on,
                );
            }
        }
        // The same chain is also found from its other end.
        if let Some(open) = self.open
            && start <= end
        {
            if start == end {
                offer(open, Proof::EitherEnd, nodes, start);
            } else if let Some(victim) = victims(self.position, (start, end)).iter().next() {
                offer(open, Proof::EitherEnd, nodes + 2, Node::new(victim));
            }
        }
    }

    fn rules_out(&self, one: Node, other: Node) -> bool {
        let (one, other) = (one.candidate(), other.candidate());
        if one.digit == other.digit {
            one.cell.peers().contains(other.cell)
        } else {
            one.cell == other.cell && self.links == Links::Mixed
        }
    }
}

/// Whether no candidate comes twice, apart from the ends of a path that `returns`.
fn is_simple(path: impl Iterator<Item = Hop>, returns: bool) -> bool {
    let mut seen = Bits::default();
    path.flat_map(|hop| [hop.on, hop.off])
        .skip(returns.into())
        .all(|node| seen.insert(node.index()))
}

/// The weak links of the cycle that `path`, last hop first, makes by going back to `start`.
fn weak_links(
    path: impl Iterator<Item = Hop> + Clone,
    start: Node,
) -> impl Iterator<Item = (Node, Node)> {
    let offs = iter::once(start).chain(path.clone().map(|hop| hop.off));
    offs.zip(path.map(|hop| hop.on))
}

/// Candidates, as two blocks that each have every one of some digits in every one of some cells.
#[derive(Default)]
struct Victims([(CellSet, DigitSet); 2]);

impl Victims {
    fn cells(&self) -> CellSet {
        let blocks = self.0.iter().filter(|(_, digits)| !digits.is_empty());
        blocks.fold(CellSet::EMPTY, |all, &(cells, _)| all | cells)
    }

    fn iter(self) -> impl Iterator<Item = Candidate> {
        self.0.into_iter().flat_map(|(cells, digits)| {
            let of_cell = move |cell| digits.iter().map(move |digit| Candidate { cell, digit });
            cells.iter().flat_map(of_cell)
        })
    }
}

/// The candidates that clash with both of two nodes.
fn victims(position: &Position, (one, other): (Node, Node)) -> Victims {
    let (one, other) = (one.candidate(), other.candidate());
    let mut victims = Victims::default();
    if one.digit == other.digit {
        let cells = position.places(one.digit) & one.cell.peers() & other.cell.peers();
        victims.0[0] = (cells, one.digit.into());
    } else if one.cell == other.cell {
        let digits = position.candidates(one.cell) - one.digit.into() - other.digit.into();
        victims.0[0] = (one.cell.into(), digits);
    } else if one.cell.peers().contains(other.cell) {
        victims.0 = [(one.cell, other.digit), (other.cell, one.digit)]
            .map(|(cell, digit)| (cell.into(), position.candidates(cell) & digit.into()));
    }
    victims
}

impl Lead {
    fn into_step(self, position: &Position) -> Step {
        let (start, end) = (self.hops[self.hops.len() - 1].off, self.hops[0].on);
        let links = match self.proof {
            Proof::Loop => weak_links(self.hops.iter().copied(), start).collect(),
            _ if start == end => Vec::new(),
            _ => vec![(start, end)],
        };
        let struck = links
            .into_iter()
            .flat_map(|it| victims(position, it).iter());
        let mut eliminations: Vec<_> = struck.collect();
        eliminations.sort_by_key(|&candidate| Node::new(candidate));
        eliminations.dedup();

        let nodes = self.hops.iter().rev();
        let nodes = nodes.flat_map(|hop| [(hop.off, hop.weak), (hop.on, hop.strong)]);
        let chain = nodes.enumerate().map(|(nth, (node, tie))| Inference {
            candidate: node.candidate(),
            is_true: nth % 2 == 1,
            cause: if nth == 0 {
                Cause::Assumed
            } else {
                node.cause(tie)
            },
            premises: Vec::from_iter(nth.checked_sub(1)),
        });
        Step {
            technique: self.technique,
            evidence: Evidence::Chains {
                proof: self.proof,
                chains: vec![chain.collect()],
            },
            placement: (start == end).then(|| start.candidate()),
            eliminations,
        }
    }
}
