// The types of `step`. `Draft` and `Progress` are stored formats: see docs/formats.md.

/** A hand that is being entered or edited. */
interface Draft extends Seen {
  cards: Grid;
  /** The slot that the next key fills, or -1 for none. */
  cursor: number;
  /** The total being typed, or null when entering cards. */
  typed: string | null;
  adjustment: Adjustment | null;
  /** The total is still the stored one, so the first key replaces it. */
  fresh?: boolean;
}

/** The part of the entry state that outlives the page. */
interface Progress {
  hole: number;
  /** Who gets the next key. null when the keypad is put away. */
  seat: number | null;
  /** A person chose that seat, so it keeps the keypad whatever other phones do. */
  picked: boolean;
  /** Hands begun in empty cells. */
  drafts: Draft[];
  /** A saved hand that is being edited. It is saved only once it is whole again. */
  edit: Draft | null;
  /** The hands that this phone has entered, oldest first. */
  trail: Cell[];
  /** Saved hands that Backspace went back through, to be entered again. */
  redo: Cell[];
  /** The hand just saved, which stays on the screen until the next key. */
  shown: Cell | null;
  /** New hands are typed as totals, and not as cards. */
  typing: boolean;
  /** Missed holes that the person has been asked about. */
  asked: number[];
}

type View = "cards" | "scorecard" | "rules" | "game" | "new";

/** A view, and the hand that is open over it. */
interface Place {
  view: View;
  cell: Cell | null;
}

interface Address {
  /** Empty on New game for a new group. */
  key: string;
  /** null for the group's latest. */
  game: string | null;
  place: Place;
  slot?: number;
  invited?: boolean;
  claim?: number;
}

type Question =
  | { kind: "who" | "total" | "unsent" | "forget" }
  | { kind: "adjust"; seen: Seen; points: string; note: string; unreadable?: boolean }
  | { kind: "move"; cell: Cell }
  | { kind: "knock"; hole: number }
  | { kind: "share"; picture: string; canShare: boolean }
  | { kind: "held" | "owner"; id: string; same?: SeatMap }
  | { kind: "missed"; cell: Cell };

/** What just happened, shown until the next key or view. `cleared` counts a kamikaze's lost totals. */
type News =
  | {
      kind: "fixed";
      cell: Cell;
      before: number;
      winners: number[];
      undo: Command[];
      cleared: number;
    }
  | { kind: "moved"; from: Cell; to: Cell; undo: Command[]; cleared: number }
  | { kind: "ended" | "playoff"; undo: Command[] }
  | { kind: "kamikaze"; undo: Command[] }
  | { kind: "said"; text: string; undo: Command[] }
  | { kind: "sat-out" | "no-cards"; cell: Cell; undo: Command[] }
  | { kind: "kept"; draft: Cell }
  | { kind: "unchanged" | "dropped"; cell: Cell }
  | { kind: "undone" | "needs-server" | "copied" | "not-copied" };

interface EntryState extends Progress {
  place: Place;
  question: Question | null;
  news: News | null;
  /** The ids of refused commands whose question was closed. They stay in a notice. */
  postponed: string[];
  /** The scorecard shows running totals. */
  running: boolean;
  /** The Rules view shows the points, and not how to play. */
  points: boolean;
  /** The warning about too many cards shows its whole text. */
  unfolded: boolean;
  /** The game as it was at the last step, to notice what another phone has done. */
  known: {
    lastHole: number;
    finished: boolean;
    removed: boolean;
    next: string | null;
    following: boolean;
  };
}

/** What a step may read, and never changes. */
interface Context {
  group: Group;
  game: Game;
  scorecard: import("../golf/scorecard.js").Scorecard;
  canEdit: boolean;
  /** null on everyone's phone, and undefined if a person must say. */
  me: Seat | null | undefined;
  /** This game's commands that the server refused. */
  held: Waiting[];
  /** Others are still to be sent. */
  sending: boolean;
  /** The game that comes after this one, and the phone's copy of it. */
  next: { id: string; game: Game | null } | null;
  /** The different game that another phone started, if this one's start conflicts with it. */
  rival: Game | null;
  online: boolean;
  /** What the group's history says of this result, while the phone knows it to be true. */
  records: Boasts | null;
}

type Choice = "drop" | "resend" | "shift" | "join" | "separate";

type EntryEvent =
  | { kind: "open"; address: Address }
  | { kind: "go"; place: Place }
  | { kind: "key"; key: string }
  | { kind: "slot"; slot: number }
  | { kind: "seat"; seat: number }
  | { kind: "claim"; seat: number }
  | { kind: "knock"; hole: number; seat: number }
  | { kind: "length"; length: number }
  | { kind: "decks"; decks: number }
  | { kind: "clear" | "adjust" | "hand-over"; cell: Cell }
  | { kind: "move"; from: Cell; to: Cell }
  | { kind: "ask"; question: Question | null }
  | { kind: "tell"; news: News }
  | { kind: "field"; name: "points" | "note"; value: string }
  | { kind: "answer"; id: string; choice: Choice; seats?: SeatMap }
  | { kind: "give"; id: string; seat: number }
  | { kind: "toggle"; name: "running" | "unfolded" | "points" }
  | { kind: "photo"; action: PhotoAction }
  | { kind: "hands"; commands: HandCommand[]; news: News }
  | { kind: "effect"; effect: Effect }
  | { kind: "changed" | "next" | "typing" | "cancel" | "skip" | "keep-total" | "adjusted" }
  | { kind: "sit-out" | "playoff" | "undo" | "again" };

/** What only the browser can do. */
type PageEffect = {
  kind: "save-file" | "draw-picture" | "share-picture" | "copy-result" | "forget" | "read-aloud";
};

/** What a step asks of the phone. Each `Command` is applied at once, and sent when it can be. */
type Effect =
  | Command
  | PageEffect
  | { kind: "claim"; seat: number | "asking" }
  | { kind: "drop"; id: string }
  | { kind: "restart"; waiting: Waiting }
  | { kind: "switch"; game: string }
  | { kind: "join"; game: string; seats: SeatMap };

/** The fields of the entry state that an event changes, and what it asks for. */
type Outcome = Partial<EntryState> & { effects?: Effect[] };
