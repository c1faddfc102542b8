// Paints the table in the saved colours before Python starts.
(() => {
  "use strict";

  const { saved } = window.warLanguage;
  const root = document.documentElement;
  const prefersDark = matchMedia("(prefers-color-scheme: dark)");
  let theme;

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
  root.toggleAttribute("data-indic", saved("indic") === "on");
})();
