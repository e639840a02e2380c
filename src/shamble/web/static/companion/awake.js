/** Keeping the screen on. Browsers allow that only over HTTPS, or on the host's own computer. */

export function keepAwake() {
  /** @type {WakeLockSentinel | undefined} */
  let lock;
  const request = async () => {
    if (document.hidden || (lock && !lock.released)) return;
    // A phone that is saving its battery refuses, and the game goes on without.
    lock = await navigator.wakeLock?.request().catch(() => undefined);
  };
  // A lock ends when the page is hidden, and Safari gives one only after a tap.
  document.addEventListener("visibilitychange", request);
  addEventListener("click", request);
  request();
}
