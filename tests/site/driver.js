/** Talks to the engine's worker as the shell does, for a page that has no shell. */

class Engine {
  #heard = [];
  #wake = () => {};
  #lastId = 0;

  constructor() {
    this.worker = new Worker("engine/worker.js", { type: "module" });
    this.worker.onmessage = ({ data }) => this.#wake(this.#heard.push(data));
  }

  async request(method, path, base64) {
    const id = ++this.#lastId;
    const body = Uint8Array.from(atob(base64), (each) => each.charCodeAt(0)).buffer;
    this.worker.postMessage({ type: "request", id, method, path, headers: [], body });
    const response = await this.#next(id);
    const letters = Array.from(new Uint8Array(response.body), (each) => String.fromCharCode(each));
    return [response.status, btoa(letters.join(""))];
  }

  open(path) {
    this.worker.postMessage({ type: "open", id: ++this.#lastId, path });
    return this.#lastId;
  }

  send(id, text) {
    this.worker.postMessage({ type: "send", id, text });
  }

  async receive(id) {
    const message = await this.#next(id);
    if (message.type === "opened") return this.receive(id);
    return message.text ? JSON.parse(message.text) : { kind: "closed" };
  }

  async #next(id) {
    for (;;) {
      const failure = this.#heard.find(({ type }) => type === "failed");
      if (failure) throw new Error(failure.reason);
      const index = this.#heard.findIndex((each) => each.id === id);
      if (index >= 0) return this.#heard.splice(index, 1)[0];
      await new Promise((resolve) => {
        this.#wake = resolve;
      });
    }
  }
}

window.startEngine = () => new Engine();
