// Wraps qr-scanner. `box` shows the camera, and is sent "war-camera" and "war-code" events.
import QrScanner from "../vendor/qr-scanner.min.js";

const WIDEST = 1920;
let scanner = null;

// The library's own choice, the middle at 400 pixels, misses a code on a tablet at arm's length.
// It asks for the region only as the video starts, so this one follows a tablet that is turned.
function wholeFrame(video) {
  const scaled = (size) => Math.round(size * Math.min(1, WIDEST / Math.max(video.videoWidth, video.videoHeight)));
  return {
    x: 0,
    y: 0,
    get width() { return video.videoWidth; },
    get height() { return video.videoHeight; },
    get downScaledWidth() { return scaled(video.videoWidth); },
    get downScaledHeight() { return scaled(video.videoHeight); },
  };
}

/** `facing` is "environment" or "user". With "", it only lets go of the camera. */
export async function scan(box, facing) {
  const tell = (type, detail) => box.dispatchEvent(new CustomEvent(type, { detail }));
  scanner?.pause(true);
  scanner?.destroy();
  scanner = null;
  box.replaceChildren();
  if (!facing) return;

  const video = box.appendChild(document.createElement("video"));
  const mine = new QrScanner(video, ({ data }) => scanner === mine && tell("war-code", data), {
    preferredCamera: facing, calculateScanRegion: wholeFrame, maxScansPerSecond: 8,
  });
  scanner = mine;
  const state = await mine.start().then(() => "on", () => "refused");
  if (scanner === mine) tell("war-camera", state);
}
