//! Proofs that a formula has no solution: the formulas, and the checker of their refutations.
//!
//! A stored proof fits one formula, clause for clause. So an encoding never changes under its
//! number: a better one gets a new [`ENCODING`], and the old one stays for old proofs.

mod cnf;
pub(crate) mod colouring;
mod lrat;
mod steps;
pub(crate) mod subset;
#[cfg(test)]
pub(crate) mod tests;

use std::io::{self, BufReader, BufWriter, Read, Write};

use igolka_messages::{Message, message};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

pub use cnf::{Cnf, Literal};
pub use lrat::Refusal;

use crate::{About, By, Evidence};

/// The number of the encodings in this crate.
pub const ENCODING: u32 = 1;

/// Where an LRAT proof is, and what it proves.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct Certificate {
    /// The path of the proof, as it was written.
    pub file: String,
    /// The proof's hash, in hexadecimal.
    pub sha256: String,
    /// The path of the formula. It is for outside checkers: igolka's own rebuilds the formula.
    pub cnf: String,
    /// The formula's hash.
    pub cnf_sha256: String,
    /// Which of igolka's encodings made the formula.
    pub encoding: u32,
}

impl Certificate {
    #[doc(hidden)]
    pub fn new([file, sha256]: [String; 2], [cnf, cnf_sha256]: [String; 2]) -> Self {
        Self { file, sha256, cnf, cnf_sha256, encoding: ENCODING }
    }

    /// Checks that `proof` is the file named here, and that it refutes `formula`.
    #[doc(hidden)]
    pub fn check(&self, formula: &Cnf, proof: impl Read, memory: usize) -> Result<(), Refusal> {
        if self.encoding != ENCODING {
            return Err(message!("fault-encoding", encoding = self.encoding as usize).into());
        }
        if write_hashed(io::sink(), |out| formula.write(out))?.1 != self.cnf_sha256 {
            return Err(message!("fault-other-formula").into());
        }
        let mut proof = BufReader::with_capacity(1 << 16, Hashed(proof, Sha256::new()));
        lrat::check(formula, &mut proof, memory)?;
        io::copy(&mut proof, &mut io::sink())?;
        match proof.into_inner().hash() == self.sha256 {
            true => Ok(()),
            false => Err(message!("fault-proof-hash").into()),
        }
    }
}

/// Lets `write` fill `out`, and returns the hash of what it wrote.
pub fn write_hashed<T>(
    out: impl Write + Send,
    write: impl FnOnce(&mut (dyn Write + Send)) -> io::Result<T>,
) -> io::Result<(T, String)> {
    let mut out = BufWriter::with_capacity(1 << 16, Hashed(out, Sha256::new()));
    let result = write(&mut out)?;
    Ok((result, out.into_inner()?.hash()))
}

/// A stream, and the hash of what has passed through it.
struct Hashed<T>(T, Sha256);

impl<T> Hashed<T> {
    fn hash(self) -> String {
        self.1.finalize().iter().map(|byte| format!("{byte:02x}")).collect()
    }
}

impl<T: Read> Read for Hashed<T> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.0.read(buffer).inspect(|&length| self.1.update(&buffer[..length]))
    }
}

impl<T: Write> Write for Hashed<T> {
    fn write(&mut self, buffer: &[u8]) -> io::Result<usize> {
        self.0.write(buffer).inspect(|&length| self.1.update(&buffer[..length]))
    }

    fn flush(&mut self) -> io::Result<()> {
        self.0.flush()
    }
}

/// A claim that something does not exist, which rests on search or on an LRAT proof.
pub struct Denial<'a> {
    /// Which part of the answer makes it, as the end of a file name. Empty if there are no parts.
    pub part: &'a str,
    /// The claim in words.
    pub claim: Message,
    /// Builds a formula that has a solution if the claim is false.
    pub formula: &'a dyn Fn() -> Result<Cnf, Message>,
    by: &'a mut By,
    method: &'a mut String,
    certificate: &'a mut Option<Certificate>,
}

/// Sees each [`Denial`] of an answer.
pub type Visit<'a> = &'a mut dyn FnMut(Denial);

impl<'a> Denial<'a> {
    /// Nothing for evidence of any other kind.
    pub(crate) fn of<D>(
        evidence: &'a mut Evidence<D>,
        part: &'a str,
        claim: Message,
        formula: &'a dyn Fn() -> Result<Cnf, Message>,
    ) -> Option<Self> {
        let Evidence { about, by, method, certificate, .. } = evidence;
        let denies = matches!(about, About::Bound | About::Impossible);
        let open = matches!(by, By::Search | By::Lrat);
        (denies && open).then_some(Self { part, claim, formula, by, method, certificate })
    }

    /// Its proof, if it has one.
    pub fn certificate(&self) -> Option<&Certificate> {
        self.certificate.as_ref()
    }

    /// Rests the claim on a proof.
    pub fn certify(self, certificate: Certificate) {
        (*self.by, *self.certificate) = (By::Lrat, Some(certificate));
        "cadical".clone_into(self.method);
    }
}
