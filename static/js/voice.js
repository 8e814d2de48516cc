// Reads each hole's scores aloud, on a phone that has been set to.

import { _, LANGUAGE, LOCALE } from "./language.js";
import { holeAloud } from "./screens/story.js";

const SETTING = "2:read-aloud";

export class Voice {
  #store;
  /** The open game, and its latest hole that needs no reading. */
  #heard = { game: "", hole: 0 };

  /**
   * @param {import("./sync/storage.js").Store} store
   * @param {() => void} onVoices The browser may list its voices late.
   */
  constructor(store, onVoices) {
    this.#store = store;
    globalThis.speechSynthesis?.addEventListener?.("voiceschanged", onVoices);
  }

  /** null where the browser has no voice. */
  get isOn() {
    return localVoice() ? Boolean(this.#store.get(SETTING)) : null;
  }

  /** Safari speaks later only if it has first spoken on a tap. */
  toggle() {
    this.#store.set(SETTING, !this.isOn);
    if (this.isOn) speak(_("Scores will be read aloud."));
    else speechSynthesis.cancel();
  }

  /** Read a hole when it comes in, once it is known who knocked. @param {Context} [context] */
  follow(context) {
    if (!context) return;
    const { game, scorecard } = context;
    const { played, provisional } = scorecard;
    const hole = provisional.includes(played) ? played - 1 : played;
    const isNew = game.id === this.#heard.game && hole > this.#heard.hole && hole === played;
    this.#heard = { game: game.id, hole };
    if (isNew && this.#store.get(SETTING)) speak(holeAloud(scorecard, hole));
  }
}

/** Any other voice would send the players' names to its maker. */
function localVoice() {
  const voices = (globalThis.speechSynthesis?.getVoices() ?? []).filter(
    (voice) => voice.localService && voice.lang.startsWith(LANGUAGE),
  );
  const own = voices.filter((voice) => voice.lang.replace("_", "-") === LOCALE);
  return voices.find((voice) => voice.default) ?? own[0] ?? voices[0];
}

/** @param {string} text */
function speak(text) {
  const voice = localVoice();
  if (!voice) return;
  speechSynthesis.cancel();
  speechSynthesis.speak(
    Object.assign(new SpeechSynthesisUtterance(text), { voice, lang: voice.lang }),
  );
}
