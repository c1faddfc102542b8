// PyScript's `interpreter`, on the page and in workers: Pyodide with the cut-down standard library
// and the game on its path. The build moves this file into runtime/ and defines RUNTIME above it.

const inSite = (path) => new URL(`../${path}`, import.meta.url).href;
const STDLIB_URL = inSite(RUNTIME.downloads.stdlib);
const WASM_URL = inSite(RUNTIME.downloads.wasm);
const CATALOGUE = "/lib/catalogue.bin";
const fetchAfresh = (name) => fetch(inSite(RUNTIME.downloads[name]));

export const version = RUNTIME.pyodide.split("-").pop();

avoidStackSwitching();
letWorkersPassForIOS();
const restoreIndexedDB = standInForIndexedDB();
let starting;

/** Start Python, once. The page calls this ahead of PyScript, with the downloads it has begun. */
export function startPython(download = fetchAfresh, catalogue = undefined) {
  starting ??= load(download, catalogue);
  return starting;
}

/** Add the part of the game that the page starts without. */
export async function addExtras(response) {
  addArchive(await starting, "extras", await inflate(response));
}

/** What PyScript calls. */
export async function loadPyodide({ stdout, stderr }) {
  restoreIndexedDB();
  const isWorker = !globalThis.document;
  const [pyodide] = await Promise.all([startPython(), isWorker && fetchAfresh("extras").then(addExtras)]);
  pyodide.setStdout({ batched: stdout });
  pyodide.setStderr({ batched: stderr });
  return pyodide;
}

function addArchive(pyodide, name, bytes) {
  const path = `/lib/${name}.zip`;
  pyodide.FS.writeFile(path, new Uint8Array(bytes));
  pyodide.pyimport("sitecustomize").importer.add(path);
  pyodide.FS.unlink(path);
}

async function load(download, catalogue) {
  const files = Promise.all([
    download("wasm").then(compile),
    download("stdlib").then(inflate),
  ]).then(([wasm, stdlib]) => ({ wasm, stdlib }), failToRead);
  const [pyodide, game, words] = await Promise.all([
    startPyodide(files),
    download("game").then(inflate).catch(failToRead),
    catalogue,
    files,
    globalThis.document && openSaves(),
  ]);
  pyodide._api.on_fatal = () => globalThis.warBoot?.died();
  addArchive(pyodide, "game", game);
  if (words) pyodide.FS.writeFile(CATALOGUE, words);
  // What is loaded so far stays for good, so no collection need ever look at it.
  pyodide.pyimport("gc").freeze();
  pyodide.pyimport("gc").enable();
  return pyodide;
}

async function openSaves() {
  const { ready } = await import(inSite("static/storage.js")).catch(failToRead);
  await ready;
}

/** Pyodide sets itself up while its files are still arriving. */
async function startPyodide(files) {
  const [loader, { default: createPyodideModule }] = await Promise.all([
    import(inSite(`${RUNTIME.pyodide}/pyodide.mjs`)),
    import(inSite(`${RUNTIME.pyodide}/pyodide.asm.mjs`)),
  ]).catch(failToRead);
  return withFilesAtHand(files, () =>
    loader.loadPyodide({
      createPyodideModule,
      indexURL: inSite(RUNTIME.pyodide),
      stdLibURL: STDLIB_URL,
      lockFileContents: { info: RUNTIME.lockInfo, packages: {} },
    }),
  );
}

function failToRead(cause) {
  const trouble = cause instanceof WebAssembly.CompileError ? "webassembly" : "download";
  throw Object.assign(new Error("Python's files could not be read", { cause }), { trouble });
}

function compile(response) {
  // Compiling while downloading needs the right content type, which some hosts do not send.
  const type = "application/wasm";
  if (response.headers.get("Content-Type") === type) return WebAssembly.compileStreaming(response);
  const relabelled = new Response(response.body, { headers: { "Content-Type": type } });
  return WebAssembly.compileStreaming(relabelled);
}

function inflate(response) {
  return new Response(response.body.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
}

// Pyodide has no option for files that are already here, and it hangs if its WebAssembly cannot
// start. So while it loads, the two functions that it would get them with are stood in for.
async function withFilesAtHand(files, start) {
  const { fetch } = globalThis;
  const { instantiateStreaming } = WebAssembly;
  const pyodide = await new Promise((resolve, reject) => {
    // After a failure the stand-ins stay and keep Pyodide waiting, or it would add errors of its own.
    const giveUp = (error) => new Promise(() => reject(error));
    const arrived = files.catch(giveUp);
    globalThis.fetch = async (url, options) => {
      if (`${url}` === STDLIB_URL) return new Response((await arrived).stdlib);
      return `${url}` === WASM_URL ? new Response() : fetch(url, options);
    };
    WebAssembly.instantiateStreaming = async (_, imports) => {
      const { wasm: module } = await arrived;
      return { module, instance: await WebAssembly.instantiate(module, imports).catch(giveUp) };
    };
    start().then(resolve, reject);
  });
  globalThis.fetch = fetch;
  WebAssembly.instantiateStreaming = instantiateStreaming;
  return pyodide;
}

// About one launch of Chromium in a hundred runs a heap profiler, which reads past the end of a
// switched stack (JSPI) and kills the tab. Pyodide switches stacks only if it finds this feature.
function avoidStackSwitching() {
  delete WebAssembly.Suspending;
}

// Pyodide keeps iOS away from wasm-gc, which crashes it. It tells an iPad from a Mac by its touch
// points, which a worker cannot see. So in Safari's workers, every Mac counts as an iPad.
function letWorkersPassForIOS() {
  if ("maxTouchPoints" in navigator || /Chrome\/|Firefox\//.test(navigator.userAgent)) return;
  navigator.maxTouchPoints = 5;
}

// Between importing this module and calling loadPyodide, PyScript opens a database of cached
// packages, and gives up if storage is blocked. There are no packages, so it gets an empty one.
function standInForIndexedDB() {
  const answerWith = (result) => {
    const request = { result };
    queueMicrotask(() => request.onsuccess({ target: request }));
    return request;
  };
  const store = { getAllKeys: () => answerWith([]) };
  const database = { transaction: () => ({ objectStore: () => store }), close() {} };
  const real = Object.getOwnPropertyDescriptor(globalThis, "indexedDB");
  const openSecondCopy = (name) => real.get.call(globalThis).open(name);
  const standIn = { open: (name) => (name.startsWith("war:") ? openSecondCopy(name) : answerWith(database)) };
  Object.defineProperty(globalThis, "indexedDB", { value: standIn, configurable: true });
  return () => {
    delete globalThis.indexedDB;
    if (real) Object.defineProperty(globalThis, "indexedDB", real);
  };
}
