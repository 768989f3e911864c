/** The analysis page. Cards are tapped or typed, and the address keeps the position so that it can be shared. */

import { askCoach, messageOf } from "../api.js";
import { cardSymbol } from "../cards.js";
import { el, fill, find } from "../dom.js";
import { catalogue, t } from "../i18n.js";
import { packButtons } from "../pack-picker.js";
import { findings, glanceAt } from "./findings.js";

/** @typedef {"hand" | "pile" | "taken"} Place */

const SETTLE_MS = 350;
/** @type {Place[]} */
const NAMES = ["hand", "pile", "taken"];

const form = find("#position", HTMLFormElement);
const result = find("#findings");
const problem = find("#problem");
const glance = find("#glance");
const invitation = [...result.childNodes];
/** @param {string} name */
const field = (name) => find(`[name=${name}]`, HTMLInputElement, form);
const limit = find("[name=knock_limit]", HTMLSelectElement, form);

/** @type {Record<Place, string[]>} */
let cards = { hand: [], pile: [], taken: [] };
/** The text of the fields that `cards` was read from. */
let read = "";
/** Taps are dealt with in order, since one may have to wait for the server to read what was typed. */
let taps = Promise.resolve();
let newest = 0;
let timer = 0;

const typedText = () =>
  NAMES.map((name) => field(name).value.trim())
    .join("\n")
    .trimEnd();

const picks = packButtons((card) => {
  const place = /** @type {Place} */ (find("[name=place]:checked", HTMLInputElement, form).value);
  taps = taps.then(() => pick(card, place));
});

function markPicks() {
  for (const button of picks) {
    const card = button.dataset.card ?? "";
    const place = NAMES.find((name) => cards[name].includes(card));
    button.dataset.place = place ?? "";
    fill(find(".visually-hidden", HTMLElement, button), place && [", ", t(`ui.analysis.place.${place}`)]);
  }
}

/** @param {string} card */
const inEnglish = (card) => card.replace("T", "10");
const written = catalogue.ownLetters ? cardSymbol : inEnglish;

/** @param {Record<string, string>} places */
const keepInAddress = (places) =>
  history.replaceState(null, "", `?${new URLSearchParams({ ...places, knock_limit: limit.value })}`);

/** Puts a card in a place, or takes it out if it is there. @param {string} card @param {Place} place */
async function pick(card, place) {
  if (typedText() !== read) await analyse();
  if (typedText() === read) move(card, place);
  else addToText(written(card), field(place));
  newest++;
  clearTimeout(timer);
  timer = setTimeout(analyse, SETTLE_MS);
}

/** @param {string} card @param {Place} place */
function move(card, place) {
  const wasThere = cards[place].includes(card);
  for (const name of NAMES) cards[name] = cards[name].filter((other) => other !== card);
  if (!wasThere) cards[place].push(card);
  for (const name of NAMES) field(name).value = cards[name].map(written).join(" ");
  read = typedText();
  markPicks();
}

/** Text that could not be read as cards is kept, for its writer to mend. @param {string} word @param {HTMLInputElement} input */
function addToText(word, input) {
  const words = input.value.split(" ").filter(Boolean);
  input.value = (words.includes(word) ? words.filter((each) => each !== word) : [...words, word]).join(" ");
}

async function analyse() {
  const call = ++newest;
  const text = typedText();
  const typed = Object.fromEntries(NAMES.map((name) => [name, field(name).value]));
  clearTimeout(timer);
  keepInAddress(typed);
  fill(problem);
  if (!text) {
    cards = { hand: [], pile: [], taken: [] };
    read = text;
    markPicks();
  }
  if (!typed.hand.trim()) return showNothing();
  try {
    const analysis = await askCoach("POST", "/analysis", { ...typed, knock_limit: Number(limit.value) });
    if (call !== newest) return;
    cards = { hand: analysis.hand, pile: analysis.pile, taken: analysis.taken };
    read = text;
    // Whoever is sent the address may have a pack with other letters.
    if (catalogue.ownLetters)
      keepInAddress(Object.fromEntries(NAMES.map((name) => [name, cards[name].map(inEnglish).join(" ")])));
    markPicks();
    fill(result, findings(analysis));
    fill(glance, glanceAt(analysis), el("a", { href: "#findings" }, t("ui.analysis.see")));
  } catch (error) {
    if (call !== newest) return;
    fill(problem, messageOf(error));
    showNothing();
  }
}

function showNothing() {
  fill(result, invitation);
  fill(glance);
}

/** On a phone the findings are below the form. */
async function analyseAndShow() {
  await analyse();
  (problem.hasChildNodes() ? problem : result).scrollIntoView({ block: "nearest" });
}

form.addEventListener("submit", (event) => {
  event.preventDefault();
  void analyseAndShow();
});
form.addEventListener("input", ({ target }) => {
  if (target instanceof HTMLInputElement && target.type === "text") fill(problem);
});
form.addEventListener("change", ({ target }) => {
  if (!(target instanceof HTMLInputElement && target.type === "radio")) void analyse();
});
// The fields are emptied after this event.
form.addEventListener("reset", () => setTimeout(analyse));

fill(find("#picker"), picks);
markPicks();
const shared = new URLSearchParams(location.search);
for (const name of NAMES) field(name).value = shared.get(name) ?? "";
limit.value = shared.get("knock_limit") ?? "";
limit.value ||= limit.options[0].value;
if (shared.get("hand")) void analyseAndShow();
