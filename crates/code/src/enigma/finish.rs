//! From a setting that reads in part to the whole key, and how sure it is.

use fastrand::Rng;
use igolka_engines::{Budget, Stop};
use igolka_graph::standing::stopped;
use igolka_messages::Message;
use igolka_rules::enigma::{Claiming, Clues, Intercept, LANGUAGES, Machine, Plugs, Reading, spelt};
use igolka_rules::{Answer, Status};

use super::climb::{Boards, Climber};
use super::frame::{Frame, Setting, Wheels, minus, pairs, plus};
use super::tongue::{self, Tongue};

/// A lead is followed up if it is among the best so many until then.
const LEADS: usize = 6;
const KICKS: usize = 8;
/// A key that is this many nats above chance ends the search.
const SURE: f64 = 9.0;
/// Below this, a key is not worth the whole model's time.
const HOPEFUL: f64 = -10.0;

/// What a search is given, in the forms that it uses.
pub struct Task {
    pub clues: Clues,
    pub cipher: Vec<u8>,
    pub crib: Vec<u8>,
    pub boards: Boards,
    /// The mixture of the languages that it may be in.
    pub tongue: Tongue,
    languages: Vec<(&'static str, Tongue)>,
}

/// A setting and a plugboard that read better than their like.
#[derive(Clone, Copy)]
pub struct Lead {
    pub score: f32,
    pub setting: Setting,
    pub plugs: Plugs,
    /// The place of the crib, if there is one.
    pub at: usize,
}

igolka_engines::stored!(Lead { score, setting, plugs, at });

struct Found {
    /// In nats: how much likelier this key is than that all keys are wrong.
    evidence: f64,
    machine: Machine,
    language: &'static str,
    at: usize,
}

/// Follows up the best leads, and keeps the best key.
pub struct Finisher<'a> {
    task: &'a Task,
    budget: &'a Budget,
    /// The logarithm of how many settings, places and languages there are.
    choices: f64,
    scores: Vec<f32>,
    best: Option<Found>,
}

impl Task {
    pub fn new(intercept: &Intercept, crib: Vec<u8>) -> Result<Self, Message> {
        let (clues, cipher) = intercept.setup()?;
        let is_meant = |name: &&str| intercept.language.as_deref().is_none_or(|it| it == *name);
        let names = Vec::from_iter(LANGUAGES.into_iter().filter(is_meant));
        let languages = names.iter().map(|&name| (name, Tongue::new(&[name]))).collect();
        Ok(Self {
            boards: Boards::new(&clues),
            tongue: Tongue::new(&names),
            languages,
            clues,
            cipher,
            crib,
        })
    }

    fn read(&self, frame: &Frame, moves: &[[u8; 3]], lead: &Lead) -> Vec<u8> {
        let plug = |letter: u8| lead.plugs[usize::from(letter)];
        let read =
            |(&letter, &moved)| plug(frame.row(lead.setting.offsets, moved).at(plug(letter)));
        self.cipher.iter().zip(moves).map(read).collect()
    }

    fn holds_crib(&self, plain: &[u8], at: usize) -> bool {
        plain[at..].starts_with(&self.crib)
    }

    /// Tries every timing of the steps. A step that moves may leave the text right before it or after
    /// it, so the offsets may have to move too.
    fn retimed(&self, frame: &Frame, tongue: &Tongue, lead: Lead) -> Setting {
        let [left, middle, right] = lead.setting.offsets;
        let mut best = ((false, i32::MIN), lead.setting);
        // The middle ring is left at A where that reads as well as any.
        for [ring, window] in pairs() {
            let windows = [plus(middle, ring), window];
            let moves = frame.moves(windows, 0..self.cipher.len());
            for shift in [1, 0, 2].into_iter().flat_map(|it| [2, 1, 3, 0, 4].map(|by| [it, by])) {
                let offsets =
                    [minus(plus(left, shift[0]), 1), minus(plus(middle, shift[1]), 2), right];
                let setting = Setting { offsets, windows };
                if frame.wheels.setting(offsets, windows) == Some(setting) {
                    let plain = self.read(frame, &moves, &Lead { setting, ..lead });
                    let rank = (self.holds_crib(&plain, lead.at), tongue.sum(&plain));
                    best = if rank > best.0 { (rank, setting) } else { best };
                }
            }
        }
        best.1
    }
}

impl<'a> Finisher<'a> {
    pub fn new(task: &'a Task, places: usize, budget: &'a Budget) -> Self {
        let wheels = Wheels::all(&task.clues);
        let starts =
            if task.clues.rings.is_some() && task.clues.start.is_some() { 1 } else { 17_576 };
        let timings = if wheels[0].are_windows_free() {
            26 * (1 + task.cipher.len() / 26).min(26)
        } else {
            1
        };
        let factors = [wheels.len(), starts, timings, places.max(1), task.languages.len()];
        let choices = factors.iter().map(|&it| (it as f64).ln()).sum();
        Self { task, budget, choices, scores: Vec::new(), best: None }
    }

    pub fn is_sure(&self) -> bool {
        self.best.as_ref().is_some_and(|best| best.evidence >= SURE)
    }

    pub fn offer(&mut self, frame: &Frame, lead: Lead) {
        let rank = self.scores.partition_point(|&it| it >= lead.score);
        // Once a key is sure or the time is up, only a new best is worth the wait.
        let is_late = self.is_sure() || self.budget.check().is_err();
        if rank >= if is_late { 1 } else { LEADS } {
            return;
        }
        self.scores.insert(rank, lead.score);
        let lead = self.polished(frame, &self.task.tongue, lead);
        for (language, tongue) in &self.task.languages {
            let found = self.judged(frame, language, tongue, lead);
            let best = self.best.as_ref().map_or(f64::NEG_INFINITY, |best| best.evidence);
            if found.evidence > best {
                self.best = Some(found);
            }
        }
    }

    fn climber<'b>(&'b self, tongue: &'b Tongue, at: usize) -> Climber<'b> {
        let task = self.task;
        Climber::new(tongue, &task.boards, &task.cipher, (at, &task.crib), self.budget.cpu())
    }

    /// Mends the timing and the plugboard in turn, on the whole text.
    fn polished(&self, frame: &Frame, tongue: &Tongue, mut lead: Lead) -> Lead {
        let (task, climber) = (self.task, self.climber(tongue, lead.at));
        let mut random = Rng::with_seed(self.budget.seed());
        for round in 0..3 {
            let setting = task.retimed(frame, tongue, lead);
            if round > 0 && setting == lead.setting {
                break;
            }
            let rows = frame.rows(setting, 0..task.cipher.len());
            (lead.setting, lead.score) = (setting, climber.climb(&rows, &mut lead.plugs));
            for _ in 0..KICKS {
                let mut plugs = lead.plugs;
                for _ in 0..3 {
                    let a = random.usize(..25);
                    let next = task.boards.moved(&plugs, [a, random.usize(a + 1..26)], false);
                    plugs = next.filter(|it| task.boards.cost(it).is_some()).unwrap_or(plugs);
                }
                let score = climber.climb(&rows, &mut plugs);
                lead = if score > lead.score { Lead { score, plugs, ..lead } } else { lead };
            }
        }
        lead
    }

    /// Weighs the lead by one language's whole model, which also settles the rarest letters.
    fn judged(
        &self,
        frame: &Frame,
        language: &'static str,
        tongue: &Tongue,
        mut lead: Lead,
    ) -> Found {
        let (task, model) = (self.task, tongue::model(language));
        let rows = frame.rows(lead.setting, 0..task.cipher.len());
        self.climber(tongue, lead.at).climb(&rows, &mut lead.plugs);
        let moves = frame.moves(lead.setting.windows, 0..task.cipher.len());
        let read = |plugs: Plugs| task.read(frame, &moves, &Lead { plugs, ..lead });
        let weigh = |plain: &[u8], plugs: &Plugs| {
            let Some(cost) = task.boards.cost(plugs).filter(|_| task.holds_crib(plain, lead.at))
            else {
                return f64::NEG_INFINITY;
            };
            let rest = [&plain[..lead.at], &plain[lead.at + task.crib.len()..]];
            let read: f64 = rest.map(|text| tongue::score(&model, text)).iter().sum();
            read + task.crib.len() as f64 * 26f64.ln() - f64::from(cost) - self.choices
        };
        let mut plugs = lead.plugs;
        let (mut evidence, rough) = (weigh(&read(plugs), &plugs), tongue.sum(&read(plugs)));
        if evidence > HOPEFUL {
            task.boards.climb(&mut plugs, |_, _, next| {
                let plain = read(*next);
                let is_near = tongue.sum(&plain) as f32 > rough as f32 - 20.0 * tongue::STEPS;
                let before = evidence;
                evidence = if is_near { evidence.max(weigh(&plain, next)) } else { evidence };
                evidence > before
            });
        }
        Found {
            evidence,
            machine: frame.wheels.machine(lead.setting, plugs),
            language,
            at: lead.at,
        }
    }

    /// The best key as an answer, which is `unknown` if there is none.
    pub fn answer<Q: Claiming<Outcome = Reading>>(
        self,
        question: &Q,
        stop: Option<Stop>,
    ) -> Answer<Q> {
        let mut answer = Answer::new(question.clone(), Status::Unknown, Reading::default());
        answer.stats.stopped = stop.filter(|_| !self.is_sure()).map(stopped);
        if let Some(Found { evidence, mut machine, language, at }) = self.best {
            let reading = &mut answer.outcome;
            reading.key = Some(machine.key());
            reading.value = Some(spelt(&machine.run(&self.task.cipher)));
            reading.language = Some(language.to_owned());
            reading.confidence = Some((1000.0 / (1.0 + (-evidence).exp())).round() / 1000.0);
            reading.at = (!self.task.crib.is_empty()).then_some(at + 1);
            answer.status = Status::Estimate;
        }
        answer
    }
}
