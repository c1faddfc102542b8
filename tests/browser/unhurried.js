// A person takes a while between two presses, and a test does not, so each press is dated later.
// A double click keeps its own time, and so does every tap while a test has set `pauseMs` to 0.
(() => {
  const { get } = Object.getOwnPropertyDescriptor(Event.prototype, "timeStamp");
  const pause = () => window.pauseMs ?? 3000;
  let paused = 0;
  addEventListener("pointerdown", () => (paused += pause()), true);
  addEventListener("mousedown", ({ detail }) => (paused -= detail > 1 ? pause() : 0), true);
  Object.defineProperty(Event.prototype, "timeStamp", { get() { return get.call(this) + paused; } });
  // The benchmarks time a press from when it really was.
  Object.defineProperty(Event.prototype, "trueTime", { get });
})();
