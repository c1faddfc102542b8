// Turns a chart's SVG into a PNG, for a file or the clipboard. Both answer later, or not at all.
// `words` are in war/web/chart_export.py.
(() => {
  "use strict";

  const WIDTH = 1920;
  const HEIGHT = 1080;

  async function asPng(svg) {
    const image = new Image();
    image.src = `data:image/svg+xml,${encodeURIComponent(svg)}`;
    await image.decode();
    const canvas = Object.assign(document.createElement("canvas"), { width: WIDTH, height: HEIGHT });
    canvas.getContext("2d").drawImage(image, 0, 0, WIDTH, HEIGHT);
    return new Promise((resolve) => canvas.toBlob(resolve, "image/png"));
  }

  const link = document.createElement("a");

  function save(file, name) {
    URL.revokeObjectURL(link.href);
    Object.assign(link, { href: URL.createObjectURL(file), download: name }).click();
  }

  const ways = {
    // Safari allows a copy only during the press, so the clipboard is given a promise.
    copy: (svg) => navigator.clipboard.write([new ClipboardItem({ "image/png": asPng(svg) })]),
    png: async (svg, name) => save(await asPng(svg), name),
    svg: (svg, name) => save(new Blob([svg], { type: "image/svg+xml" }), name),
  };

  window.warExportChart = async (kind, svg, name, status, words) => {
    status.textContent = "";
    try {
      await ways[kind](svg, name);
      status.textContent = words.done;
    } catch {
      status.textContent = words.failed;
    }
  };
})();
