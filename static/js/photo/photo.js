// One photo, from its file to its saved hands: it joins the review to the phone and the server.

import { cellOf } from "../golf/game.js";
import { ngettext } from "../language.js";
import { apiPath } from "../sync/addresses.js";
import {
  backFrom,
  commandsOf,
  isCorrected,
  newReview,
  nextDoubt,
  reviewed,
  upToDate,
} from "./review.js";
import { reviewView, waitView } from "./screens.js";
import { dealtIn } from "./seating.js";
import { askToRead, Refusal, shrunk } from "./sending.js";

/** @typedef {import("../phone.js").Phone} Phone */
/**
 * @typedef {object} Job
 * @property {string} game
 * @property {number} hole
 * @property {AbortController} stopper
 * @property {number} sent The share of the photo that has gone.
 * @property {Shot} [shot]
 * @property {Review} [review]
 */

class Photo {
  #phone;
  /** @type {Job | null} */
  #job = null;
  #showing = false;
  /** How a person last named the whole table, since the next photo is likely from the same seat. */
  #usual = { game: "", seats: /** @type {number[]} */ ([]) };

  /** @type {(phone: Phone, href: string) => Promise<Photo>} */
  static async styled(phone, href) {
    const link = Object.assign(document.createElement("link"), { rel: "stylesheet", href });
    await new Promise((onload, onerror) =>
      document.head.append(Object.assign(link, { onload, onerror })),
    );
    return new Photo(phone);
  }

  /** @param {Phone} phone */
  constructor(phone) {
    this.#phone = phone;
    addEventListener("popstate", ({ state }) => {
      if (!this.#showing || state === "photo") return;
      const review = this.#job?.review;
      if (!review || !phone.open) return this.#close();
      const action = backFrom(review, phone.open.context);
      if (action.kind !== "cancel") history.pushState("photo", "");
      this.handle({ kind: "photo", action });
    });
    // The photo is not stored, so leaving the page would lose what was corrected.
    addEventListener("beforeunload", (event) => {
      const review = this.#job?.review;
      if (review && isCorrected(review)) event.preventDefault();
    });
  }

  /** @param {File} file */
  async read(file) {
    const phone = this.#phone;
    if (!phone.open || !phone.address) return;
    const { ref, state } = phone.open;
    const { key } = phone.address;
    this.#drop();
    /** @type {Job} */
    const job = { game: ref.game, hole: state.hole, stopper: new AbortController(), sent: 0 };
    const { signal } = job.stopper;
    this.#job = job;
    // Back then closes the photo, and not the game.
    if (history.state !== "photo") history.pushState("photo", "");
    phone.onChange();
    try {
      // The server may not have the game yet.
      const caughtUp = phone.open.context.game.revision ? null : phone.sender.run();
      [job.shot] = await Promise.all([shrunk(file), caughtUp]);
      if (signal.aborted) return URL.revokeObjectURL(job.shot.url);
      phone.onChange();
      const path = `${apiPath(key, ref.game)}/photo`;
      const reading = await askToRead(path, job.shot.blob, signal, (sent) => {
        job.sent = sent;
        phone.onChange();
      });
      if (signal.aborted || phone.open?.ref.game !== job.game)
        return job === this.#job && this.#drop();
      const usual = this.#usual.game === job.game ? this.#usual.seats : [];
      job.review = newReview(reading, job.hole, state.seat, usual, phone.open.context);
      phone.onChange();
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      if (!signal.aborted) this.#close(error.message);
    }
  }

  /** The photo shows only on the Cards tab, and is kept while another is open. @type {(scene: Scene) => Scene["photo"]} */
  view(scene) {
    const { game, state, canEdit } = scene;
    const job = this.#job;
    const onCards = canEdit && state.place.view === "cards" && !state.place.cell;
    this.#showing = onCards && job?.game === game.id;
    if (!job || !this.#showing) return null;
    job.review &&= upToDate(job.review, scene);
    return job.review && job.shot
      ? reviewView(scene, job.shot, job.review)
      : waitView(scene, job.hole, job.shot, job.sent);
  }

  /** Returns whether the event was for the photo. @param {PhoneEvent} event */
  handle(event) {
    const job = this.#job;
    const context = this.#phone.open?.context;
    const action = event.kind === "photo" ? event.action : event;
    const own = event.kind === "photo" || event.kind === "key" || event.kind === "slot";
    if (!own || !job || !context || !this.#showing) return false;
    job.review &&= upToDate(job.review, context);
    if (action.kind === "cancel") this.#close();
    else if (job.review && action.kind === "save") this.#save(job.review, context);
    else if (job.review) {
      job.review = reviewed(job.review, /** @type {PhotoAction} */ (action), context);
      this.#phone.onChange();
    }
    return true;
  }

  /** @type {(review: Review, context: Context) => void} */
  #save(review, context) {
    if (nextDoubt(review, 0, context)) return;
    const commands = commandsOf(review, context);
    const seats = review.hands.flatMap(({ seat }) => seat ?? []);
    const whole = seats.length === dealtIn(context, review.hole).length;
    if (whole && review.hands.some((hand) => hand.named))
      this.#usual = { game: context.game.id, seats };
    /** @type {Command[]} */
    const undo = commands.map(({ saw, hand, ...cell }) => {
      return { kind: "hand", ...cellOf(cell), saw: hand, hand: saw };
    });
    const text = ngettext(
      "{count} hand from the photo.",
      "{count} hands from the photo.",
      commands.length,
    );
    this.#drop();
    this.#phone.dispatch({ kind: "hands", commands, news: { kind: "said", text, undo } });
  }

  /** Back to the keypad as it was. @param {string} [text] Why. */
  #close(text) {
    this.#drop();
    if (text) this.#phone.dispatch({ kind: "tell", news: { kind: "said", text, undo: [] } });
    else this.#phone.onChange();
  }

  #drop() {
    this.#job?.stopper.abort();
    if (this.#job?.shot) URL.revokeObjectURL(this.#job.shot.url);
    this.#job = null;
  }
}

export default Photo;
