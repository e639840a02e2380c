/** The campaign as the server last gave it, and the requests that change it. */

import { Conflict, call, pause } from "../common/api.js";
import { Queue } from "../common/ordering.js";
import { PATH } from "../common/transport.js";

/** @import { CampaignPage } from "./protocol.js" */

/** Both the page's address and, under /api, the campaign's. */
export const CAMPAIGN = PATH.replace(/\/$/, "");

const POLL_MS = 2000;

export class Client {
  #show;
  #reads = new Queue();

  /**
   * @param {CampaignPage} page
   * @param {(before: CampaignPage) => void} show Hears of each change.
   */
  constructor(page, show) {
    this.page = page;
    this.#show = show;
  }

  refresh() {
    return this.#reads.run(async () => {
      const before = this.page;
      const query = new URLSearchParams({ since: before.stamp });
      this.page = (await call("GET", `${CAMPAIGN}?${query}`)) ?? before;
      if (this.page !== before) this.#show(before);
    });
  }

  /** Follows changes from other screens. A server that isn't answering is simply asked again. */
  async watch() {
    for (;;) {
      await pause(POLL_MS);
      if (!document.hidden) await this.refresh().catch(() => {});
    }
  }

  /**
   * @param {"POST" | "PUT" | "PATCH"} method
   * @param {string} path Under the campaign's.
   * @param {object} body
   */
  async change(method, path, body) {
    try {
      await call(method, CAMPAIGN + path, body);
    } catch (error) {
      if (error instanceof Conflict) await this.refresh();
      throw error;
    }
    await this.refresh();
  }
}
