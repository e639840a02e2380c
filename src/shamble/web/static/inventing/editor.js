/** The dialog in which any one invention is written. The server judges it at every change. */

import { singly } from "../common/api.js";
import { action, labelled } from "../common/controls.js";
import { openDialog } from "../common/dialogs.js";
import { button, el, fill, onSubmit } from "../common/dom.js";
import { LONGEST_NAME } from "../common/limits.js";
import { askTheLab } from "./lab.js";
import { canCompare, edited, verdictOn } from "./subject.js";

/** @import { Changes } from "../common/fields.js" */
/** @import { Proposal, Sample, Verdict } from "./protocol.js" */
/** @import { Edits, Subject } from "./subject.js" */

/**
 * The part of the dialog that depends on what is being invented.
 * @typedef {object} Body
 * @property {HTMLElement} element
 * @property {(verdict: Verdict) => void} [show]
 */
/**
 * @typedef {object} Work
 * @property {Proposal} proposal
 * @property {Edits} besides For the statuses that were made on the way.
 */

const TYPING_MS = 200;

export class Editor {
  #name = el("input", { maxLength: LONGEST_NAME, autocomplete: "off" });
  #outcome = el("div", { className: "outcome", role: "status" });
  #lab = action("", "chart", "Ask the lab", () => this.#askTheLab());
  /** @type {Promise<Verdict | null>} The answer to the last question. It is null if none came. */
  #latest = Promise.resolve(null);
  /** @type {Body | undefined} */
  #body;
  #timer = 0;
  #first;
  #key;
  #changes;

  /**
   * @param {Subject} subject
   * @param {Changes} changes Those of the form around it.
   * @param {Proposal} proposal
   */
  constructor(subject, changes, proposal) {
    this.subject = subject;
    this.#changes = changes;
    this.#first = JSON.stringify(proposal);
    this.#key = `shamble.unfinished ${subject.game} ${this.#first}`;
    const unfinished = JSON.parse(sessionStorage.getItem(this.#key) ?? "null");
    /** @type {Work} */
    this.work = unfinished ?? { proposal: structuredClone(proposal), besides: {} };
  }

  get changes() {
    return edited(this.#changes, this.work.besides);
  }

  /**
   * @param {string} noun
   * @param {(editor: Editor) => Body} makeBody
   * @param {(edits: Edits) => Promise<string>} [take] It gives the reason, if it refuses them.
   * @returns {Promise<Verdict | null>} With all the edits, or null if the dialog is dismissed.
   */
  open(noun, makeBody, take = async () => "") {
    const { replacing, kind } = this.work.proposal;
    const [form, name] = [el("form", ""), labelled("Name", this.#name)];
    const draw = () => {
      this.#body = makeBody(this);
      this.#name.value = this.work.proposal.name ?? "";
      const isResumed = JSON.stringify(this.work.proposal) !== this.#first;
      fill(
        form,
        isResumed && el("p", "resumed", "As you left it.", button("quiet", afresh, "Start again")),
        // A rule is short enough to be written first and named after. A row keeps its name.
        kind !== "rule" && !(replacing && kind === "row") && name,
        this.#body.element,
        kind === "rule" && name,
        el("footer", "", this.#outcome, el("div", "buttons", this.#lab, submit)),
      );
      this.judge();
    };
    const afresh = () => {
      this.work = { proposal: JSON.parse(this.#first), besides: {} };
      draw();
    };
    const submit = el("button", "primary", replacing ? "Keep the changes" : `Add the ${noun}`);
    // A new weapon, foe or status changes nothing until something brings it into play.
    const isInPlay = kind === "rule" || (replacing && kind !== "written");
    this.#lab.hidden = !isInPlay || !canCompare(this.subject);
    this.#name.addEventListener("input", () => {
      this.work.proposal.name = this.#name.value;
      this.judgeSoon();
    });
    draw();
    const edit = `Edit the ${kind === "row" ? this.work.proposal.name : noun}`;
    const dialog = openDialog(replacing ? edit : `A new ${noun}`, "inventing", form);
    return new Promise((resolve) => {
      /** @type {Verdict | null} */
      let result = null;
      const finish = singly(async () => {
        const verdict = await this.#acceptedVerdict();
        if (!verdict || result || !dialog.open) return;
        const edits = { ...this.work.besides, ...verdict.edits };
        const refusal = await take(edits);
        if (refusal) return this.#refuse(refusal);
        result = { ...verdict, edits };
        dialog.close();
      });
      onSubmit(form, finish);
      dialog.addEventListener("close", () => {
        clearTimeout(this.#timer);
        if (result) sessionStorage.removeItem(this.#key);
        else this.#keep();
        resolve(result);
      });
    });
  }

  /** Asks about the proposal as it stands. An answer is shown only if it is the latest. */
  judge() {
    clearTimeout(this.#timer);
    this.#timer = 0;
    this.#keep();
    const asked = verdictOn(this.subject, this.changes, this.work.proposal).then(
      (verdict) => {
        if (asked === this.#latest) this.#show(verdict);
        return verdict;
      },
      (error) => {
        if (asked === this.#latest) this.#refuse(error.message);
        return null;
      },
    );
    this.#latest = asked;
    return this.#latest;
  }

  judgeSoon() {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.judge(), TYPING_MS);
    this.#keep();
  }

  /** Unfinished work outlasts its dialog, and a reload of the page. */
  #keep() {
    sessionStorage.setItem(this.#key, JSON.stringify(this.work));
  }

  /** The verdict on all that has been typed, unless that is a refusal. */
  async #acceptedVerdict() {
    const verdict = (!this.#timer && (await this.#latest)) || (await this.judge());
    if (verdict?.refusal) this.#refuse(verdict.refusal);
    return verdict?.refusal ? null : verdict;
  }

  async #askTheLab() {
    const verdict = await this.#acceptedVerdict();
    if (verdict) askTheLab(this.subject, this.#changes, edited(this.changes, verdict.edits));
  }

  /** @param {Verdict} verdict */
  #show(verdict) {
    const { name, refusal, sample, notes } = verdict;
    this.#name.placeholder = name;
    this.#body?.show?.(verdict);
    const lines = notes.map((note) => el("p", "", note));
    fill(this.#outcome, refusal && el("p", "wanting", refusal), sample && oddsOf(sample), ...lines);
  }

  /** @param {string} reason */
  #refuse(reason) {
    fill(this.#outcome, el("p", "wanting refused", reason));
  }
}

/** @param {Sample} sample */
function oddsOf({ title, before, after, shifts }) {
  /** @type {(heading: string, which: "before" | "after") => HTMLElement} */
  const row = (heading, which) =>
    el(
      "tr",
      which,
      el("th", { scope: "row" }, heading),
      ...shifts.map((each) => el("td", "", each[which])),
    );
  const results = shifts.map(({ result }) => el("th", { scope: "col" }, result));
  return el(
    "table",
    "",
    el("caption", "", title),
    el("tr", "", el("td", ""), ...results),
    row(before, "before"),
    row(after, "after"),
  );
}
