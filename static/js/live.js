// Knowing when to look: from the event stream, or by polling where there is none.

/**
 * @param {string} url
 * @param {(revision?: number) => void} look
 */
export function watch(url, look) {
  /** @type {EventSource | undefined} */
  let stream;
  let heard = 0;
  let opened = 0;

  function open() {
    stream?.close();
    // A browser allows six connections a host, and iOS kills hidden streams without a word.
    if (document.hidden) return;
    opened = Date.now();
    stream = new EventSource(url);
    stream.onmessage = ({ data }) => {
      heard = Date.now();
      look(Number(data));
    };
    stream.addEventListener("ping", stream.onmessage);
    stream.onerror = () => {
      stream?.close();
      heard = 0;
      look();
    };
    // Only secure pages have a wake lock, and it is lost whenever the page is hidden.
    navigator.wakeLock?.request("screen").catch(() => {});
  }

  setInterval(() => {
    // The server pings every 50 seconds.
    if (document.hidden || Date.now() - heard < 55000) return;
    look();
    if (Date.now() - opened > 5000) open();
  }, 2000);

  for (const event of ["pageshow", "visibilitychange", "online", "offline"]) {
    addEventListener(event, () => {
      heard = 0;
      open();
    });
  }
  addEventListener("pagehide", () => stream?.close());
}
