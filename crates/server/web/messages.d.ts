// Generated from the Rust types. To write it anew:
// UPDATE=1 cargo test --workspace --test message_types

export type Action =
  | "select"
  | "set_black"
  | "set_white"
  | "pass"
  | "undo"
  | "resign"
  | "hint"
  | "manual"
  | "auto"
  | "computer"
  | "level_one"
  | "level_two"
  | "level_max"
  | "handicap"
  | "start"
  | "count"
  | "accept"
  | "play_on"
  | "switch_sides"
  | "say"
  | "rematch"
  | "restart"
  | "demonstrate"
  | "save"
  | "load"
  | "resume"
  | "study"
  | "last"
  | "watch_count"
  | "review"
  | "learn"
  | "coach"
  | "retry"
  | "continue"
  | "leave"
  | "forward"
  | "back"
  | "fast_forward"
  | "fast_back"
  | "to_start"
  | "to_end"
  | "next_variation"
  | "previous_variation"
  | "next_game"
  | "previous_game"
  | "play_from_here"
  | "close_study"
  | "up"
  | "down"
  | "left"
  | "right"
  | "up_left"
  | "up_right"
  | "down_left"
  | "down_right"
  | "type"
  | "more"
  | "keyboard"
  | "joystick"
  | "thinking"
  | "running_count"
  | "bowls"
  | "awesome"
  | "help"
  | "quit"
  | "library"
  | "search"
  | "openings"
  | "practise"
  | "guess";

export type AnalysisView = {
  node: number;
  to_move: Side;
  visits: number;
  black_winrate: number;
  black_lead: number;
  candidates: CandidateView[];
  ownership: number[];
  analyst: string;
  warnings: string[];
};

export type AssignmentEntry = {
  id: number;
  title: string;
  marks: ProblemMark[];
};

export type Assignments = {
  given: AssignmentEntry[];
  sets: ([string, number])[];
};

export type Binding = {
  action: Action;
  keys: Key[];
  word: string;
  label: string;
  help: string;
  command: Command | null;
  question: string | null;
};

export type CandidateView = {
  at: Spot | null;
  visits: number;
  winrate: number;
  lead: number;
  variation: (Spot | null)[];
  stones: string[];
};

export type ChallengeView = {
  id: number;
  challenger: Person;
  opponent: Person | null;
  terms: Proposition;
  slow: boolean;
  yours: boolean;
  your_colour: string | null;
  handicap: number | null;
};

export type Choice = {
  value: string;
  label: string;
};

export type Choices = {
  untouched: boolean;
  undecided: boolean;
  options: Options;
  editions: Choice[];
  games: Choice[];
  rules: Choice[];
  levels: Choice[];
  clocks: Choice[];
  endings: Choice[];
  most_upload_bytes: number;
};

export type ClassInput =
  | { act: "boards"; before: number | null }
  | { act: "teach_game"; game: number }
  | { act: "teach_file"; file: File }
  | { act: "teach_empty"; size: string }
  | { act: "delete_board"; id: number }
  | { act: "assignments" }
  | { act: "assign"; title: string; set: number; first: number; count: number }
  | { act: "assign_file"; title: string; file: File }
  | { act: "unassign"; id: number }
  | { act: "results"; id: number; skip: number | null };

export type ClassResults = {
  id: number;
  pupils: ([string, ProblemMark[]])[];
  more: boolean;
};

export type ClassRole =
  | "teaching"
  | "playing"
  | "following"
  | "wandering";

export type ClassView = {
  teacher: string;
  teacher_here: boolean;
  role: ClassRole;
  stones_with: string | null;
  engine: boolean;
  pupils: ([string | null, ClassRole])[];
};

export type ClockView = {
  face: string;
  milliseconds: number;
  running: boolean;
};

export type Command =
  | { type: "select"; at: Spot }
  | { type: "set_stone"; at: Spot; side: Side }
  | { type: "pass" }
  | { type: "undo" }
  | { type: "resign" }
  | { type: "hint" }
  | { type: "manual" }
  | { type: "auto" }
  | { type: "computer" }
  | { type: "level"; level: string }
  | { type: "handicap"; stones: number }
  | { type: "start" }
  | { type: "count" }
  | { type: "accept" }
  | { type: "play_on" }
  | { type: "switch_sides" }
  | { type: "say"; text: string }
  | { type: "propose_dead"; stones: Spot[] }
  | { type: "restart" }
  | { type: "rematch" }
  | { type: "demonstrate" }
  | { type: "save"; file: string | null; cursor: Spot | null }
  | { type: "load"; file: string | null }
  | { type: "resume" }
  | { type: "study" }
  | { type: "review" }
  | { type: "learn" }
  | { type: "coach" };

export type Controls = {
  edition: Edition;
  title: string;
  bindings: Binding[];
  study_commands: ([Action, StudyCommand])[];
  boards_own: Action[];
  switches: Switches;
};

export type CountItem = {
  label: string;
  points: number;
};

export type CountStep = {
  caption: string;
  stones: string[];
  changed: Spot[];
};

export type CountView = {
  sides: SideCount[];
  dead: Spot[];
  neutral: Spot[];
  shared: Spot[];
  open: Spot[];
  seki: Spot[];
  result: string;
  steps: CountStep[];
};

export type Diagram = {
  columns: string[];
  rows: number[];
  stars: Spot[];
  stones: string[];
};

export type Edit =
  | { type: "play"; at: Spot }
  | { type: "pass" }
  | { type: "set_stone"; at: Spot; side: Side }
  | { type: "mark"; at: Spot; pen: Pen }
  | { type: "erase"; at: Spot }
  | { type: "switch_turn" }
  | { type: "comment"; node: number; text: string }
  | { type: "info"; property: string; text: string }
  | { type: "renumber"; number: number | null }
  | { type: "delete" }
  | { type: "make_main_line" }
  | { type: "reorder"; later: boolean }
  | { type: "undo" }
  | { type: "redo" };

export type Edition =
  | "none"
  | "acornsoft"
  | "xgo"
  | "justgames"
  | "replica";

export type Entry = {
  group: string;
  label: string;
  note: string;
  done: boolean;
  suggested: boolean;
  move_number: number | null;
  reason: string | null;
  has_problems: boolean;
  collection: string | null;
};

export type ExplorerSource =
  | "library"
  | "anywhere"
  | "openings";

export type ExplorerView = {
  source: ExplorerSource;
  summary: string;
  moves: NextMove[];
  games: FoundGame[];
  page: number;
  pages: number;
};

export type File = {
  name: string;
  base64: string;
};

export type FileKind =
  | "sgf"
  | "svg"
  | "png"
  | "txt"
  | "csv"
  | "xgo"
  | "pdf"
  | "gif";

export type FoundGame = {
  game: GameEntry;
  move_number: number;
};

export type GameEntry = {
  id: number;
  played: string;
  game: string;
  size: string;
  players: string[];
  moves: number;
  result: string | null;
  on_the_board: boolean;
  elsewhere: boolean;
  imported: boolean;
  ranks: string[];
  event: string;
  tags: string[];
  own_side: Side | null;
};

export type GameList = {
  games: GameEntry[];
  total: number;
  page: number;
  pages: number;
  tags: string[];
  own_names: string[];
};

export type GameView = {
  id: number;
  players: Person[];
  size: string;
  moves: number;
  rated: boolean;
  watchers: number;
  your_move: boolean;
  game: string;
  to_move: Side | null;
  deadline: number | null;
  abandoned: boolean;
};

export type GuestTable = {
  game: number;
  guest_key: string;
  host_key: string | null;
};

export type InfoField = {
  property: string;
  label: string;
  text: string;
};

export type Input =
  | { game: Request }
  | { study: StudyCommand }
  | { learn: LearnCommand }
  | { new_game: Options }
  | { show_thinking: boolean }
  | { count_down: boolean }
  | { edit: Edit }
  | { show_tree: boolean }
  | { analyse: boolean }
  | { open: Source }
  | { delete_study: number }
  | { ask: Question }
  | { save_over: { file: string | null; cursor: Spot | null } }
  | { teach: TeachCommand }
  | { library: LibraryCommand };

export type InvitationView = {
  id: string;
  inviter: string | null;
  expires: string;
  organiser: boolean;
};

export type Key = string;

export type Lead = {
  node: number;
  black_lead: number;
};

export type LearnCommand =
  | { type: "select"; at: Spot }
  | { type: "act"; action: Action }
  | { type: "choose"; number: number }
  | { type: "go_to"; number: number }
  | { type: "import"; file: File }
  | { type: "remove"; collection: string }
  | { type: "sheet"; number: number; first: number; count: number };

export type LearnView = {
  edition: Edition;
  page: Page;
  title: string;
  place: string;
  board: Diagram;
  crop: Spot[] | null;
  marks: Markup[];
  last_move: Spot | null;
  ghost: Side | null;
  text: string[];
  answer: string;
  solved: boolean | null;
  leads: number[];
  grades: MoveGrade[];
  is_try: boolean;
  move_number: number;
  progress: number | null;
  entries: Entry[];
  left_out: string[];
  buttons: Offer[];
  allowed: Action[];
  trouble: string | null;
  analyst: string | null;
  net_offer: NetOfferView | null;
};

export type Library = {
  games: GameEntry[];
  studies: StudyEntry[];
};

export type LibraryCommand =
  | { type: "begin_import"; bytes: number }
  | { type: "begin_problems" }
  | { type: "import"; files: File[] }
  | { type: "import_part"; part: File; size: number }
  | { type: "fetch"; name: string; is_own: boolean }
  | { type: "review"; filter: string | null }
  | { type: "stop"; work: WorkKind }
  | { type: "delete"; id: number }
  | { type: "restore"; id: number }
  | { type: "tag"; id: number | null; tags: string }
  | { type: "names"; names: string[] }
  | { type: "browse"; filter: string; page: number }
  | { type: "show"; id: number; filter: string; page: number };

export type LibraryWork = {
  kind: WorkKind;
  text: string;
  is_running: boolean;
  progress: number | null;
  faults: string[];
};

export type Lobby = {
  club: string;
  invite_only: boolean;
  guests: boolean;
  you: MemberView | null;
  here: Person[];
  challenges: ChallengeView[];
  your_games: GameView[];
  games: GameView[];
  games_in_play: number;
  levels: Choice[];
  time: number;
  ladder_version: number;
  games_version: number;
};

export type LobbyChanges = {
  here?: Array<Row<Person>>;
  challenges?: Array<Row<ChallengeView>>;
  your_games?: Array<Row<GameView>>;
  games?: Array<Row<GameView>>;
  games_in_play: number;
  time: number;
  ladder_version: number;
  games_version: number;
};

export type LobbyInput =
  | { type: "join"; name: string; rank: string | null; invitation: string | null; organiser?: string | null }
  | { type: "become_organiser"; key: string }
  | { type: "leave" }
  | { type: "organise"; act: OrganiserAct }
  | { type: "contact"; text: string }
  | { type: "new_key" }
  | { type: "invite" }
  | Proposition & { type: "challenge"; opponent: string | null }
  | { type: "withdraw"; challenge: number }
  | { type: "accept"; challenge: number }
  | Proposition & { type: "play_computer"; level: string }
  | { type: "open_table"; options: Options; saved: string | null }
  | { type: "close_game"; game: number }
  | { type: "ladder" }
  | { type: "ladder_page"; from: number; count: number | null; find: string | null }
  | { type: "directory" }
  | { type: "directory_page"; from: number; count: number | null }
  | { type: "games"; member: string | null; before: number | null; count?: number | null }
  | { type: "tournaments"; before: number | null }
  | { type: "tournament"; id: number; round: number | null }
  | { type: "export_tournament"; id: number }
  | { type: "new_tournament"; format: TournamentFormat }
  | { type: "change_tournament"; id: number } & ({ act: "edit"; format: TournamentFormat }
  | { act: "enter" } & Registration
  | { act: "withdraw"; name: string | null }
  | { act: "pair"; round: number }
  | { act: "unpair"; round: number }
  | { act: "start"; board: number | null }
  | { act: "result"; round: number; board: number; result: string | null }
  | { act: "finish"; finished: boolean }
  | { act: "delete" })
  | { type: "real_game" } & RealGame
  | { type: "class" } & ClassInput;

export type LobbyUpdate =
  | { type: "lobby"; body: Lobby }
  | { type: "lobby_changes"; body: LobbyChanges }
  | { type: "key"; body: string }
  | { type: "members_key"; body: string }
  | { type: "invitation"; body: string }
  | { type: "challenged"; body: number }
  | { type: "started"; body: number }
  | { type: "declined"; body: Person }
  | { type: "table"; body: GuestTable }
  | { type: "ladder"; body: MemberView[] }
  | { type: "directory"; body: string[] }
  | { type: "games"; body: PastGame[] }
  | { type: "more"; body: number }
  | { type: "invitations"; body: InvitationView[] }
  | { type: "log"; body: LogLine[] }
  | { type: "tournaments"; body: TournamentEntry[] }
  | { type: "tournament"; body: TournamentView }
  | { type: "tournament_file"; body: File }
  | { type: "tournament_created"; body: number }
  | { type: "tournament_changed"; body: number }
  | { type: "teaching_boards"; body: TeachingBoardEntry[] }
  | { type: "board_opened"; body: number }
  | { type: "assignments"; body: Assignments }
  | { type: "class_results"; body: ClassResults }
  | { type: "class_changed" };

export type LogLine = {
  id: number;
  time: string;
  organiser: string | null;
  act: string;
};

export type Markup = {
  at: Spot;
  shape: Shape;
};

export type MemberView = Person & {
  rating: number;
  games: number;
  wins: number;
  contact: string;
  stones: number | null;
  organiser: boolean;
  muted: boolean;
};

export type Message = {
  side: Side;
  name: string;
  text: string;
};

export type MoveGrade =
  | "best"
  | "good"
  | "doubtful"
  | "unclear"
  | "mistake"
  | "blunder";

export type MoveView = {
  side: Side;
  at: Spot | null;
  captured: number;
  text: string;
};

export type NetOfferView = {
  text: string;
  progress: number | null;
  buttons: Offer[];
};

export type NextMove = {
  at: Spot | null;
  side: Side;
  share: number;
  games: number;
  won: number | null;
  text: string;
};

export type Numbered = {
  at: Spot;
  number: number;
};

export type Offer = {
  action: Action;
  label: string;
};

export type OpenQuestion = {
  kind: QuestionKind;
  yours_to_answer: boolean;
};

export type Options = {
  edition?: Edition;
  game?: string | null;
  size?: string | null;
  rules?: string | null;
  komi?: string | null;
  handicap?: number | null;
  ending?: string | null;
  mode?: string | null;
  colour?: string | null;
  level?: string | null;
  clock?: string | null;
  name?: string | null;
  opponent?: string | null;
  series?: boolean;
  demonstration?: boolean;
  place_handicap?: boolean;
  shared_regions?: boolean;
  column_i?: boolean;
  coach?: boolean;
};

export type OrganiserAct =
  | { type: "remove"; member: string }
  | { type: "mute"; member: string; muted: boolean }
  | { type: "rename"; member: string; name: string }
  | { type: "appoint"; member: string; organiser: boolean }
  | { type: "new_key"; member: string }
  | { type: "invitations" }
  | { type: "withdraw_invitation"; id: string }
  | { type: "withdraw_all_invitations" }
  | { type: "end_game"; game: number; winner: Side | null }
  | { type: "annul"; game: number }
  | { type: "settings"; name: string | null; invite_only: boolean | null; guests: boolean | null }
  | { type: "log"; before: number | null };

export type OutcomeView = {
  winner: Side | null;
  result: string;
  decisive: Spot[];
};

export type Page =
  | "contents"
  | "exercise"
  | "review"
  | "games";

export type PairingView = {
  black: Person;
  white: Person | null;
  handicap: number;
  result: string | null;
  game: number | null;
  can_start: boolean;
  your_colour: string | null;
};

export type PastGame = {
  id: number;
  date: string;
  size: string;
  black: string;
  white: string;
  result: string;
  annulled: boolean;
};

export type Pen =
  | "circle"
  | "square"
  | "triangle"
  | "cross"
  | "letter"
  | "number"
  | { label: string };

export type Person = {
  name: string;
  rank: string | null;
};

export type Phase =
  | "handicap"
  | "demonstration"
  | "playing"
  | "counting"
  | "finished";

export type PlayerView = {
  side: Side;
  name: string;
  rank: string | null;
  you: boolean;
  computer: boolean;
  prisoners: number;
  bowl: number;
  lid: number;
  clock: ClockView | null;
  accepted: boolean;
};

export type Preview = {
  terms: string;
  board: Diagram;
  mode: string;
  level: string;
  playing_level: string;
};

export type ProblemMark =
  | "untried"
  | "missed"
  | "solved_later"
  | "solved";

export type Proposition = {
  size?: string | null;
  rules?: string | null;
  clock?: string | null;
  handicap?: number | null;
  colour?: string | null;
  rated?: boolean;
  komi?: string | null;
  game?: string | null;
};

export type Question =
  | { type: "controls"; edition: Edition }
  | { type: "choices" }
  | { type: "preview"; options: Options }
  | { type: "library" }
  | { type: "export"; kind: FileKind; first_numbered: number | null }
  | { type: "typed"; line: string }
  | { type: "games"; filter: string; page: number }
  | { type: "earlier"; move_number: number };

export type QuestionKind =
  | "undo"
  | "switch_sides"
  | "handicap"
  | "count"
  | "rematch"
  | "take_back"
  | "other";

export type RealGame = {
  black: string;
  white: string;
  size?: string | null;
  handicap?: number | null;
  result: string;
};

export type Registration = {
  name?: string | null;
  rank?: string | null;
  country?: string | null;
  club?: string | null;
};

export type Request = Command & {
  move_number?: number | null;
  result?: string | null;
  acts_for?: Side | null;
};

export type Row<T> = number | T;

export type Shape =
  | "circle"
  | "square"
  | "triangle"
  | "cross"
  | { territory: Side }
  | { label: string };

export type Side =
  | "black"
  | "white";

export type SideCount = {
  side: Side;
  territory: Spot[];
  items: CountItem[];
  total: number;
};

export type SolutionView = {
  is_reading: boolean;
  answer: string;
  details: string;
  moves: Spot[];
  stake: Spot[];
};

export type Source =
  | { type: "file"; file: File }
  | { type: "game"; id: number }
  | { type: "moves"; id: number }
  | { type: "review"; id: number }
  | { type: "study"; id: number }
  | { type: "board"; size: string }
  | { type: "guess"; id: number }
  | { type: "games" };

export type Spot = [number, number];

export type StandingView = Person & {
  place: number;
  country: string;
  club: string;
  scores: number[];
  results: string[];
  playing: boolean;
  you: boolean;
};

export type StudyCommand =
  | { type: "forward"; moves: number }
  | { type: "back"; moves: number }
  | { type: "to_move"; number: number }
  | { type: "to_node"; node: number }
  | { type: "select"; at: Spot }
  | { type: "next_variation" }
  | { type: "previous_variation" }
  | { type: "next_game" }
  | { type: "previous_game" }
  | { type: "play_from_here" }
  | { type: "close" }
  | { type: "region"; corners: Spot[] | null }
  | { type: "explore"; source: ExplorerSource }
  | { type: "list_found"; page: number }
  | { type: "open_found"; id: number }
  | { type: "practise" }
  | { type: "guess" }
  | { type: "solve" };

export type StudyEntry = {
  id: number;
  title: string;
  opened: string;
  games: number;
};

export type StudyPlayer = {
  side: Side;
  name: string;
  prisoners: number;
};

export type StudyView = {
  edition: Edition;
  terms: string;
  facts: string[];
  players: StudyPlayer[];
  board: Diagram;
  node: number;
  move_number: number;
  line_length: number;
  last_move: Spot | null;
  to_move: Side;
  comment: string;
  marks: Markup[];
  variations: Variation[];
  game: number;
  games: number;
  status: string;
  warnings: string[];
  allowed: Action[];
  title: string;
  id: number | null;
  line_end: number;
  own_comment: string;
  numbers: Numbered[];
  info: InfoField[];
  can_undo: boolean;
  can_redo: boolean;
  trouble: string | null;
  at_start: boolean;
  region: Spot[] | null;
  explorer: ExplorerView | null;
  solution: SolutionView | null;
};

export type Switches = {
  keyboard: boolean;
  joystick: boolean;
  thinking: boolean;
  running_count: boolean;
  bowls: boolean;
};

export type TeachCommand =
  | { type: "follow" }
  | { type: "call_back" }
  | { type: "hand_over"; to: string | null };

export type TeachingBoardEntry = {
  id: number;
  title: string;
  teacher: string;
  date: string;
};

export type TournamentAct =
  | { act: "edit"; format: TournamentFormat }
  | { act: "enter" } & Registration
  | { act: "withdraw"; name: string | null }
  | { act: "pair"; round: number }
  | { act: "unpair"; round: number }
  | { act: "start"; board: number | null }
  | { act: "result"; round: number; board: number; result: string | null }
  | { act: "finish"; finished: boolean }
  | { act: "delete" };

export type TournamentEntry = {
  id: number;
  format: TournamentFormat;
  players: number;
  rounds_paired: number;
  finished: boolean;
};

export type TournamentFormat = {
  name: string;
  system: string;
  rounds?: number | null;
  bar?: string | null;
  floor?: string | null;
  handicap_reduction?: number | null;
  half_for_absence?: boolean | null;
  size?: string | null;
  rules?: string | null;
  komi?: string | null;
  clock?: string | null;
  place?: string | null;
};

export type TournamentView = {
  criteria: string[];
  standings: StandingView[];
  round: number;
  boards: PairingView[];
  can_pair: boolean;
  can_unpair: boolean;
  id: number;
  format: TournamentFormat;
  players: number;
  rounds_paired: number;
  finished: boolean;
};

export type TreeChange = {
  afresh: boolean;
  nodes: TreeNode[];
  removed: number[];
};

export type TreeNode = [number, number, number, Side | null, boolean];

export type Typed =
  | { type: "point"; body: Spot }
  | { type: "send"; body: Input }
  | { type: "act"; body: Action }
  | { type: "board" };

export type Update =
  | { type: "game"; body: View }
  | { type: "study"; body: StudyView }
  | { type: "learn"; body: LearnView }
  | { type: "clocks"; body: ClockView[] }
  | { type: "thinking"; body: Weighed[] }
  | { type: "tree"; body: TreeChange }
  | { type: "analysis"; body: AnalysisView }
  | { type: "leads"; body: Lead[] }
  | { type: "controls"; body: Controls }
  | { type: "choices"; body: Choices }
  | { type: "preview"; body: Preview }
  | { type: "library"; body: Library }
  | { type: "file"; body: File }
  | { type: "earlier"; body: View }
  | { type: "typed"; body: Typed }
  | { type: "notice"; body: string }
  | { type: "cursor"; body: Spot }
  | { type: "confirm"; body: { question: string; yes: Input } }
  | { type: "done" }
  | { type: "refused"; body: string }
  | { type: "class"; body: ClassView }
  | { type: "games"; body: GameList }
  | { type: "library_work"; body: LibraryWork };

export type Variation = {
  node: number;
  at: Spot | null;
  text: string;
  chosen: boolean;
};

export type View = {
  edition: Edition;
  game: string;
  terms: string;
  phase: Phase;
  board: Diagram;
  move_number: number;
  last_move: MoveView | null;
  to_move: Side | null;
  ko: Spot | null;
  atari: Spot[];
  legal: Spot[];
  ghost: Side | null;
  allowed: Action[];
  players: PlayerView[];
  level: string;
  computer_busy: boolean;
  indicators: string[];
  status: string;
  advice: string[];
  news: string[];
  running_count: CountView | null;
  count: CountView | null;
  outcome: OutcomeView | null;
  rated: boolean;
  messages: Message[];
  offer: string | null;
  trouble: string | null;
  number: number | null;
  own_board: boolean;
  your_turn: boolean;
  acts_for: Side | null;
  question: OpenQuestion | null;
  called_back: boolean;
  unstored: boolean;
  status_parts: string[];
  alerts: string[];
  coached: boolean;
  computer_stalled: boolean;
  awaits_player: boolean;
  moves: string;
  suggests_count: boolean;
};

export type Weighed = {
  at: Spot;
  weight: number;
};

export type WorkKind =
  | "import"
  | "fetch"
  | "review";
