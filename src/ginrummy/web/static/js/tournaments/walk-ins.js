/** Entering people by name, at the director's desk. An organiser is offered the club's members. */

import { onSubmit } from "../account/forms.js";
import { request } from "../api.js";
import { el, fill, find } from "../dom.js";
import { locale, tParts } from "../i18n.js";
import { emblem } from "../players/emblem.js";
import { attempt, button } from "./controls.js";
import { change, tournament } from "./live.js";
import { drawRollCall } from "./roll-call.js";

/** @typedef {{ id: string, name: string, emblem: string }} Member */

const TYPING_PAUSE_MS = 250;
const MAX_OFFERED = 5;

const form = find("#walk-in", HTMLFormElement);
const input = find("input", HTMLInputElement, form);
const offers = find(".actions", HTMLElement, form);
const outcome = find("[role=status]", HTMLElement, form);
const knowsMembers = form.hasAttribute("data-members");
const alphabet = new Intl.Collator(locale, { sensitivity: "accent" });
let timer = 0;

export function offerWalkIns() {
  const { cards, takes_entries, fee } = tournament;
  form.hidden = cards !== "real" || !takes_entries || fee !== null;
  if (knowsMembers && !form.hidden) drawRollCall();
}

/** @param {string} text @returns {Promise<Member[]>} */
async function membersLike(text) {
  if (!text || !knowsMembers) return [];
  return (await request("GET", `/organiser/members?group=members&search=${encodeURIComponent(text)}`))
    .members;
}

/** @param {string} typed @param {Member} [member] */
async function add(typed, member) {
  await change("POST", "/entrants", member ? { player: member.id } : { name: typed });
  // A quick typist is already on the next name.
  input.value = input.value.replace(typed, "");
  input.focus();
  fill(offers);
  const name = el("bdi", {}, member?.name ?? typed);
  // In a season the room itself may have recognised a member, by a looser match.
  const isVisitor = tournament.entrants.some((each) => each.walk_in && each.name === typed.trim());
  if (member) fill(outcome, tParts("ui.tournament.desk.added-member", { name }));
  else if (knowsMembers && isVisitor) fill(outcome, tParts("ui.tournament.desk.added-visitor", { name }));
  else fill(outcome, tParts("ui.tournament.desk.added", { name }));
}

async function suggest() {
  const typed = input.value;
  // Adding by name still works, and says what is wrong.
  const members = await membersLike(typed.trim()).catch(() => []);
  if (typed !== input.value) return;
  const entered = new Set(tournament.entrants.map(({ player }) => player));
  const offered = members.filter(({ id }) => !entered.has(id)).slice(0, MAX_OFFERED);
  fill(
    offers,
    offered.map((member) =>
      button([emblem(member), el("bdi", {}, member.name)], () => attempt(() => add(typed, member))),
    ),
  );
}

input.addEventListener("input", () => {
  clearTimeout(timer);
  timer = window.setTimeout(suggest, TYPING_PAUSE_MS);
});

// A member's results count towards their seasons, so their name in full means them.
onSubmit(form, async () => {
  const typed = input.value;
  const members = await membersLike(typed.trim());
  await add(
    typed,
    members.find(({ name }) => alphabet.compare(name, typed.trim()) === 0),
  );
});
