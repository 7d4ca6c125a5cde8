//! The terminal board and line mode, driven as a player drives them. A test of a row of the
//! editions' table is named after that row.

#![cfg(unix)]

mod acornsoft;
mod engines;
mod harness;
mod justgames;
mod keeping;
mod learning;
mod library;
mod lines;
mod meeting;
mod nets;
mod overwriting;
mod problems;
mod ranks;
mod replica;
mod screen;
mod tmux;
mod viewer;
mod xgo;

/// Moves that take a ko at C3, with Black's stone there and White to move.
const KO: &str = "b4 c4 a3 b3 b2 c2 g7 d3 c3";

/// On 7x7, Black walls off three columns and White two. White's B4 is dead.
const WALLS: &str = "d1 e1 d2 e2 d3 e3 d4 e4 d5 e5 d6 e6 d7 e7 pass b4";
