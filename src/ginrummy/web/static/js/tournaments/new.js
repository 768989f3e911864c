/** The form that makes a tournament. It shows only the choices that its format and cards have. */

import { AmountField } from "../amount-field.js";
import { messageOf, request } from "../api.js";
import { fill, find } from "../dom.js";
import { t } from "../i18n.js";
import { newKey } from "../pad/waiting-changes.js";
import { RulesPicker } from "../rules-picker/picker.js";
import {
  breakField,
  graceField,
  limitField,
  roundsField,
  scheduleIn,
  startField,
  weeklyHere,
} from "./schedule-fields.js";

const USUAL_ROUNDS = 4;

const form = find("#plan", HTMLFormElement);
const problem = find("#problem");
const submit = find("[type=submit]", HTMLButtonElement, form);
const clock = find("#clock", HTMLSelectElement);
const rules = new RulesPicker({ memory: "tournamentRules" });
const feeInput = form.querySelector("#fee");
const fee = feeInput instanceof HTMLInputElement ? new AmountField(feeInput) : null;
const [rounds, start, pause, limit, grace] = [
  roundsField(USUAL_ROUNDS),
  startField(null),
  breakField(null),
  limitField(null),
  graceField(null),
];
// Sent again after a lost reply, it finds the same tournament.
let key = newKey();

const values = () => Object.fromEntries(new FormData(form));

/** What is hidden is neither checked nor sent. @param {HTMLElement} part @param {boolean} shown */
function offer(part, shown) {
  part.hidden = !shown;
  for (const control of part.querySelectorAll("input, select")) control.toggleAttribute("disabled", !shown);
}

function update() {
  const { format, cards } = values();
  offer(rounds, format === "swiss");
  for (const part of [start, pause, limit]) offer(part, format !== "ladder");
  for (const part of [grace, find("#on-screen")]) offer(part, cards === "screen");
  if (fee) {
    offer(find("#weekly"), Boolean(values().starts_at));
    offer(find("#fee-choice"), format !== "ladder");
    offer(find("#fee-fields"), "charged" in values());
  }
  fill(find("#clock-hint"), clock.selectedOptions[0].dataset.hint);
}

async function prizes() {
  const { charged, shares } = values();
  if (!fee || !charged) return {};
  const pence = await fee.settled();
  if (pence === null) throw new Error(t("ui.tournament.plan.bad-fee"));
  if (!/^[\s,;/%]*(\d+([\s,;/%]+|$))+$/.test(String(shares)))
    throw new Error(t("ui.tournament.plan.bad-shares"));
  return { fee: pence, shares: String(shares).match(/\d+/g)?.map(Number) };
}

async function create() {
  const chosen = values();
  const { name, format, cards } = chosen;
  const times = Object.entries(scheduleIn(chosen)).filter(([, value]) => value !== null);
  const plan = {
    key,
    name,
    format,
    cards,
    terms: rules.terms,
    clock: chosen.clock,
    rated: "rated" in chosen,
    bots: "bots" in chosen,
  };
  const weekly = chosen.weekly ? weeklyHere() : null;
  const organisers = fee ? { listed: "listed" in chosen, season: chosen.season || null, weekly } : {};
  const { id } = await request("POST", "/tournaments", {
    ...plan,
    ...Object.fromEntries(times),
    ...organisers,
    ...(await prizes()),
  });
  rules.remember();
  location.assign(`/tournaments/${id}`);
}

form.addEventListener("change", update);
form.addEventListener("input", () => fill(problem));
// The browser cannot point at a mistake that is folded away.
form.addEventListener(
  "invalid",
  ({ target }) => target instanceof Element && target.closest("details")?.setAttribute("open", ""),
  true,
);
form.addEventListener("submit", async (event) => {
  event.preventDefault();
  submit.disabled = true;
  try {
    await create();
  } catch (error) {
    fill(problem, messageOf(error));
    submit.disabled = false;
  }
});
addEventListener("pageshow", () => {
  key = newKey();
  submit.disabled = false;
});
for (const option of find("#game", HTMLSelectElement).options)
  option.disabled = String(form.dataset.endless).split(" ").includes(option.value);
fill(find("#schedule"), rounds, start);
fill(find("#timing"), pause, limit, grace);
update();
