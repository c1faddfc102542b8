// Wraps qr-scanner. The element war-camera, of patch.js, uses it.
import QrScanner from "../vendor/qr-scanner.min.js";

const WIDEST = 1920;
// A code is read several times a second while it is held up. It is new after this long away.
const AWAY_MS = 3000;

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

/** Shows the camera that is `facing` "environment" or "user" in `box`. Returns a way to stop it. */
export function scan(box, facing, report) {
  const video = box.appendChild(document.createElement("video"));
  let isStopped = false;
  let last = { data: "", at: 0 };
  const read = ({ data }) => {
    const isHeld = data === last.data && performance.now() < last.at + AWAY_MS;
    last = { data, at: performance.now() };
    if (data && !isHeld && !isStopped) report("code", data);
  };
  const scanner = new QrScanner(video, read, {
    preferredCamera: facing, calculateScanRegion: wholeFrame, maxScansPerSecond: 8,
  });
  scanner.start().then(() => "on", () => "refused").then((state) => isStopped || report("state", state));
  return () => {
    isStopped = true;
    scanner.pause(true);
    scanner.destroy();
    video.remove();
  };
}
