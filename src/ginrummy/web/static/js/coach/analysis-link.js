/** The address at which the analysis page shows a position from a game. */

/** @import {View} from "../table/types.js" */

/** The open cards that the opponent took and has not thrown again. @param {View} view */
function takenByOpponent({ upcard, moves, seat }) {
  const pile = upcard ? [upcard] : [];
  /** @type {string[]} */
  let held = [];
  for (const [mover, verb, card] of moves.map((played) => played.split(" "))) {
    if (verb === "take") {
      const taken = pile.splice(-1);
      if (Number(mover) !== seat) held.push(...taken);
    } else if (verb === "discard") {
      pile.push(card);
      held = held.filter((each) => each !== card);
    }
  }
  return held;
}

/** @param {View} view */
export function analysisAddress(view) {
  /** @param {string[]} cards */
  const written = (cards) => cards.join(" ").replaceAll("T", "10");
  const position = {
    hand: written(view.hand),
    pile: written(view.pile),
    taken: written(takenByOpponent(view)),
    knock_limit: String(view.knock_limit),
  };
  return `/analysis?${new URLSearchParams(position)}`;
}
