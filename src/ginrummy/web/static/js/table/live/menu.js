/** The table's menu: settings, the terms, the keys, and resigning. */

import { currencyPicker } from "../../currency-picker.js";
import { el, find } from "../../dom.js";
import { formatMoney } from "../../money.js";
import { getPref, setPref } from "../../prefs.js";
import { gameType } from "../../rules.js";
import { SHORTCUTS } from "../board/keys.js";
import { openDialog } from "../dialog.js";
import { isSeated } from "../seats.js";
import { addTool, ICONS } from "../toolbar.js";
import { board, send } from "./page.js";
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

const applyCounting = () =>
  board.hide({ melds: !getPref("groupMelds", true), count: !getPref("liveCount", true) });

applyCounting();

/** @param {Table} table */
function resigningCosts(table) {
  const { stakes, view, options } = table;
  if (table.can_leave) return "Leaving now costs you nothing, and ends the game.";
  const cost = stakes ? ` It costs you ${formatMoney(stakes.resign_cost ?? 0)}.` : "";
  const loss = gameType(view.terms).abandonedDealIsGin
    ? "This hand is scored as a gin against you, and you lose the game."
    : "You lose the game.";
  return `${loss}${cost}${options.rated ? " It counts towards your rating." : ""}`;
}

/** The cost of resigning, in the open dialog. It is updated with every move. */
const cost = el("p");

/** @param {string} verb */
function confirmResign(verb) {
  cost.textContent = resigningCosts(board.state.table);
  // If the deal gets there first, `leave` is refused, where `resign` would lose the game.
  const go = () => send(board.state.table.can_leave ? "leave" : "resign");
  openDialog(
    `${verb} this game?`,
    [cost],
    [{ label: "Keep playing" }, { label: verb, style: "danger", run: go }],
  );
}

board.extend({
  rendered({ table }) {
    if (!cost.isConnected) return;
    cost.textContent = resigningCosts(table);
    if (table.status === "finished") cost.closest("dialog")?.close();
  },
});

/** @param {Table} table */
function profiles(table) {
  const people = table.seats.flatMap((player) => (player && !player.bot ? [player] : []));
  return people.map(({ id, name }) =>
    el("a", { href: `/players/${id}`, target: "_blank" }, el("bdi", {}, name)),
  );
}

function keyList() {
  const keys = SHORTCUTS.flatMap(([key, effect]) => [el("dt", {}, el("kbd", {}, key)), el("dd", {}, effect)]);
  return el("dl", { class: "key-list" }, keys);
}

find(".rail").append(el("section", { class: "keys" }, el("h2", {}, "Keys"), keyList()));

addTool("Menu", ICONS.menu, () => {
  if (!board.isDrawn) return;
  const { table } = board.state;
  const verb = table.can_leave ? "Leave" : "Resign";
  const links = [
    el("a", { href: "/learn", target: "_blank" }, "How to play"),
    el("a", { href: "/lobby" }, "Lobby"),
  ];
  openDialog(
    "Menu",
    [
      setting("Sounds", "sound", true),
      setting("Four-colour pack", "fourColour", false),
      isSeated(table) && setting("Group my melds", "groupMelds", true, applyCounting),
      isSeated(table) && setting("Count my deadwood", "liveCount", true, applyCounting),
      termsList(table),
      table.stakes && currencyPicker(),
      el("details", {}, el("summary", {}, "Keyboard"), keyList()),
      el("p", { class: "after-links" }, links, profiles(table)),
    ],
    [
      ...(isSeated(table) && table.status === "playing"
        ? [{ label: `${verb}…`, run: () => confirmResign(verb) }]
        : []),
      { label: "Close", style: "primary" },
    ],
  );
});
