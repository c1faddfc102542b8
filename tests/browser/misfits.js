// Lists whatever on the table is clipped, covered, overflowing or too small to touch.
() => {
  const faults = [], page = document.documentElement;
  const name = (e) => e.id || e.getAttribute("aria-label") || e.className;
  const shown = (selector) => [...document.querySelectorAll(selector)].filter(
    (e) => e.checkVisibility({ visibilityProperty: true }) && e.getBoundingClientRect().width > 1);
  const outside = (a, b) => a.left < b.left - 1.5 || a.top < b.top - 1.5
    || a.right > b.right + 1.5 || a.bottom > b.bottom + 1.5;
  // Cards in the pot or a hand overlap on purpose, and a thief or a stamp lies on what it is about.
  const belongTogether = (a, b) => [a, b].every((e) => e.matches(".stake .card, #pot-count")) || [a, b].every((e) => e.matches(".held"))
    || ([a, b].some((e) => e.matches("[data-mark=thief], .stamp, .crown")) && a.closest(".seat") === b.closest(".seat"))
    || (a.closest(".plate") && a.closest(".plate") === b.closest(".plate"));
  if (page.scrollWidth > innerWidth || page.scrollHeight > innerHeight) faults.push("it scrolls");
  const things = shown(`.showing .card, .stake .card, .pile, .name, .count, .note, .stamp, .crown, .total, [data-controls=ending] .notice, #pot-count, .star-meter,
    #app button:not(.pick, #spread, #notices *), #app select, #app input, #words, #advice, #ribbon,
    #beats, #title, #round-words, #lead, #track, #clock-time, .party > :not(.choices, .is-choice), #problem, .earned > *, .to-practise li`);
  const boxes = things.map((e) => e.getBoundingClientRect());
  things.forEach((thing, i) => {
    const box = boxes[i];
    if (outside(box, new DOMRect(0, 0, innerWidth, innerHeight))) faults.push(`${name(thing)} is clipped`);
    if (thing.matches("button:not(#adults), p, .stamp") && thing.scrollWidth > thing.clientWidth + 2) faults.push(`${name(thing)} overflows`);
    if (thing.matches("button, select, input") && Math.min(box.width, box.height) < 43.5) faults.push(`${name(thing)} is small`);
    boxes.slice(0, i).forEach((other, j) => {
      const across = Math.min(box.right, other.right) - Math.max(box.left, other.left);
      const down = Math.min(box.bottom, other.bottom) - Math.max(box.top, other.top);
      if (Math.min(across, down) > 4 && !belongTogether(thing, things[j])) faults.push(`${name(thing)} covers ${name(things[j])}`);
    });
  });
  for (const panel of shown(".counter-rows, .notice")) {
    if (outside(panel.getBoundingClientRect(), new DOMRect(0, 0, innerWidth, innerHeight))) faults.push(`${name(panel)} is clipped`);
  }
  return faults;
}
