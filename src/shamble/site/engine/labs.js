/** The workers that do the lab's work, so that the engine's own stays free for play. */

const MOST_IDLE = 2;
const IDLE_MS = 120_000;
/** How long a job that was cancelled has to hand over what it has. */
const GRACE_MS = 30_000;

export class Labs {
  /** @type {Map<Worker, number>} Each with the timer that ends it. */
  #idle = new Map();
  /** @type {Set<Worker>} */
  #busy = new Set();

  /**
   * @param {Uint8Array} job
   * @param {(news: Uint8Array) => void} hear
   * @param {(isWhole: boolean) => void} end It is called once, and last.
   * @returns {() => void} What cancels the job.
   */
  start(job, hear, end) {
    const worker = this.#take();
    // A busy worker gets no messages, but it can find out that this address has been revoked.
    const wanted = URL.createObjectURL(new Blob(["wanted"]));
    let [isOver, graceTimer] = [false, 0];
    /** @param {boolean} isWhole */
    const finish = (isWhole) => {
      isOver = true;
      clearTimeout(graceTimer);
      URL.revokeObjectURL(wanted);
      worker.onmessage = worker.onerror = null;
      this.#release(worker, isWhole);
      end(isWhole);
    };
    worker.onmessage = ({ data }) => (typeof data === "boolean" ? finish(data) : hear(data));
    worker.onerror = () => finish(false);
    worker.postMessage({ job, wanted });
    return () => {
      URL.revokeObjectURL(wanted);
      if (!isOver) graceTimer ||= setTimeout(() => finish(false), GRACE_MS);
    };
  }

  /** Ends every worker, and tells nobody. */
  close() {
    for (const worker of [...this.#busy, ...this.#idle.keys()]) this.#dismiss(worker);
  }

  #take() {
    const [worker = new Worker(new URL("lab.js", import.meta.url), { type: "module" })] =
      this.#idle.keys();
    clearTimeout(this.#idle.get(worker));
    this.#idle.delete(worker);
    this.#busy.add(worker);
    return worker;
  }

  /** @type {(worker: Worker, isReusable: boolean) => void} */
  #release(worker, isReusable) {
    if (!this.#busy.delete(worker) || !isReusable || this.#idle.size >= MOST_IDLE)
      return this.#dismiss(worker);
    this.#idle.set(
      worker,
      setTimeout(() => this.#dismiss(worker), IDLE_MS),
    );
  }

  /** @param {Worker} worker */
  #dismiss(worker) {
    clearTimeout(this.#idle.get(worker));
    this.#idle.delete(worker);
    this.#busy.delete(worker);
    worker.terminate();
  }
}
