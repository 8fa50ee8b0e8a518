// Keeps IndexedDB and the launcher's copy of the files in step. `src/platform/web/storage` is the other side.
//
// The store `chunks` has each file in pieces of 32 KiB, by name and index, with the revision that wrote
// them. A file's last chunk is never full. The store `log` names the files that each revision changed.

/** @import { Bytes, StorageEvent } from "./protocol" */
/** @typedef {{ name: string, index: number, revision: number, bytes: Bytes }} Chunk */
/** @typedef {{ revision: number, names: string[] }} LogEntry */
import { hasStopped } from "./elements.js";
import { on, send, state } from "./launcher.js";
import { announceTab, tab, watchTab, withdrawTab } from "./tabs.js";

const FORMAT_VERSION = 1;
/** A tab that has missed more transactions than this reads everything again. */
const LOG_LENGTH = 1000;
/** Milliseconds between tries while saving fails. */
const RETRY = 3000;

const otherTabs = new BroadcastChannel("gridcade");
/** The files that the database is known to have. @type {Set<string>} */
const known = new Set();
/** The last transaction that the launcher's copy includes. */
let revision = 0;
/** @type {IDBDatabase | undefined} */
let database;
/** What the launcher is writing. @type {((store: IDBObjectStore) => void)[]} */
let writes = [];
/** @type {Set<string>} */
const written = new Set();
let [isLoaded, isSyncing, hasNews, hasSaved, isFailing] = [false, false, false, false, false];

/** @type {(event: StorageEvent, bytes?: Bytes) => void} */
const tell = (event, bytes) => send({ storage: event }, bytes);
/** @type {(name: string, first?: number) => IDBKeyRange} */
const chunksOf = (name, first = 0) => IDBKeyRange.bound([name, first], [name, Infinity]);

/** @type {<T>(request: IDBRequest<T>) => Promise<T>} */
const result = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

async function connect() {
  const request = indexedDB.open("gridcade", FORMAT_VERSION);
  request.onupgradeneeded = () => {
    request.result.createObjectStore("chunks", { keyPath: ["name", "index"] });
    request.result.createObjectStore("log", { keyPath: "revision" });
  };
  const connection = await result(request);
  connection.onversionchange = connection.onclose = () => {
    connection.close();
    database = undefined;
  };
  return connection;
}

/** Reads what other tabs have written since `revision`. @param {IDBTransaction} transaction */
async function readNews(transaction) {
  const store = transaction.objectStore("chunks");
  /** @type {LogEntry[]} */
  const log = await result(transaction.objectStore("log").getAll(IDBKeyRange.lowerBound(revision)));
  const isComplete = log[0]?.revision === revision;
  const names = new Set(isComplete ? log.slice(1).flatMap((entry) => entry.names) : known);
  const ranges = isComplete ? [...names].map((name) => chunksOf(name)) : [null];
  /** @type {Chunk[][]} */
  const found = await Promise.all(ranges.map((range) => result(store.getAll(range))));
  return { names, chunks: found.flat(), latest: log.at(-1)?.revision ?? 0 };
}

/**
 * Gives the launcher the files that `chunks` make up, the oldest first. Any other of `names` is gone.
 * @param {Set<string>} names
 * @param {Chunk[]} chunks
 */
function deliver(names, chunks) {
  /** @type {Chunk[][]} */
  const files = [];
  for (const chunk of chunks) {
    if (chunk.index === 0) files.push([]);
    files.at(-1)?.push(chunk);
  }
  files.sort((one, other) => one[one.length - 1].revision - other[other.length - 1].revision);
  for (const parts of files) {
    const { name, bytes: first } = parts[0];
    const bytes = new Uint8Array(parts.reduce((sum, part) => sum + part.bytes.length, 0));
    for (const part of parts) bytes.set(part.bytes, part.index * first.length);
    tell({ found: name }, bytes);
    names.delete(name);
    known.add(name);
  }
  for (const name of names) {
    tell({ gone: name });
    known.delete(name);
  }
  const tabs = files.map(([{ name }]) => name).filter((name) => name.startsWith("tabs/"));
  const watch = (/** @type {string} */ other) => watchTab(other, () => tell({ tabClosed: other }));
  return Promise.all(tabs.map((name) => watch(name.slice("tabs/".length))));
}

on("cut", ([name, first]) => {
  written.add(name);
  writes.push((store) => store.delete(chunksOf(name, first)));
});
on("put", ([name, index], view) => {
  /** It stays missing if there is no memory for the copy. @type {Bytes | undefined} */
  let bytes;
  writes.push((store) => {
    if (!bytes) throw new RangeError(`${name} was not copied.`);
    store.put({ name, index, revision: revision + 1, bytes });
  });
  bytes = view.slice();
  known.add(name);
});

/** Writes the launcher's changes. Returns whether there were any. @param {IDBTransaction} transaction */
function writeChanges(transaction) {
  written.clear();
  /** @type {typeof writes} */
  const steps = [];
  writes = steps;
  tell("save");
  writes = [];
  if (!steps.length) return false;
  for (const step of steps) step(transaction.objectStore("chunks"));
  const log = transaction.objectStore("log");
  log.put({ revision: revision + 1, names: [...written] });
  log.delete(IDBKeyRange.upperBound(revision - LOG_LENGTH));
  return true;
}

/** One transaction, which no other tab's overlaps. */
async function exchange() {
  announceTab();
  database ??= await connect();
  const transaction = database.transaction(["chunks", "log"], "readwrite");
  /** @type {Promise<Event>} */
  const ended = new Promise((resolve) => {
    transaction.oncomplete = transaction.onabort = resolve;
  });
  const { names, chunks, latest } = await readNews(transaction);
  if (state.isStorageBusy) {
    hasNews = true;
    return;
  }
  // Another tab has taken this one for closed, and may have played its game on since.
  const own = `tabs/${tab}`;
  if (hasSaved && names.has(own) && !chunks.some((chunk) => chunk.name === own)) {
    isFailing = false;
    location.reload();
    return new Promise(() => {});
  }
  const tabsChecked = deliver(names, chunks);
  revision = latest;
  if (!isLoaded) return tabsChecked;
  let hasWritten;
  try {
    hasWritten = writeChanges(transaction);
  } catch (error) {
    transaction.abort();
    throw error;
  }
  if ((await ended).type === "abort") throw transaction.error;
  tell("saved");
  isFailing = false;
  if (!hasWritten) return;
  hasSaved = true;
  revision++;
  otherTabs.postMessage(revision);
}

/** @type {(ms: number) => Promise<undefined>} */
const sleep = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

/** Tries twice, since a phone breaks the connection of a tab in the background. */
function exchangeOrReconnect() {
  return exchange().catch(() => {
    database?.close();
    database = undefined;
    return exchange();
  });
}

/** @param {unknown} error */
function tellFailure(error) {
  isFailing = true;
  tell({ failed: error instanceof DOMException && error.name === "QuotaExceededError" });
  return sleep(RETRY);
}

async function sync() {
  if (isSyncing) return;
  isSyncing = true;
  while ((hasNews || state.hasUnsavedChanges) && !state.isStorageBusy && !hasStopped()) {
    hasNews = false;
    // A copy that began empty is never written, since it would replace settings that it has not seen.
    await (isLoaded ? exchangeOrReconnect().catch(tellFailure) : tellFailure(null));
  }
  isSyncing = false;
}

/** Gives the launcher all that is stored, and from then on saves what it changes. */
export async function loadStorage() {
  isSyncing = true;
  const listen = () => {
    hasNews = true;
    sync();
  };
  otherTabs.onmessage = listen;
  // A frozen tab may have missed the messages.
  document.addEventListener("visibilitychange", listen);
  await exchangeOrReconnect().then(() => {
    isLoaded = true;
  }, console.warn);
  isSyncing = false;
  on("state", () => queueMicrotask(sync));
}

addEventListener("beforeunload", (event) => isFailing && isLoaded && event.preventDefault());
for (const type of ["error", "unhandledrejection"])
  addEventListener(type, () => hasStopped() && withdrawTab());
