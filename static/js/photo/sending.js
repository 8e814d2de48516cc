// Making a photo small, and having the server read it.

import { _, LANGUAGE } from "../language.js";
import { NO_READER } from "../screens/words.js";

const LONG_SIDE = 2400;
// With no word from the server for this long, the keypad is quicker.
const SILENCE_MS = 30_000;

/** Its message is a sentence for the player. */
export class Refusal extends Error {}

/** The photo as a small upright JPEG, without its EXIF place and time. @type {(file: File) => Promise<Shot>} */
export async function shrunk(file) {
  const unreadable = new Refusal(
    _("This phone cannot open that file as a photo, so take another."),
  );
  const image = new Image();
  image.src = URL.createObjectURL(file);
  await image
    .decode()
    .catch(() => Promise.reject(unreadable))
    .finally(() => URL.revokeObjectURL(image.src));
  const scale = Math.min(1, LONG_SIDE / Math.max(image.width, image.height));
  const [width, height] = [image.width, image.height].map((side) => Math.ceil(side * scale));
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  const pen = canvas.getContext("2d");
  if (pen)
    Object.assign(pen, { imageSmoothingQuality: "high" }).drawImage(image, 0, 0, width, height);
  /** @type {Blob | null} */
  const blob = await new Promise((done) => canvas.toBlob(done, "image/jpeg", 0.88));
  if (!blob) throw unreadable;
  return { blob, url: URL.createObjectURL(blob), width, height };
}

/**
 * This uses XMLHttpRequest, since `fetch` does not report an upload's progress.
 * @type {(path: string, photo: Blob, signal: AbortSignal, onProgress: (share: number) => void) => Promise<Reading>}
 */
export const askToRead = (path, photo, signal, onProgress) =>
  new Promise((resolve, reject) => {
    const request = new XMLHttpRequest();
    const stop = () => request.abort();
    let silence = setTimeout(stop, SILENCE_MS);
    signal.addEventListener("abort", stop);
    request.upload.onprogress = ({ loaded, total }) => {
      clearTimeout(silence);
      silence = setTimeout(stop, SILENCE_MS);
      onProgress(loaded / total);
    };
    request.onloadend = () => {
      clearTimeout(silence);
      // A proxy's error page is not an answer.
      const answer = request.getResponseHeader("Golf-Release") && request.response;
      if (!answer) reject(new Refusal(request.status === 413 ? TOO_LARGE_FOR_PROXY : NO_READER));
      else if (answer.error || answer.advice) reject(new Refusal(answer.error ?? answer.advice));
      else resolve(answer);
    };
    request.open("POST", path);
    request.setRequestHeader("Golf-Language", LANGUAGE);
    request.responseType = "json";
    request.send(photo);
  });

const TOO_LARGE_FOR_PROXY = _("This server’s proxy lets no photo through, so tap the cards in.");
