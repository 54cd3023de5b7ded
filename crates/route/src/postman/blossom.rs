//! Edmonds's cheapest perfect matching, one alternating tree at a time.
//!
//! While a tree grows, the prices of its outer nodes rise with a clock and those of its inner nodes
//! fall. A queue holds the times at which an edge becomes tight or a blossom's price reaches zero.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use igolka_engines::{Budget, Stop};
use igolka_rules::route::Moats;

/// An edge. Its cost must be even, which keeps every price whole.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Pair {
    pub ends: [u32; 2],
    pub cost: i64,
}

/// An edge with a direction: a vertex in one node, and a vertex in another.
type Link = [u32; 2];

/// A vertex or a blossom.
#[derive(Clone, Default)]
struct Node {
    within: Option<u32>,
    /// The ring of a blossom from its base: each child, and the link from it to the next.
    ring: Vec<(u32, Link)>,
    price: i64,
    /// 1 for an outer node of the tree, −1 for an inner one, else 0; and since when.
    rate: i64,
    since: i64,
    /// To its mate, and from an inner node to its parent.
    mate: Option<Link>,
    parent: Link,
    visit: u32,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Event {
    Tight(Link, i64),
    Spent(u32),
}

struct Matcher {
    edges: Vec<Vec<(u32, i64)>>,
    nodes: Vec<Node>,
    unused: Vec<u32>,
    /// For each vertex, its outermost node, and the prices of all the others that hold it.
    top: Vec<u32>,
    inner_prices: Vec<i64>,
    clock: i64,
    events: BinaryHeap<Reverse<(i64, Event)>>,
    tree: Vec<u32>,
    visits: u32,
}

/// The graph must have a perfect matching. Returns the cheapest, with the prices that prove it.
pub fn cheapest_matching(
    size: usize,
    pairs: &[Pair],
    budget: &Budget,
) -> Result<(Vec<[u32; 2]>, Moats), Stop> {
    let mut edges = vec![Vec::new(); size];
    for &Pair { ends: [a, b], cost } in pairs {
        edges[a as usize].push((b, cost));
        edges[b as usize].push((a, cost));
    }
    let half_of_least =
        |edges: &Vec<(u32, i64)>| edges.iter().map(|edge| edge.1 / 2).min().unwrap_or(0);
    let nodes =
        edges.iter().map(|edges| Node { price: half_of_least(edges), ..Node::default() }).collect();
    let (top, inner_prices) = ((0..size as u32).collect(), vec![0; size]);
    let (unused, events, tree) = Default::default();
    let mut matcher =
        Matcher { edges, nodes, unused, top, inner_prices, clock: 0, events, tree, visits: 0 };
    for vertex in 0..size {
        if matcher.node(matcher.top[vertex]).mate.is_none() {
            budget.check()?;
            matcher.match_node(matcher.top[vertex]);
        }
    }
    Ok((matcher.pairs(), matcher.moats()))
}

impl Matcher {
    fn node(&mut self, node: u32) -> &mut Node {
        &mut self.nodes[node as usize]
    }

    fn vertices(&self, node: u32) -> Vec<u32> {
        let (mut vertices, mut waiting) = (Vec::new(), vec![node]);
        while let Some(node) = waiting.pop() {
            let ring = &self.nodes[node as usize].ring;
            vertices.extend(ring.is_empty().then_some(node));
            waiting.extend(ring.iter().map(|child| child.0));
        }
        vertices
    }

    /// The prices of all the nodes that hold a vertex, and how fast their sum changes.
    fn depth(&self, vertex: u32) -> (i64, i64) {
        let top = &self.nodes[self.top[vertex as usize] as usize];
        (
            self.inner_prices[vertex as usize] + top.price + top.rate * (self.clock - top.since),
            top.rate,
        )
    }

    fn set_rate(&mut self, node: u32, rate: i64) {
        let (clock, own) = (self.clock, &mut self.nodes[node as usize]);
        (own.price, own.rate, own.since) =
            (own.price + own.rate * (clock - own.since), rate, clock);
        if rate < 0 && !own.ring.is_empty() {
            self.events.push(Reverse((clock + own.price, Event::Spent(node))));
        }
        self.tree.extend((rate != 0).then_some(node));
    }

    /// When an edge between two nodes becomes tight, if it is getting tighter.
    fn time_of(&self, [a, b]: Link, cost: i64) -> Option<i64> {
        let ((one, rise), (other, other_rise)) = (self.depth(a), self.depth(b));
        let is_closing = self.top[a as usize] != self.top[b as usize] && rise + other_rise > 0;
        is_closing.then(|| self.clock + (cost - one - other) / (rise + other_rise))
    }

    fn watch(&mut self, vertices: &[u32]) {
        for &vertex in vertices {
            for &(other, cost) in &self.edges[vertex as usize] {
                let time = self.time_of([vertex, other], cost);
                self.events
                    .extend(time.map(|time| Reverse((time, Event::Tight([vertex, other], cost)))));
            }
        }
    }

    fn match_node(&mut self, root: u32) {
        self.set_rate(root, 1);
        self.watch(&self.vertices(root));
        while let Some(Reverse((time, event))) = self.events.pop() {
            match event {
                Event::Spent(node) => {
                    let own = &self.nodes[node as usize];
                    if own.rate < 0 && own.since + own.price == time && !own.ring.is_empty() {
                        self.clock = time;
                        self.expand(node);
                    }
                }
                Event::Tight([a, b], cost) if self.time_of([a, b], cost) == Some(time) => {
                    self.clock = time;
                    let [a, b] = if self.depth(a).1 > 0 { [a, b] } else { [b, a] };
                    let other = self.top[b as usize];
                    match (self.node(other).rate, self.node(other).mate) {
                        (1, _) => self.shrink([a, b]),
                        (_, None) => {
                            self.augment([a, b]);
                            break;
                        }
                        (_, Some([_, mate])) => {
                            self.node(other).parent = [b, a];
                            self.set_rate(other, -1);
                            self.set_rate(self.top[mate as usize], 1);
                            self.watch(&self.vertices(self.top[mate as usize]));
                        }
                    }
                }
                Event::Tight(..) => {}
            }
        }
        std::mem::take(&mut self.tree).into_iter().for_each(|node| self.set_rate(node, 0));
        self.events.clear();
        self.clock = 0;
    }

    /// The link from a node of the tree towards its root.
    fn upward(&self, node: u32) -> Option<Link> {
        let own = &self.nodes[node as usize];
        if own.rate < 0 { Some(own.parent) } else { own.mate }
    }

    fn augment(&mut self, [mut outer, mut other]: Link) {
        loop {
            self.node(self.top[other as usize]).mate = Some([other, outer]);
            let old = self.node(self.top[outer as usize]).mate.replace([outer, other]);
            let Some([_, inner]) = old else { return };
            [other, outer] = self.node(self.top[inner as usize]).parent;
        }
    }

    fn shrink(&mut self, [a, b]: Link) {
        self.visits += 1;
        let mut climbers = [Some(self.top[a as usize]), Some(self.top[b as usize])];
        let base = loop {
            if let Some(node) = climbers[0] {
                if std::mem::replace(&mut self.nodes[node as usize].visit, self.visits)
                    == self.visits
                {
                    break node;
                }
                climbers[0] = self.upward(node).map(|link| self.top[link[1] as usize]);
            }
            climbers.swap(0, 1);
        };
        let step = |node: u32| Some((node, self.upward(node).filter(|_| node != base)?));
        let top = &self.top;
        let climb = |vertex: u32| {
            std::iter::successors(step(top[vertex as usize]), move |it| step(top[it.1[1] as usize]))
        };
        let mut ring: Vec<_> =
            climb(a).map(|(_, [from, to])| (self.top[to as usize], [to, from])).collect();
        ring.reverse();
        ring.push((self.top[a as usize], [a, b]));
        ring.extend(climb(b));
        let blossom = self.unused.pop().unwrap_or(self.nodes.len() as u32);
        self.nodes.resize(self.nodes.len().max(blossom as usize + 1), Node::default());
        let mut turned = Vec::new();
        for &(child, _) in &ring {
            let (vertices, was_inner) = (self.vertices(child), self.node(child).rate < 0);
            self.set_rate(child, 0);
            self.node(child).within = Some(blossom);
            for &vertex in &vertices {
                self.inner_prices[vertex as usize] += self.nodes[child as usize].price;
                self.top[vertex as usize] = blossom;
            }
            turned.extend(vertices.into_iter().filter(|_| was_inner));
        }
        *self.node(blossom) = Node { ring, mate: self.node(base).mate, ..Node::default() };
        self.set_rate(blossom, 1);
        self.watch(&turned);
    }

    /// The place in a blossom's ring of the child that holds a vertex.
    fn place_in(&self, blossom: u32, vertex: u32) -> usize {
        let mut holders =
            std::iter::successors(Some(vertex), |&node| self.nodes[node as usize].within);
        let child = holders.find(|&node| self.nodes[node as usize].within == Some(blossom));
        self.nodes[blossom as usize].ring.iter().position(|it| Some(it.0) == child).unwrap_or(0)
    }

    /// Gives each child its mate, by the mate of the blossom, and turns the ring to start there.
    fn pair_children(&mut self, blossom: u32) {
        let Some(mate) = self.node(blossom).mate else { return };
        let base = self.place_in(blossom, mate[0]);
        self.node(blossom).ring.rotate_left(base);
        let ring = self.node(blossom).ring.clone();
        self.node(ring[0].0).mate = Some(mate);
        for &[(one, [a, b]), (other, _)] in ring[1..].as_chunks::<2>().0 {
            (self.node(one).mate, self.node(other).mate) = (Some([a, b]), Some([b, a]));
        }
    }

    /// Of an inner blossom's children, those on the even way from its parent to its mate stay in the tree.
    fn expand(&mut self, blossom: u32) {
        self.pair_children(blossom);
        let parent = self.node(blossom).parent;
        let entry = self.place_in(blossom, parent[0]);
        let ring = std::mem::take(self.node(blossom)).ring;
        self.unused.push(blossom);
        for &(child, _) in &ring {
            self.node(child).within = None;
            for vertex in self.vertices(child) {
                self.inner_prices[vertex as usize] -= self.nodes[child as usize].price;
                self.top[vertex as usize] = child;
            }
        }
        let (mut place, mut link, size) = (entry, parent, ring.len());
        for rate in [-1, 1].into_iter().cycle() {
            self.node(ring[place].0).parent = link;
            self.set_rate(ring[place].0, rate);
            (place, link) = match place {
                0 => break,
                _ if entry.is_multiple_of(2) => (place - 1, ring[place - 1].1),
                _ => ((place + 1) % size, [ring[place].1[1], ring[place].1[0]]),
            };
        }
        for (child, _) in ring {
            if self.node(child).rate >= 0 {
                self.watch(&self.vertices(child));
            }
        }
    }

    /// The blossoms, each before those inside it.
    fn blossoms(&self) -> Vec<u32> {
        let is_blossom = |node: &u32| !self.nodes[*node as usize].ring.is_empty();
        let all = (0..self.nodes.len() as u32).filter(is_blossom);
        let mut order: Vec<u32> =
            all.filter(|&node| self.nodes[node as usize].within.is_none()).collect();
        for next in 0.. {
            let Some(&node) = order.get(next) else { break };
            order.extend(
                self.nodes[node as usize].ring.iter().map(|child| child.0).filter(is_blossom),
            );
        }
        order
    }

    fn pairs(&mut self) -> Vec<[u32; 2]> {
        self.blossoms().into_iter().for_each(|blossom| self.pair_children(blossom));
        self.nodes[..self.top.len()]
            .iter()
            .filter_map(|node| node.mate)
            .filter(|[a, b]| a < b)
            .collect()
    }

    /// Blossoms with no price are left out.
    fn moats(&self) -> Moats {
        let (blossoms, mut places) = (self.blossoms(), vec![None; self.nodes.len()]);
        let priced = blossoms.iter().rev().filter(|&&node| self.nodes[node as usize].price > 0);
        let kept: Vec<u32> = (0..self.top.len() as u32).chain(priced.copied()).collect();
        kept.iter().zip(0..).for_each(|(&node, place)| places[node as usize] = Some(place));
        let around =
            |places: &[Option<u32>], node: u32| places[self.nodes[node as usize].within? as usize];
        for &node in &blossoms {
            places[node as usize] = places[node as usize].or(around(&places, node));
        }
        let mut moats = Moats::default();
        moats.prices = kept.iter().map(|&node| self.nodes[node as usize].price).collect();
        moats.within = kept.iter().map(|&node| around(&places, node)).collect();
        moats
    }
}
