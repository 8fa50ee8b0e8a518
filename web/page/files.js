// What goes in and out: the clipboard, dropped and picked files, and downloads.

import { picker } from "./elements.js";
import { on, send, sendInput, state } from "./launcher.js";

/** Of any file but a backup, the launcher refuses far less than this. */
const MOST_BYTES = 64 << 20;
/** A backup is unpacked in memory. */
const MOST_BACKUP_BYTES = 256 << 20;

/** @param {File} file */
async function open(file) {
  const isBackup = /\.zip$/i.test(file.name);
  try {
    if (isBackup && file.size > MOST_BACKUP_BYTES) throw new RangeError("The backup is too large.");
    const bytes = await (isBackup ? file : file.slice(0, MOST_BYTES)).arrayBuffer();
    send({ file: [file.name, null] }, new Uint8Array(bytes));
  } catch (error) {
    send({ file: [file.name, error instanceof Error ? error.name : ""] });
  }
}

/** @param {DataTransfer | null} data */
function receive(data) {
  if (data?.files.length) open(data.files[0]);
  else if (data) sendInput({ pasted: data.getData("text/plain") });
}

addEventListener("dragover", (event) => event.preventDefault());
addEventListener("drop", (event) => {
  event.preventDefault();
  receive(event.dataTransfer);
});
addEventListener("paste", (event) => state.typing || receive(event.clipboardData));

on("pickFile", () => picker.click());
picker.addEventListener("change", () => {
  if (picker.files?.length) open(picker.files[0]);
  picker.value = "";
});

on("download", (name, bytes) => {
  const href = URL.createObjectURL(new Blob([bytes]));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  // Nothing says when the browser has finished with it.
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
});

/** Returns whether it worked. @param {string} text */
async function copy(text) {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    // Plain http has only the older way.
    const write = (/** @type {Event} */ event) => {
      if (event instanceof ClipboardEvent) event.clipboardData?.setData("text/plain", text);
      event.preventDefault();
    };
    // With nothing selected, Safari copies only if the first of these is cancelled.
    const types = ["beforecopy", "copy"];
    for (const type of types) addEventListener(type, write);
    const isCopied = document.execCommand("copy");
    for (const type of types) removeEventListener(type, write);
    if (!isCopied) send("notCopied");
    return isCopied;
  }
}

/** A desktop's share sheet seldom has the place that a player wants, so only a phone's is used. */
export const hasShareSheet = "share" in navigator && matchMedia("(pointer: coarse)").matches;

on("copy", copy);
on("share", async (text) => {
  if (!hasShareSheet) return copy(text);
  await navigator.share(/^https?:\S+$/.test(text) ? { url: text } : { text }).catch(async (error) => {
    // That error means that the player closed the sheet.
    if (error.name !== "AbortError" && (await copy(text))) send("copied");
  });
});
on("paste", async (words) => {
  // Where the page may not read the clipboard, the player can still paste into a box.
  const read = async () => navigator.clipboard.readText();
  const text = await read().catch(() => prompt(words));
  if (text !== null) sendInput({ pasted: text });
});
