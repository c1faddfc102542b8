// Makes the files that take time: a chart's PNG, and a workbook. war/web/devices/files.py saves them.
(() => {
  "use strict";

  const WIDTH = 1920;
  const HEIGHT = 1080;

  async function png(svg) {
    const image = new Image();
    image.src = `data:image/svg+xml,${encodeURIComponent(svg)}`;
    await image.decode();
    const canvas = Object.assign(document.createElement("canvas"), { width: WIDTH, height: HEIGHT });
    canvas.getContext("2d").drawImage(image, 0, 0, WIDTH, HEIGHT);
    return new Promise((resolve) => canvas.toBlob(resolve, "image/png"));
  }

  // Safari allows a copy only during the press, so the clipboard is given a promise.
  async function copyPng(svg) {
    await navigator.clipboard.write([new ClipboardItem({ "image/png": png(svg) })]);
  }

  function verbatim(text) {
    // The library looks text up in a plain object, and loses "constructor". It drops a NUL.
    if (text in {}) return `${text}\0`;
    // In a workbook, _x0041_ stands for "A", and _x005F_ for "_".
    return text.replace(/_(?=x[\da-f]{4}_)/gi, "_x005F_");
  }

  function typed(cell) {
    // As "@", text stays text even after somebody edits it. As "0", a long seed shows every digit.
    if (typeof cell === "string") return { value: verbatim(cell), format: "@" };
    if (Number.isInteger(cell)) return { value: cell, format: "0" };
    return cell?.day ? { value: new Date(cell.day), format: "yyyy-mm-dd" } : cell;
  }

  function startSheet({ name, headings, widths, rightToLeft }) {
    return {
      sheet: name,
      data: [headings.map((heading) => ({ ...typed(heading), fontWeight: "bold" }))],
      columns: widths.map((width) => ({ width })),
      stickyRowsCount: 1,
      rightToLeft,
    };
  }

  // `description` is a blob of the lines that war/files/workbook.py writes.
  async function workbook(description) {
    const sheets = [];
    for (const line of (await description.text()).trimEnd().split("\n")) {
      const entry = JSON.parse(line);
      if (Array.isArray(entry)) sheets.at(-1).data.push(entry.map(typed));
      else sheets.push(startSheet(entry));
    }
    return writeXlsxFile(sheets).toBlob();
  }

  window.warFiles = { png, copyPng, workbook };
})();
