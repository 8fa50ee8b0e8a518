// Keeps a copy for playing offline.
//
// The page names a folder that has its build's hash in its name, and loads its code before it starts.
// So two versions never mix, and a new one changes nothing in a page that is open.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const scope = worker.registration.scope;
const address = (/** @type {string} */ file) => new URL(file, scope).href;

// `scripts/packaging/web` fills these in.
const BUILD = "@BUILD@";
const FILES = "@FILES@".split(" ").map(address);
/** The glyphs and the other languages. Each is kept only once a page has asked for it. */
const EXTRAS = "@EXTRAS@".split(" ").map(address);

/** A network that takes longer than this over the page counts as none. */
const PATIENCE = 3000;

const openCache = () => caches.open(`gridcade ${scope}`);

/** Some hosts serve no folder, and others send `index.html` on to it. */
async function fetchPage() {
  const folder = await fetch(scope, { cache: "no-cache" });
  return folder.ok ? folder : fetch(address("index.html"), { cache: "no-cache" });
}

async function install() {
  const cache = await openCache();
  const page = await fetchPage();
  if (!(await page.clone().text()).includes(BUILD)) throw new Error("The page is of another build.");
  // An update must not take a player's language away while they are offline.
  const name = (/** @type {string} */ url) => url.replace(/.*\//, "").replace(/^glyphs.*/, "glyphs");
  const kept = (await cache.keys()).map((request) => name(request.url));
  await cache.addAll([...FILES, ...EXTRAS.filter((url) => kept.includes(name(url)))]);
  // This one write decides which version plays offline.
  await cache.put(scope, page);
  await worker.skipWaiting();
}

async function activate() {
  const cache = await openCache();
  const wanted = [scope, ...FILES, ...EXTRAS];
  const old = (await cache.keys()).filter((request) => !wanted.includes(request.url));
  await Promise.all([worker.clients.claim(), ...old.map((request) => cache.delete(request))]);
}

/** The newest page, or else the one that was kept. */
async function page() {
  const kept = await (await openCache()).match(scope);
  const newest = fetchPage();
  if (!kept) return newest;
  const late = new Promise((resolve) => setTimeout(resolve, PATIENCE, kept));
  return Promise.race([newest.then((it) => (it.ok && !it.redirected ? it : kept)).catch(() => kept), late]);
}

/** @param {Request} request */
async function file(request) {
  const cache = await openCache();
  const kept = await cache.match(request, { ignoreVary: true });
  if (kept) return kept;
  const response = await fetch(request);
  if (response.ok) cache.put(request, response.clone()).catch(() => {});
  return response;
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("fetch", (event) => {
  const url = event.request.url.replace(/[?#].*/, "");
  if (url === scope || url === address("index.html")) event.respondWith(page());
  else if (FILES.includes(url) || EXTRAS.includes(url)) event.respondWith(file(event.request));
});
