// Wraps the QR libraries, the clipboard and the share sheet, which all answer later or not at all.
// `words` are in war/web/sheets/share.py.
(() => {
  "use strict";

  // Past this, a code is too dense for a camera across a room.
  const LONGEST_IN_A_CODE = 1800;

  async function copy(field, status, words) {
    try {
      await navigator.clipboard.writeText(field.value);
      status.textContent = words.copied;
    } catch {
      field.select();
      status.textContent = document.execCommand("copy") ? words.copied : words.selected;
    }
  }

  async function send(title, field, status, words) {
    try {
      await navigator.share({ title, url: field.value });
    } catch (error) {
      if (error.name !== "AbortError") await copy(field, status, words);
    }
  }

  async function drawCode(box, link, words) {
    box.dataset.link = link;
    const library = await import("./vendor/uqr.js").catch(() => null);
    if (box.dataset.link !== link) return;
    if (!library) {
      box.textContent = words.notLoaded;
    } else if (link.length > LONGEST_IN_A_CODE) {
      box.textContent = words.tooLong;
    } else {
      box.innerHTML = library.renderSVG(link, { border: 4 });
      const code = box.firstElementChild;
      code.setAttribute("role", "img");
      code.setAttribute("aria-label", words.code);
      code.setAttribute("shape-rendering", "crispEdges");
    }
  }

  window.warShare = { copy, send, drawCode };
})();
