// The page's side of offline play and installing: window.warOffline. It has no words of its own;
// Python reads it, and hears a "war-offline" event on window whenever it changes.
(() => {
  "use strict";

  const root = document.documentElement;
  const release = document.querySelector('meta[name="war-release"]')?.content;
  const scope = new URL("./", location.href);
  const workers = serviceWorkers();
  const followed = new WeakSet();
  let installPrompt;

  const offline = (window.warOffline = {
    state: workers ? "saving" : "unsupported",
    updateReady: false,
    canInstall: false,
    // Only Apple's phones and tablets have both touch and this property.
    needsHomeScreenHint: navigator.standalone === false && navigator.maxTouchPoints > 0,

    /** Reload, on the newest release that has been downloaded. */
    async applyUpdate() {
      const waiting = (await ownRegistration())?.waiting;
      if (!waiting) return location.reload();
      waiting.addEventListener("statechange", () => {
        if (waiting.state !== "activating") location.reload();
      });
      waiting.postMessage({ type: "take-over" });
    },

    /** Show the browser's own offer to install. It can be shown once. */
    install() {
      installPrompt?.prompt();
      installPrompt = undefined;
      change({ canInstall: false });
    },
  });
  root.dataset.offline = offline.state;

  function serviceWorkers() {
    try {
      return release && location.protocol !== "file:" && window.caches && navigator.serviceWorker;
    } catch {
      return undefined; // With storage blocked, even looking is an error.
    }
  }

  async function ownRegistration() {
    const found = workers ? await workers.getRegistration().catch(() => undefined) : undefined;
    return found?.scope === scope.href ? found : undefined;
  }

  function change(news) {
    if (Object.entries(news).every(([name, value]) => offline[name] === value)) return;
    Object.assign(offline, news);
    root.dataset.offline = offline.state;
    dispatchEvent(new Event("war-offline"));
  }

  /** Put the large downloads where the service worker will look before it fetches anything. */
  async function keepDownloads() {
    const cache = await caches.open(`war:${scope.pathname}:${release}`);
    for (const [url, response] of window.warBoot.responses) {
      if (!(await cache.match(url))) await cache.put(url, response);
    }
  }

  /** Tell the service worker which release this page is; it answers with what it has. */
  function greet(worker) {
    worker.postMessage({ type: "hello", release });
  }

  function onAnswer({ data }) {
    if (data?.type === "mending") change({ state: "saving" });
    if (data?.type !== "status") return;
    change({ state: data.complete ? "ready" : "failed" });
    if (data.release !== release) change({ updateReady: true });
  }

  function follow(registration, worker) {
    if (!worker) return;
    const onState = () => {
      if (worker.state === "activated") greet(worker);
      else if (worker.state === "redundant" && !registration.active) change({ state: "failed" });
      else if (worker.state === "installed" && registration.active) change({ updateReady: true });
    };
    if (!followed.has(worker)) worker.addEventListener("statechange", onState);
    followed.add(worker);
    onState();
  }

  async function save() {
    try {
      await window.warBoot.extras;
      await keepDownloads();
      // Registering again with no network would fail, and is not needed.
      const known = await ownRegistration();
      if (!known?.active) change({ state: "saving" });
      const registration = known?.active ? known : await workers.register("sw.js");
      if (!registration) return change({ state: "unsupported" });
      registration.onupdatefound = () => follow(registration, registration.installing);
      for (const stage of ["installing", "waiting", "active"]) {
        follow(registration, registration[stage]);
      }
      if (registration === known) registration.update().catch(() => {});
    } catch (error) {
      change({ state: error.name === "SecurityError" ? "unsupported" : "failed" });
    } finally {
      window.warBoot.responses.clear();
    }
  }

  // An installed app may stay open for weeks, and any page on this host can delete its caches.
  function onReturn() {
    if (!document.hidden && offline.state !== "saving") save();
  }

  // Firefox would put the question to the child, and clears a site only when the disk is full.
  function askToBeKept() {
    if (!navigator.userAgent.includes("Firefox/")) navigator.storage?.persist?.().catch(() => {});
  }

  function onReady() {
    if (!workers) return window.warBoot.responses.clear();
    workers.onmessage = onAnswer;
    for (const type of ["online", "focus", "visibilitychange"]) addEventListener(type, onReturn);
    const pressed = new Promise((resolve) => {
      for (const type of ["click", "keydown"]) addEventListener(type, resolve, { once: true });
    });
    pressed.then(askToBeKept);
    save();
  }

  addEventListener("beforeinstallprompt", (event) => {
    event.preventDefault();
    installPrompt = event;
    change({ canInstall: true });
  });
  addEventListener("appinstalled", () => change({ canInstall: false }));

  // Saving waits for the game, so that it never competes with starting.
  new MutationObserver((_, observer) => {
    observer.disconnect();
    onReady();
  }).observe(root, { attributeFilter: ["data-ready"] });
})();
