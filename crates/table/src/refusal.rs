use ponnuki_rules::IllegalMove;

/// Why the table refuses a command. It is then unchanged.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message says what its variant means")]
pub enum Refusal {
    #[error(transparent)]
    Illegal(#[from] IllegalMove),
    #[error("it is not your turn")]
    NotYourTurn,
    #[error("the computer is thinking")]
    Thinking,
    #[error("the computer is playing both sides; switch to manual first")]
    AutoMode,
    #[error("watchers can't do that")]
    Watching,
    #[error("that is only for people at one board")]
    NotAtOneBoard,
    #[error("a rated game has no hints")]
    Rated,
    #[error("the game has moved on since that was sent")]
    Stale,
    #[error("the count has changed since you saw it")]
    CountChanged,
    #[error("a rematch is for two boards, once their game is over")]
    NoRematch,
    #[error("the game hasn't started")]
    NotStarted,
    #[error("the game has already started")]
    AlreadyStarted,
    #[error("the game is being counted; accept the count or play on")]
    Counting,
    #[error("the game is not being counted")]
    NotCounting,
    #[error("the game is over")]
    Over,
    #[error("this game can be reviewed once it is over")]
    NotOver,
    #[error("that is for demonstration mode")]
    NotDemonstrating,
    #[error("that doesn't fit demonstration mode")]
    Demonstrating,
    #[error("there is no move to take back")]
    NothingToUndo,
    #[error("no move has been played")]
    NoMoveYet,
    #[error("the other player hasn't answered yet")]
    AwaitingAnswer,
    #[error("there is no stone there to mark")]
    NoStone,
    #[error("under these rules every stone on the board is alive; play on to capture it")]
    AllAlive,
    #[error("this game has no passes, handicaps or count")]
    OnlyInGo,
    #[error("a handicap on this board is 1 to {0} stones")]
    HandicapRange(usize),
    #[error("Black has handicap stones left to place")]
    StonesLeft,
    #[error("a level is a short name such as 1, 2 or max")]
    Level,
    #[error("a message is 1 to {0} characters")]
    MessageLength(usize),
    #[error("there is no unfinished game on offer")]
    NoOffer,
}
