/** The analysis page. Cards are tapped or typed, and the address keeps the position so that it can be shared. */

import { askCoach, messageOf } from "../api.js";
import { cardText, RANKS, SUITS } from "../cards.js";
import { el, fill, find } from "../dom.js";
import { findings } from "./findings.js";

/** @typedef {"hand" | "pile" | "taken"} Place */

const SETTLE_MS = 350;
/** @type {Record<Place, string>} */
const PLACES = { hand: "in your hand", pile: "in the open pile", taken: "taken by your opponent" };
const NAMES = /** @type {Place[]} */ (Object.keys(PLACES));

const form = find("#position", HTMLFormElement);
const result = find("#findings");
const problem = find("#problem");
const invitation = [...result.childNodes];
/** @param {string} name */
const field = (name) => find(`[name=${name}]`, HTMLInputElement, form);
const limit = find("[name=knock_limit]", HTMLSelectElement, form);

/** @type {Record<Place, string[]>} */
let cards = { hand: [], pile: [], taken: [] };
let newest = 0;
let timer = 0;

const picks = [...SUITS].flatMap((suit) =>
  [...RANKS].map((rank) => {
    const card = rank + suit;
    const attributes = {
      type: "button",
      class: `suit-${suit}`,
      "data-card": card,
      onclick: () => pick(card),
    };
    return el("button", attributes, cardText(card), el("span", { class: "visually-hidden" }));
  }),
);

function markPicks() {
  for (const button of picks) {
    const card = button.dataset.card ?? "";
    const place = NAMES.find((name) => cards[name].includes(card));
    button.dataset.place = place ?? "";
    fill(find(".visually-hidden", HTMLElement, button), place && `, ${PLACES[place]}`);
  }
}

/** Puts a card in the chosen place, or takes it out if it is there. @param {string} card */
function pick(card) {
  const place = /** @type {Place} */ (find("[name=place]:checked", HTMLInputElement, form).value);
  const wasThere = cards[place].includes(card);
  for (const name of NAMES) cards[name] = cards[name].filter((other) => other !== card);
  if (!wasThere) cards[place].push(card);
  for (const name of NAMES) field(name).value = cards[name].join(" ").replaceAll("T", "10");
  markPicks();
  newest++;
  clearTimeout(timer);
  timer = setTimeout(analyse, SETTLE_MS);
}

async function analyse() {
  const call = ++newest;
  const typed = Object.fromEntries(NAMES.map((name) => [name, field(name).value]));
  history.replaceState(null, "", `?${new URLSearchParams({ ...typed, knock_limit: limit.value })}`);
  fill(problem);
  if (!typed.hand.trim()) return fill(result, invitation);
  try {
    const analysis = await askCoach("POST", "/analysis", { ...typed, knock_limit: Number(limit.value) });
    if (call !== newest) return;
    cards = { hand: analysis.hand, pile: analysis.pile, taken: analysis.taken };
    markPicks();
    fill(result, findings(analysis));
  } catch (error) {
    if (call !== newest) return;
    fill(problem, messageOf(error));
    fill(result, invitation);
  }
}

form.addEventListener("submit", async (event) => {
  event.preventDefault();
  await analyse();
  (problem.hasChildNodes() ? problem : result).scrollIntoView({ block: "nearest" });
});
form.addEventListener("change", ({ target }) => {
  if (!(target instanceof HTMLInputElement && target.type === "radio")) void analyse();
});
form.addEventListener("reset", () => {
  cards = { hand: [], pile: [], taken: [] };
  markPicks();
  // The fields are emptied after this event.
  setTimeout(analyse);
});

fill(find("#picker"), picks);
markPicks();
const shared = new URLSearchParams(location.search);
for (const name of NAMES) field(name).value = shared.get(name) ?? "";
limit.value = shared.get("knock_limit") ?? "";
limit.value ||= limit.options[0].value;
if (String(shared)) void analyse();
