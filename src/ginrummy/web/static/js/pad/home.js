/** The score pad's front: the form that starts a sheet, and the player's past sheets. */

import { onSubmit } from "../account/forms.js";
import { currentPlayer, ensurePlayer, request } from "../api.js";
import { find } from "../dom.js";
import { RulesPicker } from "../rules-picker/picker.js";
import { PastSheets } from "./past-sheets.js";
import { StakeChoice } from "./stake-choice.js";
import { newKey } from "./waiting-changes.js";

const form = find("#new-pad", HTMLFormElement);
const picker = new RulesPicker({ memory: "padRules" });
const stake = new StakeChoice(form);
const past = new PastSheets();
/** The same form sent twice, as after a lost reply, starts one sheet. */
let key = newKey();

form.addEventListener("input", () => (key = newKey()));
onSubmit(form, async ({ name_0, name_1 }) => {
  picker.remember();
  await ensurePlayer();
  const body = { names: [name_0, name_1], terms: picker.terms, stake: stake.value, key };
  location.assign(`/pad/${(await request("POST", "/pads", body)).id}`);
});
find("[type=submit]", HTMLButtonElement, form).disabled = false;

// The Back button brings this page back as it was left.
addEventListener("pageshow", () => {
  key = newKey();
  if (currentPlayer()) void past.load();
});
