// The probes that smoothness.py puts in the page.
(() => {
  const FRAME_MS = 1000 / 60;
  const BUSY = `[data-step=press], [data-step=flip], [data-step=lay], [data-step=reveal],
    #app:not([data-step=war]) .held[aria-disabled]`;
  const find = (selector) => document.querySelector(selector);
  const nextFrame = () => new Promise(requestAnimationFrame);
  const nextEvent = (type) =>
    new Promise((resolve) => addEventListener(type, resolve, { capture: true, once: true }));
  // Asked for during a frame, this comes once that frame has been laid out and painted.
  const nextTask = () => scheduler.postTask(() => {}, { priority: "user-blocking" });
  const cardMotions = () =>
    document.getAnimations().filter((a) => !a.animationName && a.effect.target.matches(".card, .held"));

  // On a machine that stalls, the motion may be over before any frame has shown it.
  function hasMoved() {
    const motions = cardMotions();
    return !motions.length || motions.some((a) => a.effect.getComputedTiming().progress > 0);
  }

  async function framesUntil(isSo) {
    do await nextFrame();
    while (!isSo());
  }

  window.probes = {
    rounds: 0,

    /** Once the table is still, time the next click: from the browser's stamp on the input to the
     * end of the first frame that shows a card away from where it began, and to the end of the
     * first that has the whole step drawn in it. */
    async awaitPress() {
      await framesUntil(() => !find(BUSY) && !cardMotions().length);
      this.pressToMotion = nextEvent("click").then(async ({ trueTime }) => {
        await framesUntil(hasMoved);
        await nextTask();
        const moved = performance.now() - trueTime;
        if (find("[data-step=press]")) {
          await framesUntil(() => !find("[data-step=press]"));
          await nextTask();
        }
        return { moved, drawn: performance.now() - trueTime };
      });
    },

    /** The share of a 60 Hz screen's frames for which the page made none. */
    async droppedFrames(seconds) {
      const start = await nextFrame();
      let [made, now] = [0, start];
      for (; now - start < seconds * 1000; made++) now = await nextFrame();
      return Math.max(0, 1 - made / Math.round((now - start) / FRAME_MS));
    },

    async follow(link) {
      const heard = nextEvent("hashchange");
      location.hash = link;
      await heard;
      await framesUntil(() => find("html[data-ready]"));
    },

    /** Every round by a press, with its motion, as fast as the page takes them. Then Play again. */
    async playAGame() {
      while (!find("[data-controls=ending]")) {
        find("#flip").click();
        await nextTask();
      }
      this.rounds += Number(find("[data-round]").dataset.round);
      find("[data-intent=play-again]").click();
      await framesUntil(() => find("[data-step=deal]"));
    },

    async weighPython() {
      const { interpreter } = JSON.parse(find("#boot-plan").textContent);
      const pyodide = await (await import(new URL(interpreter, location.href))).startPython();
      return {
        objects: pyodide.runPython("import gc; gc.collect(); len(gc.get_objects())"),
        bytes: pyodide._module.HEAPU8.length,
      };
    },
  };
})();
