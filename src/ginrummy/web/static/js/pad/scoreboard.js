/** The two big scores, and the result once the game is over. */

import { el } from "../dom.js";
import { t } from "../i18n.js";
import { gameType } from "../rules.js";
import { debtWords, nameOf } from "./words.js";

/** @import {Pad} from "./types.js" */

/** @param {Pad} pad @param {number} seat @param {boolean} dealerIsKnown */
function plate(pad, seat, dealerIsKnown) {
  const { terms, finished, score } = pad;
  const isWinner = pad.winner === seat;
  const deals = !finished && dealerIsKnown && pad.dealer === seat;
  const toGo = t("ui.pad.to-go", { count: terms.target - score[seat] });
  const racing = !finished && gameType(terms).hasTarget;
  return el(
    "div",
    { class: isWinner ? "pad-plate winner" : "pad-plate" },
    el("bdi", { class: "pad-name" }, pad.names[seat]),
    el("strong", { class: "pad-points" }, (finished ? pad.totals : score)[seat]),
    racing && el("progress", { max: terms.target, value: score[seat], "aria-hidden": true }),
    el(
      "span",
      { class: "pad-note" },
      racing && el("span", {}, toGo),
      (deals || isWinner) &&
        el("span", { class: "badge" }, isWinner ? t("ui.pad.winner") : t("ui.pad.deals")),
    ),
  );
}

/** @param {Pad} pad @param {number} index */
function gameChip(pad, index) {
  const { score, winner } = pad.games[index];
  const isCurrent = index === pad.games.findIndex((game) => game.winner === null);
  return el(
    "li",
    { "aria-current": isCurrent },
    el("span", {}, t(winner === null ? "ui.sheet.game-number" : "ui.pad.game-over", { number: index + 1 })),
    el("b", {}, `${score[0]} – ${score[1]}`),
  );
}

/** @param {Pad} pad @param {boolean} dealerIsKnown False while entries are waiting to be sent. */
export function scoreboard(pad, dealerIsKnown) {
  const chips = pad.finished ? [] : pad.games.map((_, index) => gameChip(pad, index));
  return [
    el("div", { class: "pad-plates" }, plate(pad, 0, dealerIsKnown), plate(pad, 1, dealerIsKnown)),
    chips.length > 0 && el("ol", { class: "pad-games" }, chips),
  ];
}

/** @param {Pad} pad */
export function verdict(pad) {
  return [
    el("h2", {}, pad.winner === null ? t("ui.pad.tie") : t("ui.pad.wins", { name: nameOf(pad, pad.winner) })),
    pad.stake &&
      el("p", { class: "pad-owed" }, pad.owed ? debtWords(pad, pad.owed) : t("ui.pad.nothing-owed")),
  ];
}
