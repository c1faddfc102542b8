// Paints the table in the saved colours before Python starts. docs/saves.md states the keys.
(() => {
  "use strict";

  const root = document.documentElement;
  const prefersDark = matchMedia("(prefers-color-scheme: dark)");
  let theme;

  function saved(name) {
    const scope = new URL(".", location.href).pathname.replaceAll(":", "%3A");
    try {
      const value = JSON.parse(localStorage.getItem(`war:${scope}:1:setting:${name}`));
      return typeof value === "string" ? value : "";
    } catch {
      return ""; // Storage is blocked, or the value is damaged: Python will say so.
    }
  }

  function showTheme() {
    root.dataset.theme = theme === "dark" || (theme !== "light" && prefersDark.matches) ? "dark" : "light";
  }

  function apply(chosenTheme, felt, back) {
    theme = chosenTheme;
    Object.assign(root.dataset, { felt, back });
    showTheme();
  }

  window.warLooks = { apply };
  prefersDark.addEventListener("change", showTheme);
  apply(saved("theme"), saved("felt"), saved("back"));
})();
