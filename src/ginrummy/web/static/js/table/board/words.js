/** The two lines above the hand: what has just happened, and what to do next. */

import { t } from "../../i18n.js";
import { named, paragraph, phrase, seatPhrase } from "../phrase.js";
import { openGame } from "../progress.js";
import {
  dealInPlay,
  farSeat,
  history,
  isPaused,
  isSeated,
  nearSeat,
  playerName,
  seatLabel,
  tSeat,
} from "../seats.js";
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

/** @type {Record<string, [string, string]>} */
const ENDINGS = {
  resign: ["ui.news.resigned.you", "ui.news.resigned.other"],
  forfeit: ["ui.news.out-of-time.you", "ui.news.out-of-time.other"],
  leave: ["ui.news.left.you", "ui.news.left.other"],
};

const NAMED_MOVES = ["pass", "draw", "take", "big-gin", "ready", "resign", "leave", "claim"];

/** @param {BoardState} state @returns {Phrase} */
export function prompt(state) {
  const { table, cutting, laid, sending } = state;
  const { turn, pile } = table.view;
  const legal = shownMoves(state);
  const top = { card: named(...pile.slice(-1)) };
  if (cutting) return [t("ui.prompt.cut")];
  if (laid !== null) return [t("ui.prompt.showing")];
  if (table.status === "finished") return [verdict(table)];
  if (sending && table.deal) return underWay(table, sending);
  if (isPaused(table)) return [t("ui.pause.prompt")];
  if (table.status === "waiting") return [t("ui.prompt.no-opponent")];
  if (!dealInPlay(table) || turn === null) return [betweenDeals(table)];
  if (isLastTake(table)) {
    return phrase(legal.includes("take") ? "ui.prompt.last-take" : "ui.prompt.last-take-useless", top);
  }
  if (legal.includes("pass")) return phrase("ui.prompt.take-or-pass", top);
  if (legal.includes("take")) return phrase("ui.prompt.draw-or-take", top);
  if (legal.includes("draw")) return [t("ui.prompt.draw")];
  if (isDiscarding(table)) return discardPrompt(state);
  if (table.deal?.phase === "last-take")
    return seatPhrase(
      table,
      turn,
      "ui.prompt.may-take-to-knock.you",
      "ui.prompt.may-take-to-knock.other",
      top,
    );
  if (table.deal?.phase === "offer")
    return seatPhrase(table, turn, "ui.prompt.may-take.you", "ui.prompt.may-take.other", top);
  if (table.open_hands) return [tSeat(table, turn, "ui.prompt.to-play.you", "ui.prompt.to-play.other")];
  return [tSeat(table, turn, "ui.prompt.turn.you", "ui.prompt.turn.other")];
}

/** @param {Table} table @param {string} move @returns {Phrase} */
function underWay(table, move) {
  const [verb, card] = [move.split(" ")[0], cardOf(move)];
  if (!card) return [NAMED_MOVES.includes(verb) ? t(`ui.sending.${verb}`) : t("ui.sending.move")];
  if (verb === "discard") return phrase("ui.sending.discard", { card: named(card) });
  return ginCards(table).includes(card)
    ? [t("ui.sending.gin")]
    : phrase("ui.sending.knock", { card: named(card) });
}

/** @param {Table} table */
function betweenDeals(table) {
  if (table.open_hands) return t("ui.prompt.hand-over");
  if (!table.deal && (!isSeated(table) || table.view.legal.length)) return t("ui.prompt.shuffling");
  if (!isSeated(table)) return t("ui.prompt.next-hand-coming");
  if (table.view.legal.includes("ready")) return t("ui.prompt.ready");
  return t("ui.prompt.waiting-for", { name: playerName(table, farSeat(table)) });
}

/** @param {Table} table @param {boolean} mayKnock */
export function lastTurnWarning(table, mayKnock) {
  if (!table.view.terms.house.last_take)
    return mayKnock ? t("ui.prompt.last-turn.knock") : t("ui.prompt.last-turn.discard");
  return mayKnock ? t("ui.prompt.last-turn.knock-or-be-taken") : t("ui.prompt.last-turn.may-be-taken");
}

/** @param {BoardState} state @returns {Phrase} */
function discardPrompt(state) {
  const { table, selected, hidden } = state;
  const legal = shownMoves(state);
  if (legal.includes("big-gin")) return [t("ui.prompt.big-gin")];
  if (!hidden?.count && ginCards(table).length) return [t("ui.prompt.gin")];
  if (mustKnock(table)) return [t("ui.prompt.must-knock")];
  const knocks = hidden?.count ? [] : cardsFor(table, "knock");
  if (table.deal?.stock_is_out) return [lastTurnWarning(table, hidden?.count || knocks.length > 0)];
  if (selected && knocks.includes(selected))
    return phrase("ui.prompt.knock-or-discard", { card: named(selected) });
  if (selected && legal.includes(`discard ${selected}`)) {
    return phrase("ui.prompt.discard-it", { card: named(selected) });
  }
  if (knocks.length) return [t("ui.prompt.can-knock")];
  const isOpening = table.view.upcard === null && !table.view.moves.length;
  return [isOpening ? t("ui.prompt.eleven-cards") : t("ui.prompt.discard")];
}

/** How the game came out. @param {Table} table */
export function verdict(table) {
  if (!table.result || !table.deal) return t("ui.verdict.closed");
  if (table.end?.reason === "closed") return t("ui.verdict.called-off");
  const { winner } = table.result;
  const isSeries = table.columns.length > 0;
  if (winner === null) return t(isSeries ? "ui.verdict.series-tied" : "ui.verdict.game-tied");
  return isSeries
    ? tSeat(table, winner, "ui.verdict.wins-series.you", "ui.verdict.wins-series.other")
    : tSeat(table, winner, "ui.verdict.wins-game.you", "ui.verdict.wins-game.other");
}

/** Who or what ended the game early, if anything did. @param {Table} table */
export function ending(table) {
  const { end } = table;
  if (!end) return "";
  return end.seat === null
    ? t(`ui.news.stopped.${end.reason}`)
    : tSeat(table, end.seat, ...ENDINGS[end.reason]);
}

/** @param {BoardState} state @returns {Phrase} */
export function news({ table, cutting }) {
  if (table.end) return [ending(table)];
  if (!table.deal || cutting || showdownOf(table)) return [];
  if (table.deal.over)
    return [t(table.deal.stock_is_out ? "ui.news.void.stock-out" : "ui.news.void.no-draws")];
  const moves = history(table.view);
  const last = moves.at(-1);
  if (!last)
    return paragraph(
      cutStory(table),
      tSeat(table, table.view.dealer ?? 0, "ui.news.dealt.you", "ui.news.dealt.other"),
    );
  if (last.verb === "discard") return wholeTurn(table, moves);
  if (last.verb !== "pass") return pickUp(table, moves);
  if (moves.length === 2) return [t("ui.news.both-passed")];
  return paragraph(cutStory(table), tSeat(table, last.seat, "ui.news.passed.you", "ui.news.passed.other"));
}

/** @param {Table} table @param {PublicMove | undefined} move */
const isOwnDiscard = (table, move) => move?.verb === "discard" && move.seat === table.view.seat;

/** A turn that has got as far as its draw or take. @param {Table} table @param {PublicMove[]} moves */
function pickUp(table, moves) {
  const [{ seat, card }, before] = moves.toReversed();
  if (card) {
    const values = { card: named(card), name: playerName(table, seat) };
    if (isOwnDiscard(table, before)) return phrase("ui.news.took-yours", values);
    return seatPhrase(table, seat, "ui.news.took.you", "ui.news.took.other", values);
  }
  const isSeen = table.open_hands || (seat === table.view.seat && isDiscarding(table));
  const drawn = isSeen && table.deal?.drawn;
  if (!drawn) return [tSeat(table, seat, "ui.news.drew.you", "ui.news.drew.other")];
  return seatPhrase(table, seat, "ui.news.drew-card.you", "ui.news.drew-card.other", { card: named(drawn) });
}

/** A turn that has ended with its discard. @param {Table} table @param {PublicMove[]} moves */
function wholeTurn(table, moves) {
  const [{ seat, card }, pick, before] = moves.toReversed();
  const discard = named(card ?? "");
  if (!pick) return seatPhrase(table, seat, "ui.news.discarded.you", "ui.news.discarded.other", { discard });
  if (!pick.card)
    return seatPhrase(table, seat, "ui.news.drew-and-discarded.you", "ui.news.drew-and-discarded.other", {
      discard,
    });
  const values = { taken: named(pick.card), discard, name: playerName(table, seat) };
  if (isOwnDiscard(table, before)) return phrase("ui.news.took-yours-and-discarded", values);
  return seatPhrase(
    table,
    seat,
    "ui.news.took-and-discarded.you",
    "ui.news.took-and-discarded.other",
    values,
  );
}

/**
 * Ranks only. The cut cards went back in the pack, so naming one could show it twice: here, and in the hand.
 * @param {Table} table
 */
function cutStory(table) {
  const cards = table.deal?.cut.at(-1);
  if (!cards) return null;
  const [near, far] = [nearSeat(table), farSeat(table)].map((seat) => t(`ui.cut.rank.${cards[seat][0]}`));
  return tSeat(table, nearSeat(table), "ui.news.cut.you", "ui.news.cut.other", { near, far });
}

/** @param {Table} table @param {Hidden} hidden @returns {Phrase} */
function handSummary({ view, aids }, hidden) {
  if (!aids) return [];
  const { deadwood, melds, unmatched } = aids;
  if (hidden.melds)
    return paragraph(
      phrase("ui.recap.hand-cards", { cards: named(...view.hand) }),
      !hidden.count && t("ui.recap.deadwood", { deadwood }),
    );
  const rest = hidden.count ? "ui.recap.deadwood-cards" : "ui.recap.deadwood-and-cards";
  return paragraph(
    t("ui.recap.hand"),
    ...melds.map((meld) => phrase("ui.recap.meld", { cards: named(...meld) })),
    unmatched.length ? phrase(rest, { deadwood, cards: named(...unmatched) }) : t("ui.recap.no-deadwood"),
  );
}

/** What a sighted player takes in at a glance from a new deal. @param {Table} table @param {Hidden} [hidden] */
export const dealSummary = (table, hidden = {}) =>
  paragraph(
    handSummary(table, hidden),
    isGinOnly(table) ? t("ui.recap.gin-only") : t("ui.recap.limit", { limit: table.view.knock_limit ?? "" }),
    table.deal?.doubled && t("ui.recap.doubled"),
  );

/** The whole position, for a screen reader that asks. @param {Table} table @param {Hidden} [hidden] */
export function position(table, hidden) {
  const { pile, stock, score } = table.view;
  const [near, far] = [nearSeat(table), farSeat(table)].map(
    (seat) => `${seatLabel(table, seat)} ${score[seat]}`,
  );
  const game = openGame(table);
  return paragraph(
    dealSummary(table, hidden),
    pile.length ? phrase("ui.recap.pile", { card: named(...pile.slice(-1)) }) : t("ui.recap.pile-empty"),
    t("ui.recap.stock", { stock }),
    game === null
      ? t("ui.recap.score", { near, far })
      : t("ui.recap.score-in-game", { game: game + 1, near, far }),
  );
}
