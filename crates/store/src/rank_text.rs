//! The text of a rank file, however it was saved.

use ponnuki_table::{Rank, Strength};

/// The rank and run, or `None` if the text is blank. The error is a clause for the player.
pub(crate) fn parse(text: &str) -> Result<Option<Strength>, String> {
    let text = text.to_lowercase().replace(['\u{2212}', '\u{2013}'], "-");
    let mut numbers = Vec::new();
    let (mut run_comes_first, mut is_blank) = (false, true);
    for line in text.split(['\n', '\r']) {
        let cells = cells(line.split('#').next().unwrap_or(line));
        is_blank &= cells.is_empty();
        match cells.iter().map(|cell| whole_number(cell)).collect::<Option<Vec<_>>>() {
            Some(row) => numbers.extend(row),
            None => run_comes_first |= cells == ["run", "rank"],
        }
    }
    let (rank, run) = match numbers[..] {
        [] if is_blank => return Ok(None),
        [run, rank] if run_comes_first => (rank, run),
        [rank, run] => (rank, run),
        _ => {
            return Err(
                "it should hold two whole numbers, a rank and a run, such as \"25 -1\"".into()
            );
        }
    };
    Ok(Some(Strength {
        rank: Rank::from_number(rank)
            .map_err(|_| format!("the rank {rank} is not from 0 (30k) to 47 (9p)"))?,
        run: run.try_into().map_err(|_| format!("a run of {run} games is too long"))?,
    }))
}

fn cells(line: &str) -> Vec<&str> {
    let parts =
        |c: char| c.is_whitespace() || c.is_control() || ",;|\"'“”‘’\u{feff}\u{200b}".contains(c);
    line.split(parts).filter(|cell| !cell.is_empty()).collect()
}

/// A spreadsheet may have made `25` into `25.00`.
fn whole_number(cell: &str) -> Option<i64> {
    let (whole, fraction) = cell.split_once('.').unwrap_or((cell, ""));
    whole.parse().ok().filter(|_| fraction.bytes().all(|digit| digit == b'0'))
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    proptest! {
        #![proptest_config(ProptestConfig {
            rng_seed: proptest::test_runner::RngSeed::Fixed(7),
            ..ProptestConfig::default()
        })]

        #[test]
        fn two_numbers_are_found_among_any_separators_and_lines_of_words(
            rank in 0..48_i64,
            run in -2..3_i8,
            before in "([A-Za-z ]{0,9}x\r?\n){0,2}[ \"]?",
            between in "[ \t,;\"\r\n]{1,4}",
            after in "[ ,;\"\r\n]{0,5}",
        ) {
            let expected = Strength { rank: Rank::from_number(rank).unwrap(), run };
            prop_assert_eq!(parse(&format!("{before}{rank}{between}{run}{after}")), Ok(Some(expected)));
        }
    }
}
