/** Notices that this browser is no longer the player who sat here, and offers the way back to the seat. */

import { el } from "../../dom.js";
import { t, tParts } from "../../i18n.js";
import { plainName } from "../../players/name.js";

/** @import {Memory} from "../memory.js" */
/** @import {Table} from "../types.js" */
/** @typedef {{id: string, name: string, guest: boolean}} Sitter */

export class SeatKeeper {
  #memory;

  /** @param {Memory} memory */
  constructor(memory) {
    this.#memory = memory;
  }

  /** Who last played at this table in this browser, while its game goes on. */
  get sitter() {
    return this.#memory.get("sitter", /** @type {Sitter | null} */ (null));
  }

  /** @param {Table} table @returns {boolean} Whether that player still has a seat, and we are not in it. */
  isLost({ view, seats, status }) {
    const me = view.seat === null ? null : seats[view.seat];
    if (status === "finished") this.#memory.set("sitter", null);
    else if (
      me &&
      (me.id !== this.sitter?.id || me.name !== this.sitter.name || me.guest !== this.sitter.guest)
    ) {
      this.#memory.set("sitter", { id: me.id, name: me.name, guest: me.guest });
    }
    return !me && seats.some((player) => player && player.id === this.sitter?.id);
  }

  /** What to cover the felt with. @param {string} tableId @param {boolean} canWatch */
  notice(tableId, canWatch) {
    const watch = () => {
      this.#memory.set("sitter", null);
      location.reload();
    };
    const name = plainName(this.sitter);
    const advice = tParts(this.sitter?.guest ? "ui.signed-out.guest" : "ui.signed-out.player", { name });
    return [
      el("h2", {}, t("ui.signed-out.heading")),
      el("p", { role: "alert" }, advice),
      el(
        "p",
        { class: "actions" },
        el("a", { class: "button primary", href: `/sign-in?next=/table/${tableId}` }, t("ui.table.sign-in")),
        canWatch && el("button", { type: "button", onclick: watch }, t("ui.signed-out.watch")),
        el("a", { href: "/lobby" }, t("ui.table.go-to-lobby")),
      ),
    ];
  }
}
