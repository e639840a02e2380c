/** Asking which scenario to play. */

import { askChoice } from "./dialogs.js";

/** @import { ScenarioListing } from "./protocol.js" */

/** @type {(question: string, scenarios: ScenarioListing[]) => Promise<string | null>} Gives its id. */
export const askScenario = (question, scenarios) =>
  askChoice(
    question,
    scenarios.map(({ id, title, goal }) => ({ value: id, label: title, hint: goal })),
  );
