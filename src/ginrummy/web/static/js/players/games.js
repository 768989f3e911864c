/** A list of finished games, each with its replay and its record. */

import { el, fill } from "../dom.js";
import { formatMoney } from "../money.js";
import { termsTitle } from "../terms.js";
import { emblem } from "./emblem.js";

/**
 * @typedef {{ id: string, name: string, bot: string | null, emblem: string }} Opponent
 * @typedef {object} Game
 * @property {string} id
 * @property {number} finished_at
 * @property {import("../terms.js").Terms} terms
 * @property {number} seat The seat of the player whose list this is.
 * @property {Opponent[]} seats
 * @property {{ winner: number | null, totals: number[] }} result
 * @property {{ reason: string, seat: number } | null} end
 * @property {number} net
 * @property {number | null} rating
 */

// Nobody can register this name, and it has no profile.
const DELETED_NAME = "Deleted player";
const WHEN = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });
/** @type {Record<string, string>} */
const ENDINGS = { resign: "by resignation", forfeit: "by forfeit" };

/**
 * @param {Game} game
 * @param {boolean} own
 */
function row({ id, finished_at, terms, seat, seats, result, end, net, rating }, own) {
  const opponent = seats[1 - seat];
  const outcome = result.winner === null ? "Tied" : result.winner === seat ? "Won" : "Lost";
  const name = el("bdi", {}, opponent.name);
  const details = [termsTitle(terms), terms.stake > 0 && `${net > 0 ? "+" : ""}${formatMoney(net)}`];
  const record = { href: `/api/v1/tables/${id}/record`, download: `gin-rummy-${id}.json` };
  return el(
    "li",
    {},
    emblem(opponent),
    el(
      "div",
      {},
      el(
        "p",
        {},
        el("strong", { class: outcome.toLowerCase() }, outcome),
        ` ${(end && ENDINGS[end.reason]) ?? `${result.totals[seat]}–${result.totals[1 - seat]}`} against `,
        opponent.bot || opponent.name === DELETED_NAME
          ? name
          : el("a", { href: `/players/${opponent.id}` }, name),
      ),
      el("p", { class: "hint" }, details.filter(Boolean).join(" · ")),
      el(
        "p",
        { class: "hint" },
        WHEN.format(finished_at),
        rating !== null && ` · New\u00a0rating\u00a0${rating}`,
      ),
    ),
    el(
      "div",
      { class: "actions" },
      el("a", { class: "button", href: `/replay/${id}` }, "Replay"),
      own && el("a", { class: "button quiet", href: `/replay/${id}?review` }, "Review"),
      el("a", { class: "button quiet", ...record }, "Download"),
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
