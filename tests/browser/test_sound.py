"""The cues as they are rendered, and when they play. None of this needs Python in the page."""

from itertools import pairwise
from math import log2

import pytest

COUNT = [f"lay-{number}" for number in range(1, 9)]
CUES = [
    "flip", "sweep", "take", "give", "war", "steal", "comeback", "right", "again", "win", "end",
    "sticker", "pop", "upset", "wake", "star", *COUNT,
]  # fmt: skip

_MEASURE = """async (cue) => {
  const rate = 48000, context = new OfflineAudioContext(1, 2.5 * rate, rate);
  (await import("./static/sound.js")).perform(context, cue, 0);
  const samples = (await context.startRendering()).getChannelData(0);
  const most = (values) => values.reduce((top, value) => Math.max(top, Math.abs(value)), 0);
  const strength = (pitch) => Math.hypot(...[Math.sin, Math.cos].map((wave) => samples
    .slice(0, rate / 10).reduce((sum, s, n) => sum + s * wave(2 * Math.PI * pitch * n / rate), 0)));
  const pitches = Array.from({ length: 25 }, (_, n) => 440 * 2 ** (n / 12));
  const strengths = pitches.map(strength);
  return {
    peak: most(samples),
    onset: most(samples.slice(0, rate / 2000)),
    jump: most(samples.map((sample, n) => sample - (samples[n - 1] ?? 0))),
    tail: most(samples.slice(-rate / 10)),
    pitch: pitches[strengths.indexOf(Math.max(...strengths))],
  };
}"""

_LISTEN = """async () => {
  window.heard = { started: 0, stopped: 0, buzzes: 0 };
  AudioBufferSourceNode.prototype.start = () => heard.started++;
  AudioBufferSourceNode.prototype.stop = () => heard.stopped++;
  navigator.vibrate = () => heard.buzzes++;
  Object.defineProperty(navigator, "userActivation", { value: { hasBeenActive: false } });
  await import("./static/sound.js");
  addEventListener("click", () => {
    navigator.userActivation.hasBeenActive = true;
    warSound.wake();
  });
  await warSound.play("pop", 0);
  warSound.buzz("win", 0);
}"""


@pytest.fixture
def band(page, site_url):
    page.route("**/empty", lambda route: route.fulfill(content_type="text/html", body="<p>"))
    page.goto(f"{site_url}empty")
    return page


def test_every_cue_is_modest_and_smooth_and_the_count_climbs_the_scale(band):
    measured = {cue: band.evaluate(_MEASURE, cue) for cue in CUES}
    for cue, wave in measured.items():
        assert 0.07 < wave["peak"] < 0.5, cue
        assert wave["onset"] < 0.02, cue
        assert wave["jump"] < 0.08, cue
        assert wave["tail"] == 0, cue
    semitones = [round(12 * log2(measured[cue]["pitch"] / 523.25)) for cue in COUNT]
    assert all(low < high for low, high in pairwise(semitones))
    assert {semitone % 12 for semitone in semitones} == {0, 2, 4, 7, 9}


def test_nothing_plays_before_a_press_and_hush_cancels_only_what_is_to_come(band):
    band.evaluate(_LISTEN)
    assert band.evaluate("heard") == {"started": 0, "stopped": 0, "buzzes": 0}
    band.mouse.click(5, 5)
    band.evaluate("""async () => {
      await warSound.play("pop", 0);
      await warSound.play("pop", 60000);
      for (const cue of ["flip", "war"]) warSound.buzz(cue, 0);
      warSound.buzz("win", 1);
      warSound.hush();
      await new Promise((resolve) => setTimeout(resolve, 1));
    }""")
    assert band.evaluate("heard") == {"started": 2, "stopped": 1, "buzzes": 1}
