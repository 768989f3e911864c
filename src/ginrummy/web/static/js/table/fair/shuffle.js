/** The shuffle of docs/fairness.md, worked out again in the browser. */

import { sha256 } from "./sha256.js";

/** @typedef {{secret: string, contributions: string[]}} Seed */
/** @typedef {Generator<number, never>} ByteStream */

const RANKS = "A23456789TJQK";
const PACK = [..."CDHS"].flatMap((suit) => [...RANKS].map((rank) => rank + suit));

/** @param {Seed} seed @param {string} purpose @returns {ByteStream} */
function* stream({ secret, contributions }, purpose) {
  for (let block = 0; ; block++) yield* sha256([secret, ...contributions, purpose, block].join(":"));
}

/** @param {ByteStream} bytes @param {number} limit */
function below(bytes, limit) {
  for (;;) {
    const byte = bytes.next().value;
    if (byte < 256 - (256 % limit)) return byte % limit;
  }
}

/** @param {ByteStream} bytes */
function shuffled(bytes) {
  const cards = [...PACK];
  for (let i = cards.length - 1; i > 0; i--) {
    const other = below(bytes, i + 1);
    [cards[i], cards[other]] = [cards[other], cards[i]];
  }
  return cards;
}

/** @param {Seed} seed */
export const deckFrom = (seed) => shuffled(stream(seed, "deck"));

/** Each round of the cut by seat, and the seat that it makes dealer. @param {Seed} seed */
export function cutFrom(seed) {
  const bytes = stream(seed, "cut");
  const rounds = [];
  for (;;) {
    const cards = shuffled(bytes).slice(0, 2);
    const [first, second] = cards.map((card) => RANKS.indexOf(card[0]));
    rounds.push(cards);
    if (first !== second) return { rounds, dealer: first < second ? 0 : 1 };
  }
}
