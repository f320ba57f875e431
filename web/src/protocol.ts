// What the page and its worker say to each other. The screens come from src/redten/session/.

export type Card = string;
export type Side = "red" | "black";
export type Level = "easy" | "normal" | "hard";
export type GameKind = "scored" | "assisted" | "practice";
export type Role = Side | "alone";
export type BySeat<T> = [T, T, T, T];
export type SeatNumber = 0 | 1 | 2 | 3;
export const SEATS: BySeat<SeatNumber> = [0, 1, 2, 3];

export interface Play {
  kind: "single" | "pair" | "straight" | "pair_run" | "bomb3" | "bomb4";
  low: number;
  high: number;
  size: number;
}

/** A pass has no cards and no play. */
export interface Move {
  cards: Card[];
  play: Play | null;
}

export interface LogEntry extends Move {
  seat: SeatNumber;
  leads: boolean;
  left: number;
  reveals: Side | null;
}

export interface Seat {
  left: number;
  nearly_out: boolean;
  side: Side | null;
  /** Its place in the log. */
  last: number | null;
  on_turn: boolean;
  on_top: boolean;
}

export type Refusal =
  | "nothing_selected"
  | "must_lead"
  | "too_low"
  | "needs_bomb"
  | "wrong_kind"
  | "wrong_length"
  | "bomb_with_extras"
  | "bad_pair"
  | "bad_straight"
  | "bad_pair_run"
  | "gap"
  | "no_play";

export interface Reason {
  code:
    | "goes_out"
    | "partner_stands"
    | "feeds_partner"
    | "blocks"
    | "leaves_one_play"
    | "unbeatable"
    | "stays_hidden"
    | "sheds_many"
    | "keeps_bomb"
    | "keeps_straight"
    | "keeps_pair_run"
    | "contests"
    | "hides_side"
    | "keeps_high"
    | "sheds_loose";
  seat?: SeatNumber;
  left?: number;
  count?: number;
  rank?: number;
}

export type Evidence =
  | { code: "tens_accounted" | "by_counting" | "played_black_ten" }
  | { code: "let_stand"; other: SeatNumber; times: number; rank: number }
  | { code: "beat"; other: SeatNumber; times: number }
  | { code: "bombed"; other: SeatNumber }
  | { code: "holds_share"; left: number; of: number };

export interface Reading {
  red: number;
  evidence: Evidence[];
}

export interface Result {
  winner: Side;
  won: boolean;
  one_against_three: boolean;
  hands: BySeat<Card[]>;
  points: BySeat<number>;
  totals: BySeat<number>;
  guessed_right: BySeat<boolean | null>;
  number: string;
  record: string;
  /** The short number if there is one, and otherwise the record of the deal. */
  deal: string;
  /** Somebody's finished game, from a link. */
  shared: boolean;
  can_go_back: boolean;
}

export interface Table {
  game: string;
  stamp: string;
  state: "loading" | "your-turn" | "waiting" | "over";
  level: Level;
  budget: "full" | "light" | "none" | "";
  kind: GameKind;
  daily: boolean;
  in_progress: boolean;
  seats: BySeat<Seat>;
  alone: boolean;
  guesses: BySeat<Side | null>;
  log: LogEntry[];
  to_beat: Play | null;
  hand: Card[][];
  selected: Card[];
  choice: { play: Play | null; legal: boolean; reveals: boolean } | null;
  refused: Refusal | null;
  cannot_beat: boolean;
  hint: { place: number; of: number; move: Move; reason: Reason | null } | null;
  moves_by_itself: boolean;
  least_pause: number;
  needs_kernel: boolean;
  auto_play: boolean;
  can_undo: boolean;
  can_skip: boolean;
  unseen: number[];
  hidden_tens: number;
  reading: BySeat<Reading | null> | null;
  result: Result | null;
}

export interface Settings {
  level: Level;
  speed: "calm" | "steady" | "quick";
  sort: "rank" | "plays";
  theme: "auto" | "light" | "dark";
  language: "auto" | "en" | "zh";
  sound: boolean;
  letter_keys: boolean;
  auto_pass: boolean;
  counter: boolean;
  read_sides: boolean;
  welcomed: boolean;
}

export interface Mistake {
  step: number;
  played: Move;
  better: Move;
  loss: number;
  reason: Reason | null;
}

export interface Review {
  step: number;
  log: LogEntry[];
  seats: BySeat<Seat>;
  hands: BySeat<Card[]>;
  true_sides: BySeat<Side>;
  progress: number;
  chart: [step: number, points: number][];
  stake: number;
  points: number;
  worth: number | null;
  play: number | null;
  luck: number | null;
  mistakes: Mistake[];
  can_test: boolean;
  test: { seat: SeatNumber; hands: BySeat<Card[]>; move: Move; same: boolean; as_played: boolean } | null;
}

export interface BadText {
  code:
    | "too_long"
    | "later_version"
    | "not_a_record"
    | "bad_deal"
    | "bad_card"
    | "illegal_move"
    | "bad_number"
    | "many_numbers";
  at: number;
}

export type Notice = "cannot_save" | "kept_damaged" | "kept_later" | "waiting" | "late_daily";

export interface Upkeep {
  /** When everything was last exported, or 0. */
  exported: number;
  /** The games played since then. */
  at_risk: number;
  remind: boolean;
  ask_to_persist: boolean;
}

export interface Screen {
  table: Table;
  settings: Settings;
  daily_tried: boolean;
  /** A move here would be the first go at the daily deal, and yet only practice. */
  spends_daily: boolean;
  /** How many other games are in progress. */
  waiting: number;
  notices: Notice[];
  upkeep: Upkeep;
  asks_to_replace: boolean;
  bad_text: BadText | null;
  review: Review | null;
}

/** A stamp is the table's `stamp` or its `game`. The command is ignored once that has changed. */
export type Command =
  | { type: "hint" | "play" | "pass" | "advance" | "skip" | "undo" | "new"; stamp: string }
  | { type: "clear" | "daily" | "look" | "switch_game" | "test_move" | "close_review" }
  | { type: "dismiss"; notice?: Notice }
  | { type: "upkeep"; event: "exported" | "reminded" | "asked" }
  | { type: "toggle"; card: Card }
  | { type: "sweep"; cards: Card[] }
  | { type: "auto_play"; on: boolean }
  | { type: "guess"; seat: SeatNumber }
  | { type: "set"; name: keyof Settings; value: string | boolean }
  | { type: "open"; text: string }
  | { type: "replace"; agreed: boolean }
  | { type: "replay" | "step"; step: number }
  | { type: "review"; game?: unknown };

export interface Tally {
  rows: Record<"all" | Level | Role, { games: number; wins: number; points: number }>;
  abandoned: number;
  streak: number;
  best_streak: number;
  chart: [games: number, points: number][];
  span: [first: number, last: number];
}

export interface ListedGame {
  id: string;
  kind: GameKind;
  level: Level;
  role: Role;
  outcome: "won" | "lost" | "abandoned";
  points: number;
  ended: number;
}

export interface Fault {
  code: "too_big" | "not_json" | "not_ours" | "later_version" | "damaged" | "full" | "unavailable" | "stopped";
  field: string;
  /** Counted from 1, if the fault is in one of a file's games; otherwise 0. */
  game: number;
}

export type Answer<Value> = { value: Value } | { fault: Fault };

/** If storage cannot be read, what is found is partial: only the games that are in memory. */
export interface Read<Found> {
  found: Found;
  partial: boolean;
}

/** What an import may do with a game or a setting, other than add it. */
export type Fate =
  | "partial"
  | "resumed"
  | "advanced"
  | "finished"
  | "waiting"
  | "late_daily"
  | "known"
  | "behind"
  | "differs"
  | "over_here"
  | "still_played"
  | "set_aside"
  | "dropped"
  | "settings"
  | "unknown_settings";

export type ImportReport = Partial<Record<"added" | Fate, number>>;

/** What the page can ask of the history. */
export interface Requests {
  statistics(): Promise<Answer<Read<Record<GameKind, Tally>>>>;
  latest(kind: GameKind, count: number): Promise<Answer<Read<ListedGame[]>>>;
  game(id: string): Promise<Answer<unknown>>;
  exportAll(partial: boolean): Promise<Answer<{ blob: Blob; games: number }>>;
  importAll(file: Blob, salvage: boolean): Promise<Answer<ImportReport>>;
}

export interface Download {
  state: "loading" | "retrying" | "ready";
  progress: number;
}

export type ToWorker =
  | { type: "command"; serial: number; command: Command }
  | { type: "request"; serial: number; name: keyof Requests; given: unknown[] }
  | { type: "ping" };

export type ToPage =
  | { type: "screen"; screen: Screen; answered: number }
  | { type: "answer"; serial: number; value: unknown }
  | { type: "download"; download: Download }
  | { type: "importing"; progress: number }
  | { type: "alive" }
  | { type: "crashed"; error: string };
