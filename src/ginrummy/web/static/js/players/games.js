/** A list of finished games, each with its replay and its record. */

import { el, fill } from "../dom.js";
import { locale, t, tParts } from "../i18n.js";
import { formatMoney } from "../money.js";
import { termsTitle } from "../terms.js";
import { emblem } from "./emblem.js";
import { playerLink } from "./name.js";

/**
 * @typedef {{ id: string, name: string, bot: string | null, emblem: string }} Opponent
 * @typedef {object} Game
 * @property {string} id
 * @property {number} finished_at
 * @property {import("../terms.js").Terms} terms
 * @property {number} seat The seat of the player whose list this is.
 * @property {Opponent[]} seats
 * @property {{ winner: number | null, totals: number[] }} result
 * @property {{ reason: string, seat: number | null } | null} end
 * @property {number} net
 * @property {number | null} rating
 */

const WHEN = new Intl.DateTimeFormat(locale, { dateStyle: "medium", timeStyle: "short" });

/** Who won, against whom, and how. @param {Game} game */
function summary({ seat, seats, result, end }) {
  const decided = result.winner === seat ? "won" : "lost";
  const undecided = end?.reason === "closed" ? "closed" : "tied";
  const kind = result.winner === null ? undecided : decided;
  const how = ["resign", "forfeit", "closed"].find((reason) => reason === end?.reason) ?? "score";
  return tParts(`ui.games.summary.${how}`, {
    outcome: el("strong", { class: kind }, t(`ui.games.outcome.${kind}`)),
    score: `${result.totals[seat]}–${result.totals[1 - seat]}`,
    name: playerLink(seats[1 - seat]),
  });
}

/**
 * @param {Game} game
 * @param {boolean} own
 */
function row(game, own) {
  const { id, finished_at, terms, seat, seats, net, rating } = game;
  const details = [termsTitle(terms), terms.stake > 0 && `${net > 0 ? "+" : ""}${formatMoney(net)}`];
  const when = [
    WHEN.format(finished_at),
    rating !== null && t("ui.games.new-rating", { rating: String(rating) }),
  ];
  const record = { href: `/api/v1/tables/${id}/record`, download: `gin-rummy-${id}.json` };
  return el(
    "li",
    {},
    emblem(seats[1 - seat]),
    el(
      "div",
      {},
      el("p", {}, summary(game)),
      [details, when].map((parts) => el("p", { class: "hint" }, parts.filter(Boolean).join(" · "))),
    ),
    el(
      "div",
      { class: "actions" },
      el("a", { class: "button", href: `/replay/${id}` }, t("ui.games.replay")),
      own && el("a", { class: "button quiet", href: `/replay/${id}?review` }, t("ui.games.review")),
      el("a", { class: "button quiet", ...record }, t("ui.games.download")),
    ),
  );
}

const list = document.querySelector("ol[data-games]");
if (list instanceof HTMLElement) {
  /** @type {Game[]} */
  const games = JSON.parse(list.dataset.games ?? "[]");
  fill(
    list,
    games.map((game) => row(game, list.hasAttribute("data-own"))),
  );
}
