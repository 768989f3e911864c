/** The peer: boardgame.io with a bare game of draw and discard, in memory. It has no melds, score or end. */

import core from "boardgame.io/dist/cjs/core.js";
import boardgame from "boardgame.io/dist/cjs/server.js";

const PACK = [..."CDHS"].flatMap((suit) => [..."A23456789TJQK"].map((rank) => rank + suit));

const game = {
  name: "draw",
  // Otherwise it would keep a copy of the state for each move of a turn.
  disableUndo: true,
  setup({ random }) {
    const deck = random.Shuffle(PACK);
    return { hands: [deck.slice(0, 10), deck.slice(10, 20)], pile: [deck[20]], stock: deck.slice(21) };
  },
  playerView: ({ G, playerID }) => ({ hand: G.hands[playerID], pile: G.pile, stock: G.stock.length }),
  moves: {
    draw({ G, playerID }) {
      if (G.hands[playerID].length > 10) return core.INVALID_MOVE;
      if (G.stock.length === 0) G.stock = G.pile.splice(0, G.pile.length - 1);
      G.hands[playerID].push(G.stock.pop());
    },
    discard({ G, playerID, events }, card) {
      const hand = G.hands[playerID];
      if (hand.length < 11 || !hand.includes(card)) return core.INVALID_MOVE;
      G.pile.push(...hand.splice(hand.indexOf(card), 1));
      events.endTurn();
    },
  },
};

const server = boardgame.Server({ games: [game], origins: [] });
server.router.get("/healthz", (context) => {
  context.body = "true";
});
// `port` goes to Node's `listen`, so it can name the host too.
server.run({ port: { host: "127.0.0.1", port: Number(process.argv[2]) } });
