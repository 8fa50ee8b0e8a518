// Starts the arcade.

import { canvas, setStage } from "./elements.js";
import { hasShareSheet } from "./files.js";
import "./gamepads.js";
import "./keyboard.js";
import { download, firstScreenIsReadable, phrasesAddress } from "./languages.js";
import { load, send, sendInput, siteHasRooms } from "./launcher.js";
import { measureWindow } from "./picture.js";
import "./pointer.js";
import "./safekeeping.js";
import "./screen-reader.js";
import "./socket.js";
import "./sound.js";
import { loadStorage } from "./storage.js";
import { tab } from "./tabs.js";

/** Milliseconds for which the first screen waits for its phrases and glyphs. */
const PATIENCE = 4000;

document.body.dataset.hasStarted = "true";

const tellVisibility = () => sendInput({ visible: !document.hidden });
document.addEventListener("visibilitychange", tellVisibility);
addEventListener("focus", () => sendInput({ focused: true }));
addEventListener("blur", () => sendInput({ focused: false }));

function followLink() {
  if (!location.hash) return;
  sendInput({ link: location.href });
  // Reloading then offers the game that is under way, and does not start the link's again.
  // A link that holds a file stays, since the address may be the player's only copy.
  if (/^#(play|daily|room)/i.test(location.hash))
    history.replaceState(null, "", location.pathname + location.search);
}

async function start() {
  // The browser's language comes first too, since a new player is named in it.
  const tags = [...new Set(["en", document.documentElement.lang])];
  const [isLoaded, ...phrases] = await Promise.all([load(), ...tags.map(phrasesAddress).map(download)]);
  if (!isLoaded) return;
  if (!phrases[0]) return setStage("unreachable");
  for (const [index, tag] of tags.entries()) if (phrases[index]) send({ phrases: tag }, phrases[index]);
  await loadStorage();
  send({
    start: {
      tab,
      locales: navigator.languages,
      canFillScreen: Boolean(document.fullscreenEnabled),
      isTouch: matchMedia("(pointer: coarse)").matches,
      hasShareSheet,
      address: location.origin + location.pathname,
      siteHasRooms,
      window: measureWindow(),
    },
  });
  send("frame");
  tellVisibility();
  await Promise.race([firstScreenIsReadable(), new Promise((resolve) => setTimeout(resolve, PATIENCE))]);
  if (document.body.dataset.stage === "loading") setStage("running");
  canvas.focus();
  followLink();
  addEventListener("hashchange", followLink);
  // Both are missing outside a secure context, and may be refused in a frame.
  await Promise.allSettled([
    navigator.keyboard?.getLayoutMap().then((layout) => sendInput({ layout: [...layout] })),
    navigator.serviceWorker?.register("service-worker.js"),
  ]);
}

start();
