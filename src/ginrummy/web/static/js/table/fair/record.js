/** Checks every deal of a finished game's record. */

import { t } from "../../i18n.js";
import { verify } from "./verify.js";

/** @import {Proof} from "../types.js" */
/** @import {Verdict} from "./verify.js" */

/**
 * @typedef {{dealer: number, deck: string, moves: string[], proof?: Omit<Proof, "deal" | "deck">}} RecordedDeal
 * @typedef {{terms?: {house?: {opening?: string}}, deals: RecordedDeal[], cut?: string[][]}} GameRecord
 */

const UPCARD_INDEX = 20;

/**
 * @param {GameRecord} record
 * @param {Record<number, Verdict>} witnessed What this browser found as it watched the game, by deal.
 * @returns {Verdict[]}
 */
export function verifyRecord({ terms, deals, cut = [] }, witnessed) {
  return deals.map(({ dealer, deck, moves, proof }, deal) => {
    const upcard = terms?.house?.opening === "eleven" ? null : deck.split(" ")[UPCARD_INDEX];
    const play = { dealer, upcard, cut, moves };
    const faults = proof
      ? verify({ ...proof, deal, deck }, { commitments: [], play, hands: {} }).faults
      : [t("ui.fair.fault.no-proof")];
    const seen = witnessed[deal] ?? { faults: [], committed: false, contributed: false };
    return { ...seen, faults: [...new Set([...faults, ...seen.faults])] };
  });
}
