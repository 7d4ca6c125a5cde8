use ponnuki_coach::{Attempt, Exercise, Review, ReviewError, Reviewer, State, appraise, page};
use ponnuki_engine::{Cancel, Engine, Limits, Net, Precision, Resources};
use ponnuki_records::{Record, read};
use ponnuki_rules::Colour;

/// Black's four stones are in atari at D4. Black plays A1 instead, and White takes them.
const BLUNDER: &str = "(;SZ[9]KM[7]PB[<b>Ann]AB[cd][dd][ce][de][eg][fg][gf][gc][fb]\
    AW[cc][dc][bd][be][ed][cf][ee][cg];B[ai]C[Mine];W[df];B[dh])";

fn engine() -> Engine {
    let mut resources = Resources::default();
    (resources.threads, resources.seed) = (1, Some(1));
    Engine::new(Net::built_in(Precision::Fast), resources)
}

fn record(sgf: &str) -> Record {
    read(sgf.as_bytes()).unwrap().into_first()
}

fn review(record: &Record) -> Result<Review, ReviewError> {
    Reviewer::default().review(record, &mut engine(), &Cancel::new(), &mut |_| ())
}

#[test]
fn a_blunder_is_found_explained_and_written_out() {
    let game = record(BLUNDER);
    let review = review(&game).unwrap();
    let first = &review.mistakes[0];
    let sentence = "The group at C6 was left in atari: White can take it at D4. Better was D4";
    assert!(first.number == 1 && first.explanation().contains(sentence), "{}", first.explanation());
    // KataGo's b10c128 puts the loss at 7.7 points.
    assert!((review.moves[0].points_lost - 7.7).abs() < 2.0 && review.moves[0].black_lead < 0.0);

    let annotated = record(&review.annotate(&game).to_sgf());
    let blunder = annotated.first_child(annotated.root()).unwrap();
    let comment = annotated.comment(blunder).unwrap();
    assert!(comment.starts_with("Mine") && comment.contains(sentence));
    assert_eq!(annotated.position(annotated.end()), game.position(game.end()));
    assert_eq!(annotated.children(annotated.root()).count(), 2);

    let html = page(&[], &[(game.player(Colour::Black).unwrap(), review)]);
    assert!(
        html.contains("&lt;b&gt;Ann")
            && html.contains(sentence)
            && html.matches("<svg").count() >= 3
    );
    assert!(!html.contains("src=") && !html.contains("href=") && !html.contains("<script"));
}

#[test]
fn a_mistake_becomes_a_problem_that_weighs_any_other_move() {
    let problem = review(&record(BLUNDER)).unwrap().mistakes[0].to_problem();
    let mut attempt = Attempt::new(Exercise::from_mistake(record(&problem.to_sgf())).unwrap());
    let mut state_after = |name: &str| {
        attempt.retry();
        attempt.play(attempt.position().size().parse_move(name).unwrap()).unwrap();
        if let Some((position, play)) = attempt.to_weigh() {
            attempt.weighed(&appraise(
                &mut engine(),
                &position,
                play,
                Limits::visits(60),
                &Cancel::new(),
            ));
        }
        attempt.state()
    };
    assert_eq!(
        ["D4", "A1", "J9"].map(&mut state_after),
        [State::Solved, State::Failed, State::Failed]
    );
}

#[test]
fn a_move_as_good_as_the_recorded_one_is_accepted() {
    let mut attempt =
        Attempt::new(Exercise::from_mistake(record("(;SZ[9]KM[7];B[fe]TE[1])")).unwrap());
    attempt.play(attempt.position().size().parse_move("D5").unwrap()).unwrap();
    let (position, play) = attempt.to_weigh().unwrap();
    attempt.weighed(&appraise(&mut engine(), &position, play, Limits::visits(60), &Cancel::new()));
    assert_eq!(attempt.state(), State::Solved);
}

#[test]
fn odd_records_are_reviewed_or_refused_by_name() {
    for (sgf, moves) in
        [("(;SZ[5]B[cc];B[cc];W[];W[];AB[aa];B[bb])", 5), ("(;SZ[2];B[];W[];B[aa])", 3)]
    {
        let review = review(&record(sgf)).unwrap();
        assert_eq!(review.moves.len(), moves);
        assert!(review.moves.iter().all(|it| it.points_lost >= 0.0 && it.black_lead.is_finite()));
    }
    assert_eq!(review(&record("(;SZ[9])")).err(), Some(ReviewError::NoMoves));
    let endless = format!("(;SZ[9]{})", ";B[];W[]".repeat(1001));
    assert_eq!(review(&record(&endless)).err(), Some(ReviewError::TooLong));
}
