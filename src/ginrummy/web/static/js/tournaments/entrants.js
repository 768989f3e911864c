/** The list of who has entered, and one entrant's card: their games, and what the director can do for them. */

import { el } from "../dom.js";
import { t, tParts } from "../i18n.js";
import { emblem } from "../players/emblem.js";
import { action, askFirst, button, openForm } from "./controls.js";
import { change, entrant, tournament } from "./live.js";
import { isOpen, marginFigure, nameOf, nameText, scoreWords } from "./words.js";

/** @import {Child} from "../dom.js" */
/** @import {Round} from "./types.js" */

/** Before the first round. @returns {Child[]} */
export function entrantsView() {
  const { entrants, you } = tournament;
  const items = entrants.map(({ id, emblem: picture }) =>
    el(
      "li",
      { class: id === you.entrant ? "mine" : null, "data-key": id },
      picture
        ? emblem({ emblem: picture })
        : el("span", { class: "emblem", "aria-hidden": true }, [...entrant(id).name][0]),
      nameOf(id),
      you.directs &&
        !tournament.cancelled &&
        button("×", () => askToWithdraw(id), {
          class: "quiet",
          "aria-label": t("ui.tournament.entrants.remove", { name: nameText(id) }),
        }),
    ),
  );
  return [
    el("h2", {}, entrantsHeading()),
    items.length
      ? el("ul", { class: "entrants" }, items)
      : el("p", { class: "muted" }, t("ui.tournament.entrants.none")),
  ];
}

export const entrantsHeading = () => t("ui.tournament.entrants.count", { count: tournament.entrants.length });

/** @param {string} id */
export function askToWithdraw(id) {
  const { you, status, fee, format } = tournament;
  const question =
    id === you.entrant
      ? t("ui.tournament.withdraw.you")
      : tParts("ui.tournament.withdraw.other", { name: nameOf(id) });
  let consequence = t("ui.tournament.withdraw.later");
  if (status === "open")
    consequence = fee ? t("ui.tournament.withdraw.refund") : t("ui.tournament.withdraw.early");
  else if (format === "knockout") consequence = t("ui.tournament.withdraw.knockout");
  else if (fee) consequence = t("ui.tournament.withdraw.no-refund");
  askFirst(question, consequence, withdrawLabel(id), () => change("DELETE", `/entrants/${id}`));
}

/** One word in English, but other languages have two verbs. @param {string} id */
const withdrawLabel = (id) =>
  id === tournament.you.entrant ? t("ui.tournament.withdraw-self") : t("ui.tournament.withdraw-player");

/** A name in the standings, which opens the card. @param {string} id */
export const cardButton = (id) => button(nameOf(id), () => openCard(id), { class: "entrant-button" });

/** @param {string} id */
function openCard(id) {
  const { rounds, you, status } = tournament;
  const { player, status: presence } = entrant(id);
  const head = el(
    "tr",
    {},
    [t("ui.tournament.round.choose"), t("ui.tournament.card.game")].map((label) =>
      el("th", { scope: "col" }, label),
    ),
    el("th", { scope: "col", class: "number" }, t("ui.tournament.standings.margin")),
  );
  const rows = rounds.map((round, index) =>
    el("tr", {}, el("th", { scope: "row" }, index + 1), roundCells(id, round)),
  );
  const manage =
    presence === "in"
      ? button(withdrawLabel(id), () => askToWithdraw(id))
      : action(t("ui.tournament.card.return"), () => change("POST", `/entrants/${id}/return`));
  manage.addEventListener("click", () => dialog.close());
  const dialog = openForm(nameOf(id), [
    rows.length > 0 && el("table", {}, el("thead", {}, head), el("tbody", {}, rows)),
    el(
      "p",
      { class: "actions" },
      player !== null &&
        el("a", { class: "button", href: `/players/${player}` }, t("ui.tournament.card.profile")),
      you.directs && status === "playing" && manage,
    ),
  ]);
}

/** @param {string} id @param {Round} round */
function roundCells(id, { pairs, byes }) {
  const pair = pairs.find(({ entrants }) => entrants.includes(id));
  /** @param {Child | Child[]} game @param {number | null} [margin] */
  const cells = (game, margin = null) => [
    el("td", {}, game),
    el("td", { class: "number" }, margin !== null && marginFigure(margin)),
  ];
  if (!pair) return cells(byes.includes(id) ? t("ui.tournament.bye") : t("ui.tournament.card.missed"));
  const side = pair.entrants.indexOf(id);
  if (isOpen(pair))
    return cells(tParts("ui.tournament.card.playing", { name: nameOf(pair.entrants[1 - side]) }));
  return cells(scoreWords(pair.entrants, pair), pair.margin && (side ? -pair.margin : pair.margin));
}
