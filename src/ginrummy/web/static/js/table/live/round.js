/** A tournament's game: the round's clock, the last hand, and the way back to the tournament. */

import { el, fill, find } from "../../dom.js";
import { t, tParts } from "../../i18n.js";
import { clockFace } from "../durations.js";
import { playSound } from "../sound.js";
import { countdown } from "./countdown.js";
import { board, onTable } from "./page.js";

/** @import {Table} from "../types.js" */

const line = el("p", { class: "round-clock", hidden: true });
find("#felt").before(line);

function showLastHand() {
  if (line.matches(".last")) return;
  line.classList.add("last");
  fill(line, t("ui.round.last-hand"));
  board.announce(t("ui.round.last-hand"));
  playSound("chat");
}

onTable(({ time_limit, deal, pause }) => {
  line.hidden = !time_limit || !deal;
  if (!time_limit || !deal) return;
  const left = time_limit.remaining_ms;
  if (left === 0) return showLastHand();
  line.classList.remove("last");
  const time = pause?.status === "director" ? el("b", {}, clockFace(left)) : countdown(left, showLastHand);
  fill(line, tParts("ui.round.time-left", { time }));
});

/** @param {Table} table */
export const tournamentLink = ({ offer }, style = "button primary") =>
  offer?.page ? el("a", { class: style || null, href: offer.page }, t("ui.round.back")) : null;

board.extend({
  actions({ table: { status, offer } }) {
    const page = status === "finished" && offer?.page;
    return page
      ? [{ id: "tournament", label: [t("ui.round.back-short")], run: () => location.assign(page) }]
      : [];
  },
});
