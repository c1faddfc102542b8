// Runs before the page's own scripts. It lets one Python serve many visits: stop() undoes all that
// the game has done to the page, and start() imports the game afresh, as the page's entry does.
(() => {
  const isPython = (callback) => callback?.[Symbol.toStringTag] === "PyProxy";
  const held = new Set();
  const added = new Set();
  let life = new AbortController();
  let hasWorkers = false;
  let blank, builtIns;

  function intercept(owner, name, change) {
    owner[name] = new Proxy(owner[name], {
      apply: (real, self, values) => Reflect.apply(real, self, change(...values)),
      construct: (real, values) => Reflect.construct(real, change(...values)),
    });
  }

  function untilStopped(callback, ...rest) {
    const { signal } = life;
    const mortal = (...values) => signal.aborted || callback(...values);
    return [isPython(callback) ? mortal : callback, ...rest];
  }

  for (const name of ["setTimeout", "setInterval", "requestAnimationFrame", "requestIdleCallback",
    "ResizeObserver", "IntersectionObserver", "MutationObserver"]) intercept(window, name, untilStopped);
  intercept(EventTarget.prototype, "addEventListener", (type, listener, options) => {
    const given = typeof options === "object" ? options : { capture: options };
    return [type, listener, isPython(listener) ? { signal: life.signal, ...given } : options];
  });
  window.Worker = class extends Worker {
    constructor(...values) {
      super(...values);
      hasWorkers = true;
    }
  };

  // Each visit loads static/patch.js again, and an element can be defined only once.
  const define = customElements.define.bind(customElements);
  customElements.define = (name, kind) => customElements.get(name) ?? define(name, kind);

  // Every replay and ending would start this worker, and cost the next test its warm page.
  const { fetch } = window;
  window.fetch = (address, ...rest) =>
    `${address}`.endsWith("win_chance_worker.py") ? new Promise(() => {}) : fetch(address, ...rest);

  addEventListener("keydown", ({ code }) => held.add(code), true);
  addEventListener("keyup", ({ code }) => held.delete(code), true);
  addEventListener("mousedown", () => held.add("mouse"), true);
  addEventListener("mouseup", () => held.delete("mouse"), true);

  const membersOf = (owner) => Object.values(Object.getOwnPropertyDescriptors(owner));
  const functionsOf = (owners) => owners.filter((owner) => owner === Object(owner))
    .flatMap(membersOf).map(({ get, value }) => get ?? value).filter((each) => typeof each === "function");

  /** Every function that a test might have replaced with one of its own. */
  function listBuiltIns() {
    const globals = membersOf(window).map(({ value }) => value);
    return new Set(functionsOf([window, document, navigator, navigator.clipboard, navigator.storage,
      navigator.wakeLock, history, speechSynthesis, ...globals, ...globals.map((each) => each?.prototype)]));
  }

  // A script that the game loads later may add a global of its own, such as warSound.
  document.addEventListener("load", ({ target }) => {
    if (target.localName !== "script") return;
    const own = Object.keys(window).filter((name) => /^(war[A-Z]|Idiomorph)/.test(name)).map((name) => window[name]);
    for (const each of [...own, ...functionsOf([...own, ...own.map((each) => each?.prototype)])]) added.add(each);
  }, true);

  addEventListener("DOMContentLoaded", () => {
    const plan = document.getElementById("boot-plan");
    blank = plan && {
      page: document.documentElement.cloneNode(true),
      head: new Set(document.head.children),
      interpreter: `./${JSON.parse(plan.textContent).interpreter}`,
    };
  });
  addEventListener("py:done", () => (builtIns ??= listBuiltIns()), true);

  const python = async () => (await import(new URL(blank.interpreter, location))).startPython();

  function isAsBooted() {
    const now = listBuiltIns();
    const isSame = [...builtIns].every((each) => now.has(each))
      && [...now].every((each) => builtIns.has(each) || added.has(each));
    return isSame && !hasWorkers && !held.size && !document.querySelector("[data-trouble]");
  }

  function restorePage() {
    const root = document.documentElement;
    for (const { name } of [...root.attributes]) root.removeAttribute(name);
    for (const { name, value } of blank.page.attributes) root.setAttribute(name, value);
    for (const each of [...document.head.children]) if (!blank.head.has(each)) each.remove();
    document.title = blank.page.querySelector("title").textContent;
    document.body.replaceWith(blank.page.querySelector("body").cloneNode(true));
    root.dataset.offline = warOffline.state;
    delete root.dataset.returning;
  }

  window.warRestart = {
    /** Says whether the page is fit to serve another visit. */
    async stop() {
      if (!builtIns || !isAsBooted()) return false;
      life.abort();
      life = new AbortController();
      speechSynthesis.cancel();
      (await python()).runPython(`
import asyncio, sys
for task in asyncio.all_tasks():
    task.cancel()
for name in [name for name in sys.modules if name.partition(".")[0] == "war"]:
    del sys.modules[name]`);
      restorePage();
      delete window.pauseMs;
      localStorage.clear();
      await warStorage.deleteCopy();
      sessionStorage.clear();
      return true;
    },

    async start(url) {
      history.replaceState(null, "", url);
      (await python()).runPython(blank.page.querySelector('script[type="py"]').textContent);
    },
  };
})();
