/** Keeps what the page is shown of each deal, and has it checked once the secret is out. */

import { hex } from "./sha256.js";
import { verify } from "./verify.js";

/** @import {Memory} from "../memory.js" */
/** @import {Table} from "../types.js" */
/** @import {Evidence, Verdict} from "./verify.js" */

const CONTRIBUTION_BYTES = 16;

export class Witness {
  #memory;

  /** @param {Memory} memory */
  constructor(memory) {
    this.#memory = memory;
  }

  /** By the deal's index. @returns {Record<number, Verdict>} */
  get verdicts() {
    return this.#memory.get("verdicts", {});
  }

  /** @param {Table} table */
  observe(table) {
    const { next, last, ahead } = table.shuffle;
    for (const promised of [next, ahead]) {
      if (!promised) continue;
      this.#amend(promised.deal, ({ commitments }) => {
        if (!commitments.includes(promised.commitment)) commitments.push(promised.commitment);
      });
    }
    if (table.deal) this.#amend(table.deal.index, (evidence) => noteCards(evidence, table));
    if (last && !(last.deal in this.verdicts)) {
      const { [last.deal]: evidence, ...open } = this.#evidence;
      const verdict = verify(last, evidence ?? { commitments: [], hands: {} });
      this.#memory.set("verdicts", { ...this.verdicts, [last.deal]: verdict });
      this.#memory.set("evidence", open);
    }
  }

  /**
   * This browser's randomness for the next deal: made only once the server has committed.
   * @param {Table} table @param {number | null} [seat] For a player who is about to sit down.
   */
  contribute({ shuffle, view, daily }, seat = view.seat) {
    const coming = shuffle.ahead ?? shuffle.next;
    // Daily deals are the same for everybody, so the room would ignore it.
    if (!coming || seat === null || daily) return "";
    const text = hex(crypto.getRandomValues(new Uint8Array(CONTRIBUTION_BYTES)));
    this.#amend(coming.deal, (evidence) => {
      evidence.sent ??= { seat, text, accepted: false };
    });
    return this.#evidence[coming.deal]?.sent?.text ?? text;
  }

  /** The server acknowledged `text`, so a shuffle without it is a fault. @param {string} text */
  accepted(text) {
    const evidence = this.#evidence;
    for (const { sent } of Object.values(evidence)) {
      if (sent?.text === text) sent.accepted = true;
    }
    this.#memory.set("evidence", evidence);
  }

  /** @returns {Record<number, Evidence>} */
  get #evidence() {
    return this.#memory.get("evidence", {});
  }

  /** @param {number} deal @param {(evidence: Evidence) => void} change */
  #amend(deal, change) {
    if (deal in this.verdicts) return;
    const evidence = this.#evidence;
    evidence[deal] ??= { commitments: [], hands: {} };
    change(evidence[deal]);
    this.#memory.set("evidence", evidence);
  }
}

/** @param {Evidence} evidence @param {Table} table */
function noteCards(evidence, { view, deal, showdown }) {
  const { seat, hand, dealer, upcard, moves } = view;
  if (dealer === null) return;
  evidence.play ??= { dealer, upcard, cut: deal?.cut ?? [], moves };
  if (moves.length > evidence.play.moves.length) evidence.play.moves = moves;
  if (hand.length) evidence.hands[`${moves.length} ${seat}`] ??= hand.join(" ");
  if (!deal?.over) return;
  showdown?.hands.forEach(({ melds, unmatched, layoffs }, owner) => {
    const cards = [...melds.flat(), ...unmatched, ...layoffs.map(({ card }) => card)];
    evidence.hands[`${moves.length} ${owner}`] ??= cards.join(" ");
  });
}
