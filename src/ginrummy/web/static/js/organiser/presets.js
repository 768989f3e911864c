/** The club's presets: what each holds, and adding one. */

import { onSubmit } from "../account/forms.js";
import { request } from "../api.js";
import { el, find } from "../dom.js";
import { t } from "../i18n.js";
import { RulesPicker } from "../rules-picker/picker.js";
import { rulesList } from "../terms.js";
import { reloadSaying } from "./page.js";

for (const preset of document.querySelectorAll("[data-terms]")) {
  preset.append(el("div", { class: "hint" }, rulesList(JSON.parse(preset.getAttribute("data-terms") ?? ""))));
}

const picker = new RulesPicker();
onSubmit(find("#new-preset", HTMLFormElement), async () => {
  const name = find("#club-preset-name", HTMLInputElement).value;
  await request("POST", "/organiser/presets", { name, terms: picker.terms });
  await reloadSaying(t("ui.organiser.preset-added"));
});
