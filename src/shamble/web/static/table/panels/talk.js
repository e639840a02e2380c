/** Chat, whispers and free rolls. It keeps out of sight while one person plays alone. */

import { die } from "../../art/dice.js";
import { icon } from "../../art/icons.js";
import { byId, el, fill, onSubmit } from "../../common/dom.js";
import { playSound } from "../sound.js";
import { slideUp } from "./side.js";

/** @import { ChatMessage, FreeRoll } from "../../common/protocol.js" */
/** @import { Connection } from "../connection.js" */
/** @import { Participants } from "../participants.js" */

const MOST_LINES = 300;
const LONGEST_CAPTION = 140;
const MOST_DRAWN_DICE = 20;
const MOST_DRAWN_SIDES = 100;

export class Talk {
  #lines = el("div", { role: "log", tabIndex: 0, ariaLabel: "What has been said" });
  #to = el("select", { ariaLabel: "Who hears it" });
  #input = el("input", {
    ariaLabel: "Say something",
    placeholder: "Talk, or /roll 2d6",
    autocomplete: "off",
    enterKeyHint: "send",
  });
  #wanted = false;

  /**
   * @param {Participants} participants
   * @param {Connection} server
   * @param {(line: string) => void} caption Shows a line over the map.
   */
  constructor(participants, server, caption) {
    this.participants = participants;
    this.caption = caption;
    const send = el("button", { className: "round", ariaLabel: "Send" }, icon("play"));
    const form = el("form", "", this.#to, this.#input, send);
    onSubmit(form, async () => {
      const text = this.#input.value.trim();
      const to = this.#to.value ? Number(this.#to.value) : undefined;
      this.#input.value = "";
      const refusal = text && (await server.request({ kind: "say", text, to }));
      if (refusal) this.#refuse(text, refusal);
    });
    fill(byId("talk"), this.#lines, form);
    participants.addEventListener("change", () => this.#listPeople());
    new ResizeObserver(() => this.#scrollToEnd()).observe(this.#lines);
  }

  open() {
    this.#wanted = true;
    this.#listPeople();
    slideUp("talk");
    this.#input.focus();
  }

  /** @param {ChatMessage[]} talk */
  rewrite(talk) {
    fill(this.#lines, ...talk.slice(-MOST_LINES).map((said) => this.#line(said)));
    this.#scrollToEnd();
  }

  /** @param {ChatMessage} said */
  hear(said) {
    this.#append(this.#line(said));
    if (said.roll) playSound("die");
    const inView =
      this.#lines.offsetParent !== null && getComputedStyle(this.#lines).visibility === "visible";
    if (inView || (said.person !== null && said.person === this.participants.you)) return;
    if (said.person !== null) document.body.classList.add("unread");
    // A whisper shows only in the chat, since a phone may be lying face up on the table.
    const spoken = said.person === null ? said.text : `${said.name}: ${said.text}`;
    const text = said.to === null ? spoken : `${said.name} whispers to you.`;
    this.caption(text.length > LONGEST_CAPTION ? `${text.slice(0, LONGEST_CAPTION)}…` : text);
  }

  /**
   * The line is quoted with the reason, since the next one may already be in the box.
   * @param {string} text
   * @param {string} reason
   */
  #refuse(text, reason) {
    this.#input.value ||= text;
    this.#append(el("p", "unsent", el("b", "", "Not sent: "), text, el("br", ""), reason));
  }

  /** @param {HTMLElement} line */
  #append(line) {
    this.#lines.append(line);
    if (this.#lines.childElementCount > MOST_LINES) this.#lines.firstElementChild?.remove();
    this.#scrollToEnd();
  }

  /** @param {ChatMessage} said */
  #line({ text, person, name, to, roll }) {
    if (person === null) return el("p", "notice", text);
    const { participants } = this;
    const hearer = to === participants.you ? "you" : (participants.person(to)?.name ?? "someone");
    const audience = to === person ? ", in private" : `, to ${hearer}`;
    const who = el("b", "", `${name}${to === null ? "" : audience}: `);
    who.style.color = participants.colourOf(person);
    return el("p", to === null ? "" : "whisper", who, text, roll && rolledDice(roll));
  }

  #listPeople() {
    const { people, you, alone } = this.participants;
    const chosen = this.#to.value;
    const others = people.filter(({ id, is_tv }) => id !== you && !is_tv);
    const options = others.map(({ id, name }) => new Option(`To ${name}`, `${id}`));
    // If they have left, a whisper meant for them must not go to everyone instead.
    if (chosen && options.every(({ value }) => value !== chosen))
      options.push(new Option("(gone)", chosen));
    fill(this.#to, new Option("To all", ""), ...options);
    this.#to.value = chosen;
    this.#to.hidden = alone && !chosen;
    document.body.classList.toggle("talking", !alone || this.#wanted);
  }

  #scrollToEnd() {
    this.#lines.scrollTop = this.#lines.scrollHeight;
  }
}

/**
 * Every die of a roll, marked with what became of it. Many dice, or large ones, are plain numbers.
 * @param {FreeRoll} roll
 */
function rolledDice({ sides, faces, dropped, exploded, successes }) {
  const marked = Object.entries({ dropped, exploded, success: successes });
  const dice = faces.map((face, index) => {
    const size = Array.isArray(sides) ? sides[index] : sides;
    const marks = marked.filter(([, indexes]) => indexes.includes(index)).map(([mark]) => mark);
    const label = [`d${size} showing ${face}`, ...marks].join(", ");
    const drawn = faces.length <= MOST_DRAWN_DICE && size <= MOST_DRAWN_SIDES;
    const picture = drawn ? die(size, face) : el("span", "numeral", `${face}`);
    picture.ariaHidden = "true";
    const className = marks.join(" ");
    return el("span", { className, role: "img", ariaLabel: label, title: label }, picture);
  });
  return el("span", "rolled", ...dice);
}
