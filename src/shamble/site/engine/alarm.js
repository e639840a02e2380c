/** A timer that interrupts Python. An ordinary one can't fire while Python is running. */

const SIGALRM = 14;
const POLLS_A_CLOCK_READING = 64;

/**
 * Python keeps polling its interrupt buffer for a signal, so this one reads the clock.
 * @param {{setInterruptBuffer: (buffer: unknown) => void}} pyodide
 * @returns {(seconds: number) => void} As POSIX's `alarm`: 0 cancels it.
 */
export function alarmOf(pyodide) {
  let [deadline, polls] = [Infinity, 0];
  const buffer = {
    get 0() {
      if (++polls % POLLS_A_CLOCK_READING || performance.now() < deadline) return 0;
      deadline = Infinity;
      return SIGALRM;
    },
    set 0(_) {},
  };
  return (seconds) => {
    deadline = performance.now() + seconds * 1000;
    pyodide.setInterruptBuffer(seconds ? buffer : undefined);
  };
}
