// Wraps the QR library, the clipboard and the share sheet, which all answer later or not at all.
(() => {
  "use strict";

  // Past this, a code is too dense for a camera across a room.
  const LONGEST_IN_A_CODE = 1800;

  async function copy(field, status) {
    try {
      await navigator.clipboard.writeText(field.value);
      status.textContent = "Copied.";
    } catch {
      field.select();
      status.textContent = document.execCommand("copy") ? "Copied." : "Copy the selected link.";
    }
  }

  async function send(title, field, status) {
    try {
      await navigator.share({ title, url: field.value });
    } catch (error) {
      if (error.name !== "AbortError") await copy(field, status);
    }
  }

  async function drawCode(box, link) {
    box.dataset.link = link;
    const library = await import("./vendor/uqr.js").catch(() => null);
    if (box.dataset.link !== link) return;
    if (!library) {
      box.textContent = "The QR code could not be loaded. Copy the link instead.";
    } else if (link.length > LONGEST_IN_A_CODE) {
      box.textContent = "This link is too long for a QR code. Copy it instead.";
    } else {
      box.innerHTML = library.renderSVG(link, { border: 4 });
      const code = box.firstElementChild;
      code.setAttribute("role", "img");
      code.setAttribute("aria-label", "QR code of the link");
      code.setAttribute("shape-rendering", "crispEdges");
    }
  }

  window.warShare = { copy, send, drawCode };
})();
