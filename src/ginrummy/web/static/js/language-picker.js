/** The choice of language, and of its court letters. It appears in any element marked `data-language-picker`. */

import { messageOf, request } from "./api.js";
import { el, fill, svg } from "./dom.js";
import { catalogue, t } from "./i18n.js";

const GLOBE = "M12 2a10 10 0 0 0 0 20 10 10 0 0 0 0-20M12 2c-6 5-6 15 0 20 6-5 6-15 0-20M3 8.5h18M3 15.5h18";

const page = document.documentElement;
const chosen = "languageChosen" in page.dataset ? page.lang : "";
const languages = Object.entries(catalogue.languages ?? {});

let pickersMade = 0;

/** Someone who cannot read the page looks for this. */
const globe = () => svg("svg", { viewBox: "0 0 24 24", "aria-hidden": true }, svg("path", { d: GLOBE }));

/** Each is in its own name. The one that the browser asks for is shown even while nothing has been chosen. */
function options() {
  return [
    languages.map(([tag, name]) =>
      el("option", { value: tag, lang: tag, selected: tag === page.lang }, name),
    ),
    chosen && el("option", { value: "" }, t("ui.language.automatic")),
  ];
}

/**
 * The page is loaded again in the new language, so a button confirms it: arrow keys alone must not.
 * Null in a room that has only one language.
 */
export function languagePicker() {
  if (languages.length < 2) return null;
  const id = `language-${pickersMade++}`;
  const select = el("select", { id, autocomplete: "off" }, options().flat());
  const letters = el("input", { type: "checkbox", checked: catalogue.ownLetters, autocomplete: "off" });
  const confirm = el("button", { type: "button", class: "primary", hidden: true }, t("ui.language.confirm"));
  const problem = el("p", { class: "notice error", role: "alert" });
  const isAnother = () => select.value !== page.lang;
  for (const control of [select, letters]) {
    control.addEventListener("change", () => {
      fill(problem);
      confirm.hidden = !isAnother() && letters.checked === catalogue.ownLetters;
    });
  }
  confirm.addEventListener("click", async () => {
    const language = (isAnother() ? select.value : chosen) || null;
    try {
      await request("PUT", "/language", { language, own_letters: letters.checked });
      location.reload();
    } catch (error) {
      fill(problem, messageOf(error));
    }
  });
  return el(
    "div",
    { class: "field language-picker" },
    el("label", { for: id }, globe(), t("ui.language.label")),
    el("div", {}, select, confirm),
    catalogue.courtLetters &&
      el("label", { class: "check" }, letters, t("ui.language.letters", { letters: catalogue.courtLetters })),
    page.lang !== "en" && el("p", { class: "hint" }, t("ui.language.model-made")),
    problem,
  );
}

// A page with a picker of its own needs none in its footer.
const place = document.querySelector("[data-language-picker]");
if (place) fill(place, languagePicker());
