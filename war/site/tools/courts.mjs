// Writes the twelve court figures as SVG files. The package has them as React components.
// Usage: node courts.mjs NODE_MODULES IN OUT
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";

const [packages, , output] = process.argv.slice(2);
const FRAME = { x: -82.4, y: -130.4, width: 164.8, height: 260.8 };
const CAMEL_CASE_IN_SVG = new Set(["viewBox", "preserveAspectRatio"]);

// Just enough of React to turn a component into a tree of plain objects.
const STAND_INS = `
  const _extends = Object.assign;
  const React = {
    createElement: (tag, props, ...children) =>
      ({ tag, props: props ?? {}, children: children.filter(Boolean) }),
  };`;
const source = readFileSync(join(packages, "@letele/playing-cards/dist/index.esm.js"), "utf8");
const module = STAND_INS + source.replace(/^import .*$/gm, "");
const cards = await import(`data:text/javascript,${encodeURIComponent(module)}`);

function attribute([name, value]) {
  if (name === "xlinkHref") return ` href="${value}"`;
  const dashed = name.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);
  return ` ${CAMEL_CASE_IN_SVG.has(name) ? name : dashed}="${value}"`;
}

function markup({ tag, props, children }) {
  const attributes = Object.entries(props).map(attribute).join("");
  return `<${tag}${attributes}>${children.map(markup).join("")}</${tag}>`;
}

// The figure's layers fill the frame exactly. The card, its indices and its pips do not.
const isFigure = ({ tag, props }) => tag === "defs" || props.width === FRAME.width;

for (const rank of "JQK") {
  for (const suit of "SHDC") {
    const children = cards[suit + rank.toLowerCase()]({}).children.filter(isFigure);
    const props = {
      xmlns: "http://www.w3.org/2000/svg",
      viewBox: Object.values(FRAME).join(" "),
      width: FRAME.width,
      height: FRAME.height,
    };
    writeFileSync(join(output, `${rank}${suit}.svg`), markup({ tag: "svg", props, children }));
  }
}
