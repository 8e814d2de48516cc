// The shapes that the scripts share. Nothing here reaches a browser.

interface Key {
  card: string;
  face: string;
  name: string;
}

interface Marks {
  sums: number[];
  matched: number[];
  paired: number[];
}

/** Only a hand that the server has confirmed has a score and a version. */
interface Hand {
  cards: string | null;
  total: number | null;
  adjustment: { points: number; note: string } | null;
  score?: number;
  version?: number;
  working?: string | null;
  marks?: Marks | null;
}

interface Player {
  seat: number;
  order: number;
  name: string;
  total: number;
  place: number | null;
  gap: number | null;
  first_hole: number;
  last_hole: number | null;
  holes: (Hand | null)[];
}

interface Deck {
  rules: { layout: string };
  keys: Key[];
}

interface State extends Deck {
  id: string;
  revision: number;
  hole: number;
  last_hole: number;
  dealers: number[];
  finished: boolean;
  headline: string;
  caveat: string | null;
  winners: number[];
  asks_knock: boolean;
  knockers: Record<string, number | null>;
  provisional: number[];
  warnings: { hole: number; text: string; decks: number | null }[];
  rematch: string | null;
  removed: boolean;
  players: Player[];
}

interface Cell {
  hole: number;
  seat: number;
}

/** A write in the outbox. This is a stored format: see docs/formats.md before changing it. */
interface Write extends Cell {
  id: string;
  by?: number;
  /** A knock names the knocker in `seat`, or 0 for nobody. */
  knock?: boolean;
  /** null clears the cell. */
  hand?: Hand | null;
  /** What the person saw in the cell before. If it has changed since, they must choose. */
  saw?: Hand | null;
  /** Swap the hand with this cell’s, in place of writing one. */
  to?: Cell;
  fix?: boolean;
  trouble?: { error: string; theirs?: Hand | null };
}

/** A hand on its way in. This is a stored format too. */
interface Draft extends Cell {
  cards: (string | null)[];
  /** The slot that the next key fills, or -1 for none. */
  cursor: number;
  /** The total being typed, or null when entering cards. */
  typed: string | null;
  saw: Hand | null;
  adjustment: Hand["adjustment"];
  /** A fix waits for Done. A hand stepped back into saves itself once it is whole. */
  mode?: "fix" | "back";
  /** No key has touched it yet. */
  fresh?: boolean;
}

interface Place {
  hole: number;
  /** Who gets the next key. null when the keypad is put away. */
  seat: number | null;
  drafts: Record<number, Draft>;
  /** An earlier hand that has the keys for now. */
  edit: Draft | null;
  /** The hands that this phone has entered, for Backspace. */
  trail: Cell[];
  /** Those that Backspace passed through, to be entered again. */
  redo: Cell[];
  shown: Cell | null;
  typing: boolean;
  /** Missed holes that the person has been asked about. */
  asked: number[];
}

type Child = Node | string | number | false | null | undefined | Child[];
