use ponnuki_coach::{
    Attempt, Exercise, GamePhase, Habit, MistakeKind, Review, ReviewError, Reviewer, SavedReview,
    State, appraise, lessons, line_key, page, problem_sets,
};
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
    assert!((review.moves[0].points_lost - 7.7).abs() < 1.0 && review.moves[0].black_lead < 0.0);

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

/// A game of 7×7 with several poor moves.
const POOR_GAME: &str = "(;SZ[7]KM[7];B[aa];W[dd];B[cc];W[gg];B[dc];W[ec];B[ag];W[cd])";

fn as_json(review: &Review) -> serde_json::Value {
    serde_json::to_value(review).unwrap()
}

#[test]
fn a_game_gets_the_same_review_on_any_number_of_threads_and_after_any_other() {
    let mut reviewer = Reviewer::default();
    reviewer.limits = Limits::visits(40);
    let reviews = [1, 2, 5].map(|threads| {
        let mut resources = Resources::default();
        resources.threads = threads;
        let mut engine = Engine::new(Net::built_in(Precision::Fast), resources);
        let mut review =
            || reviewer.review(&record(POOR_GAME), &mut engine, &Cancel::new(), &mut |_| ());
        [review(), review()].map(|it| as_json(&it.unwrap()))
    });
    assert!(reviews.as_flattened().iter().all(|review| *review == reviews[0][0]));
    assert_eq!(reviews[0][0]["mistakes"][0]["number"], 1);
}

#[test]
fn copies_of_a_game_have_one_key_and_other_games_have_others() {
    let key = |sgf: &str| line_key(&record(sgf));
    let game = key("(;SZ[9]KM[0.5]RU[Japanese]HA[2]AB[cc][gg];W[ee];B[])");
    for copy in [
        "(;SZ[9]KM[0.50]RU[japanese]PB[Ann]HA[2]AB[gg][cc]C[Hello];W[ee];C[Hm];B[tt];C[End])",
        "(;SZ[9]KM[0.5]HA[2];AB[cc][gg](;W[ee];B[])(;W[aa]))",
    ] {
        assert_eq!(key(copy), game, "{copy}");
    }
    for other in [
        "(;SZ[13]KM[0.5]RU[Japanese]HA[2]AB[cc][gg];W[ee];B[])",
        "(;SZ[9]KM[6.5]RU[Japanese]HA[2]AB[cc][gg];W[ee];B[])",
        "(;SZ[9]KM[0.5]RU[Chinese]HA[2]AB[cc][gg];W[ee];B[])",
        "(;SZ[9]KM[0.5]RU[Japanese]HA[2]AB[cc][gc];W[ee];B[])",
        "(;SZ[9]KM[0.5]RU[Japanese]HA[2]AB[cc][gg];W[ee];AW[aa];B[])",
        "(;SZ[9]KM[0.5]RU[Japanese]HA[2]AB[cc][gg];W[ee];W[])",
        "(;SZ[9]KM[0.5]RU[Japanese]HA[2]AB[cc][gg];W[ee])",
    ] {
        assert_ne!(key(other), game, "{other}");
    }
}

#[test]
fn a_stored_review_says_the_same_of_another_copy_of_its_game() {
    let (game, copy) = (record(POOR_GAME), record(&POOR_GAME.replace(";W[dd]", ";C[Hm];W[dd]")));
    let made = review(&game).unwrap();
    let text = serde_json::to_string(&made.to_saved(game.size()).unwrap()).unwrap();
    let saved: SavedReview = serde_json::from_str(&text).unwrap();
    let opened = saved.review_of(&copy, None).unwrap();
    let said = |review: &Review| {
        let moves: Vec<_> =
            review.moves.iter().map(|it| (it.best, it.points_lost, it.grade)).collect();
        let problems: Vec<_> = review.all_mistakes().map(|it| it.to_problem().to_sgf()).collect();
        (moves, problems, review.mistakes.len())
    };
    assert_eq!(said(&opened), said(&made));
    assert!(opened.moves.iter().all(|it| copy.play(it.node) == Some((it.colour, it.played))));

    let of_white = saved.review_of(&game, Some(Colour::White)).unwrap().mistakes;
    assert!(!of_white.is_empty() && of_white.iter().all(|it| it.appraisal.colour == Colour::White));
    assert!(saved.review_of(&record(BLUNDER), None).is_none());
}

/// A review as it is in players' databases.
const STORED: &str = r#"{"line":"b775cf4b5bd626ec5e7c1995fd518a46","size":"5","analyst":"a net","depth":1,"side":"Black",
    "moves":[[[2,2],9.5,0.1,-4.0,"blunder"],[null,0.0,0.1,-4.0,"best"]],
    "mistakes":[{"number":1,"colour":"Black","points_lost":9.5,"better":[[2,2],null],"reply":[[2,2]],
    "fact":"LargerPoint","worth":9.0,"problem":"5 B 0"}]}"#;

#[test]
fn a_stored_review_keeps_its_form_and_a_damaged_one_is_passed_over() {
    let game = record("(;SZ[5]KM[7];B[aa];W[cc])");
    let open =
        |text: &str, side| serde_json::from_str::<SavedReview>(text).ok()?.review_of(&game, side);
    assert_eq!(line_key(&game), "b775cf4b5bd626ec5e7c1995fd518a46");
    assert_eq!(
        open(STORED, Some(Colour::Black)).unwrap().mistakes[0].explanation(),
        "Black A5 lost about 10 points. The point at C3 was worth about 10 more, and now White can take it. \
         Better was C3, and then pass."
    );
    assert!(open(STORED, None).is_none(), "White's moves were not checked");
    for (sound, damaged) in [
        ("\"number\":1", "\"number\":0"),
        ("\"number\":1", "\"number\":3"),
        ("[[2,2],null]", "[]"),
        ("[[2,2]]", "[[9,2]]"),
        ("\"LargerPoint\"", "{\"SelfAtari\":[9,9]}"),
        (",[null,0.0,0.1,-4.0,\"best\"]", ""),
    ] {
        assert!(open(&STORED.replace(sound, damaged), Some(Colour::Black)).is_none(), "{damaged}");
    }
}

#[test]
fn a_habit_is_a_kind_of_ones_own_mistakes_that_comes_again() {
    let game = |fact: &str, side| {
        (
            side,
            serde_json::from_str::<SavedReview>(&STORED.replace("\"LargerPoint\"", fact)).unwrap(),
        )
    };
    let (atari, ladder) = (r#"{"SelfAtari":[0,0]}"#, r#"{"RanInLadder":[0,0]}"#);
    let own = ["null", "null", "null", atari, ladder, r#"{"CanBeCaught":[0,0]}"#]
        .map(|it| game(it, Colour::Black));
    let habits = Habit::in_games(&[&own[..], &[game(ladder, Colour::White)]].concat());
    let found: Vec<_> =
        habits.iter().map(|it| (it.kind, it.problems.len(), it.points_lost)).collect();
    assert_eq!(
        found,
        [(MistakeKind::Atari, 2, 19.0), (MistakeKind::Other(GamePhase::Opening), 3, 28.5)]
    );
}

#[test]
fn every_kind_of_mistake_has_its_lesson_and_its_problems() {
    use MistakeKind::*;
    let phases = [GamePhase::Opening, GamePhase::MiddleGame, GamePhase::Endgame].map(Other);
    for kind in [Atari, MissedCapture, Ladder, Life, Killing, Cut, LeftAFight, SmallMove]
        .into_iter()
        .chain(phases)
    {
        let (_, lesson, goal) = kind.cure();
        let mut problems = problem_sets().iter().flat_map(|set| &set.problems);
        assert!(lessons().iter().any(|it| it.name == lesson), "{kind:?}");
        assert!(goal.is_none_or(|goal| problems.any(|it| it.goal == goal)), "{kind:?}");
    }
}

#[test]
fn a_move_that_leaves_a_known_sequence_is_told_with_its_cost() {
    let game = record("(;SZ[19]KM[6.5];B[pd];W[qc];B[sa])");
    let mut reviewer = Reviewer::default();
    reviewer.limits = Limits::visits(16);
    let review = reviewer.review(&game, &mut engine(), &Cancel::new(), &mut |_| ()).unwrap();
    let [(3, told)] = &review.departures(&game)[..] else {
        panic!("{:?}", review.departures(&game))
    };
    let told = told.to_string();
    assert!(
        told.starts_with("T19 left the known sequence") && told.contains("That cost about"),
        "{told}"
    );
}
