// Compiles one TAG.po to messages.mo, and describes it in facts.json.
// Usage: node catalogue.mjs NODE_MODULES IN OUT
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { basename, join } from "node:path";
import { pathToFileURL } from "node:url";

const [packages, input, output] = process.argv.slice(2);
const library = createRequire(join(packages, "..", "package.json")).resolve("gettext-parser");
const { po, mo } = await import(pathToFileURL(library));

const isFinished = ({ msgstr, comments }) =>
  msgstr.every(Boolean) && !/\bfuzzy\b/.test(comments?.flag ?? "");

function describe(fileName) {
  const tag = basename(fileName, ".po").replaceAll("_", "-");
  if (!/^[a-z]{2,3}(-[a-z0-9]{2,8})*$/i.test(tag)) {
    throw new Error("its name must be a language’s code, as in es.po or pt_BR.po");
  }
  const locale = new Intl.Locale(tag);
  const [first, ...rest] = new Intl.DisplayNames([locale, "en"], { type: "language" }).of(tag);
  // Node 24 has a method where Node 20 has a property.
  const { direction } = locale.getTextInfo?.() ?? locale.textInfo;
  return { tag: `${locale}`, name: first.toLocaleUpperCase(locale) + rest.join(""), direction };
}

function compile(fileName) {
  const catalogue = po.parse(readFileSync(join(input, fileName)), { defaultCharset: "utf-8" });
  const messages = [];
  for (const context of Object.values(catalogue.translations)) {
    for (const [id, entry] of Object.entries(context).filter(([id]) => id)) {
      if (isFinished(entry)) messages.push([id, entry.msgid_plural ?? "", entry.msgstr]);
      else delete context[id];
    }
  }
  const plurals = catalogue.headers?.["Plural-Forms"];
  const headers = { "Content-Type": "text/plain; charset=utf-8" };
  if (plurals) headers["Plural-Forms"] = plurals;
  const compiled = mo.compile({ ...catalogue, charset: "utf-8", headers });
  writeFileSync(join(output, "messages.mo"), compiled);
  writeFileSync(join(output, "facts.json"), JSON.stringify({ ...describe(fileName), messages }));
}

const [fileName] = readdirSync(input);
try {
  compile(fileName);
} catch (error) {
  console.error(`${fileName}: ${error.message}`);
  process.exit(1);
}
