/** A row of the games' covers, of which one is chosen. */

import { button, el } from "./dom.js";

/** @import { GameListing } from "./protocol.js" */

/** @type {(games: GameListing[], choose: (game: string) => void) => {element: HTMLElement, mark: (game: string) => void}} */
export function gameCovers(games, choose) {
  const covers = games.map(({ id, title, palette }) => {
    const cover = button("horizon", () => choose(id), title);
    cover.dataset.palette = palette;
    return cover;
  });
  const group = { className: "game-covers", role: "group", ariaLabel: "The game" };
  return {
    element: el("div", group, ...covers),
    mark(game) {
      for (const [index, { id }] of games.entries()) covers[index].ariaPressed = `${id === game}`;
    },
  };
}
