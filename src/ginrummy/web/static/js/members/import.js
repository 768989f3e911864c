/** Choosing a spreadsheet, seeing who is in it, and adding them. */

import { onSubmit } from "../account/forms.js";
import { messageOf, request } from "../api.js";
import { el, fill, find } from "../dom.js";
import { t, tParts } from "../i18n.js";
import { layoutChoice } from "./layout-choice.js";

/** @import {InBatches} from "./page.js" */
/**
 * @typedef {object} Row
 * @property {number} row
 * @property {string} listed
 * @property {number} namesakes
 * @property {string} name
 * @property {string | null} why Why it will not be added.
 * @property {"imported" | "registered" | null} member
 * @property {string | null} [id] The new player's.
 */
/**
 * @typedef {object} Preview
 * @property {string | null} question
 * @property {string[]} sheets
 * @property {string | null} sheet
 * @property {{ letter: string, samples: string[] }[]} columns
 * @property {string[]} chosen
 * @property {Row[]} rows
 */

const alert = () => el("p", { class: "notice error", role: "alert" });

/** @param {Row} row */
const label = ({ row, listed }) => [
  el("span", { class: "muted row-number" }, t("ui.import.row", { row: String(row) })),
  " ",
  el("bdi", {}, listed),
];

/** @param {Row[]} rows @returns {Promise<Row[]>} */
async function send(rows) {
  const members = rows.map(({ row, listed, namesakes, name }) => ({ row, listed, namesakes, name }));
  return (await request("POST", "/organiser/import", { members })).rows;
}

/**
 * @param {HTMLElement} section
 * @param {InBatches} inBatches
 * @param {(playerIds: string[]) => Promise<void>} onAdded
 */
export function setUpImport(section, inBatches, onAdded) {
  const input = find("[type=file]", HTMLInputElement, section);
  const [trouble, status, place] = ["#import-trouble", "#import-status", "#preview"].map((id) => find(id));
  let newest = 0;

  /** @param {Row[]} rows */
  const announce = (rows) => onAdded(rows.flatMap((row) => row.id ?? []));

  /** @param {Row[]} rows */
  function toAdd(rows) {
    const count = rows.length;
    if (!count) return el("p", { class: "notice" }, t("ui.import.nobody"));
    const names = rows.map(({ name, listed }) =>
      el(
        "li",
        {},
        el("bdi", {}, name),
        name.length < listed.length &&
          el("span", { class: "hint" }, tParts("ui.import.shortened", { name: el("bdi", {}, listed) })),
      ),
    );
    const button = el("button", { class: "primary" }, t("ui.import.add", { count }));
    const heading = el("h3", {}, t("ui.import.to-add", { count }));
    const form = el("form", {}, heading, el("ul", { class: "names" }, names), alert(), el("p", {}, button));
    const batches = inBatches(rows);
    /** @type {Row[]} */
    const answers = [];
    onSubmit(form, async () => {
      // After a failure, pressing again goes on from where it stopped.
      for (; batches.length; batches.shift()) answers.push(...(await send(batches[0])));
      await announce(answers);
      const left = answers.filter((row) => !row.id);
      const done = el(
        "p",
        { class: "notice success", tabindex: -1 },
        t("ui.import.added", { count: count - left.length }),
        " ",
        el("a", { href: "#cards" }, t("ui.import.to-cards")),
      );
      form.replaceWith(done, leftOut(left));
      done.focus();
    });
    return form;
  }

  /** A row that was left out. The organiser may be able to add it under a name that they type. @param {Row} row */
  function mendable(row) {
    const item = el("li", {}, el("p", {}, label(row), el("span", { class: "hint" }, row.why)));
    if (!row.listed || row.member === "imported") return item;
    const name = el("input", { name: "name", required: true, dir: "auto", maxlength: 256, value: row.name });
    const form = el(
      "form",
      { hidden: true },
      el("label", { class: "field" }, t("ui.import.mend.name"), name),
      alert(),
      el("button", {}, t("ui.import.mend.add")),
    );
    const open = () => {
      [form.hidden, opener.hidden] = [false, true];
      name.focus();
    };
    const opener = el("button", { type: "button", class: "quiet", onclick: open }, t("ui.import.mend"));
    item.append(opener, form);
    onSubmit(form, async () => {
      const [answer] = await send([{ ...row, name: name.value }]);
      if (answer.why) throw new Error(answer.why);
      await announce([answer]);
      const added = tParts("ui.import.mend.added", { name: el("bdi", {}, answer.name) });
      const done = el("p", { class: "notice success", tabindex: -1 }, added);
      fill(item, done);
      done.focus();
    });
    return item;
  }

  /** @param {Row[]} rows */
  function leftOut(rows) {
    const [members, others] = [true, false].map((is) => rows.filter((row) => Boolean(row.member) === is));
    return el(
      "div",
      {},
      others.length > 0 && [
        el("h3", {}, t("ui.import.left-out", { count: others.length })),
        el("ul", { class: "left-out" }, others.map(mendable)),
      ],
      members.length > 0 &&
        el(
          "details",
          {},
          el("summary", {}, t("ui.import.already", { count: members.length })),
          el("ul", { class: "left-out" }, members.map(mendable)),
        ),
    );
  }

  /** @param {Blob} file @param {URLSearchParams} query */
  async function read(file, query) {
    const turn = ++newest;
    fill(trouble);
    fill(status, t("ui.import.reading"));
    try {
      /** @type {Preview} */
      const preview = await request("POST", `/organiser/import/preview?${query}`, file);
      if (turn !== newest) return;
      const { rows, question } = preview;
      const found = el(
        "div",
        { tabindex: -1 },
        layoutChoice(preview, query, (next) => read(file, next)),
        !question && [toAdd(rows.filter((row) => !row.why)), leftOut(rows.filter((row) => row.why))],
      );
      fill(place, found);
      found.focus();
    } catch (error) {
      if (turn !== newest) return;
      fill(trouble, messageOf(error));
      trouble.scrollIntoView({ block: "nearest" });
    }
    fill(status);
  }

  /** @param {Blob} list @param {string} name */
  async function start(list, name) {
    newest += 1;
    fill(find("#file-name"), name);
    for (const part of [place, status]) fill(part);
    if (list.size > Number(section.dataset.maxBytes)) fill(trouble, section.dataset.tooLarge);
    // A copy, since a browser refuses to send a file again once it has been saved again.
    else await read(new Blob([await list.arrayBuffer()]), new URLSearchParams());
  }

  input.addEventListener("change", () => {
    const file = input.files?.[0];
    if (file) void start(file, file.name);
    // So that choosing the same file, once it is put right, counts as a change.
    input.value = "";
  });
  find("#typed").addEventListener("submit", (event) => {
    event.preventDefault();
    void start(new Blob([find("textarea", HTMLTextAreaElement, section).value]), "");
  });
}
