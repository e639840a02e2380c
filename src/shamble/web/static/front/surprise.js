/** One tap to a game on a map that nobody has seen. */

import { icon } from "../art/icons.js";
import { startGame } from "../common/api.js";
import { button } from "../common/dom.js";

export function surpriseButton() {
  const label = new Text("Surprise me");
  const surprise = async () => {
    element.disabled = true;
    label.data = "Building a town…";
    try {
      await startGame("/maps/surprise", {});
    } finally {
      element.disabled = false;
      label.data = "Surprise me";
    }
  };
  const element = button("", surprise, icon("dice"), label);
  return element;
}
