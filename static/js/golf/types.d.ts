// A game as the phone holds it. `Game` is a stored format: see docs/formats.md before changing it.
// What an earlier release stored lacks the optional fields.

/** A rule set. The phone reads only these fields, and hands the rest back as they came. */
interface Rules {
  layout: string;
  deck: string | Record<string, number>;
  holes: number;
  target: number | null;
  decks: number | null;
  name?: string;
  notes?: string;
  /** What a total drops to, keyed by that total. */
  resets?: Record<number, number>;
  resets_once?: boolean;
  lowest_scores_zero?: boolean;
  kamikaze?: { cards: string; others: number } | null;
  tie_break?: "share" | "last_hole";
  starts?: "left" | "knocker" | "lowest";
  sit_out?: "highest" | "average" | "zero";
  team_score?: "sum" | "best";
  knock: {
    tie_fails: boolean;
    fail_takes_highest: boolean;
    fail_multiply: number;
    fail_add: number;
    win_scores_zero: boolean;
    win_add: number;
    multiply_negative?: boolean;
  };
}

interface CardFacts {
  rank: string;
  value: number;
  /** What it scores in a match. */
  matched: number;
  /** What a whole match of its rank scores. */
  match_value?: number | null;
  /** How many of it one deck holds. */
  copies: number;
  face: string;
  /** A number card's colour. */
  tone?: string | null;
  name: string;
  plural: string;
}

/** Positions of a grid that match when they hold one rank. */
interface Match {
  kind: string;
  positions: number[];
  bonus: number | null;
}

/** A rule set as Python compiles it for the phone, in `web/api/compiled_rules.py`. */
interface CompiledRules {
  /** A cache key: equal for rule sets that score alike. */
  id: string;
  title: string;
  /** A line for its tile in New game. An older copy lacks it. */
  summary?: string;
  /** An older copy lacks it. */
  sheet?: RuleSheet;
  /** That of its title, its sheet and its cards’ names. An older copy is in English. */
  language?: string;
  /** Whether Photo can read its cards. */
  photo?: boolean;
  /** Whether the total to play to is part of the game, and not the table's choice. */
  own_length?: boolean;
  /** A loose hand adds up as one column, which need not be full. */
  kind?: "grid" | "loose" | "totals";
  rows: number;
  columns: number;
  /** The cards in play, in the order of the keypad. */
  keys: string[];
  cards: Record<string, CardFacts>;
  /** Cards that are out of play, and the rank that each reads as. */
  reads: Record<string, string>;
  shapes: Match[];
  anywhere: boolean;
  triples?: boolean;
  clears?: boolean;
  wild: string | null;
  /** By the number of matched cards of one rank. */
  set_bonus: (number | null)[];
  asks_knock: boolean;
  /** The usual number of decks, by the number of players. */
  usual_decks: number[];
}

/** What a game calls a hole and a knock. */
/** The sentences of the Rules view. */
interface RuleSheet {
  scoring: string[];
  /** The deal's first sentence, for one deck, for two, and so on. */
  decks: string[];
  steps: { title: string; text: string; picture: Picture | null }[];
  answers: { question: string; text: string }[];
  example: Grid | null;
  /** The rules as a link to the calculator holds them. */
  rules: string;
}

/** `Picture` in `text/how_to_play.py`. */
interface Picture {
  /** null is face down. */
  cards: Grid;
  marked: number[];
  discard: string | null;
  cry: string;
  is_scored: boolean;
}

interface RuleSet {
  rules: Rules;
  tables: CompiledRules;
  /** The id of the group's saved set that these rules are, or were taken from. */
  rule_set?: string | null;
}

interface Cell {
  hole: number;
  seat: number;
}

/** A count that the table allowed once, for the cards or typed total in `hand`. */
interface Allowance {
  counted: number;
  points: number;
  hand: string;
  reason: string;
}

interface Adjustment {
  /** The sum, including the points of any allowance. */
  points: number;
  note: string;
  allowance?: Allowance | null;
}

interface Hand {
  cards: string | null;
  total: number | null;
  adjustment: Adjustment | null;
  sat_out?: boolean;
}

interface Person {
  name: string;
  /** null unless they have chosen one. */
  colour?: number | null;
}

interface Seat extends Person {
  number: number;
  /** The id of the group's player, once the server has the game. */
  player?: string | null;
  first_hole: number;
  last_hole: number | null;
  start: number;
  /** Nobody typed a start: it is the highest total before their first hole, and not `start`. */
  starts_level?: boolean;
}

/** A game of the JSON export, without its history, and what the phone needs to score and sync it. */
interface Game extends RuleSet {
  id: string;
  started_at: string;
  title?: string;
  note?: string;
  next_rules: Rules | null;
  seats: Seat[];
  order: number[];
  first_dealer: number;
  length: number | null;
  removed: boolean;
  teams?: number[][];
  /** The seats in each playoff. Playoffs are the holes after `length`. */
  playoffs?: number[][];
  /** Who dealt the first holes, noted when the seating changed. */
  dealt?: number[];
  hands: (Cell & Hand)[];
  /** Seat 0 is nobody. */
  knockers: Cell[];
  next_tables: CompiledRules | null;
  /** Sentences for what `next_rules` changes. */
  coming?: string[] | null;
  /** 0 until the server has the game. */
  revision: number;
  /** The ids of the game that it was started from, and of the next one. */
  follows?: string | null;
  rematch: string | null;
  corrected: Cell[];
  etag?: string;
}

/** Each player’s seat number in another game, by the number in this one. */
type SeatMap = Record<number, number>;

/** Cards in reading order, with null for one that is not in yet, and "-" in a cleared column. */
type Grid = (string | null)[];

interface Bonus {
  kind: string;
  rank: string;
  positions: number[];
  points: number;
}

interface Score {
  grid: Grid;
  /** The grid with each wild card replaced by the rank that it stands for. */
  played: Grid;
  matches: Match[];
  matched: number[];
  points: number[];
  bonuses: Bonus[];
  total: number;
}

interface ScoredHand {
  hand: Hand;
  /** null for a typed total, and for a hole sat out. */
  score: Score | null;
  /** Before any knock or adjustment. */
  own: number;
  /** A score that takes the place of its own, by what that adds. */
  override?: { kind: "lowest" | "kamikaze" | "rival kamikaze"; points: number } | null;
  knock: { beaten: boolean; lowest: number; points: number } | null;
  total: number;
  /** A hole sat out counts as 0 until the others are in. */
  pending: boolean;
}

interface Standing {
  seat: Seat;
  total: number;
  place: number | null;
  gap: number | null;
}

/** A team, or a player in a game without teams. */
interface Side {
  seats: Seat[];
  total: number;
  place: number | null;
  gap: number | null;
}

interface Reset {
  from: number;
  to: number;
}

interface Playoff {
  hole: number;
  seats: Seat[];
  /** False once a fix has taken its tie away. It then decides nothing. */
  stands: boolean;
}

interface Seen extends Cell {
  saw: Hand | null;
}

// Each command says what its author saw, so that the server can tell a change from a conflict.
type HandCommand = { kind: "hand"; hand: Hand | null; playoff?: boolean } & Seen;
type MoveCommand = { kind: "move"; from: Seen; to: Seen };
type KnockCommand = { kind: "knock"; hole: number; seat: number; saw: number | null };
type LengthCommand = {
  kind: "length";
  length: number | null;
  saw: number | null;
  /** The hands of later holes, which a shorter game loses, and of any playoffs. */
  clears: (Cell & Hand)[];
};
type DecksCommand = { kind: "decks"; decks: number };
/** With no seats, it takes back a playoff that nobody has played. */
type PlayoffCommand = { kind: "playoff"; hole: number; seats: number[] };
type StartCommand = {
  kind: "start";
  players: string[];
  teams?: number[][];
  first_dealer: number;
  /** The game that it was started from or "", and whether the phone knew of a next one there. */
  follows: string;
  insist: boolean;
  /** What its author saw: any next game, and the last hole if the game before was over. */
  saw_next?: string;
  saw_holes?: number;
  /** Set once a person has chosen to keep it as a table of its own. */
  separate?: boolean;
  /** Its rules come from the House rules page, so a name for them makes a saved set. */
  save_rules?: boolean;
  /** Its group was made on this phone, and reaches the server with this game. */
  makesGroup?: boolean;
} & RuleSet;
type Command =
  | HandCommand
  | MoveCommand
  | KnockCommand
  | LengthCommand
  | DecksCommand
  | PlayoffCommand
  | StartCommand;
