// Taps every control twice, on each screen that can be reached from a link, and lists what the
// second tap did that the first had not. `acted` is filled by the game: see test_double_taps.py.
async ({ link, depth, each, leftOut }) => {
  const settled = async () => {
    do await new Promise((resolve) => setTimeout(resolve));
    while (!document.querySelector("html[data-ready]") || document.querySelector("[data-step=press]"));
  };
  const top = () => [...document.querySelectorAll("dialog[open]")].at(-1);
  const screen = () => (top() ? `${top().id} ${top().dataset.page}` : `table ${link}`);
  const nameOf = ({ dataset }) => dataset.intent + (each ? ` ${dataset.value}` : "");
  const controls = () => [...(top() ?? document).querySelectorAll("button[data-intent]")]
    .filter((control) => control.checkVisibility() && !leftOut.includes(control.dataset.intent));
  const find = (name) => controls().find((control) => nameOf(control) === name);

  async function goTo(path) {
    history.pushState(null, "", `#${link}`);
    dispatchEvent(new PopStateEvent("popstate"));
    await settled();
    for (const name of path) {
      find(name)?.click();
      await settled();
    }
  }

  function tap(target, where) {
    const options = { bubbles: true, cancelable: true, pointerType: "touch", detail: 1, ...where };
    for (const type of ["pointerdown", "pointerup", "click"]) target.dispatchEvent(new PointerEvent(type, options));
  }

  const seen = (window.seen ??= new Set());
  const found = { taps: 0, landedElsewhere: 0, faults: [] };
  for (let paths = [[]], path; (path = paths.shift()); ) {
    await goTo(path);
    if (seen.has(screen())) continue;
    seen.add(screen());
    for (const name of new Set(controls().map(nameOf))) {
      await goTo(path);
      const control = find(name);
      if (!control) continue;
      control.scrollIntoView({ block: "nearest" });
      const { x, y, width, height } = control.getBoundingClientRect();
      const where = { clientX: x + width / 2, clientY: y + height / 2 };
      window.pauseMs = 3000;
      window.acted = [];
      tap(control, where);
      await settled();
      const first = window.acted.splice(0);
      if (top() && path.length < depth && !seen.has(screen())) paths.push([...path, name]);
      const under = document.elementFromPoint(where.clientX, where.clientY) ?? document.body;
      found.landedElsewhere += Boolean(under.closest("button") && under.closest("button") !== control);
      // However slow the machine, the second tap is dated just after the first.
      window.pauseMs = 600 - (performance.now() - window.lastTapAt);
      tap(under, where);
      found.taps += 1;
      const more = window.acted.filter((intent) => intent !== first[0]);
      if (more.length) found.faults.push(`${[...path, name].join(" > ")}, then ${more}`);
    }
  }
  return found;
}
