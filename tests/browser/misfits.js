// Lists whatever on the table is clipped, covered, overflowing or too small to touch.
() => {
  const faults = [], page = document.documentElement;
  const name = (e) => e.id || e.getAttribute("aria-label") || e.className;
  const shown = (selector) => [...document.querySelectorAll(selector)].filter(
    (e) => e.checkVisibility({ visibilityProperty: true }) && e.getBoundingClientRect().width > 1);
  const outside = (a, b) => a.left < b.left - 1.5 || a.top < b.top - 1.5
    || a.right > b.right + 1.5 || a.bottom > b.bottom + 1.5;
  if (page.scrollWidth > innerWidth || page.scrollHeight > innerHeight) faults.push("it scrolls");
  const things = shown(`.showing .card, .stake .card, .pile, .name, .count, .note, .total,
    #app button:not(.pick), #app select, #app input, #words, #advice, #ribbon, .counter-rows,
    #title, #heading p, #lead, #set-aside`);
  const boxes = things.map((e) => e.getBoundingClientRect());
  things.forEach((thing, i) => {
    const box = boxes[i], seat = thing.closest(".seat");
    if (outside(box, new DOMRect(0, 0, innerWidth, innerHeight))) faults.push(`${name(thing)} is clipped`);
    if (seat && outside(box, seat.getBoundingClientRect())) faults.push(`${name(thing)} leaves its seat`);
    if (thing.matches("button, p") && thing.scrollWidth > thing.clientWidth + 2) faults.push(`${name(thing)} overflows`);
    if (thing.matches("button, select, input") && Math.min(box.width, box.height) < 43.5) faults.push(`${name(thing)} is small`);
    boxes.slice(0, i).forEach((other, j) => {
      const across = Math.min(box.right, other.right) - Math.max(box.left, other.left);
      const down = Math.min(box.bottom, other.bottom) - Math.max(box.top, other.top);
      if (Math.min(across, down) > 3) faults.push(`${name(thing)} covers ${name(things[j])}`);
    });
  });
  return faults;
}
