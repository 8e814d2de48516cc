// What the phone keeps and sends. `Group` and `Waiting` are stored formats: see docs/formats.md.

/** Which game. The group is named by its id, so that waiting hands outlive a replaced link. */
interface GameRef {
  group: string;
  game: string;
}

/** Whose phone this is. Seat 0 is everyone's, and "asking" means that nobody has answered yet. */
type Claim = { game: string; seat: number; name: string | null } | "asking";

/** What the server says of the group that a key opens. */
interface GroupLink {
  id: string;
  name: string;
  key: string;
  can_edit: boolean;
}

interface Group {
  id: string;
  name: string;
  playKey: string | null;
  watchKey: string | null;
  /** Keys to play that have been replaced. An old bookmark may still hold one. */
  formerKeys: string[];
  players: string[];
  ruleSets: RuleSet[];
  claim: Claim | null;
}

/** The answer of `GET /api/g/KEY/phone`. */
interface Bootstrap {
  group: GroupLink;
  /** The game that was asked about, if the server has it. */
  game: string | null;
  players: string[];
  rule_sets: RuleSet[];
  /** The rules that New game offers after that game, at that revision. */
  usual: (RuleSet & { revision: number }) | null;
  /** Names that New game does not offer. */
  playing_elsewhere: string[];
  /** The last game at the table of the one that was asked about. */
  latest: { id: string; in_play: boolean } | null;
  /** The seat that this phone has claimed here, and the one that its latest claim implies. */
  claimed: number | null;
  me: number | null;
  /** Seats that other phones have claimed. */
  taken: number[];
  release: { version: string; language: string; files: string[] };
}

interface Boast {
  kind: string;
  mark: string;
  title: string;
  note: string;
}

/** The answer of `GET /api/g/KEY/GAME/boasts`: what the group's history says of a finished game. */
interface Boasts {
  game: string;
  revision: number;
  boasts: Boast[];
  /** Whether the group usually plays on after nine holes. */
  plays_on: boolean;
}

/** A command that the server has not confirmed. */
interface Waiting extends GameRef {
  id: string;
  order: number;
  by: number | null;
  command: Command;
  /** The phone knew of a next game at the time, so this is play going on and not a late hand. */
  knowsNext?: boolean;
  /** Set if the server refused it. It is then "held" for a person. `clash` marks a conflict. */
  refusal?: { clash: boolean; error: string; other?: string };
}

type WaitingStart = Waiting & { command: StartCommand };

interface Reply {
  status: number;
  // biome-ignore lint/suspicious/noExplicitAny: each route has its own answer
  body: any;
  etag: string;
}

/** Rejects unless the scorekeeper itself answered. */
type Send = (method: string, path: string, body?: object, etag?: string) => Promise<Reply>;
