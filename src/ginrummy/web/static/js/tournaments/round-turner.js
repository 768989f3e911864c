/** A heading with buttons that turn to an earlier or a later round. */

import { el } from "../dom.js";
import { t } from "../i18n.js";
import { button } from "./controls.js";
import { tournament } from "./live.js";

export class RoundTurner {
  /** @type {number | null} */
  #chosen = null;
  #usual;

  /** @param {() => number} usual The round to follow, unless the reader has turned away from it. */
  constructor(usual) {
    this.#usual = usual;
  }

  get number() {
    return this.#chosen ?? this.#usual();
  }

  /** @param {string} title @param {() => void} redraw */
  heading(title, redraw) {
    const latest = tournament.rounds.length;
    /** @param {number} step @param {string} label */
    const turn = (step, label) => {
      const onclick = () => {
        const wanted = this.number + step;
        this.#chosen = wanted === this.#usual() ? null : wanted;
        redraw();
      };
      const disabled = this.number + step < 1 || this.number + step > latest;
      return button(step < 0 ? "‹" : "›", onclick, { "aria-label": label, disabled });
    };
    return el(
      "div",
      { class: "round-heading" },
      el("h2", { "aria-live": "polite" }, title),
      latest > 1 && [turn(-1, t("ui.tournament.round.earlier")), turn(1, t("ui.tournament.round.later"))],
    );
  }
}
