// Paints the table in the saved colours and digits before Python starts.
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
  const player = saved("playing", "") || "first";
  const own = (name) => saved(`setting:${name}`, player === "first" ? "" : `of:${player}:`);
  apply(saved("theme"), own("felt"), own("back"));
  // What storage would not take comes with the reload, from war/web/devices/address.py.
  const unsaved = JSON.parse(history.state?.unsaved ?? "{}")["setting:indic"];
  root.toggleAttribute("data-indic", (unsaved ? JSON.parse(unsaved) : saved("indic")) === "on");
})();
