/** The front page: what waits, a game in one click, the way back to unfinished ones and the full choice. */

import "./inbox/page-bar.js";
import { currentPlayer, messageOf, request } from "./api.js";
import { find } from "./dom.js";
import { onInbox } from "./inbox/inbox.js";
import { LiveList } from "./lobby/live-list.js";
import { ownRow } from "./lobby/rows.js";
import { NewTableForm } from "./new-table/form.js";
import "./play-now.js";

const problem = find("#problem");

new NewTableForm();

const unfinished = new LiveList(find("#mine ul"), ownRow);
/** @type {import("./inbox/notices.js").Notice[]} */
let notices = [];
let questions = 0;

/** Leaves out the games that the top of the page shows. */
async function showUnfinished() {
  if (!currentPlayer()) return;
  const question = ++questions;
  try {
    /** @type {import("./lobby/rows.js").Lobby} */
    const { mine } = await request("GET", "/lobby");
    if (question !== questions) return;
    const above = find("#waiting").hidden ? [] : notices.map(({ table }) => table?.id);
    const others = mine.filter(({ id }) => !above.includes(id));
    unfinished.show(others);
    find("#mine").hidden = others.length === 0;
  } catch (error) {
    problem.textContent = messageOf(error);
  }
}

// The inbox comes again when the Back button brings this page back as it was left.
onInbox((now) => {
  notices = now;
  void showUnfinished();
});
