import assert from "node:assert/strict";
import { test } from "node:test";
import { useBrowser } from "./arcade.js";
import { engine, eventually } from "./browser.js";

const visit = useBrowser();
const chromiumOnly = { skip: engine !== "chromium" };

/** @param {import("./arcade.js").Arcade} arcade */
const message = (arcade) =>
  arcade.browser.run(
    () => [...document.querySelectorAll("main p")].find((it) => it.clientHeight)?.textContent ?? "",
  );

test("no key of a game is left to the browser, and a hidden page pauses", async (t) => {
  const arcade = await visit(t);
  await arcade.open("#play/tetris/marathon");
  await arcade.browser.run(() =>
    addEventListener("keydown", (event) => {
      document.title += event.defaultPrevented ? "" : ` ${event.code}`;
    }),
  );
  await arcade.browser.press("Space Left Right Down Up Tab Backspace /");
  assert.equal(await arcade.browser.run(() => document.title), "Gridcade");
  await arcade.browser.run(() => {
    Object.defineProperty(document, "hidden", { value: true, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
    Reflect.deleteProperty(document, "hidden");
    document.dispatchEvent(new Event("visibilitychange"));
  });
  await arcade.hears(/Paused/);
});

test(
  "a name is typed with an input method, and its glyphs are fetched only then",
  chromiumOnly,
  async (t) => {
    const arcade = await visit(t);
    const { browser, site } = arcade;
    const hasGlyphs = () => [...site.sent.keys()].some((path) => path.startsWith("glyphs"));
    await arcade.open();
    await arcade.click(/^Players/, /Rename/);
    await browser.press("Z o x Backspace");
    await arcade.hears(/\bZo\./);
    assert(!hasGlyphs());
    await browser.devTools("Input.imeSetComposition", { text: "long", selectionStart: 4, selectionEnd: 4 });
    await arcade.hears(/Zolong/);
    await browser.devTools("Input.insertText", { text: "龙" });
    await browser.press("Enter");
    await arcade.hears(/Players.*Zo龙/);
    await eventually(hasGlyphs, () => "the glyphs");
  },
);

test("a language is fetched once it is chosen, and is then there offline", chromiumOnly, async (t) => {
  const arcade = await visit(t);
  const { browser, site } = arcade;
  const languages = () => [...site.sent.keys()].flatMap((path) => /([^/]+)\.txt$/.exec(path)?.[1] ?? []);
  await arcade.open();
  await browser.run(() => navigator.serviceWorker.ready.then(() => {}));
  assert.deepEqual(languages(), ["en"]);
  await arcade.click(/^Settings/, /^Language/, /^Deutsch/);
  await arcade.hears(/Einstellungen/);
  assert.deepEqual(languages(), ["en", "de"]);
  assert.equal(await browser.run(() => document.documentElement.lang), "de");

  await eventually(
    () => browser.run(() => caches.match(new URL("de.txt", document.scripts[0].src)).then(Boolean)),
    () => "the copy for playing offline",
  );
  site.isReachable = false;
  await arcade.open();
  await arcade.click(/^Einstellungen/, /^Sprache/, /^Español/);
  await arcade.hears(/Sprache konnte nicht geladen werden/);
  assert.equal(await browser.run(() => document.documentElement.lang), "de");
});

test("a gamepad works the menus", async (t) => {
  const arcade = await visit(t);
  await arcade.open();
  await arcade.browser.run(() => {
    const pad = { index: 0, mapping: "standard", buttons: [{ pressed: true }], axes: [0, 0] };
    Object.assign(navigator, { getGamepads: () => [null, pad] });
    dispatchEvent(new Event("gamepadconnected"));
  });
  await arcade.hears(/^Tetris.*Marathon/);
});

test("an update waits for the next visit, and then works offline", chromiumOnly, async (t) => {
  const arcade = await visit(t);
  const { browser, site } = arcade;
  const build = () => browser.run(() => document.scripts[0].src.split("/").at(-2) ?? "");
  await arcade.open("#play/tetris/marathon");
  await browser.run(() => navigator.serviceWorker.ready.then(() => {}));
  await arcade.playUntilSaved();
  const [old, read, left] = [await build(), site.read, await arcade.pause()];

  site.read = async (path) => {
    assert(!path.includes(old));
    const bytes = await read(path.replace("build-new", old));
    return path.includes("/") || path.endsWith(".png")
      ? bytes
      : Buffer.from(String(bytes).replaceAll(old, "build-new"));
  };
  await browser.run(async () => {
    const hasChanged = new Promise((done) =>
      navigator.serviceWorker.addEventListener("controllerchange", done),
    );
    await (await navigator.serviceWorker.ready).update();
    await hasChanged;
  });
  assert.deepEqual(await arcade.pause(), left);
  assert.equal(await build(), old);

  site.isReachable = false;
  await arcade.open();
  assert.equal(await build(), "build-new");
  await arcade.target(/^Continue/);
});

test("the page can be installed", chromiumOnly, async (t) => {
  const arcade = await visit(t);
  await arcade.open();
  const { installabilityErrors } = await arcade.browser.devTools("Page.getInstallabilityErrors");
  assert.deepEqual(installabilityErrors, []);
});

test("a page that cannot start says why", async (t) => {
  const arcade = await visit(t);
  const { read } = arcade.site;
  /** @type {[string, () => Promise<Buffer>, RegExp][]} */
  const faults = [
    [".wasm", async () => Buffer.from("\0asm of a later version"), /cannot run Gridcade/],
    [".wasm", () => Promise.reject(), /could not be downloaded/],
    ["en.txt", () => Promise.reject(), /could not be downloaded/],
    ["sound.js", () => Promise.reject(), /could not be downloaded/],
  ];
  for (const [ending, answer, expected] of faults) {
    arcade.site.read = (path) => (path.endsWith(ending) ? answer() : read(path));
    await arcade.browser.visit(arcade.site.address());
    await eventually(
      async () => expected.test(await message(arcade)),
      () => String(expected),
    );
  }
});
