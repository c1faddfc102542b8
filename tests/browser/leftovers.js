// Lists the English and the clipped text on the screen of a page in the pseudo-language.
// `allowed` is a regular expression for what rightly stays in Latin letters.
(allowed) => {
  const found = new Set();
  const dialog = [...document.querySelectorAll("dialog[open]")].pop();
  const screen = dialog ?? document.body;
  const describe = (e) => `${e.localName}${e.className?.length ? `.${e.classList[0]}` : ""} in #${e.closest("[id]")?.id}`;
  const isShown = (e) => e.checkVisibility({ visibilityProperty: true, opacityProperty: true });

  function checkLanguage(text, where) {
    const rest = (text ?? "").replace(new RegExp(allowed, "g"), "");
    if (/[A-Za-z]{2}|(^|\s)[aI]\s|[^\x00-\x7f\P{L}][a-z]|[a-z][^\x00-\x7f\P{L}]/u.test(rest)) {
      found.add(`English in ${where}: ${text.trim().slice(0, 90)}`);
    }
  }

  /** The nearest box that cuts the text off, where no scrolling could show it. */
  function clipperOf(node) {
    const range = new Range();
    range.selectNodeContents(node);
    const text = range.getBoundingClientRect();
    // A line's box is taller than its letters.
    const slack = parseFloat(getComputedStyle(node.parentElement).fontSize) * 0.4;
    const across = (box) => text.left < box.left - 1.5 || text.right > box.right + 1.5;
    const down = (box) => text.top < box.top - slack || text.bottom > box.bottom + slack;
    let [scrollsAcross, scrollsDown] = [false, false];
    for (let e = node.parentElement; e !== document.body; e = e.parentElement) {
      const style = getComputedStyle(e);
      const box = e.getBoundingClientRect();
      if (style.display === "contents") continue;
      if (box.width <= 1 || style.clipPath === "inset(50%)") return null; // For screen readers only.
      // A dialog's body is meant to scroll down, and never sideways.
      scrollsAcross ||= /auto|scroll/.test(style.overflowX) && !e.matches("dialog, .sheet-body, .trouble");
      scrollsDown ||= /auto|scroll/.test(style.overflowY);
      const holds = style.overflow !== "visible" || e.matches("button");
      if (holds && ((!scrollsAcross && across(box)) || (!scrollsDown && down(box)))) return describe(e);
    }
    const view = new DOMRect(0, 0, innerWidth, innerHeight);
    return (!scrollsAcross && across(view)) || (!scrollsDown && down(view)) ? "the window" : null;
  }

  checkLanguage(document.title, "the title");
  for (const said of window.heardSpeech?.splice(0) ?? []) checkLanguage(said, "speech");
  for (const e of [screen, ...screen.querySelectorAll("*")]) {
    if (e.closest("script, style, noscript, textarea, [translate=no]")) continue;
    const visible = e.matches("option, optgroup, title") ? e.closest("select, svg") : e;
    if (!isShown(visible)) continue;
    for (const name of ["aria-label", "aria-description", "aria-valuetext", "title", "alt", "placeholder", "label"]) {
      checkLanguage(e.getAttribute(name), `${name} of ${describe(e)}`);
    }
    for (const side of ["::before", "::after"]) {
      checkLanguage(getComputedStyle(e, side).content.match(/^"(.*)"/)?.[1], `${side} of ${describe(e)}`);
    }
    for (const node of e.childNodes) {
      if (node.nodeType !== Node.TEXT_NODE || !/\p{L}/u.test(node.data)) continue;
      checkLanguage(node.data, describe(e));
      const clipper = visible === e && !e.closest("[data-card]") && clipperOf(node);
      if (clipper) found.add(`Clipped by ${clipper}: ${node.data.trim().slice(0, 60)}`);
    }
  }
  return [...found];
}
