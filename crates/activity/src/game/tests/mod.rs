mod computer;
mod consent;
mod harness;
mod simulation;
mod storing;
mod time;
