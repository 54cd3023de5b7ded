//! Tests of the real program. They share one binary, since each binary costs a link.

mod armies;
mod books;
mod certificates;
mod checkpoints;
mod ciphers;
mod command;
mod common;
mod enigma;
mod fifteen;
mod fuzz;
mod games;
mod jobs;
mod league;
mod limits;
mod manual;
mod mines;
mod packing;
mod routes;
mod server;
mod squares;
mod sudoku;
mod transfer;
mod ugolki_play;
mod ugolki_solve;
