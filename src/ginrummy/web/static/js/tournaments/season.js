/** A season's page: each player's nights, dates in the reader's own zone, and the organiser's form. */

import { onSubmit } from "../account/forms.js";
import { request } from "../api.js";
import { find } from "../dom.js";
import { locale, t } from "../i18n.js";
import { askFirst } from "./controls.js";

const days = new Intl.DateTimeFormat(locale, { dateStyle: "medium" });
for (const time of document.querySelectorAll("time[data-at]"))
  time.textContent = days.format(Number(time.getAttribute("data-at")));

for (const rows of document.querySelectorAll(".season tbody")) {
  const name = find("button", HTMLButtonElement, rows);
  name.addEventListener("click", () => {
    const open = name.getAttribute("aria-expanded") !== "true";
    name.setAttribute("aria-expanded", String(open));
    for (const night of rows.querySelectorAll(".night")) night.toggleAttribute("hidden", !open);
  });
}

const form = document.querySelector("#rename");
if (form instanceof HTMLFormElement) {
  const path = `/seasons/${form.dataset.season}`;
  onSubmit(form, async ({ name }) => {
    await request("PATCH", path, { name });
    location.reload();
  });
  const remove = find("#delete");
  const label = remove.textContent ?? "";
  remove.addEventListener("click", () =>
    askFirst(t("ui.season.delete.question"), t("ui.season.delete.cost"), label, async () => {
      await request("DELETE", path);
      location.replace("/tournaments");
    }),
  );
}
