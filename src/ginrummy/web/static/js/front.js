/** The front page: a game in one click, the way back to unfinished ones, and the full choice. */

import { currentPlayer, messageOf, request } from "./api.js";
import { fill, find } from "./dom.js";
import { ownRow } from "./lobby/rows.js";
import { NewTableForm } from "./new-table/form.js";
import { sitDown, USUAL_OPPONENT } from "./sit-down.js";

const problem = find("#problem");

new NewTableForm();
const playNow = find("#play-now", HTMLButtonElement);
playNow.addEventListener("click", () => sitDown("/tables", { opponent: USUAL_OPPONENT }, problem));
const playFriend = find("#play-friend", HTMLButtonElement);
playFriend.addEventListener("click", () => sitDown("/tables", { opponent: "invite" }, problem));
// Until this script has arrived, a press would be lost.
playNow.disabled = playFriend.disabled = false;

async function showUnfinished() {
  if (!currentPlayer()) return;
  try {
    const { mine } = await request("GET", "/lobby");
    fill(find("#mine ul"), mine.map(ownRow));
    find("#mine").hidden = mine.length === 0;
  } catch (error) {
    problem.textContent = messageOf(error);
  }
}

// Not only on loading: the Back button can bring this page back as it was left.
window.addEventListener("pageshow", showUnfinished);
