// Fetches a language's phrases once it is chosen, and the glyphs of other scripts once they are missed.

/** @import { Event } from "./protocol" */
import { send, watch } from "./launcher.js";

/** Milliseconds between tries, while the network is away. */
const RETRY = 10_000;

/** The first try at each file. @type {Map<string, Promise<void>>} */
const tries = new Map();
/** The files whose last try failed. @type {Set<string>} */
const failed = new Set();

/** @param {string} tag */
export const phrasesAddress = (tag) => new URL(`${tag}.txt`, import.meta.url).href;

/** The file's bytes, or nothing if it cannot be had. @param {string} address */
export async function download(address) {
  try {
    const response = await fetch(address);
    return response.ok ? new Uint8Array(await response.arrayBuffer()) : undefined;
  } catch {
    return undefined;
  }
}

/** @type {(address: string, event: Event, failure?: Event) => Promise<void>} */
async function supply(address, event, failure) {
  const bytes = await download(address);
  failed.delete(address);
  if (bytes) return send(event, bytes);
  failed.add(address);
  if (failure) send(failure);
  setTimeout(supply, RETRY, address, event);
}

/**
 * Sends `event` with the file once it comes, and `failure` if it cannot be had now.
 * @type {(address: string, event: Event, failure?: Event) => void}
 */
function request(address, event, failure) {
  if (!tries.has(address)) tries.set(address, supply(address, event, failure));
  else if (failure && failed.has(address)) send(failure);
}

/** Waits for what the first screen needs. Its phrases may then turn out to need the glyphs. */
export async function firstScreenIsReadable() {
  await Promise.all(tries.values());
  send("frame");
  await Promise.all(tries.values());
}

watch("wantedLanguage", (tag) => {
  if (tag !== "en") request(phrasesAddress(tag), { phrases: tag }, "noPhrases");
});

watch("needsGlyphs", (isNeeded) => {
  if (isNeeded) request(document.body.dataset.glyphs ?? "", "glyphs");
});

// The service worker keeps only what has passed through it.
navigator.serviceWorker?.addEventListener("controllerchange", () => [...tries.keys()].map(download));
