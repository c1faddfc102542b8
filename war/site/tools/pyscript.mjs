// Writes out PyScript's Python package, which it keeps as strings inside its JavaScript.
// Usage: node pyscript.mjs NODE_MODULES IN OUT
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

const [packages, , output] = process.argv.slice(2);
const library = join(packages, "@pyscript/core/src/stdlib/pyscript.js");
const { pyscript } = (await import(pathToFileURL(library))).default;

mkdirSync(join(output, "pyscript"));
for (const [name, source] of Object.entries(pyscript)) {
  writeFileSync(join(output, "pyscript", name), source);
}
