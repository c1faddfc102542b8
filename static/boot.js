// Starts Python, shows how far that has got, remembers a press made meanwhile, and explains a
// failure. A classic script, because a page opened from file:// cannot load modules.
(() => {
  "use strict";

  const TROUBLES = {
    file: [
      "This page needs a web server",
      "A browser cannot start the game from a file. Run “python3 scripts/play.py” in the " +
        "project’s folder, or put the built site on a web host.",
    ],
    unbuilt: [
      "The game has not been built yet",
      "This is the source code. Run “python3 scripts/play.py” to play, or publish the folder " +
        "that “war build” makes. On GitHub, set Pages to “GitHub Actions” and run the workflow.",
    ],
    browser: [
      "This browser cannot run the game",
      "The game needs WebAssembly, which is missing, switched off or too old here. " +
        "Update the browser, or try another one.",
    ],
    download: [
      "The game did not finish loading",
      "Part of it could not be downloaded. Check your connection, then try again.",
    ],
    crash: [
      "The game could not start",
      "Something went wrong while it was starting. Try again, or update the browser.",
    ],
  };
  const CONTROLS = "a[href], button, input, select, textarea, summary, dialog, [contenteditable]";

  const root = document.documentElement;
  const byId = (id) => document.getElementById(id);
  const parsed = new Promise((resolve) => addEventListener("DOMContentLoaded", resolve));
  const responses = new Map();
  let press = "";
  let hasStarted = false;

  window.warBoot = {
    /** The last intent pressed while loading, or "". From now on presses are Python's. */
    takePress() {
      const intent = press;
      stopListening();
      return intent;
    },
    /** Called when the game's start() has returned without an exception. */
    started() {
      hasStarted = true;
    },
    /** The large downloads by address, for offline.js to keep without fetching them again. */
    responses,
  };

  function remember(intent) {
    press = intent;
    root.toggleAttribute("data-waiting", intent !== "");
  }

  function onClick(event) {
    const control = event.target.closest?.("[data-intent]");
    if (control) remember(control.dataset.intent);
  }

  function onKey(event) {
    if (event.key !== " " && event.key !== "Enter") return;
    if (event.altKey || event.ctrlKey || event.metaKey || event.target.closest?.(CONTROLS)) return;
    event.preventDefault();
    remember("flip");
  }

  function stopListening() {
    removeEventListener("click", onClick);
    removeEventListener("keydown", onKey);
    remember("");
  }

  /** Say why the game cannot start. The first cause stands: the rest follow from it. */
  async function showTrouble(cause) {
    await parsed;
    if (root.hasAttribute("data-trouble")) return;
    stopListening();
    [byId("trouble-title").textContent, byId("trouble-text").textContent] = TROUBLES[cause];
    // A newer release may be the cure, if one is waiting.
    byId("trouble-retry").addEventListener("click", () => window.warOffline.applyUpdate());
    byId("loading").hidden = true;
    byId("trouble").hidden = false;
    root.dataset.trouble = cause;
  }

  const failAs = (cause) => (error) => {
    showTrouble(cause);
    throw error;
  };

  function showProgress(share) {
    const [bar, text] = [byId("loading-bar"), byId("loading-text")];
    if (!bar || !text) return;
    const words = share < 1 ? `Loading… ${Math.floor(share * 100)}%` : "Starting…";
    if (text.textContent === words) return;
    text.textContent = words;
    bar.value = share * bar.max;
  }

  /** Begin every large download at once. Returns each one's response, by name. */
  function beginDownloads(downloads) {
    const total = Object.values(downloads).reduce((sum, { size }) => sum + size, 0);
    let received = 0;

    async function count(response) {
      const reader = response.body.getReader();
      for (let part = await reader.read(); !part.done; part = await reader.read()) {
        received += part.value.length;
        showProgress(received / total);
      }
    }

    async function download(path) {
      const response = await fetch(path);
      if (!response.ok) throw new Error(`${path}: status ${response.status}`);
      responses.set(new URL(path, location.href).href, response.clone());
      count(response.clone()).catch(() => showTrouble("download"));
      return response;
    }

    parsed.then(() => showProgress(received / total));
    const begin = ([name, { path }]) => [name, download(path).catch(failAs("download"))];
    return new Map(Object.entries(downloads).map(begin));
  }

  // PyScript would fetch every plugin for MicroPython, used or not, unless told otherwise for it too.
  function shareSettingsWithMicroPython() {
    const settings = document.createElement("mpy-config");
    settings.textContent = document.querySelector('script[type="py"]').getAttribute("config");
    document.head.append(settings);
  }

  async function start(plan) {
    const downloads = beginDownloads(plan.downloads);
    shareSettingsWithMicroPython();
    const load = (path) => import(`./${path}`).catch(failAs("download"));
    const python = load(plan.interpreter).then(({ startPython }) =>
      startPython((name) => downloads.get(name)),
    );
    await Promise.all([python, load(plan.pyscript)]);
  }

  function onStartError(error) {
    console.error(error);
    showTrouble(error.trouble ?? "crash");
  }

  const plan = byId("boot-plan");
  if (location.protocol === "file:") {
    showTrouble("file");
  } else if (!plan) {
    showTrouble("unbuilt");
  } else if (!window.WebAssembly?.compileStreaming || !window.DecompressionStream) {
    showTrouble("browser");
  } else {
    addEventListener("click", onClick);
    addEventListener("keydown", onKey);
    // PyScript logs an exception in the entry script, and then reports that it is done.
    addEventListener("py:done", () => hasStarted || showTrouble("crash"), true);
    // Some of PyScript's own failures show in no other way.
    addEventListener("unhandledrejection", ({ reason }) => {
      if (!hasStarted && String(reason).includes("runtime/")) showTrouble("download");
    });
    start(JSON.parse(plan.textContent)).catch(onStartError);
  }
})();
