/** The buttons under the hand. They follow from the legal moves that the server listed. */

import { el, fill } from "../../dom.js";
import { t } from "../../i18n.js";
import { drawn, named, phrase } from "../phrase.js";
import { ginCards, isDiscarding, isGinOnly, shownMoves } from "./state.js";

/** @import {Board} from "./board.js" */
/** @import {Action, BoardState} from "./state.js" */

/** @param {Board} board @param {BoardState} state @returns {Action[]} */
export function gameActions(board, state) {
  const { table, selected, hidden } = state;
  const { pile } = table.view;
  const legal = shownMoves(state);
  /** @param {string} move @param {Action["label"]} label @param {string} key @param {boolean} [primary] */
  const offer = (move, label, key, primary) =>
    legal.includes(move)
      ? [{ id: move.split(" ")[0], label, key, primary, run: () => board.play(move) }]
      : [];

  if (!isDiscarding(table)) {
    return [
      ...offer("pass", [t("ui.move.pass")], "p"),
      ...offer("draw", [t("ui.move.draw")], "s"),
      ...offer("take", phrase("ui.move.take", { card: named(...pile.slice(-1)) }), "t"),
      ...(table.deal ? offer("ready", [t("ui.move.next-hand")], "n", true) : []),
    ];
  }
  const gins = hidden?.count ? [] : ginCards(table);
  const ginCard = gins.find((card) => card === selected) ?? gins[0];
  const canKnock = legal.includes(`knock ${selected}`);
  const canDiscard = legal.includes(`discard ${selected}`);
  const bigGin = offer("big-gin", [t("ui.move.big-gin")], "b", true);
  const gin = offer(`knock ${ginCard}`, [t("ui.move.gin")], "g", !bigGin.length).map((action) => ({
    ...action,
    id: "gin",
  }));
  const discard = {
    id: "discard",
    label:
      selected && canDiscard
        ? phrase("ui.move.discard-card", { card: named(selected) })
        : [t("ui.move.discard")],
    key: "d",
    idle: !canDiscard,
    primary: canDiscard && !canKnock && !ginCard,
    run: () => board.discard(selected),
  };
  const knock = {
    id: "knock",
    label: [isGinOnly(table) ? t("ui.move.gin-with-selected") : t("ui.move.knock-with-selected")],
    key: "k",
    idle: hidden?.count ? !selected : !canKnock,
    primary: canKnock && !ginCard,
    run: () => board.knock(selected),
  };
  const offersKnock = ginCard ? canKnock && selected !== ginCard : hidden?.count || !isGinOnly(table);
  return [
    ...(legal.some((move) => move.startsWith("discard")) ? [discard] : []),
    ...(offersKnock ? [knock] : []),
    ...gin,
    ...bigGin,
  ];
}

export class ActionBar {
  element = el("div", { class: "moves" });
  /** @type {Action[]} */
  actions = [];
  /** Buttons are kept from one drawing to the next, so that none loses its focus or a press. */
  #buttons = /** @type {Map<string, HTMLButtonElement>} */ (new Map());

  /** @param {Action[]} actions */
  show(actions) {
    this.actions = actions;
    const buttons = actions.map(({ id, label, primary, idle, locked, key }) => {
      const button = this.#buttons.get(id) ?? this.#newButton(id);
      const words = el("span", {}, drawn(label));
      if (button.textContent !== words.textContent) fill(button, words);
      button.className = primary ? "primary" : idle ? "idle" : "";
      button.setAttribute("aria-disabled", String(Boolean(locked)));
      if (key) button.setAttribute("aria-keyshortcuts", key);
      return button;
    });
    const shown = [...this.element.children];
    if (buttons.length !== shown.length || buttons.some((button, index) => button !== shown[index])) {
      fill(this.element, buttons);
    }
  }

  /** @param {string} id */
  #newButton(id) {
    const onclick = () => this.actions.find((action) => action.id === id)?.run();
    const button = el("button", { type: "button", "data-action": id, onclick });
    this.#buttons.set(id, button);
    return button;
  }
}
