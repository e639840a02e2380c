/** Keeping the screen on. */

import { el } from "./dom.js";

const FRAME_MS = 1000;

export function keepAwake() {
  // Browsers offer a wake lock only over HTTPS, or on the host's own computer.
  const renew = navigator.wakeLock ? withLock() : withVideo();
  // Either one ends when the page is hidden, and Safari allows them only after a tap.
  document.addEventListener("visibilitychange", renew);
  addEventListener("click", renew);
  renew();
}

function withLock() {
  /** @type {WakeLockSentinel | undefined} */
  let lock;
  return async () => {
    if (document.hidden || (lock && !lock.released)) return;
    // A phone that is saving its battery refuses, and the game goes on without.
    lock = await navigator.wakeLock.request().catch(() => undefined);
  };
}

/** Browsers keep the screen on for a live video that is in view, however small and silent. */
function withVideo() {
  const canvas = el("canvas", { width: 2, height: 2 });
  const draw = () => canvas.getContext("2d")?.fillRect(0, 0, 2, 2);
  draw();
  // The stream has a new frame only when the canvas is drawn on.
  setInterval(draw, FRAME_MS);
  const srcObject = canvas.captureStream();
  const video = el("video", { srcObject, muted: true, playsInline: true, ariaHidden: "true" });
  video.style.cssText = "position: fixed; top: 0; left: 0; pointer-events: none";
  document.body.append(video);
  return () => video.play().catch(() => {});
}
