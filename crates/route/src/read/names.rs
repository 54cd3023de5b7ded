//! Names of places: numbering them, and telling them apart.

use foldhash::{HashMap, HashSet};
use igolka_messages::{Message, message};

/// Past this many names nobody typed them, and slips of the pen are not looked for.
const TYPED: usize = 10_000;

#[derive(Default)]
pub struct Names {
    places: HashMap<String, u32>,
    pub list: Vec<String>,
}

impl Names {
    /// The place of a name, which is added if it is new.
    pub fn place(&mut self, name: &str) -> u32 {
        self.places.get(name).copied().unwrap_or_else(|| {
            self.places.insert(name.to_owned(), self.list.len() as u32);
            self.list.push(name.to_owned());
            self.list.len() as u32 - 1
        })
    }

    /// A warning if two names differ only in letter case, spaces or full stops.
    pub fn near_twins(&self) -> Option<Message> {
        let mut seen = HashMap::default();
        let words = self
            .list
            .iter()
            .take(TYPED)
            .filter(|name| name.matches(char::is_alphabetic).count() > 2);
        words.into_iter().find_map(|name| {
            let twin = seen.insert(name.to_lowercase().replace([' ', '.'], ""), name.as_str())?;
            Some(message!("read-near-twins", a = twin, b = name.as_str()))
        })
    }
}

/// Numbers the later bearers of a name, as in `Springfield (2)`, and returns the first such name.
pub fn tell_apart(names: &mut [String]) -> Option<String> {
    let (mut bearers, mut first) = (HashMap::<String, usize>::default(), None);
    let mut taken: HashSet<String> = names.iter().cloned().collect();
    if taken.len() == names.len() {
        return None;
    }
    for name in names {
        let count = bearers.entry(name.clone()).or_default();
        *count += 1;
        if *count > 1 {
            first.get_or_insert_with(|| name.clone());
            while !taken.insert(format!("{name} ({count})")) {
                *count += 1;
            }
            *name = format!("{name} ({count})");
        }
    }
    first
}
