// Wraps idiomorph, which changes the page into some markup and so keeps its focus and scroll.
// It also makes the elements that draw themselves: a QR code, and the camera that reads one.
(() => {
  "use strict";

  const isTyped = (node) => node.matches?.("textarea, input:not([type=checkbox], [type=radio])");

  function beforeNodeMorphed(old, wanted) {
    // Half-typed text stays until the markup gives its field another value.
    const isBeingTyped = window.event?.type === "input" && window.event.target === old;
    if (isTyped(old) && old.defaultValue !== wanted.defaultValue) {
      const { value } = old;
      old.defaultValue = wanted.defaultValue;
      if (!isBeingTyped && value !== wanted.defaultValue) old.value = wanted.defaultValue;
    }
    if (!old.localName?.startsWith("war-")) return true;
    for (const { name, value } of wanted.attributes) {
      if (old.getAttribute(name) !== value) old.setAttribute(name, value);
    }
    return false;
  }

  const beforeAttributeUpdated = (name, element) =>
    !(name === "value" && isTyped(element)) && !(name === "open" && element.localName === "details");

  window.warPatch = (element, markup) => {
    Idiomorph.morph(element, markup, { morphStyle: "innerHTML", callbacks: { beforeNodeMorphed, beforeAttributeUpdated } });
  };

  customElements.define("war-code", class extends HTMLElement {
    static observedAttributes = ["data-link"];

    async attributeChangedCallback(_, __, link) {
      const library = await import("../vendor/uqr.js").catch(() => null);
      if (this.dataset.link !== link) return;
      if (!library) {
        this.textContent = this.dataset.failure;
        return;
      }
      this.innerHTML = library.renderSVG(link, { border: 4 });
      const code = this.firstElementChild;
      code.setAttribute("role", "img");
      code.setAttribute("aria-label", this.dataset.label);
      code.setAttribute("shape-rendering", "crispEdges");
    }
  });

  // It reports as a field does, with the name "state" or "code". The camera is on while it is on the page.
  customElements.define("war-camera", class extends HTMLElement {
    static observedAttributes = ["data-facing"];
    type = "camera";

    attributeChangedCallback(_, before) { if (before) this.follow(); }
    connectedCallback() { this.follow(); }
    disconnectedCallback() { this.follow(); }

    async follow() {
      const reader = await import("./scan.js").catch(() => null);
      const report = (name, value) => {
        this.dataset.name = name;
        this.value = value;
        this.dispatchEvent(new Event("input", { bubbles: true }));
      };
      this.stop?.();
      this.stop = this.isConnected ? reader?.scan(this, this.dataset.facing, report) : null;
      if (!reader) report("state", "missing");
    }
  });
})();
