//! `ponnuki manual`: the man page and shell completions, made from the flags themselves.

use std::io::{self, Write};

use anyhow::Result;
use clap_complete::Shell;
use clap_mangen::Man;

#[derive(clap::Args)]
pub(crate) struct Arguments {
    /// Print completions for this shell, in place of the man page
    #[arg(long, value_name = "SHELL")]
    completions: Option<Shell>,
    /// The command whose man page to print
    #[arg(conflicts_with = "completions")]
    command: Option<String>,
}

pub(crate) fn run(arguments: Arguments, mut program: clap::Command) -> Result<()> {
    let mut text = Vec::new();
    program = program.disable_help_subcommand(true);
    program.build();
    match (arguments.completions, arguments.command) {
        (Some(shell), _) => clap_complete::generate(shell, &mut program, "ponnuki", &mut text),
        (None, None) => Man::new(program).render(&mut text)?,
        (None, Some(name)) => {
            let unknown =
                || crate::report::wrong_call("there is no such command; see `ponnuki -h`");
            Man::new(program.find_subcommand(name).ok_or_else(unknown)?.clone())
                .render(&mut text)?;
        }
    }
    Ok(io::stdout().write_all(&text)?)
}
