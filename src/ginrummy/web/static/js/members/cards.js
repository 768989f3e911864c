/** The members who have yet to choose a password, and their cards for printing. */

import { onSubmit } from "../account/forms.js";
import { request } from "../api.js";
import { el, fill, find } from "../dom.js";
import { locale, t } from "../i18n.js";

/** @import {InBatches} from "./page.js" */

/**
 * @param {{ name: string, link: string, qr: string }} card
 * @param {string} club
 * @param {number} expiresAt
 */
function drawCard({ name, link, qr }, club, expiresAt) {
  const [page, secret] = link.split("#");
  const date = new Date(expiresAt).toLocaleDateString(locale, { dateStyle: "long" });
  return el(
    "div",
    { class: "member-card" },
    el("p", { class: "club" }, el("bdi", {}, club)),
    el("h3", {}, el("bdi", {}, name)),
    el("img", { src: qr, alt: t("ui.import.card.qr", { name }) }),
    el("div", {}, el("p", {}, t("ui.import.card.scan")), el("p", {}, t("ui.import.card.type"))),
    el("p", {}, el("b", {}, page)),
    el("p", { class: "secret" }, secret),
    el("p", { class: "until" }, t("ui.import.card.until", { date })),
  );
}

/**
 * @param {HTMLFormElement} form
 * @param {InBatches} inBatches
 * @returns {(playerIds: string[]) => Promise<void>} Takes newly added members, and ticks only those.
 */
export function setUpCards(form, inBatches) {
  const sheets = find("#card-sheets");
  const boxes = () => [...form.querySelectorAll("input")].filter((box) => box.name === "player");
  const ticked = () => boxes().flatMap((box) => (box.checked ? box.value : []));
  const button = el("button", { class: "primary" });
  const all = el("input", { type: "checkbox" });
  /** @type {Set<string>} */
  const added = new Set();
  /** Whose cards are on the page. Printing them a second time needs no new ones. */
  let drawn = "";

  function showCount() {
    const count = ticked().length;
    fill(button, t("ui.import.cards.print", { count }));
    button.disabled = !count;
    all.checked = count === boxes().length;
  }

  /** @param {{ id: string, name: string }[]} players */
  function show(players) {
    const items = players.map(({ id, name }) => {
      const box = el("input", {
        type: "checkbox",
        name: "player",
        value: id,
        checked: !added.size || added.has(id),
      });
      return el("label", { class: "check" }, box, el("bdi", {}, name));
    });
    const list = el(
      "fieldset",
      {},
      el("legend", {}, t("ui.import.cards.waiting", { count: players.length })),
      players.length > 1 && el("label", { class: "check" }, all, el("b", {}, t("ui.import.cards.all"))),
      el("div", { class: "names" }, items),
    );
    const nobody = el("p", { class: "muted" }, t("ui.import.cards.nobody"));
    fill(find("#waiting"), players.length ? [list, button] : nobody);
    showCount();
  }

  form.addEventListener("change", (event) => {
    if (event.target === all) for (const box of boxes()) box.checked = all.checked;
    showCount();
  });

  onSubmit(form, async () => {
    const wanted = ticked();
    if (drawn !== wanted.join()) {
      const cards = [];
      for (const players of inBatches(wanted)) {
        const reply = await request("POST", "/organiser/cards", { players });
        for (const card of reply.cards) cards.push(drawCard(card, form.dataset.club ?? "", reply.expires_at));
      }
      fill(sheets, cards);
      sheets.hidden = !cards.length;
      drawn = wanted.join();
      // Some have chosen a password since the page was opened.
      if (cards.length < wanted.length) await refresh();
      await Promise.all([...sheets.querySelectorAll("img")].map((image) => image.decode()));
    }
    if (!sheets.hidden) window.print();
  });

  async function refresh() {
    show((await request("GET", "/organiser/cards")).players);
  }

  show(JSON.parse(form.dataset.list ?? "[]"));
  return (playerIds) => {
    for (const id of playerIds) added.add(id);
    return refresh();
  };
}
