/** The choice of currency. It appears in any element marked `data-currency-picker`. */

import { ensurePlayer, messageOf, request } from "./api.js";
import { el, fill } from "./dom.js";
import { locale, t } from "./i18n.js";
import { display } from "./money.js";

let pickersMade = 0;

/** Which day's rates the sums are shown at. */
export function ratesNote() {
  return el(
    "p",
    { class: "hint" },
    t("ui.currency.rates-of", { date: display.ratesDate }),
    " ",
    display.stale && el("strong", { class: "badge" }, t("ui.currency.stale")),
  );
}

function choices() {
  const names = new Intl.DisplayNames(locale, { type: "currency" });
  return display.currencies
    .split(" ")
    .map((code) => ({ code, name: names.of(code) ?? code }))
    .sort((one, another) => one.name.localeCompare(another.name, locale))
    .map(({ code, name }) =>
      el("option", { value: code, selected: code === display.currency }, `${name} (${code})`),
    );
}

/** The page is loaded again in the new currency, so a button confirms it: arrow keys alone must not. */
export function currencyPicker() {
  const id = `currency-${pickersMade++}`;
  const select = el("select", { id, autocomplete: "off" }, choices());
  const confirm = el("button", { type: "button", class: "primary", hidden: true }, t("ui.currency.change"));
  const problem = el("p", { class: "notice error", role: "alert" });
  select.addEventListener("change", () => {
    fill(problem);
    confirm.hidden = select.value === display.currency;
  });
  confirm.addEventListener("click", async () => {
    try {
      await ensurePlayer();
      await request("PUT", "/me/currency", { currency: select.value });
      location.reload();
    } catch (error) {
      fill(problem, messageOf(error));
    }
  });
  return el(
    "div",
    { class: "field currency-picker" },
    el("label", { for: id }, t("ui.currency.label")),
    el("div", {}, select, confirm),
    ratesNote(),
    problem,
  );
}

// A page with a picker of its own needs none in its footer.
document.querySelector("[data-currency-picker]")?.append(currencyPicker());
