/** The replay page's controls. The address ends in #HAND-MOVE, so that a position can be shared. */

import { el, fill, find } from "../../dom.js";
import { t } from "../../i18n.js";
import { verdict } from "../board/words.js";
import { openDialog } from "../dialog.js";
import { outcomeName, runningSheet, seriesSheet, totalsSheet } from "../sheets.js";
import { statement } from "../statement.js";
import { addTool, ICONS, showTitle } from "../toolbar.js";
import { checkDeals } from "./fairness.js";
import { viewer } from "./viewer.js";

/** @import {Table} from "../types.js" */

const hands = find("#hand", HTMLSelectElement);
const slider = find("#step", HTMLInputElement);
const back = find("#back");
const forward = find("#forward");

/** @param {Table} game */
const sheets = (game) => [
  el("p", {}, el("b", {}, verdict(game))),
  seriesSheet(game),
  runningSheet(game),
  game.lines.length > 1 && !game.columns.length && totalsSheet(game),
  ...statement(game),
];

/** @param {Table} game */
function introduce(game) {
  showTitle(game.view.terms);
  find("h1").prepend(el("span", { class: "lead-in" }, t("ui.replay.lead-in"), " "));
  fill(find("#score"), sheets(game));
  const options = Array.from({ length: viewer.deals }, (_, deal) =>
    el(
      "option",
      { value: deal },
      t("ui.replay.hand", { number: deal + 1, outcome: outcomeName(game.sheet[deal]?.outcome) }),
    ),
  );
  fill(hands, options);
  addTool(t("ui.sheet.score"), ICONS.score, () =>
    openDialog(t("ui.sheet.title"), sheets(game)),
  ).classList.add("in-rail");
  find(".stepper").hidden = false;
  void checkDeals();
}

function followAddress() {
  const [hand, step] = location.hash
    .slice(1)
    .split("-")
    .map((part) => Number.parseInt(part, 10));
  void viewer.go(hand - 1, step);
}

viewer.addEventListener("position", () => {
  const { game, position } = viewer;
  if (!game || !position) return;
  if (!hands.length) introduce(game);
  const { deal, step, steps } = position;
  hands.value = String(deal);
  slider.max = String(steps);
  slider.value = String(step);
  slider.setAttribute("aria-valuetext", t("ui.replay.move-of", { step, steps }));
  back.setAttribute("aria-disabled", String(deal === 0 && step === 0));
  forward.setAttribute("aria-disabled", String(deal === viewer.deals - 1 && step === steps));
});

back.addEventListener("click", () => viewer.step(-1));
forward.addEventListener("click", () => viewer.step(1));
hands.addEventListener("change", () => viewer.go(Number(hands.value), 0));
slider.addEventListener("input", () => viewer.go(Number(hands.value), slider.valueAsNumber));
addEventListener("hashchange", followAddress);
addEventListener("keydown", (event) => {
  const taken = event.target instanceof Element && event.target.closest("input, select, dialog");
  if (taken || event.defaultPrevented || event.altKey || event.metaKey) return;
  if (event.key === "ArrowLeft") viewer.step(-1);
  if (event.key === "ArrowRight") viewer.step(1);
});

followAddress();
