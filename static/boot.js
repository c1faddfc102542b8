// Starts Python, shows how far that has got, remembers a press made meanwhile, and notices a
// failure. A classic script, because a page opened from file:// cannot load modules.
//
// It fetches the WebAssembly and stdlib.*.bin, and counts their bytes into #loading-bar. On a first
// visit game.*.bin is held back until they are nearly in. Meanwhile python.js sets Pyodide up and
// loads storage.js. A press on a [data-intent] control, or Space or Enter, waits for Python to
// collect it with warBoot.takePress().
(() => {
  "use strict";

  const STALLED_AFTER_MS = 20_000;
  const EXTRAS_PATIENCE_MS = 90_000;
  // About as many as arrive while a request is on its way.
  const LAST_BYTES = 200_000;
  const GZIP_MARK = 0x1f;
  const CONTROLS = "a[href], button, input, select, textarea, summary, dialog, [contenteditable]";

  const { show: showTrouble, canStart } = window.warTrouble;
  const language = window.warLanguage;
  const { say } = language;
  const root = document.documentElement;
  const byId = (id) => document.getElementById(id);
  const responses = new Map();
  let press = "";
  let animal = "";
  let hasStarted = false;
  let share = 0;
  let watchdog;
  let plan;

  window.warBoot = {
    /** The animal chosen and the last other press, each a line of an intent and its value.
     * From now on presses are Python's. */
    takePresses() {
      const presses = `${animal}\n${press}`;
      stopListening();
      return presses;
    },
    /** Called when the game's start() has returned without an exception. */
    started() {
      hasStarted = true;
      noteProgress();
    },
    /** Called when Python has died, and can show nothing itself. */
    died() {
      showTrouble(hasStarted ? "stopped" : "crash");
    },
    /** Fetches the rest of the game, and resolves to whether it came. So does `extras`. */
    loadExtras() {
      this.extras = downloadExtras().then(() => true, () => false);
      return this.extras;
    },
    /** Resolves to whether the host now has another release, and so none of this one's files. */
    isReplaced: () => isReplaced().catch(() => false),
    /** The large downloads by address, for offline.js to keep without fetching them again. */
    responses,
  };

  function remember(intent) {
    press = intent;
    root.toggleAttribute("data-waiting", intent !== "");
    showProgress();
  }

  function onClick(event) {
    const control = event.target.closest?.("[data-intent]");
    const intent = control && `${control.dataset.intent} ${control.dataset.value ?? ""}`;
    if (control?.parentNode.id === "animals") {
      animal = intent;
      for (const each of control.parentNode.children) each.setAttribute("aria-pressed", each === control);
    } else if (control) remember(intent);
  }

  function onKey(event) {
    if (root.hasAttribute("data-trouble")) return;
    if (event.key !== " " && event.key !== "Enter") return;
    if (event.altKey || event.ctrlKey || event.metaKey || event.target.closest?.(CONTROLS)) return;
    event.preventDefault();
    remember("flip ");
  }

  function stopListening() {
    removeEventListener("click", onClick);
    removeEventListener("keydown", onKey);
    animal = "";
    remember("");
  }

  const failAs = (cause) => (error) => {
    showTrouble(cause);
    throw error;
  };

  function showProgress() {
    const [bar, text] = [byId("loading-bar"), byId("loading-text")];
    if (!bar || !text || hasStarted) return;
    const digits = document.documentElement.matches(":lang(ar)[data-indic]") && "ar-u-nu-arab";
    const percent = Math.floor(share * 100);
    const loading = say("Loading… {percent}%").replace("{percent}", digits ? percent.toLocaleString(digits) : percent);
    const stage = share < 1 ? loading : say("Starting…");
    const words = press ? `${stage} ${say("Your press will play in a moment.")}` : stage;
    if (text.textContent === words) return;
    text.textContent = words;
    bar.value = share * bar.max;
  }

  /** A connection can stay open and send nothing, and that raises no error. */
  function noteProgress() {
    clearTimeout(watchdog);
    showTrouble("");
    showProgress();
    if (!hasStarted) watchdog = setTimeout(showTrouble, STALLED_AFTER_MS, "stalled");
  }

  /** Begin the large downloads. Returns each one's response, by name. */
  function beginDownloads(downloads) {
    const total = Object.values(downloads).reduce((sum, { size }) => sum + size, 0);
    let received = 0;
    // On a slow line the game would hold up Python. It can travel while Python starts instead.
    let beginGame;
    const gameMayBegin = new Promise((resolve) => (beginGame = resolve));
    const isSaved = performance.getEntriesByType("navigation")[0]?.workerStart > 0;
    if (isSaved) beginGame();

    async function count(response) {
      const reader = response.body.getReader();
      for (let part = await reader.read(); !part.done; part = await reader.read()) {
        received += part.value.length;
        share = received / total;
        if (received >= total - downloads.game.size - LAST_BYTES) beginGame();
        noteProgress();
      }
    }

    async function download(name, path) {
      if (name === "game") await gameMayBegin;
      const response = await fetch(path);
      if (!response.ok) throw new Error(`${path}: status ${response.status}`);
      responses.set(new URL(path, location.href).href, response.clone());
      count(response.clone()).catch(() => showTrouble("download"));
      return response;
    }

    const begin = ([name, { path }]) => [name, download(name, path).catch(failAs("download"))];
    return new Map(Object.entries(downloads).map(begin));
  }

  /** Its bytes, once the page has its words too. Without them the game goes on in English. */
  async function downloadCatalogue() {
    const { path } = language.all[root.lang];
    const bytes = path && fetch(path).then(async (response) => {
      const copy = response.clone();
      const whole = new Uint8Array(await response.arrayBuffer());
      // A host may answer for a missing file with a page of its own.
      if (!response.ok || whole[0] !== GZIP_MARK) throw new Error(`${path} is missing`);
      responses.set(new URL(path, location.href).href, copy);
      return whole;
    }).catch(language.giveUp);
    await new Promise(language.whenSettled);
    return language.hasFailed ? undefined : bytes;
  }

  async function downloadExtras() {
    const response = await fetch(plan.extras, { signal: AbortSignal.timeout(EXTRAS_PATIENCE_MS) });
    const copy = new Response(await response.clone().blob(), response);
    await (await import(`./${plan.interpreter}`)).addExtras(response);
    responses.set(new URL(plan.extras, location.href).href, copy);
  }

  async function isReplaced() {
    const releaseOf = (page) => page.querySelector('meta[name="war-release"]').content;
    const signal = AbortSignal.timeout(STALLED_AFTER_MS);
    const published = await (await fetch("./", { cache: "reload", signal })).text();
    return releaseOf(new DOMParser().parseFromString(published, "text/html")) !== releaseOf(document);
  }

  // PyScript would fetch every plugin for MicroPython, used or not, unless told otherwise for it too.
  function shareSettingsWithMicroPython() {
    const settings = document.createElement("mpy-config");
    settings.textContent = document.querySelector('script[type="py"]').getAttribute("config");
    document.head.append(settings);
  }

  async function start() {
    plan = JSON.parse(byId("boot-plan").textContent);
    noteProgress();
    const catalogue = downloadCatalogue();
    const downloads = beginDownloads(plan.downloads);
    shareSettingsWithMicroPython();
    const load = (path) => import(`./${path}`).catch(failAs("download"));
    const python = load(plan.interpreter).then(({ startPython }) =>
      startPython((name) => downloads.get(name), catalogue),
    );
    await Promise.all([python, load(plan.pyscript)]);
  }

  function onStartError(error) {
    console.error(error);
    showTrouble(error.trouble ?? "crash");
  }

  if (!canStart) return;
  addEventListener("DOMContentLoaded", showProgress);
  addEventListener("war-language", showProgress);
  addEventListener("click", onClick);
  addEventListener("keydown", onKey);
  // PyScript logs an exception in the entry script, and then reports that it is done.
  addEventListener("py:done", () => hasStarted || showTrouble("crash"), true);
  // Some of PyScript's own failures show in no other way.
  addEventListener("unhandledrejection", ({ reason }) => {
    if (!hasStarted && String(reason).includes("runtime/")) showTrouble("download");
  });
  start().catch(onStartError);
})();
