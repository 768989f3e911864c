/** A player's emblem, name, score and state. */

import { el, fill } from "../../dom.js";
import { t } from "../../i18n.js";
import { playerButton } from "../../players/card.js";
import { emblem } from "../../players/emblem.js";
import { botTitle } from "../../terms.js";
import { plateScore, progressBar, targetOf } from "../progress.js";
import { dealInPlay, isByDays, seatLabel } from "../seats.js";

/** @import {BoardState} from "./state.js" */

export class Plate {
  /** For the page to fill: the clock, and money. */
  timer = el("span", { class: "timer", role: "timer", hidden: true });
  money = el("span", { class: "plate-money" });
  #emblem = el("span", { class: "plate-emblem" });
  #score = el("span", { class: "plate-score" });
  #name = el("bdi", { class: "plate-name" });
  #facts = el("span", { class: "plate-facts" });

  /** @param {string} side */
  constructor(side) {
    const words = el(
      "span",
      { class: "plate-words" },
      this.#name,
      el("small", {}, this.timer, this.#facts, this.money),
    );
    this.element = el("div", { class: `plate ${side}` }, this.#emblem, words, this.#score);
  }

  /** @param {BoardState} state @param {number} seat */
  show({ table, laid, cutting }, seat) {
    const player = table.seats[seat];
    const isExpected = table.status !== "finished" && !isByDays(table);
    const away = player !== null && !player.online && !player.bot && isExpected;
    const inPlay = dealInPlay(table) && !cutting;
    const { score, game } = plateScore(table, seat, laid !== null);
    const target = targetOf(table);
    fill(
      this.#score,
      el(
        "span",
        { class: "visually-hidden" },
        game === null ? t("ui.sheet.score") : t("ui.plate.score-in-game", { game: game + 1 }),
        " ",
      ),
      score,
      target !== null && progressBar(score, target),
    );
    if (this.#emblem.dataset.emblem !== player?.emblem) {
      this.#emblem.dataset.emblem = player?.emblem;
      fill(this.#emblem, player && emblem(player));
    }
    const label = player?.bot ? botTitle(player.bot) : seatLabel(table, seat);
    // Left alone while it is the same, so that its button keeps the focus.
    if (this.#name.textContent !== label) fill(this.#name, playerButton(player, label));
    fill(
      this.#facts,
      player?.bot && el("span", { class: "chip" }, t("ui.plate.bot")),
      away && el("span", { class: "chip away" }, t("ui.plate.offline")),
      inPlay &&
        !away &&
        table.view.dealer === seat &&
        el("span", { class: "chip dealer" }, t("ui.plate.dealer")),
      table.deal?.over &&
        table.status === "playing" &&
        player?.ready &&
        el("span", { class: "chip" }, t("ui.plate.ready")),
      typeof player?.rating === "number" && el("span", { class: "rating" }, Math.round(player.rating)),
    );
    this.element.classList.toggle("to-move", inPlay && table.view.turn === seat);
  }
}
