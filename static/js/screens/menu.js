// The Game view: whose phone this is, the pages that need the server, and ending the game.

import { HAS_SERVER } from "../edition.js";
import { _ } from "../language.js";
import { languageMenu, lettersMenu } from "../preferences.js";
import { apiPath, FRONT, pagePath } from "../sync/addresses.js";
import { h } from "./dom.js";
import { asking, doing, fold, item, leadingTo, named, quiet } from "./parts.js";
import { holeName } from "./words.js";

const NEEDS_COMPUTER = _(
  "For several phones, a link to watch or Photo, run the scorekeeper on a computer and import your games there.",
);

/** @type {(action: string, label: string, classes: string) => VNode} */
export const posting = (action, label, classes) =>
  h("form", { method: "post", action }, h(`button${classes}`, {}, label));

/** @type {(scene: Scene, notice: Child) => ViewParts} */
export function menuView(scene, notice) {
  const { game, canEdit, path, key, readsAloud = null } = scene;
  const playing = canEdit && !game.removed;
  const aloud = {
    tap: doing({ kind: "read-aloud" }),
    role: "switch",
    "aria-checked": `${readsAloud}`,
  };
  return {
    title: _("This game"),
    body: h(
      "main.menu",
      {},
      notice,
      h(
        "div.list",
        {},
        HAS_SERVER && item({ href: `${path}/invite` }, _("Invite")),
        playing && item({ href: `${path}/players` }, _("Players")),
        playing && item({ href: `${path}/details` }, _("Date, title and note")),
        item({ href: `${path}/history` }, _("History")),
      ),
      h(
        "div.list",
        {},
        canEdit && item(leadingTo(scene, "new"), _("New game")),
        item({ href: pagePath(key, null) }, _("All games and records")),
        !HAS_SERVER && item({ href: FRONT }, _("Front page")),
      ),
      playing && h("div.actions", {}, ending(scene)),
      h(
        "div.list",
        {},
        playing && HAS_SERVER && whose(scene),
        readsAloud !== null && h("button.switch", aloud, _("Read scores aloud")),
        h("label.preference", {}, _("Language"), languageMenu()),
        h("label.preference", {}, _("Letters on the cards"), lettersMenu()),
        rareActions(scene),
      ),
    ),
  };
}

/** @param {Scene} scene */
function rareActions({ game, canEdit, path, key, waiting, online, gone }) {
  /** @param {string} kind */
  const download = (kind) => ({ href: `${apiPath(key, game.id)}/export.${kind}`, download: "" });
  return fold(
    _("More"),
    item(download("csv"), _("Download for a spreadsheet"), _("The scorecard, as CSV.")),
    waiting.length || !online || gone
      ? item(
          { tap: doing({ kind: "save-file" }) },
          _("Save as a file"),
          _("This phone’s copy, to import later."),
        )
      : item(download("json"), _("Download everything"), _("Cards, rules and history, as JSON.")),
    h(
      "div.actions",
      {},
      canEdit &&
        !game.removed &&
        posting(`${path}/remove`, _("Remove this game"), ".button.quiet.danger"),
      HAS_SERVER && quiet(_("Forget this group on this phone"), asking({ kind: "forget" })),
      !HAS_SERVER && h("p.hint", {}, NEEDS_COMPUTER),
    ),
  );
}

/** @param {Scene} scene */
function whose({ scorecard, me }) {
  /** @type {(seat: number, label: Child) => VNode} */
  const chip = (seat, label) =>
    h(
      "button",
      { tap: { kind: "claim", seat }, "aria-pressed": `${seat === (me?.number ?? 0)}` },
      label,
    );
  const chips = scorecard.players.map((seat) =>
    chip(seat.number, named(_("I’m {name}", { name: seat.name }))),
  );
  return fold(
    [_("Whose phone is this?"), h("small", {}, me ? named(me.name) : _("Everyone’s"))],
    h("div.chips", {}, chip(0, _("Everyone’s")), chips),
  );
}

/** @param {Scene} scene */
function ending({ scorecard }) {
  const { skipped, played, finished, entered, lastHole: hole } = scorecard;
  if (!finished && hole > scorecard.regularHoles) {
    if (entered >= hole)
      return h("small", {}, _("To call the playoff off, first clear its hands."));
    return quiet(
      _("Call the playoff off, and share the win"),
      doing({ kind: "playoff", hole, seats: [] }),
    );
  }
  if (skipped.length)
    return h(
      "small",
      {},
      _("To end early, first enter the missing hand on {hole}.", {
        hole: holeName(scorecard.game, skipped[0]),
      }),
    );
  if (!played || finished) return null;
  return [
    quiet(_("End early, after {hole}", { hole: holeName(scorecard.game, played) }), {
      kind: "length",
      length: played,
    }),
    entered > played &&
      h(
        "small",
        {},
        _("The hands already in after {hole} will not count.", {
          hole: holeName(scorecard.game, played),
        }),
      ),
  ];
}
