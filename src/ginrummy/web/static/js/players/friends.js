/** The friends' page: a search by name, the player's own list, and recent opponents. */

import { currentPlayer, messageOf, request } from "../api.js";
import { el, fill, find } from "../dom.js";
import { t } from "../i18n.js";
import { actionButton, sitDown } from "../sit-down.js";
import { challengeLink, setFriend } from "./between.js";
import { emblem } from "./emblem.js";
import { playerLink } from "./name.js";

/** @typedef {import("../lobby/rows.js").Person & { online: boolean }} Person */

const TYPING_PAUSE_MS = 250;
const REFRESH_MS = 10_000;

const problem = find("#problem");
const typed = find("#name", HTMLInputElement);
const outcome = find("#search [role=status]");

/** @type {{ friends: Person[], recent: Person[] }} */
let lists = { friends: [], recent: [] };
/** @type {Person[]} */
let found = [];
// Only the answer to the newest question of each kind is shown.
const asked = { search: 0, lists: 0 };

/** @param {Person} person */
const isFriend = ({ id }) => lists.friends.some((friend) => friend.id === id);

/** @param {Person} person @param {HTMLElement} list */
async function add({ id }, list) {
  lists = await setFriend(id, true);
  asked.lists++;
  draw();
  // The button that had the focus has gone.
  const link = `[href="/challenge/${id}"]`;
  find(link, HTMLElement, list.querySelector(link) ? list : document).focus();
}

/** @param {Person} person @param {HTMLElement} list */
function row(person, list) {
  const { id, online, guest, rating } = person;
  const friend = isFriend(person);
  const badges = [
    friend && !list.closest("#friends") && t("ui.friends.friend"),
    guest && t("ui.friends.guest"),
    rating,
  ];
  const nameId = `${list.closest("[id]")?.id}-${id}`;
  const actions = [
    ...(friend ? [] : [actionButton(t("ui.friends.add"), "", () => add(person, list), problem)]),
    challengeLink(id, online ? "primary" : ""),
  ];
  for (const action of actions) action.setAttribute("aria-describedby", nameId);
  return el(
    "li",
    {},
    emblem(person),
    el(
      "div",
      { id: nameId, class: "person" },
      playerLink(person),
      badges.flatMap((badge) => (badge ? [" ", el("span", { class: "badge" }, badge)] : [])),
      online && el("p", { class: "is-online" }, t("ui.friends.online")),
    ),
    el("div", { class: "actions" }, actions),
  );
}

/** An unchanged list is left alone, so that it keeps the focus. @param {string} section @param {Person[]} people */
function drawList(section, people) {
  const list = find(`#${section} ul`);
  const state = JSON.stringify([people, people.map(isFriend)]);
  if (list.dataset.state === state) return;
  list.dataset.state = state;
  fill(
    list,
    people.map((person) => row(person, list)),
  );
}

function draw() {
  const { friends, recent } = lists;
  drawList("search", found);
  drawList("friends", [
    ...friends.filter(({ online }) => online),
    ...friends.filter(({ online }) => !online),
  ]);
  drawList("recent", recent);
  find("#friends [data-empty]").hidden = friends.length > 0;
  find("#recent").hidden = recent.length === 0;
}

async function refresh() {
  if (document.hidden) return;
  const question = ++asked.lists;
  try {
    const answer = currentPlayer() ? await request("GET", "/friends") : lists;
    if (question !== asked.lists) return;
    lists = answer;
    fill(problem);
    draw();
  } catch (error) {
    fill(problem, messageOf(error));
  }
}

async function search() {
  const question = ++asked.search;
  const name = typed.value.trim();
  try {
    /** @type {{ players: Person[], more: boolean }} */
    const { players, more } = await request("GET", `/players?${new URLSearchParams({ name })}`);
    if (question !== asked.search) return;
    found = players;
    const count = players.length;
    const some = more ? t("ui.friends.many-found") : t("ui.friends.found", { count });
    fill(outcome, name && (count ? some : t("ui.friends.none-found")));
    draw();
  } catch (error) {
    if (question === asked.search) fill(outcome, messageOf(error));
  }
}

let typingTimer = 0;
typed.addEventListener("input", () => {
  clearTimeout(typingTimer);
  typingTimer = setTimeout(search, TYPING_PAUSE_MS);
});
find("#search").addEventListener("submit", (event) => {
  event.preventDefault();
  void search();
});
if (typed.value) void search();

const invite = find("#invite", HTMLButtonElement);
invite.addEventListener("click", () => sitDown("/tables", { opponent: "invite" }, problem));
invite.disabled = false;

setInterval(refresh, REFRESH_MS);
document.addEventListener("visibilitychange", refresh);
void refresh();
