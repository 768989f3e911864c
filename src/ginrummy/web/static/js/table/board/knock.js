/** Knocking with the selected card: why not, or which melds to show. */

import { cardElement } from "../../cards.js";
import { el } from "../../dom.js";
import { sentences } from "../../format.js";
import { t } from "../../i18n.js";
import { openDialog } from "../dialog.js";
import { drawn, named, phrase } from "../phrase.js";
import { layoutGroups } from "./order.js";
import { ginCards, mustKnock } from "./state.js";

/** @import {Layout, Table} from "../types.js" */

/** Why the server does not offer this move. @param {Table} table @param {"discard" | "knock"} verb @param {string} card */
export function refusal(table, verb, card) {
  const { aids, view } = table;
  if (verb === "discard" && mustKnock(table)) return [t("ui.refusal.must-knock")];
  if (ginCards(table).length && view.terms.house.must_gin) {
    return [t("ui.refusal.must-gin")];
  }
  const left = aids?.after[card];
  if (left === undefined) return phrase("ui.refusal.just-taken", { card: named(card) });
  const instead = mustKnock(table) ? t("ui.refusal.choose-another") : t("ui.refusal.discard-instead");
  return [sentences(t("ui.refusal.over-limit", { deadwood: left, limit: view.knock_limit ?? "" }), instead)];
}

/** For a player with the count hidden, who has no button for Big Gin. @param {(move: string) => void} send */
export function confirmBigGin(send) {
  return openDialog(
    t("ui.knock.big-gin-title"),
    [el("p", {}, t("ui.knock.big-gin-why"))],
    [
      { label: t("ui.dialog.cancel") },
      { label: t("ui.move.big-gin"), style: "primary", run: () => send("big-gin") },
    ],
  );
}

/** @param {Layout} layout */
function picture(layout) {
  const groups = layoutGroups(layout).map(({ cards, kind }) =>
    el("span", { class: `cards ${kind}` }, cards.map(cardElement)),
  );
  return el("span", { class: "layout" }, groups);
}

/**
 * Asks before the knock is sent. The automatic layout is first, and needs no declaring.
 * @param {string} card @param {Layout[]} layouts @param {(move: string) => void} send
 */
export function confirmKnock(card, layouts, send) {
  // A radio's value is its declaration, which the coach reads too.
  const radios = layouts.map(({ melds }, index) => {
    const value = index ? melds.map((meld) => meld.join(" ")).join(" / ") : "";
    return el("input", { type: "radio", name: "layout", checked: index === 0, value });
  });
  const options = layouts.map((layout, index) =>
    el(
      "label",
      { class: "layout-choice" },
      radios[index],
      el(
        "b",
        {},
        t("ui.hand.deadwood-count", { deadwood: layout.deadwood }),
        index === 0 && el("small", {}, " ", t("ui.knock.automatic")),
      ),
      picture(layout),
    ),
  );
  const content =
    layouts.length > 1
      ? el("fieldset", {}, el("legend", {}, t("ui.knock.choose-melds")), options)
      : el("p", {}, picture(layouts[0]));
  const run = () => {
    const melds = radios.find((radio) => radio.checked)?.value;
    send(melds ? `knock ${card}: ${melds}` : `knock ${card}`);
  };
  const effect = layouts.length > 1 ? "ui.knock.face-down" : "ui.knock.face-down-leaving";
  return openDialog(
    t("ui.knock.title"),
    [el("p", {}, drawn(phrase(effect, { card: named(card), deadwood: layouts[0].deadwood }))), content],
    [{ label: t("ui.dialog.cancel") }, { label: t("ui.knock.confirm"), style: "primary", run }],
  );
}
