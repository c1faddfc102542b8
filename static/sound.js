// A toy band. Each instrument is one short recording, worked out here and then played at any
// pitch, so a note costs the page two audio nodes. war/web/devices/sound.py says when to play.

const TURN = 2 * Math.PI;
const C5 = 523.25;
const PENTATONIC = [0, 2, 4, 7, 9];
const HIGHEST_COUNT = 16;
// A cue that had to wait longer than this for the sound device no longer matches the table.
const STALE_MS = 250;

/** Each partial is [times the pitch, loudness, seconds to fall to a third]. `bend` slides into tune. */
function struck({ pitch = C5, seconds, attack, partials, bend = 0 }) {
  return (rate) => {
    const samples = new Float32Array(seconds * rate);
    for (const [ratio, loudness, decay] of partials) {
      const end = Math.min(samples.length, 9 * decay * rate);
      for (let n = 0; n < end; n++) {
        const time = n / rate;
        const bent = bend ? time + bend * 0.02 * (1 - Math.exp(-time / 0.02)) : time;
        samples[n] += loudness * Math.exp(-time / decay) * Math.sin(TURN * pitch * ratio * bent);
      }
    }
    return shaped(samples, attack * rate, samples.length / 4);
  };
}

/** Noise through a band that moves from one pitch to another, with its hiss taken off. */
function rubbed({ seconds, attack, from, to }) {
  return (rate) => {
    const samples = new Float32Array(seconds * rate);
    let [low, band, soft, softer, seed] = [0, 0, 0, 0, 1];
    for (let n = 0; n < samples.length; n++) {
      const width = (TURN * (from + ((to - from) * n) / samples.length)) / rate;
      seed = (seed * 48271) % 2147483647;
      low += width * band;
      band += width * (seed / 2 ** 30 - 1 - low - band);
      soft += 0.5 * (band - soft);
      samples[n] = softer += 0.5 * (soft - softer);
    }
    return shaped(samples, attack * rate, (seconds - attack) * rate);
  };
}

/** Fades both ends, so that nothing clicks, and brings the peak to 1. */
function shaped(samples, rise, fall) {
  const eased = (share) => (share >= 1 ? 1 : Math.sin((share * Math.PI) / 2) ** 2);
  let peak = 0;
  for (let n = 0; n < samples.length; n++) {
    samples[n] *= eased(n / rise) * eased((samples.length - 1 - n) / fall);
    peak = Math.max(peak, Math.abs(samples[n]));
  }
  return samples.map((sample) => sample / peak);
}

const bar = struck({ seconds: 0.7, attack: 0.005, partials: [[1, 1, 0.14], [4, 0.15, 0.03], [9.2, 0.02, 0.01]] });
const chime = struck({ seconds: 1.2, attack: 0.009, partials: [[1, 1, 0.28], [2, 0.18, 0.12], [3, 0.05, 0.05]] });
const block = struck({ seconds: 0.25, attack: 0.003, partials: [[1, 1, 0.045], [2.4, 0.22, 0.014], [4.1, 0.06, 0.008]] });
const bubble = struck({ seconds: 0.25, attack: 0.01, bend: -0.55, partials: [[1, 1, 0.05], [2, 0.08, 0.03]] });
// A phone's speaker gives nothing below about 300 Hz, so the drum is rich in overtones.
const drum = struck({
  pitch: C5 / 4, seconds: 0.5, attack: 0.004, bend: 0.3,
  partials: [[1, 1, 0.1], [2, 0.7, 0.08], [3, 0.6, 0.06], [4.2, 0.3, 0.035]],
});
const flick = rubbed({ seconds: 0.09, attack: 0.018, from: 1300, to: 2300 });
const slide = rubbed({ seconds: 0.28, attack: 0.11, from: 1500, to: 650 });

// A note is [seconds after the cue, instrument, steps of the scale from C, loudness].
const tune = (instrument, loudness, start, gap, ...steps) =>
  steps.map((step, n) => [start + n * gap, instrument, step, loudness]);
const anyOf = (...choices) => choices[Math.floor(Math.random() * choices.length)];
const about = (value, share) => value * (1 + share * (2 * Math.random() - 1));

// Those heard in every round are the quietest, and vary the most.
const CUES = {
  flip: () => [[0, flick, anyOf(-1, 0, 1), 0.15], [0.14, block, anyOf(-3, -2), 0.09]],
  sweep: () => [[0, slide, anyOf(-1, 0, 1), 0.13]],
  take: () => tune(bar, 0.13, 0, 0.085, ...anyOf([0, 3], [2, 3], [2, 5], [3, 5], [1, 3])),
  give: () => tune(bar, 0.1, 0, 0, anyOf(-2, -1, 0)),
  war: () => [
    [0, drum, 0, 0.26], [0.11, drum, 0, 0.21], [0.24, drum, 3, 0.27],
    ...tune(bar, 0.09, 0.24, 0.012, -2, 1, 3),
  ],
  lay: (count) => [
    [0, flick, -2, 0.06],
    [0.02, block, Math.min(count, HIGHEST_COUNT) - 1, 0.25 * 0.96 ** Math.min(count, HIGHEST_COUNT)],
  ],
  steal: () => [...tune(block, 0.15, 0, 0.06, 5, 4, 3, 2), [0.16, slide, 2, 0.1], [0.36, bubble, 5, 0.2]],
  upset: () => [[0, bubble, 4, 0.17], ...tune(block, 0.14, 0.24, 0.07, 4, 3, 1, -1), [0.6, drum, 0, 0.2], [0.78, chime, 5, 0.08]],
  wake: () => [...tune(bubble, 0.15, 0, 0.13, -2, 0), [0.27, bar, 3, 0.12]],
  star: () => [...tune(chime, 0.06, 0, 0.09, 3, 4, 5, 6, 7), [0.85, chime, 8, 0.08]],
  comeback: () => [...tune(bar, 0.11, 0, 0.075, -2, 0, 1, 2), [0.33, chime, 3, 0.1], [0.34, chime, 5, 0.06]],
  right: () => [...tune(bar, 0.12, 0, 0.075, ...anyOf([2, 3], [0, 3], [3, 4])), [0.15, chime, 5, 0.11]],
  again: () => tune(bubble, 0.16, 0, 0.15, ...anyOf([-1, 0], [-2, -1])),
  win: () => [
    ...tune(bar, 0.16, 0, 0.12, 0, 2, 3, 5), ...tune(bar, 0.15, 0.6, 0.12, anyOf(3, 4), 5),
    [0, drum, 0, 0.1], [0.72, drum, 0, 0.1], ...tune(chime, 0.07, 0.74, 0.04, 0, 3, 7),
  ],
  end: () => [...tune(bar, 0.12, 0, 0.2, 2, 1, anyOf(2, 3)), ...tune(chime, 0.065, 0.62, 0.04, -2, 0, 2)],
  sticker: () => [[0, flick, 1, 0.08], [0.06, bubble, 0, 0.14], ...tune(chime, 0.075, 0.16, 0.07, 5, 7, 8)],
  pop: () => [[0, bubble, anyOf(0, 1, 2, 3, 4), 0.19]],
};

// Milliseconds on, off and on again.
const BUZZES = { war: [25, 85, 25, 105, 45], steal: [15, 45, 15], right: [20], win: [25, 95, 25, 95, 60] };

const RECORDING_RATE = 24000;
const recordings = new Map();

function recording(instrument) {
  if (!recordings.has(instrument)) {
    const samples = instrument(RECORDING_RATE);
    const buffer = new AudioBuffer({ length: samples.length, sampleRate: RECORDING_RATE });
    buffer.copyToChannel(samples, 0);
    recordings.set(instrument, buffer);
  }
  return recordings.get(instrument);
}

/** Sets a cue to begin at `start` on the clock of any audio context, and returns its notes. */
export function perform(context, cue, start) {
  const [name, count] = cue.split("-");
  return CUES[name](Number(count)).map(([after, instrument, step, loudness]) => {
    const octaves = Math.floor(step / 5) + PENTATONIC.at(step % 5) / 12;
    const playbackRate = about(2 ** octaves, 0.003);
    const note = new AudioBufferSourceNode(context, { buffer: recording(instrument), playbackRate });
    note.connect(new GainNode(context, { gain: about(loudness, 0.1) })).connect(context.destination);
    note.start(start + after);
    return note;
  });
}

let device;
let hushes = 0;
let waiting = [];

/** Opening the device stalls the page, so it is best done before the first press. */
function prepare() {
  if (device || !window.AudioContext) return;
  device = new AudioContext();
  for (const instrument of [flick, block, bar, slide, drum, chime, bubble]) setTimeout(recording, 0, instrument);
}

function resume() {
  if (device && device.state !== "running") device.resume().catch(() => {});
}

function wake() {
  prepare();
  resume();
  // A finger that is still down has not yet given the browser leave to make a sound.
  if (device?.state !== "running") addEventListener("touchend", resume, { once: true, capture: true });
}

async function play(cue, afterMs) {
  if (!device) return;
  const [asked, hushesBefore] = [performance.now(), hushes];
  if (device.state !== "running") await device.resume().catch(() => {});
  const delayMs = asked + afterMs - performance.now();
  if (device.state !== "running" || hushes !== hushesBefore || delayMs < -STALE_MS) return;
  const start = device.currentTime + Math.max(0, delayMs) / 1000;
  waiting = waiting.filter((other) => other.start > device.currentTime);
  const notes = perform(device, cue, start);
  if (afterMs > 0) waiting.push({ start, notes });
}

function buzz(cue, afterMs) {
  const hushesBefore = hushes;
  const vibrate = () => hushes === hushesBefore && navigator.vibrate?.(BUZZES[cue]);
  if (!(cue in BUZZES) || !navigator.userActivation?.hasBeenActive) return;
  if (afterMs > 0) setTimeout(vibrate, afterMs);
  else vibrate();
}

function hush() {
  hushes++;
  for (const { start, notes } of waiting.splice(0)) {
    if (start > device.currentTime) for (const note of notes) note.stop();
  }
}

window.warSound = { prepare, wake, play, buzz, hush };
