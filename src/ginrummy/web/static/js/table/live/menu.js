/** The table's menu: settings, the terms, the keys, and resigning. */

import { currencyPicker } from "../../currency-picker.js";
import { el, find } from "../../dom.js";
import { sentences } from "../../format.js";
import { t } from "../../i18n.js";
import { languagePicker } from "../../language-picker.js";
import { formatMoney } from "../../money.js";
import { plainName } from "../../players/name.js";
import { getPref, setPref } from "../../prefs.js";
import { gameType } from "../../rules.js";
import { SHORTCUTS } from "../board/keys.js";
import { openDialog } from "../dialog.js";
import { isSeated } from "../seats.js";
import { addTool, ICONS } from "../toolbar.js";
import { applyCounting, board, newestTable, send } from "./page.js";
import { mayAskToPause } from "./pause.js";
import { termsList } from "./terms.js";

/** @import {Table} from "../types.js" */

/** @param {string} label @param {string} name @param {boolean} fallback @param {() => void} [apply] */
function setting(label, name, fallback, apply) {
  const box = el("input", {
    type: "checkbox",
    checked: getPref(name, fallback),
  });
  box.addEventListener("change", () => {
    setPref(name, box.checked);
    apply?.();
  });
  return el("label", { class: "check" }, box, label);
}

/** @param {Table} table */
function resigningCosts(table) {
  const { stakes, view, options } = table;
  if (table.can_leave) return t("ui.menu.leaving-is-free");
  if (table.daily) return t("ui.daily.resigning");
  const cost = stakes && t("ui.menu.resign-cost", { sum: formatMoney(stakes.resign_cost ?? 0) });
  const loss = gameType(view.terms).abandonedDealIsGin
    ? t("ui.menu.resign-as-gin")
    : t("ui.menu.resign-loses");
  return sentences(loss, cost, options.rated && t("ui.menu.resign-rated"));
}

/** The cost of resigning, in the open dialog. It is updated with every move. */
const cost = el("p");

/** @param {boolean} isFree */
function confirmResign(isFree) {
  cost.textContent = resigningCosts(board.state.table);
  // If the deal gets there first, `leave` is refused, where `resign` would lose the game.
  const go = () => send(board.state.table.can_leave ? "leave" : "resign");
  openDialog(
    t(isFree ? "ui.menu.leave-title" : "ui.menu.resign-title"),
    [cost],
    [
      { label: t("ui.menu.keep-playing") },
      { label: t(isFree ? "ui.menu.leave" : "ui.menu.resign"), style: "danger", run: go },
    ],
  );
}

board.extend({
  rendered({ table }) {
    if (!cost.isConnected) return;
    cost.textContent = resigningCosts(table);
    if (table.status === "finished") cost.closest("dialog")?.close();
  },
});

/** A game by days has no moment between hands in which to leave for nothing. @param {Table} table */
function leaveAfterHand(table) {
  if (!isSeated(table) || table.leaving !== null) return null;
  const confirm = () =>
    openDialog(
      t("ui.days.leave-after"),
      [el("p", {}, t("ui.days.leave-after-explained"))],
      [{ label: t("ui.menu.keep-playing") }, { label: t("ui.days.leave-after"), run: () => send("leave") }],
    );
  return menuButton(t("ui.days.leave-after"), confirm);
}

/** @param {Table} table */
const askToPause = (table) => mayAskToPause(table) && menuButton(t("ui.pause.ask"), () => send("pause"));

/** @param {string} label @param {() => unknown} run */
function menuButton(label, run) {
  const onclick = () => {
    button.closest("dialog")?.close();
    run();
  };
  const button = el("button", { type: "button", onclick }, label);
  return button;
}

/** @param {Table} table */
function profiles(table) {
  const people = table.seats.flatMap((player) => (player && !player.bot ? [player] : []));
  return people.map((person) =>
    el("a", { href: `/players/${person.id}`, target: "_blank" }, plainName(person)),
  );
}

function keyList() {
  const keys = SHORTCUTS.flatMap(([key, effect]) => [el("dt", {}, el("kbd", {}, key)), el("dd", {}, effect)]);
  return el("dl", { class: "key-list" }, keys);
}

find(".rail").append(el("section", { class: "keys" }, el("h2", {}, t("ui.keys.heading")), keyList()));

addTool(t("ui.menu.title"), ICONS.menu, () => {
  const table = newestTable();
  if (!table) return;
  const giveUp = t(table.can_leave ? "ui.menu.leave-first" : "ui.menu.resign-first");
  const links = [
    el("a", { href: "/learn", target: "_blank" }, t("ui.menu.how-to-play")),
    el("a", { href: "/lobby" }, t("ui.table.lobby")),
  ];
  openDialog(
    t("ui.menu.title"),
    [
      el("div", { class: "menu-buttons" }, askToPause(table), leaveAfterHand(table)),
      setting(t("ui.menu.sounds"), "sound", true),
      setting(t("ui.menu.four-colour"), "fourColour", false),
      isSeated(table) && setting(t("ui.menu.group-melds"), "groupMelds", true, applyCounting),
      isSeated(table) && setting(t("ui.menu.count-deadwood"), "liveCount", true, applyCounting),
      termsList(table),
      languagePicker(),
      table.stakes && currencyPicker(),
      el("details", {}, el("summary", {}, t("ui.menu.keyboard")), keyList()),
      el("p", { class: "after-links" }, links, profiles(table)),
    ],
    [
      ...(isSeated(table) && table.status === "playing"
        ? [{ label: giveUp, run: () => confirmResign(table.can_leave) }]
        : []),
      { label: t("ui.dialog.close"), style: "primary" },
    ],
  );
});
