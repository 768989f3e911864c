/** The club's members as a list to tick, for an organiser who is entering those in the hall. */

import { messageOf, request } from "../api.js";
import { el, fill, find } from "../dom.js";
import { askToWithdraw } from "./entrants.js";
import { change, tournament } from "./live.js";

/** @typedef {{ id: string, name: string, ban: object | null }} Member */

// With more, it is quicker to type a name than to find it.
const MAX_LISTED = 200;

const list = find("#roll-call");
const problem = find("#walk-in [role=alert]");
/** @type {Map<string, HTMLInputElement>} */
const boxes = new Map();
/** @type {Set<string>} Those whose entry is on its way. */
const entering = new Set();
let asked = false;

/** @param {string} id */
const entryOf = (id) => tournament.entrants.find(({ player, status }) => player === id && status === "in");

/** @param {string | null} [after] @returns {Promise<Member[]>} */
async function allMembers(after) {
  const query = after ? `?after=${encodeURIComponent(after)}` : "";
  const { members, counts, next } = await request("GET", `/organiser/members${query}`);
  if (counts.members > MAX_LISTED) return [];
  return next ? [...members, ...(await allMembers(next))] : members;
}

/** @param {string} id */
async function toggle(id) {
  const entry = entryOf(id);
  fill(problem);
  if (entry) askToWithdraw(entry.id);
  else if (!entering.has(id)) {
    entering.add(id);
    await change("POST", "/entrants", { player: id }).catch((error) => fill(problem, messageOf(error)));
    entering.delete(id);
  }
  tickEntrants();
}

/** @param {Member} member */
function memberBox({ id, name }) {
  const box = el("input", { type: "checkbox", onchange: () => toggle(id) });
  boxes.set(id, box);
  return el("label", { class: "check" }, box, el("bdi", {}, name));
}

function tickEntrants() {
  for (const [id, box] of boxes) box.checked = entering.has(id) || entryOf(id) !== undefined;
}

export async function drawRollCall() {
  if (!asked) {
    asked = true;
    // Adding by name still works, and says what is wrong.
    const members = await allMembers().catch(() => []);
    fill(find("div", HTMLElement, list), members.filter(({ ban }) => !ban).map(memberBox));
    list.hidden = !boxes.size;
  }
  tickEntrants();
}
