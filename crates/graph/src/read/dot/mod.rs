//! Graphviz's DOT. Of the attributes only `label` is of use, where vertices are numbers, and for a
//! multigraph the label, weight and length of an edge.

mod tokens;

use std::borrow::Cow;

use foldhash::{HashMap, HashSet};
use igolka_input::{at_line, excerpt};
use igolka_messages::{Message, message};

use super::names::Names;
use super::words::is_one_of;
use super::{Draft, Loaded, Multigraph};
use tokens::{Token, Tokens};

/// How deep subgraphs may nest. The parser recurses, and must not overflow its stack.
const DEEPEST: usize = 100;

struct Parser<'a> {
    tokens: Tokens<'a>,
    /// The token that is to be dealt with next.
    token: Token<'a>,
    names: Names<'a>,
    draft: Draft,
    labels: HashMap<u32, Cow<'a, str>>,
    /// The vertices of each named subgraph, which a later mention of the name stands for.
    subgraphs: HashMap<Cow<'a, str>, Vec<u32>>,
    /// The vertices mentioned in the statements and subgraphs that are still open.
    mentioned: Vec<u32>,
    is_directed: bool,
    /// For a multigraph, what is written on each edge.
    notes: Option<Vec<Vec<String>>>,
}

/// The `label`, the `weight` and the `len` or `length`.
type Attributes<'a> = [Option<Cow<'a, str>>; 3];

pub(super) fn recognises(text: &str) -> bool {
    Parser::new(text, Draft::new(0)).opening().is_ok()
}

pub(super) fn read(text: &str, draft: Draft) -> Result<Loaded, Message> {
    let mut parser = Parser::new(text, draft);
    parser.graph().map_err(|cause| at_line(parser.tokens.line(), cause))?;
    parser.draft.warnings.extend(parser.is_directed.then(|| message!("read-directed")));
    let (vertices, draft) = parser.finish();
    draft.finish(vertices)
}

pub(super) fn multigraph(text: &str, draft: Draft) -> Result<Multigraph, Message> {
    let mut parser = Parser { notes: Some(Vec::new()), ..Parser::new(text, draft) };
    parser.graph().map_err(|cause| at_line(parser.tokens.line(), cause))?;
    let (directed, notes) = (parser.is_directed, parser.notes.take().unwrap_or_default());
    let (vertices, draft) = parser.finish();
    let edges = draft.edges.into_iter().zip(notes).collect();
    Ok(Multigraph { vertices, edges, directed, warnings: draft.warnings })
}

impl<'a> Parser<'a> {
    fn finish(self) -> (Vec<String>, Draft) {
        let Self { names, mut draft, labels, .. } = self;
        // Programs number the vertices and put their names in labels.
        let distinct: HashSet<_> = labels.values().filter(|label| !label.is_empty()).collect();
        if names.span().is_some() && distinct.len() == names.len() {
            draft.warnings.push(message!("read-dot-labels"));
            return ((0..names.len() as u32).map(|at| labels[&at].to_string()).collect(), draft);
        }
        (names.into_vertices(&mut draft), draft)
    }

    fn new(text: &'a str, draft: Draft) -> Self {
        Self {
            tokens: Tokens::new(text),
            token: Token::End,
            names: Names::default(),
            draft,
            labels: HashMap::default(),
            subgraphs: HashMap::default(),
            mentioned: Vec::new(),
            is_directed: false,
            notes: None,
        }
    }

    fn advance(&mut self) -> Result<Token<'a>, Message> {
        Ok(std::mem::replace(&mut self.token, self.tokens.next()?))
    }

    fn sign(&mut self, sign: char) -> Result<bool, Message> {
        let is_next = self.token == Token::Sign(sign);
        if is_next { self.advance().map(|_| true) } else { Ok(false) }
    }

    fn is_keyword(&self, keywords: &[&str]) -> bool {
        matches!(self.token, Token::Word(word) if is_one_of(word, keywords))
    }

    fn keyword(&mut self, keywords: &[&str]) -> Result<bool, Message> {
        if self.is_keyword(keywords) { self.advance().map(|_| true) } else { Ok(false) }
    }

    fn unexpected(&self) -> Message {
        match self.token {
            Token::End => message!("read-dot-unclosed", sign = "}"),
            _ => message!("read-dot-unexpected", text = excerpt(self.tokens.context())),
        }
    }

    fn name(&mut self) -> Result<Cow<'a, str>, Message> {
        let name = match &mut self.token {
            Token::Word(word) => Cow::Borrowed(*word),
            Token::Quoted(text) => std::mem::take(text),
            _ => return Err(self.unexpected()),
        };
        self.advance().map(|_| name)
    }

    /// Reads up to the first brace, and says whether the graph is directed.
    fn opening(&mut self) -> Result<bool, Message> {
        self.advance()?;
        self.keyword(&["strict"])?;
        let is_directed = self.keyword(&["digraph"])?;
        if !is_directed && !self.keyword(&["graph"])? {
            return Err(self.unexpected());
        }
        if self.token != Token::Sign('{') {
            self.name()?;
        }
        if self.token == Token::Sign('{') { Ok(is_directed) } else { Err(self.unexpected()) }
    }

    fn graph(&mut self) -> Result<(), Message> {
        self.is_directed = self.opening()?;
        self.block(0)?;
        self.sign(';')?;
        match self.token {
            Token::End => Ok(()),
            _ if self.is_keyword(&["strict", "graph", "digraph"]) => {
                Err(message!("read-several-graphs"))
            }
            _ => Err(self.unexpected()),
        }
    }

    fn block(&mut self, depth: usize) -> Result<(), Message> {
        if depth > DEEPEST {
            return Err(message!("read-dot-deep", depth = DEEPEST));
        }
        if !self.sign('{')? {
            return Err(self.unexpected());
        }
        while !self.sign('}')? {
            if self.keyword(&["graph", "node", "edge"])? {
                if self.token != Token::Sign('[') {
                    return Err(self.unexpected());
                }
                self.attributes()?;
            } else if !self.sign(';')? {
                self.chain(depth)?;
            }
            if depth == 0 {
                self.mentioned.clear();
            }
        }
        Ok(())
    }

    /// `a -- {b c} -- d [...]`, or just its first end.
    fn chain(&mut self, depth: usize) -> Result<(), Message> {
        let start = self.mentioned.len();
        self.end(depth)?;
        let mut from = start..self.mentioned.len();
        let is_vertex = self.token != Token::Link && from.len() == 1;
        while self.token == Token::Link {
            self.advance()?;
            self.end(depth)?;
            let to = from.end..self.mentioned.len();
            for &a in &self.mentioned[from] {
                self.mentioned[to.clone()].iter().try_for_each(|&b| self.draft.join(a, b))?;
            }
            from = to;
        }
        let attributes = self.attributes()?;
        if let Some(notes) = &mut self.notes {
            let written: Vec<String> = attributes.iter().flatten().map(Cow::to_string).collect();
            let bytes = 24 + written.iter().map(|note| 56 + note.len()).sum::<usize>();
            self.draft.spend(bytes * (self.draft.edges.len() - notes.len()))?;
            notes.resize(self.draft.edges.len(), written);
        }
        if let ([Some(label), ..], true) = (attributes, is_vertex) {
            self.labels.insert(self.mentioned[start], label);
        }
        Ok(())
    }

    /// Adds the vertices at one end of an edge to those mentioned.
    fn end(&mut self, depth: usize) -> Result<(), Message> {
        if self.keyword(&["subgraph"])? || self.token == Token::Sign('{') {
            return self.subgraph(depth);
        }
        loop {
            let name = self.name()?;
            if self.sign('=')? {
                return self.name().map(drop);
            }
            if name.is_empty() {
                return Err(message!("read-no-name"));
            }
            self.mentioned.push(self.names.place(name, &mut self.draft)?);
            // A port says where on the vertex to draw the edge.
            while self.sign(':')? {
                self.name()?;
            }
            if !self.sign(',')? {
                return Ok(());
            }
        }
    }

    fn subgraph(&mut self, depth: usize) -> Result<(), Message> {
        let name = (self.token != Token::Sign('{')).then(|| self.name()).transpose()?;
        let start = self.mentioned.len();
        self.block(depth + 1)?;
        let mut members = self.mentioned.split_off(start);
        members
            .extend(name.as_ref().and_then(|name| self.subgraphs.get(name)).into_iter().flatten());
        members.sort_unstable();
        members.dedup();
        self.draft.spend(2 * size_of_val(members.as_slice()))?;
        self.mentioned.extend(&members);
        self.subgraphs.extend(name.map(|name| (name, members)));
        Ok(())
    }

    /// Reads any lists of attributes.
    fn attributes(&mut self) -> Result<Attributes<'a>, Message> {
        let mut attributes = Attributes::default();
        while self.sign('[')? {
            while !self.sign(']')? {
                let key = self.name()?;
                let value = self.sign('=')?.then(|| self.name()).transpose()?;
                match key.as_ref() {
                    "label" => attributes[0] = value,
                    "weight" => attributes[1] = value,
                    "len" | "length" => attributes[2] = value,
                    _ => {}
                }
                while self.sign(',')? || self.sign(';')? {}
            }
        }
        Ok(attributes)
    }
}
