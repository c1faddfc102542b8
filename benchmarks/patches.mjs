// Starts the Python in FOLDER as the page does, but with no page. For patches.py.
// Usage: node patches.mjs FOLDER
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

const indexURL = process.argv[2];
const read = (name) => readFileSync(join(indexURL, name));
const { loadPyodide } = await import(pathToFileURL(join(indexURL, "pyodide.mjs")));
const pyodide = await loadPyodide({ indexURL });

// PyScript's package asks for a page as it loads.
const config = { type: "py" };
Object.assign(globalThis, { document: {}, window: globalThis });
pyodide.registerJsModule("polyscript", { config, js_modules: {}, lazy_py_modules: {}, storage: {}, workers: {} });
pyodide.registerJsModule("_pyscript", { PyWorker: {}, js_import: {}, target: "" });
pyodide.FS.writeFile("/lib/game.zip", read("game.zip"));
pyodide.runPython(read("start.py").toString());
