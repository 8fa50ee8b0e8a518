// Says so if the other scripts cannot run. It is no module, so that old browsers run it too.

// Modules have started by the time the page has loaded.
addEventListener("load", () => {
  if (document.body.dataset.hasStarted) return;
  // A browser that has this function understands all of them, so one must have failed to arrive.
  document.body.dataset.stage = "structuredClone" in window ? "unreachable" : "unsupported";
});

/** The page's notices in the language that `locale` asks for, as the launcher would choose it. */
function noticesFor(/** @type {string} */ locale) {
  for (const subtags = locale.toLowerCase().split("-"); subtags.length; subtags.pop()) {
    const found = document.querySelectorAll(`[data-locales~="${subtags.join("-")}"]`);
    if (found.length) return found;
  }
  return undefined;
}

const wanted = navigator.languages.concat("en").map(noticesFor).find(Boolean);
for (const notice of wanted || []) {
  notice.removeAttribute("hidden");
  document.documentElement.lang = notice.getAttribute("lang") || "en";
}
