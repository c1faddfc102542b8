// Draws each SVG file as a PNG of the size that it states.
// Usage: node pictures.mjs NODE_MODULES IN OUT
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

const [packages, input, output] = process.argv.slice(2);
const library = join(packages, "@resvg/resvg-wasm");
const { initWasm, Resvg } = await import(pathToFileURL(join(library, "index.mjs")));
await initWasm(readFileSync(join(library, "index_bg.wasm")));

for (const name of readdirSync(input)) {
  const picture = new Resvg(readFileSync(join(input, name), "utf8")).render();
  writeFileSync(join(output, name.replace(/\.svg$/, ".png")), picture.asPng());
}
