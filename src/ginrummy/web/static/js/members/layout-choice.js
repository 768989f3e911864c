/** The organiser says where the names are in a file: its sheet, its columns and its first row. */

import { el } from "../dom.js";
import { t } from "../i18n.js";

/** @import {Preview} from "./import.js" */

/**
 * @param {string} name
 * @param {string} label
 * @param {[value: string, text: string][]} options
 * @param {string} chosen
 */
function select(name, label, options, chosen) {
  const items = options.map(([value, text]) => el("option", { value, selected: value === chosen }, text));
  const id = `layout-${name}`;
  return el("div", { class: "field" }, el("label", { for: id }, label), el("select", { id, name }, items));
}

/**
 * @param {Preview} preview
 * @param {URLSearchParams} asked What the preview was asked for with.
 * @param {(query: URLSearchParams) => void} ask
 */
export function layoutChoice({ question, sheets, sheet, columns, chosen }, asked, ask) {
  const choose = t("ui.import.layout.choose");
  /** @type {[string, string][]} */
  const options = columns.map(({ letter, samples }) => [letter, `${letter}: ${samples.join(" · ")}`]);
  const firstRow = el("input", { name: "first_row", type: "number", min: 1, value: asked.get("first_row") });
  const sheetChoice =
    sheets.length > 1 &&
    select("sheet", t("ui.import.layout.sheet"), [["", choose], ...sheets.map(both)], sheet ?? "");
  const form = el(
    "form",
    {},
    sheetChoice,
    sheet !== null && [
      select("first", t("ui.import.layout.first"), [["", choose], ...options], chosen[0] ?? ""),
      select(
        "last",
        t("ui.import.layout.last"),
        [["", t("ui.import.layout.none")], ...options],
        chosen[1] ?? "",
      ),
      el("label", { class: "field" }, t("ui.import.layout.first-row"), firstRow),
      el("p", {}, el("button", { class: question && "primary" }, t("ui.import.layout.show"))),
    ],
  );
  form.querySelector("[name=first]")?.setAttribute("required", "");
  if (sheetChoice) {
    // Another sheet has other columns.
    sheetChoice.addEventListener("change", () => {
      const name = String(new FormData(form).get("sheet"));
      if (name) ask(new URLSearchParams({ sheet: name }));
    });
  }
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    const { first, last } = Object.fromEntries(new FormData(form));
    // A second surname has no field of its own, and stays while the first does.
    const letters = [first, last, last === chosen[1] && chosen[2]].filter(Boolean);
    const query = new URLSearchParams(letters.map((letter) => ["column", String(letter)]));
    if (sheet) query.set("sheet", sheet);
    if (firstRow.value) query.set("first_row", firstRow.value);
    ask(query);
  });
  if (question) return el("div", {}, el("p", { class: "notice" }, question), form);
  const summary =
    sheets.length > 1
      ? t("ui.import.layout.change-sheet", { sheet: sheet ?? "" })
      : t("ui.import.layout.change");
  return el("details", { open: asked.has("column") }, el("summary", {}, summary), form);
}

/** @param {string} name @returns {[string, string]} */
const both = (name) => [name, name];
