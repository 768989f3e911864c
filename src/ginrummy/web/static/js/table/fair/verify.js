/** Checks a revealed proof against what this browser saw and sent while the deal was played. */

import { t } from "../../i18n.js";
import { history } from "../seats.js";
import { hex, sha256 } from "./sha256.js";
import { cutFrom, deckFrom } from "./shuffle.js";

/** @import {Proof} from "../types.js" */

/**
 * @typedef {object} Evidence
 * @property {string[]} commitments Every commitment shown for the deal. An honest server shows one.
 * @property {{seat: number, text: string, accepted: boolean}} [sent]
 * @property {{dealer: number, upcard: string | null, cut: string[][], moves: string[]}} [play]
 * @property {Record<string, string>} hands Cards seen in a hand, keyed by "MOVES_MADE SEAT".
 *
 * @typedef {object} Verdict
 * @property {string[]} faults
 * @property {boolean} committed Whether the commitment was seen before the secret.
 * @property {boolean} contributed Whether this browser's randomness went into the shuffle.
 */

const HAND_SIZE = 10;

/**
 * Deals `deck` again, and follows the cards through the moves.
 * @param {string[]} deck @param {NonNullable<Evidence["play"]>} play @param {Evidence["hands"]} seen
 */
function cardsFollowFrom(deck, play, seen) {
  const stock = [...deck];
  const dealt = [new Set(stock.splice(0, HAND_SIZE)), new Set(stock.splice(0, HAND_SIZE))];
  const held = play.dealer === 1 ? dealt : dealt.toReversed();
  /** @param {number} made */
  const agrees = (made) =>
    held.every((hand, seat) => seen[`${made} ${seat}`]?.split(" ").every((card) => hand.has(card)) ?? true);

  const [next] = stock.splice(0, 1);
  // With no upcard, that card is the non-dealer's eleventh.
  if (play.upcard === null) dealt[0].add(next);
  else if (play.upcard !== next) return false;
  if (!agrees(0)) return false;
  return history(play).every(({ seat, verb, card }, index) => {
    if (verb === "draw") held[seat].add(stock.shift() ?? "");
    else if (verb === "take") held[seat].add(card ?? "");
    else if (verb === "discard" && !held[seat].delete(card ?? "")) return false;
    return agrees(index + 1);
  });
}

/** @param {Proof} proof @param {NonNullable<Evidence["play"]>} play */
function cutFollowsFrom(proof, play) {
  const { rounds, dealer } = cutFrom(proof);
  return dealer === play.dealer && String(rounds) === String(play.cut);
}

/** @param {Proof} proof @param {Evidence} evidence @returns {Verdict} */
export function verify(proof, { commitments, sent, play, hands }) {
  const digest = hex(sha256(proof.secret));
  const deck = deckFrom(proof);
  const contributed = sent !== undefined && proof.contributions[sent.seat] === sent.text;
  /** @type {[unknown, string][]} */
  const checks = [
    [
      [proof.commitment, ...commitments].some((commitment) => commitment !== digest),
      t("ui.fair.fault.secret"),
    ],
    [sent?.accepted && !contributed, t("ui.fair.fault.randomness")],
    [deck.join(" ") !== proof.deck, t("ui.fair.fault.deck")],
    [play && !cardsFollowFrom(deck, play, hands), t("ui.fair.fault.cards")],
    [play && proof.deal === 0 && !cutFollowsFrom(proof, play), t("ui.fair.fault.cut")],
  ];
  const faults = checks.filter(([failed]) => failed).map(([, fault]) => fault);
  return { faults, committed: commitments.length > 0, contributed };
}
