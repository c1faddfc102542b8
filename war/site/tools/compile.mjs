// Runs bytecode.py in the very Pyodide that the site ships, so that the bytecode matches it.
// Usage: node compile.mjs NODE_MODULES IN OUT
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

const [packages, input, output] = process.argv.slice(2);
const indexURL = join(packages, "pyodide");
const { loadPyodide } = await import(pathToFileURL(join(indexURL, "pyodide.mjs")));

const env = {
  PYTHONHASHSEED: "0", // This fixes the order of set constants, so equal sources give equal bytes.
  PYTHONNODEBUGRANGES: "1", // Tracebacks keep their line numbers, and lose only their columns.
};
const pyodide = await loadPyodide({ indexURL, env });
pyodide.FS.writeFile("sources.zip", readFileSync(join(input, "sources.zip")));
pyodide.runPython(readFileSync(new URL("bytecode.py", import.meta.url), "utf8"));
const problem = pyodide.globals.get("compile_archive")("sources.zip");
if (problem) {
  console.error(problem);
  process.exit(1);
}
for (const name of ["bytecode.zip", "imports.json"]) {
  writeFileSync(join(output, name), pyodide.FS.readFile(name));
}
