/** The day, and the table of modifiers, in which a tap picks the area and the time together. */

import { stepper } from "../common/controls.js";
import { button, el } from "../common/dom.js";
import { refill } from "../common/refill.js";
import { capital } from "../common/words.js";

/** @import { DeckClient } from "./client.js" */
/** @import { DeckView } from "./protocol.js" */

export class SettingControls {
  #client;
  /** It stays on the page, as someone may be typing in it when a reply arrives. */
  #day = el("input", { type: "number", min: "1", max: "9999" });
  #places = el("div", "places");
  #dayInUse = 1;
  #isTyped = false;
  #unanswered = 0;

  /** @param {DeckClient} client */
  constructor(client) {
    this.#client = client;
    this.#day.ariaLabel = "Days since the outbreak";
    this.#day.oninput = () => {
      this.#isTyped = true;
    };
    this.#day.onchange = () => this.#sendDay();
    this.#day.onblur = () => this.#isTyped && this.#sendDay();
    const days = stepper("days", this.#day, (by) => {
      this.#day.stepUp(by);
      this.#sendDay();
    });
    this.element = el(
      "div",
      "stack",
      el("div", "line", el("b", "", "Day of the outbreak"), days),
      this.#places,
      el("small", "", "Z is added to each roll for zombies, and C to each for civilians."),
    );
  }

  /** @param {DeckView} view */
  show({ recipe: { setting }, notes }) {
    this.#dayInUse = setting.day;
    this.#showDay();
    const times = Object.keys(notes[setting.area]);
    const heads = times.map((time) =>
      el("b", time === setting.time ? "chosen" : "", capital(time)),
    );
    const cells = Object.entries(notes).flatMap(([area, byTime]) => [
      el("span", area === setting.area ? "chosen" : "", capital(area)),
      ...times.map((time) =>
        Object.assign(
          button("", () => this.#client.arrange({ area, time }), byTime[time]),
          {
            ariaLabel: `${capital(area)}, ${time}: ${byTime[time]}`,
            ariaPressed: `${area === setting.area && time === setting.time}`,
          },
        ),
      ),
    ]);
    refill(this.#places, el("span", ""), ...heads, ...cells);
  }

  async #sendDay() {
    this.#isTyped = false;
    this.#unanswered += 1;
    await this.#client.arrange({ day: this.#day.valueAsNumber || this.#dayInUse });
    this.#unanswered -= 1;
    this.#showDay();
  }

  #showDay() {
    if (!this.#isTyped && !this.#unanswered) this.#day.value = `${this.#dayInUse}`;
  }
}
