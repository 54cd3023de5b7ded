//! Many puzzles: as one answer, or as lines of output that need no answer to be kept.

use igolka_engines::threads::in_order;
use igolka_engines::{Budget, Stop};
use igolka_input::at_line;
use igolka_messages::{Lang, Message, message};
use igolka_rules::sudoku::{Answers, Count, Explain, Line, List, Listed, Puzzle, Shape, Solve};
use igolka_rules::{Answer, Status, Stopped};

use super::nine::{Found, Grid, Kernel, Limits};
use super::read::{Content, Item};
use super::solver::KERNEL_GUESSES;
pub use super::solver::Solver;

/// A question that a list can ask of each puzzle.
pub trait Task: Listed<Outcome: Send, Dual = ()> {
    /// How many ordinary puzzles make a job worth a thread's while.
    const BATCH: usize;
    /// What its answer takes in memory.
    const BYTES_A_CELL: usize = 100;
    /// The solution in an outcome.
    fn solution(outcome: &Self::Outcome) -> Option<&String>;
    /// The same question about another puzzle.
    fn about(&self, puzzle: Puzzle) -> Self;
    /// Answers it.
    fn answer(&self, solver: &mut Solver, budget: &Budget) -> Answer<Self>;
    /// Its answer in one line.
    fn line(answer: &Answer<Self>, lang: Lang) -> String;
    /// What to tell besides.
    fn warning(_: &Answer<Self>) -> Option<Message> {
        None
    }
    /// Adds the line for a puzzle whose only solution this is, if that settles it.
    fn quick_line(&self, _solution: &Grid, _out: &mut Vec<u8>) -> bool {
        false
    }
}

fn refusal(puzzle: &Puzzle, why: Message, lang: Lang) -> String {
    format!("{} # {}", puzzle.symbols().line(puzzle.clues()), why.in_lang(lang))
}

fn unsolved<Q: Listed>(answer: &Answer<Q>, lang: Lang) -> String {
    let why = if answer.status == Status::Impossible {
        message!("sudoku-no-solution")
    } else {
        message!("sudoku-unfinished")
    };
    refusal(answer.question.puzzle(), why, lang)
}

impl Task for Solve {
    const BATCH: usize = 512;

    fn solution(outcome: &Self::Outcome) -> Option<&String> {
        outcome.value.as_ref()
    }

    fn about(&self, puzzle: Puzzle) -> Self {
        Self::new(puzzle)
    }

    fn answer(&self, solver: &mut Solver, budget: &Budget) -> Answer<Self> {
        super::solve::solve_with(solver, self, budget)
    }

    fn line(answer: &Answer<Self>, lang: Lang) -> String {
        answer.outcome.value.clone().unwrap_or_else(|| unsolved(answer, lang))
    }

    fn warning(answer: &Answer<Self>) -> Option<Message> {
        (answer.outcome.unique == Some(false)).then(|| message!("sudoku-several"))
    }

    fn quick_line(&self, solution: &Grid, out: &mut Vec<u8>) -> bool {
        out.extend(solution.iter().map(|digit| b'0' + digit));
        true
    }
}

impl Task for Count {
    const BATCH: usize = 256;

    fn solution(outcome: &Self::Outcome) -> Option<&String> {
        outcome.witness.as_ref()
    }

    fn about(&self, puzzle: Puzzle) -> Self {
        let mut question = Self::new(puzzle);
        question.limit = self.limit;
        question
    }

    fn answer(&self, solver: &mut Solver, budget: &Budget) -> Answer<Self> {
        super::count::count_with(solver, self, budget)
    }

    fn line(answer: &Answer<Self>, lang: Lang) -> String {
        match (&answer.outcome.count, &answer.outcome.at_least) {
            (Some(count), _) => count.to_string(),
            (_, Some(count)) => format!("{count}+"),
            _ => unsolved(answer, lang),
        }
    }

    fn quick_line(&self, _: &Grid, out: &mut Vec<u8>) -> bool {
        out.extend(if self.limit == Some(1) { &b"1+"[..] } else { b"1" });
        true
    }
}

impl Task for Explain {
    const BATCH: usize = 8;
    const BYTES_A_CELL: usize = 2000;

    fn solution(outcome: &Self::Outcome) -> Option<&String> {
        outcome.solution.value.as_ref()
    }

    fn about(&self, puzzle: Puzzle) -> Self {
        let mut question = Self::new(puzzle);
        question.hint = self.hint;
        question
    }

    fn answer(&self, solver: &mut Solver, budget: &Budget) -> Answer<Self> {
        super::explain::explain_with(solver, self, budget)
    }

    fn line(answer: &Answer<Self>, lang: Lang) -> String {
        let (puzzle, outcome) = (&answer.question.puzzle, &answer.outcome);
        let why = match (outcome.hardest(puzzle), outcome.steps.first(), outcome.solution.unique) {
            (_, Some(step), _) if answer.question.hint => super::show::step_words(puzzle, step),
            (Some(hardest), ..) => super::show::rating(hardest),
            (_, _, Some(false)) => message!("sudoku-several"),
            _ if answer.status == Status::Proved => message!("sudoku-full"),
            _ => return unsolved(answer, lang),
        };
        refusal(puzzle, why, lang)
    }
}

/// What a thread keeps from one part of a list to the next.
#[derive(Default)]
pub struct Worker {
    kernel: Option<Kernel>,
    solver: Option<Solver>,
}

/// The output for a part of a list.
#[derive(Default)]
pub struct Printed {
    /// A line for each puzzle, up to any stop.
    pub text: String,
    /// What to tell besides, each with its line.
    pub warnings: Vec<Message>,
    /// How many lines could not be read.
    pub unread: usize,
    /// Why it ends early.
    pub stopped: Option<Stopped>,
}

/// The line that keeps the place of one that could not be read.
pub fn unread_line(fault: &str) -> String {
    format!("# {fault}")
}

impl Worker {
    /// Answers each item, and checks the answer. The error is an answer that the rules refused.
    pub fn print<Q: Task>(
        &mut self,
        task: &Q,
        items: &[Item],
        lang: Lang,
        budget: &Budget,
    ) -> Result<Printed, Message> {
        let plain =
            |item: &Item| if let Content::Plain(grid) = item.content { Some(grid) } else { None };
        let grids: Vec<Grid> = items.iter().filter_map(plain).collect();
        let (mut found, limits) =
            (vec![Found::NOTHING; grids.len()], Limits { solutions: 2, guesses: KERNEL_GUESSES });
        let (mut printed, mut out, nine) =
            (Printed::default(), Vec::with_capacity(82 * items.len()), Shape::new(9)?);
        let counted = budget.check().and_then(|()| {
            self.kernel.get_or_insert_with(Kernel::new).count(&grids, &mut found, limits, budget)
        });
        printed.stopped = counted.err().map(igolka_graph::standing::stopped);
        let mut found = found.iter();
        for item in items.iter().filter(|_| counted.is_ok()) {
            if let Content::Plain(clues) = &item.content
                && let Some(Found { count: 1, guesses: ..=KERNEL_GUESSES, solution }) = found.next()
                && task.quick_line(solution, &mut out)
            {
                nine.is_solved(clues, solution)
                    .then_some(())
                    .ok_or_else(|| message!("fault-sudoku-solution"))?;
                out.push(b'\n');
                continue;
            }
            let line = match item.puzzle() {
                Ok(puzzle) => {
                    let solver = Solver::kept(&mut self.solver, puzzle.shape());
                    solver.seeks_clash = false;
                    let answer = task.about(puzzle).answer(solver, budget);
                    answer.check()?;
                    printed.stopped = answer.stats.stopped.filter(|&why| why != Stopped::Size);
                    if printed.stopped.is_some() {
                        break;
                    }
                    printed
                        .warnings
                        .extend(Q::warning(&answer).map(|warning| at_line(item.line, warning)));
                    Q::line(&answer, lang)
                }
                Err(fault) => {
                    printed.unread += 1;
                    printed.warnings.push(fault.clone());
                    unread_line(&fault.in_lang(lang))
                }
            };
            out.extend(line.bytes().chain([b'\n']));
        }
        printed.text = String::from_utf8(out).expect("it is made of text and figures");
        Ok(printed)
    }
}

/// Answers every question of a list.
pub fn answer<Q: Task>(question: &List<Q>, budget: &Budget) -> Answer<List<Q>> {
    let (alone, mut answers) = (budget.quiet().with_threads(1), Vec::new());
    let batch = |lines: &[Line<Q>]| {
        let mut solver = None;
        let mut one =
            |asked: &Q| asked.answer(Solver::kept(&mut solver, asked.puzzle().shape()), &alone);
        lines.iter().map(|line| line.asked().map(&mut one)).collect()
    };
    let length = question.puzzles.len().div_ceil(8 * budget.threads()).clamp(1, Q::BATCH);
    _ = in_order(question.puzzles.chunks(length), budget.threads(), batch, |batch: Vec<_>| {
        answers.extend(batch);
        budget.report(|progress| {
            progress.done = Some(answers.len() as f64 / question.puzzles.len() as f64)
        });
        Ok::<(), Stop>(())
    });
    let outcome = Answers::of(answers);
    let stopped = outcome.answers.iter().flatten().find_map(|answer| answer.stats.stopped);
    let mut answer = Answer::new(
        question.clone(),
        if outcome.are_exact() { Status::Proved } else { Status::BestFound },
        outcome,
    );
    answer.stats.stopped = stopped;
    answer
}

/// The lines that [`Worker::print`] would give.
pub fn lines<Q: Task>(answer: &Answer<List<Q>>, lang: Lang) -> String {
    let line = |(line, answer): (&Line<Q>, &Option<Answer<Q>>)| match (line, answer) {
        (_, Some(answer)) => Q::line(answer, lang) + "\n",
        (Line::Unread { error }, _) => unread_line(&error.replace(char::is_control, " ")) + "\n",
        _ => "\n".to_owned(),
    };
    answer.question.puzzles.iter().zip(&answer.outcome.answers).map(line).collect()
}
