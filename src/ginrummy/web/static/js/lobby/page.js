/** The live lobby. */

import { currentPlayer } from "../api.js";
import { find } from "../dom.js";
import { t } from "../i18n.js";
import { NewTableForm } from "../new-table/form.js";
import { sitDown, USUAL_OPPONENT } from "../sit-down.js";
import { LiveSocket } from "../socket.js";
import { termsTitle } from "../terms.js";
import { withChanges } from "./changes.js";
import { Filters } from "./filters.js";
import { join } from "./join.js";
import { LiveList } from "./live-list.js";
import { offerQuickMatch } from "./quick-match.js";
import { openRow, ownRow, personRow, playingRow } from "./rows.js";

const problem = find("#problem");
const connection = find("#connection");
const filters = new Filters(show);
const form = new NewTableForm();
const lists = {
  mine: new LiveList(find("#mine ul"), ownRow),
  open: new LiveList(find("#open ul"), (/** @type {import("./rows.js").Listing} */ table) =>
    openRow(table, () => join(table, problem)),
  ),
  playing: new LiveList(find("#playing ul"), playingRow),
  online: new LiveList(find("#online ul"), personRow),
};

/** @type {import("./rows.js").Lobby | null} */
let lobby = null;

function show() {
  const quickGame = `${termsTitle(filters.quickTerms)} · ${t("ui.terms.no-stake")}`;
  find("#quick-terms").textContent = t("ui.lobby.quick-terms", {
    terms: `${quickGame} · ${t("ui.terms.clock.relaxed")}`,
  });
  find("#bot-offer [data-terms]").textContent = quickGame;
  if (!lobby) return;

  lists.mine.show(lobby.mine);
  find("#mine").hidden = lobby.mine.length === 0;

  const open = showOthers("open", lobby.open, t("ui.lobby.none-open"));
  find("#open [type=reset]").hidden = open.filteredOut === 0;
  find("#bot-offer").hidden = open.shown > 0;
  showOthers("playing", lobby.playing, t("ui.lobby.none-playing"));

  const { count, players } = lobby.online;
  lists.online.show(players);
  find("#online [data-count]").textContent = String(count);
  const unlisted = count > players.length ? t("ui.lobby.more-online", { count: count - players.length }) : "";
  find("#online [data-empty]").textContent = count ? unlisted : t("ui.lobby.none-online");
}

/**
 * Other people's tables, as far as the filters allow.
 * @param {"open" | "playing"} section
 * @param {import("./rows.js").Listing[]} tables
 * @param {string} whenNone
 */
function showOthers(section, tables, whenNone) {
  const others = tables.filter(({ seats }) => !seats.some((seat) => seat && seat.id === currentPlayer()?.id));
  const allowed = others.filter((table) => filters.allow(table));
  const filteredOut = others.length - allowed.length;
  lists[section].show(allowed);
  const hiddenNote = filteredOut ? t("ui.lobby.filtered", { count: filteredOut, total: others.length }) : "";
  const note = find(`#${section} [data-empty]`);
  const words = others.length ? hiddenNote : whenNone;
  // A screen reader would read the same words out again.
  if (note.textContent !== words) note.textContent = words;
  return { shown: allowed.length, filteredOut };
}

const socket = new LiveSocket("/lobby/changes", {
  onMessage(message) {
    if (message.error) {
      connection.textContent = message.error.message;
      return;
    }
    lobby = lobby && message.changes ? withChanges(lobby, message.changes) : message;
    connection.textContent = "";
    show();
  },
  onState(state) {
    if (state === "reconnecting") connection.textContent ||= t("ui.lobby.reconnecting");
  },
});
document.addEventListener("playerchange", () => socket.reconnect());

offerQuickMatch(filters, problem);
find("#bot-offer button").addEventListener("click", () =>
  sitDown("/tables", { terms: filters.quickTerms, opponent: USUAL_OPPONENT }, problem),
);
for (const opponent of ["open", "invite"]) {
  find(`[data-opponent=${opponent}]`).addEventListener("click", () => {
    form.chooseOpponent(opponent);
    find("#create", HTMLDialogElement).showModal();
  });
}
for (const button of document.querySelectorAll(".lobby-top button")) button.removeAttribute("disabled");
show();
