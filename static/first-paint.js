// Shows, before Python starts, the game that the address will open: the one that was last played,
// as war/table/screens/first_paint.py described it, or on a first visit the offer of the animals.
(() => {
  "use strict";

  const root = document.documentElement;
  const { keyOf } = window.warLanguage;
  const isBare = /^([?#]lang=[^&]*)?$/i.test(location.search + location.hash);
  const slot = (history.state?.bookmark ?? history.state ?? "").split(" ")[0];
  let last;

  function add(parent, tag, className, style = "") {
    const element = parent.appendChild(document.createElement(tag));
    Object.assign(element, { className, style });
    return element;
  }

  function paint() {
    const find = (selector) => document.querySelector(selector);
    root.removeAttribute("data-returning");
    if (!last || find("#seats").dataset.seats) return;
    const model = find('[data-seat="1"]').cloneNode(true);
    const face = find("#animals .character");
    document.title = find("#title").textContent = last.title;
    find("#title").toggleAttribute("data-long", last.isLong);
    Object.assign(find("#app").dataset, last.app);
    find("#mat").style = last.mat;
    find("#seats").replaceChildren(...last.seats.map(({ character, name, plate, deck, isHere }, number) => {
      const seat = model.cloneNode(true);
      find("#lead").style.setProperty(`--reach-${number}`, (number + 1) / last.seats.length);
      Object.assign(seat.dataset, { seat: number }, isHere && { intent: "flip" });
      seat.firstElementChild.style = deck;
      seat.querySelector(".plate")?.remove();
      const place = add(seat, "div", "plate", plate);
      add(place, "div", "face-now").appendChild(face.cloneNode(true)).firstChild
        .setAttribute("href", `static/art/characters.svg#${character}-calm`);
      add(place, "span", "name").textContent = name;
      return seat;
    }));
  }

  try {
    const kept = JSON.parse(localStorage.getItem(keyOf("first-paint")));
    // A reload opens the tab's own game, and any other link a game of its own.
    if (kept?.seats.length && (slot ? slot === kept.slot : isBare)) last = kept;
    const hasPlayed = Object.keys(localStorage).some((key) => key.startsWith(keyOf("game:")));
    root.toggleAttribute("data-offer", isBare && !hasPlayed && !kept);
  } catch {
    root.toggleAttribute("data-offer", isBare); // Storage is blocked or damaged: Python will say so.
  }
  root.toggleAttribute("data-returning", Boolean(last));
  addEventListener("DOMContentLoaded", paint);
  addEventListener("war-language", paint);
})();
