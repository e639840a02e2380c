/** The companion's page for a game at a real table. */

import { keepAwake } from "../common/awake.js";
import { Session } from "../table/session.js";
import { Companion } from "./game.js";

/** @type {Session<Companion>} */
const session = new Session(
  (welcome) => new Companion(welcome, session),
  (message, game) => {
    if (message.kind === "preview") game.hearPreview(message);
    else if (message.kind === "tools") game.toolbox.hear(message);
  },
);

keepAwake();
