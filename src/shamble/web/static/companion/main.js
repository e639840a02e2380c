/** The companion's page for a game at a real table. */

import { Session } from "../table/session.js";
import { keepAwake } from "./awake.js";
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
