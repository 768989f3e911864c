/** Checks every deal of a finished game's record. */

import { t } from "../../i18n.js";
import { hex, sha256 } from "./sha256.js";
import { verify } from "./verify.js";

/** @import {Proof} from "../types.js" */
/** @import {Verdict} from "./verify.js" */

/**
 * @typedef {{dealer: number, deck: string, moves: string[], proof?: Omit<Proof, "deal" | "deck">}} RecordedDeal
 * @typedef {{terms?: {house?: {opening?: string}}, deals: RecordedDeal[], cut?: string[][], daily?: Day}} GameRecord
 * @typedef {{commitment: string, secret: string | null}} Day Its secret is null until it has ended.
 */

const UPCARD_INDEX = 20;

/** @param {Day} day @param {NonNullable<RecordedDeal["proof"]>} proof @param {number} deal */
function isTheDays({ commitment, secret }, proof, deal) {
  if (proof.contributions.some(Boolean)) return false;
  if (!secret) return true;
  return hex(sha256(secret)) === commitment && hex(sha256(`${secret}:deal:${deal + 1}`)) === proof.secret;
}

/**
 * @param {GameRecord} record
 * @param {Record<number, Verdict>} witnessed What this browser found as it watched the game, by deal.
 * @returns {Verdict[]}
 */
export function verifyRecord({ terms, deals, cut = [], daily }, witnessed) {
  return deals.map(({ dealer, deck, moves, proof }, deal) => {
    const upcard = terms?.house?.opening === "eleven" ? null : deck.split(" ")[UPCARD_INDEX];
    const play = { dealer, upcard, cut, moves };
    const faults = proof
      ? verify({ ...proof, deal, deck }, { commitments: [], play, hands: {} }).faults
      : [t("ui.fair.fault.no-proof")];
    if (proof && daily && !isTheDays(daily, proof, deal)) faults.push(t("ui.fair.fault.day"));
    const seen = witnessed[deal] ?? { faults: [], committed: false, contributed: false };
    return { ...seen, faults: [...new Set([...faults, ...seen.faults])] };
  });
}
