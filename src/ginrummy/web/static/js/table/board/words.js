/** The two lines above the hand: what has just happened, and what to do next. */

import { cardName } from "../../cards.js";
import { named, phrase } from "../phrase.js";
import { openGame } from "../progress.js";
import { dealInPlay, does, farSeat, history, isSeated, nearSeat, playerName, who, whose } from "../seats.js";
import {
  cardOf,
  cardsFor,
  ginCards,
  isDiscarding,
  isGinOnly,
  isLastTake,
  mustKnock,
  showdownOf,
  shownMoves,
} from "./state.js";

/** @import {Phrase} from "../phrase.js" */
/** @import {PublicMove} from "../seats.js" */
/** @import {Table} from "../types.js" */
/** @import {BoardState, Hidden} from "./state.js" */

/** @type {Record<string, string>} */
const ENDINGS = { resign: "resigned", forfeit: "ran out of time", leave: "left the table" };

/** @type {Record<string, string>} */
const MOVES_UNDER_WAY = {
  pass: "Passing…",
  draw: "Drawing from the stock…",
  take: "Taking the open card…",
  "big-gin": "Going Big Gin…",
  ready: "Asking for the next hand…",
  resign: "Resigning…",
  leave: "Leaving…",
  claim: "Claiming the game…",
};

/** @param {BoardState} state @returns {Phrase} */
export function prompt(state) {
  const { table, cutting, laid, sending } = state;
  const { turn, pile } = table.view;
  const legal = shownMoves(state);
  const top = named(...pile.slice(-1));
  if (cutting) return ["The cut: the lower card deals."];
  if (laid !== null) return ["Showing both hands…"];
  if (table.status === "finished") return [verdict(table)];
  if (sending && table.deal) return underWay(table, sending);
  if (table.status === "waiting") return ["Waiting for a second player."];
  if (!dealInPlay(table) || turn === null) return [betweenDeals(table)];
  if (isLastTake(table)) {
    return legal.includes("take")
      ? phrase`Last chance: take the ${top} and knock, or pass.`
      : phrase`The ${top} would not let you knock, so pass.`;
  }
  if (legal.includes("pass")) return phrase`Your turn: take the ${top} or pass.`;
  if (legal.includes("take")) return phrase`Your turn: draw, or take the ${top}.`;
  if (legal.includes("draw")) return ["Your turn: draw from the stock."];
  if (isDiscarding(table)) return discardPrompt(state);
  if (table.deal?.phase === "last-take")
    return phrase`${who(table, turn)} may take the ${top} to knock, or pass.`;
  if (table.deal?.phase === "offer") return phrase`${who(table, turn)} may take the ${top} or pass.`;
  return [table.open_hands ? `${who(table, turn)} to play.` : `${whose(table, turn)} turn…`];
}

/** @param {Table} table @param {string} move @returns {Phrase} */
function underWay(table, move) {
  const [verb, card] = [move.split(" ")[0], cardOf(move)];
  if (!card) return [MOVES_UNDER_WAY[verb] ?? "Sending your move…"];
  if (verb === "discard") return phrase`Discarding the ${named(card)}…`;
  return ginCards(table).includes(card) ? ["Going gin…"] : phrase`Knocking with the ${named(card)}…`;
}

/** @param {Table} table */
function betweenDeals(table) {
  if (table.open_hands) return "The hand is over.";
  if (!table.deal && (!isSeated(table) || table.view.legal.length)) return "Shuffling…";
  if (!isSeated(table)) return "The next hand is coming.";
  if (table.view.legal.includes("ready")) return "Ready for the next hand?";
  return `Waiting for ${playerName(table, farSeat(table))}…`;
}

/** @param {Table} table @param {boolean} mayKnock */
function lastTurnWarning(table, mayKnock) {
  if (!table.view.terms.house.last_take)
    return mayKnock ? "Last turn: knock, or nobody scores." : "Last turn: after your discard, nobody scores.";
  return mayKnock
    ? "Last turn: knock, or your discard may be taken to knock."
    : "Last turn: your discard may be taken to knock.";
}

/** @param {BoardState} state @returns {Phrase} */
function discardPrompt(state) {
  const { table, selected, hidden } = state;
  const legal = shownMoves(state);
  if (legal.includes("big-gin")) return ["Your turn: you have Big Gin!"];
  if (!hidden?.count && ginCards(table).length) return ["Your turn: you have gin!"];
  if (mustKnock(table)) return ["Now select a card, and knock."];
  const knocks = hidden?.count ? [] : cardsFor(table, "knock");
  if (table.deal?.stock_is_out) return [lastTurnWarning(table, hidden?.count || knocks.length > 0)];
  if (selected && knocks.includes(selected))
    return phrase`Your turn: knock, or discard the ${named(selected)}.`;
  if (selected && legal.includes(`discard ${selected}`)) {
    return phrase`Your turn: discard the ${named(selected)}?`;
  }
  if (knocks.length) return ["You can knock: select a card."];
  const isOpening = table.view.upcard === null && !table.view.moves.length;
  return [isOpening ? "You have eleven cards: discard one." : "Your turn: select a card to discard."];
}

/** How the game came out. @param {Table} table */
export function verdict(table) {
  if (!table.result || !table.deal) return "This table has closed.";
  const { winner } = table.result;
  const contest = table.columns.length ? "series" : "game";
  if (winner === null) return `The ${contest} is a tie.`;
  return `${does(table, winner, "win")} the ${contest}${winner === table.view.seat ? "!" : "."}`;
}

/** Who ended the game early, if anybody did. @param {Table} table */
export const ending = (table) =>
  table.end ? `${who(table, table.end.seat)} ${ENDINGS[table.end.reason]}.` : "";

/** @param {BoardState} state @returns {Phrase} */
export function news({ table, cutting }) {
  if (table.end) return [ending(table)];
  if (!table.deal || cutting || showdownOf(table)) return [];
  if (table.deal.over) return [`No score: the hand is void, ${voidCause(table)}.`];
  const moves = history(table.view);
  const last = moves.at(-1);
  if (!last) return opening(table);
  if (last.verb === "pass")
    return moves.length === 2
      ? ["Both players passed."]
      : [...cutStory(table), `${who(table, last.seat)} passed.`];
  const turn = moves.slice(last.verb === "discard" ? -2 : -1);
  const deeds = turn.map((move) => deed(table, move, moves[moves.indexOf(move) - 1]));
  return phrase`${who(table, last.seat)} ${deeds[0]}${deeds[1] ? phrase` and ${deeds[1]}` : ""}.`;
}

/** @param {Table} table */
const voidCause = (table) => (table.deal?.stock_is_out ? "as the stock ran out" : "as nobody would draw");

/** @param {Table} table @param {PublicMove} move @param {PublicMove | undefined} before */
function deed(table, { seat, verb, card }, before) {
  const seen = table.open_hands || (seat === table.view.seat && isDiscarding(table));
  const drawn = seen ? table.deal?.drawn : null;
  if (!card) return drawn ? phrase`drew the ${named(drawn)}` : ["drew"];
  if (verb !== "take") return phrase`discarded ${named(card)}`;
  const yours = before?.verb === "discard" && before.seat === table.view.seat;
  return phrase`took ${yours ? "your" : "the"} ${named(card)}`;
}

/** "a king", or "an 8". @param {string} card */
const aRank = (card) => `${"A8".includes(card[0]) ? "an" : "a"} ${cardName(card).split(" ")[0]}`;

/**
 * Ranks only. The cut cards went back in the pack, so naming one could show it twice: here, and in the hand.
 * @param {Table} table @returns {Phrase}
 */
function cutStory(table) {
  const cards = table.deal?.cut.at(-1);
  if (!cards) return [];
  const [mine, theirs] = [nearSeat(table), farSeat(table)].map((seat) => aRank(cards[seat]));
  return phrase`${who(table, nearSeat(table))} cut ${mine} to ${theirs}. `;
}

/** @param {Table} table */
function opening(table) {
  return phrase`${cutStory(table)}${who(table, table.view.dealer ?? 0)} dealt.`;
}

/** @param {Table} table @param {Hidden} hidden @returns {Phrase} */
function handSummary({ view, aids }, hidden) {
  if (!aids) return [];
  const deadwood = hidden.count ? "Deadwood" : `Deadwood ${aids.deadwood}`;
  if (hidden.melds) return phrase`Your hand: ${named(...view.hand)}. ${hidden.count ? "" : `${deadwood}. `}`;
  const melds = aids.melds.flatMap((meld) => phrase`Meld: ${named(...meld)}. `);
  const rest = aids.unmatched.length ? phrase`${deadwood}: ${named(...aids.unmatched)}` : ["No deadwood"];
  return phrase`Your hand. ${melds}${rest}. `;
}

/** What a sighted player takes in at a glance from a new deal. @param {Table} table @param {Hidden} [hidden] @returns {Phrase} */
export function dealSummary(table, hidden = {}) {
  const { view, deal } = table;
  const hand = handSummary(table, hidden);
  const limit = isGinOnly(table) ? "Gin only." : `Knock limit ${view.knock_limit}.`;
  return phrase`${hand}${limit}${deal?.doubled ? " Double points." : ""}`;
}

/** The whole position, for a screen reader that asks. @param {Table} table @param {Hidden} [hidden] @returns {Phrase} */
export function position(table, hidden) {
  const { pile, stock, score } = table.view;
  const top = pile.length ? named(...pile.slice(-1)) : "empty";
  const scores = [nearSeat(table), farSeat(table)].map((seat) => `${who(table, seat)} ${score[seat]}`);
  const game = openGame(table);
  const label = game === null ? "Score" : `Score in game ${game + 1}`;
  return phrase`${dealSummary(table, hidden)} Open pile: ${top}. Stock: ${stock}. ${label}: ${scores.join(", ")}.`;
}
