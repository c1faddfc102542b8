// The site's keys in localStorage, with a second copy in IndexedDB: window.warStorage. Any project
// on the same host can call localStorage.clear(), and the saves are then put back from the copy.
//
// Each write and removal is copied straight after its press, and the two are compared at each
// start. If the mark war-copied:SCOPE is there, the copy is made to match, and the start does not
// wait. If not, the missing keys are put back, the rest are copied, and the mark is set. Keys that
// find no room are read from the copy.

const SCOPE = location.pathname.replace(/[^/]*$/, "").replace(/:/g, "%3A");
const SITE = `war:${SCOPE}:`;
// While this key exists, localStorage has not been cleared, so what it lacks was removed on purpose.
const MARK = `war-copied:${SCOPE}`;
const STORE = "saves";
const PATIENCE_MS = 5000;
const BURST_MS = 250;

const uncopied = new Map();
// What has changed since a sync asked for the copy, and so is newer than its answer.
const meanwhile = new Map();
const heard = new Set();
// What the copy holds and a full localStorage would not take back.
let withoutRoom = new Map();
let database;
let syncsRunning = 0;
let isCopyDue = false;
let isInStep = false;
let wasMarked = false;
let isRestoring = false;
let burst;

const isOurs = (key) => key.startsWith(SITE);
const isMarked = () => localStorage.getItem(MARK) !== null;
const storedKeys = () => Object.keys(localStorage).filter(isOurs);
const withPatience = (work) => Promise.race([work, new Promise((done) => setTimeout(done, PATIENCE_MS))]);
const resultOf = (request) => new Promise((resolve, reject) => {
  request.onsuccess = () => resolve(request.result);
  request.onerror = () => reject(request.error);
});

async function open() {
  const request = indexedDB.open(SITE);
  request.onupgradeneeded = () => request.result.createObjectStore(STORE);
  const opened = await resultOf(request);
  opened.onclose = opened.onversionchange = () => {
    opened.close();
    database = undefined;
    isInStep = false;
  };
  return opened;
}

/** Runs `change` on the copy in one transaction, and resolves to whether that was stored. */
async function changeCopy(change) {
  try {
    const transaction = (await (database ??= open())).transaction(STORE, "readwrite");
    const ended = new Promise((resolve) => {
      transaction.oncomplete = () => resolve(true);
      transaction.onabort = () => resolve(false);
    });
    await change(transaction.objectStore(STORE));
    // Once it is committed, closing the page cannot take it back.
    transaction.commit();
    if (await ended) return true;
  } catch {
    // Storage is blocked or full. The game saves as far as localStorage lets it.
  }
  isInStep = false;
  return false;
}

function copyChanges() {
  if (!uncopied.size) return;
  const changes = [...uncopied];
  uncopied.clear();
  changeCopy((store) => {
    for (const [key, value] of changes) {
      if (value === null) store.delete(key);
      else store.put(value, key);
    }
  });
}

/** Puts back what localStorage lacks, and returns those keys. */
function restore(copy) {
  const missing = [...copy.keys()].filter((key) => localStorage.getItem(key) === null);
  withoutRoom = new Map(missing.map((key) => [key, copy.get(key)]));
  try {
    for (const key of missing) {
      localStorage.setItem(key, copy.get(key));
      withoutRoom.delete(key);
    }
    if (storedKeys().length) localStorage.setItem(MARK, "");
  } catch {
    // With no mark, the next sync tries the rest again.
  }
  return missing;
}

/** Brings the two into step. Resolves to the keys that it put back in localStorage. */
async function bringIntoStep() {
  let restored = [];
  copyChanges();
  await changeCopy(async (store) => {
    const [keys, values] = await Promise.all([store.getAllKeys(), store.getAll()].map(resultOf));
    const copy = new Map(keys.map((key, place) => [key, values[place]]));
    for (const [key, value] of meanwhile) {
      if (value === null) copy.delete(key);
      else copy.set(key, value);
    }
    if (isMarked()) withoutRoom.clear();
    else restored = restore(copy);
    wasMarked = isMarked();
    for (const key of storedKeys()) {
      const value = localStorage.getItem(key);
      if (copy.get(key) !== value) store.put(value, key);
    }
    for (const key of keys) {
      if (localStorage.getItem(key) === null && !withoutRoom.has(key)) store.delete(key);
    }
    isInStep = true;
  });
  return restored.filter((key) => !withoutRoom.has(key));
}

async function sync() {
  if (syncsRunning++ === 0) meanwhile.clear();
  const restored = await bringIntoStep();
  syncsRunning--;
  if (restored.length) announce(restored);
  return restored;
}

function note(key, value) {
  uncopied.set(key, value);
  withoutRoom.delete(key);
  if (syncsRunning) meanwhile.set(key, value);
}

function noteOwn(key, value) {
  note(key, value);
  if (isCopyDue) return;
  isCopyDue = true;
  queueMicrotask(() => {
    isCopyDue = false;
    if (isInStep && wasMarked) copyChanges();
    else sync();
  });
}

/** Tells the page once for a whole burst of changes: an import in another tab makes thousands. */
function announce(keys) {
  for (const key of keys) heard.add(key);
  burst ??= setTimeout(() => {
    const detail = [...heard].join("\n");
    heard.clear();
    burst = undefined;
    copyChanges();
    dispatchEvent(new CustomEvent("war-storage", { detail }));
  }, BURST_MS);
}

function restoreIfCleared() {
  const hasLostMark = wasMarked && !isMarked();
  wasMarked = isMarked();
  if (!hasLostMark) return;
  isRestoring = true;
  withPatience(sync()).then(() => {
    isRestoring = false;
    announce([]);
  });
}

/** Until the saves are back, a missing value must not be taken for an empty one and written over. */
function wholeStorage() {
  restoreIfCleared();
  if (isRestoring) throw new Error("The saves are being restored.");
  return localStorage;
}

function hear({ key, newValue, storageArea }) {
  if (storageArea !== localStorage) return;
  const isSave = key !== null && isOurs(key);
  // The other tab may run a release that keeps no copy. Its event may also be older than the value.
  if (isSave) note(key, isMarked() ? localStorage.getItem(key) : newValue);
  restoreIfCleared();
  if (withoutRoom.size && newValue === null && !syncsRunning) sync();
  announce(isSave ? [key] : []);
}

async function start() {
  try {
    wasMarked = isMarked();
  } catch {
    return; // Storage is blocked, and Python will say so.
  }
  addEventListener("storage", hear);
  addEventListener("pageshow", restoreIfCleared);
  const isWhole = wasMarked;
  const synced = sync();
  if (isWhole) return;
  const restored = (await withPatience(synced)) ?? [];
  // The page chose its language, digits and colours without them.
  if (restored.some((key) => key.includes(":setting:"))) location.reload();
}

window.warStorage = {
  get: (key) => wholeStorage().getItem(key) ?? withoutRoom.get(key),
  set(key, value) {
    wholeStorage().setItem(key, value);
    noteOwn(key, value);
  },
  remove(key) {
    wholeStorage().removeItem(key);
    noteOwn(key, null);
  },
  /** As JSON: a teacher has thousands, and one string crosses into Python far faster than each alone. */
  keys: () => JSON.stringify([...Object.keys(wholeStorage()), ...withoutRoom.keys()]),
  /** For Delete everything. If the copy cannot be reached, the mark stays, so that it is not restored. */
  async deleteCopy() {
    withoutRoom.clear();
    isInStep = false;
    const deleting = changeCopy((store) => store.clear());
    try {
      localStorage.setItem(MARK, "");
      if (!(await deleting) || storedKeys().length) return;
      localStorage.removeItem(MARK);
      wasMarked = false;
    } catch {
      // localStorage is blocked or full, which does not stop the copy from being deleted.
    }
  },
};

/** Resolves when the saves can be read. */
export const ready = start();
