/** The wallet: what the player has, the top-up, and the history. */

import { messageOf, request } from "../api.js";
import { el, fill, find } from "../dom.js";
import { t, tParts } from "../i18n.js";
import { display, formatMoney, formatSterling } from "../money.js";
import { balanceChart, dateAndTime, entryRow } from "./entries.js";

/**
 * @typedef {{ amount: number, below: number, due_in_ms: number | null }} TopUp
 * @typedef {{ balance: number, at_tables: number, top_up: TopUp }} Wallet
 */

const CHARTED_ENTRIES = 200;
const LISTED_AT_ONCE = 20;

const problem = find("[data-problem]");
const list = find("[data-entries]");
const earlier = find("[data-earlier]", HTMLButtonElement);

/** @type {import("./entries.js").Entry[]} Newest first; the list shows the start of it. */
let entries = [];
/** @type {number | null} */
let next = null;

/** @param {Wallet} wallet */
function showWallet({ balance, at_tables, top_up }) {
  fill(
    find("[data-holdings]"),
    el("p", { class: "balance" }, formatMoney(balance)),
    display.currency !== "GBP" &&
      el("p", { class: "muted" }, t("ui.wallet.in-the-books", { sum: formatSterling(balance) })),
    at_tables > 0 &&
      el(
        "p",
        {},
        tParts("ui.wallet.at-tables", {
          sum: formatMoney(at_tables),
          tables: el("a", { href: "/lobby" }, t("ui.wallet.at-tables-link")),
        }),
      ),
  );
  fill(find("[data-top-up]"), top_up.amount > 0 && top_up.below > 0 && topUpOffer(top_up));
}

/** @param {TopUp} topUp */
function topUpOffer({ amount, below, due_in_ms }) {
  const sum = formatMoney(amount);
  if (due_in_ms === null) {
    return el("p", { class: "hint" }, t("ui.wallet.top-up.rule", { floor: formatMoney(below), sum }));
  }
  if (due_in_ms > 0) {
    return el(
      "p",
      { class: "notice" },
      t("ui.wallet.top-up.due", { sum, when: dateAndTime(Date.now() + due_in_ms) }),
    );
  }
  const take = el("button", { type: "button", class: "primary" }, t("ui.wallet.top-up.take", { sum }));
  take.onclick = () => attempt(() => request("POST", "/wallet/top-up").finally(load), take);
  return el("div", { class: "notice" }, el("div", {}, t("ui.wallet.top-up.offer")), take);
}

async function load() {
  const [wallet, history] = await Promise.all([
    request("GET", "/wallet"),
    request("GET", `/wallet/entries?limit=${CHARTED_ENTRIES}`),
  ]);
  showWallet(wallet);
  ({ entries, next } = history);
  fill(find("[data-chart]"), entries.length ? balanceChart(entries) : el("p", {}, t("ui.wallet.empty")));
  fill(list);
  await listMore();
}

async function listMore() {
  if (list.childElementCount === entries.length && next !== null) {
    const page = await request("GET", `/wallet/entries?limit=${CHARTED_ENTRIES}&before=${next}`);
    entries = [...entries, ...page.entries];
    next = page.next;
  }
  const listed = list.childElementCount;
  list.append(...entries.slice(listed, listed + LISTED_AT_ONCE).map(entryRow));
  earlier.hidden = list.childElementCount === entries.length && next === null;
}

/**
 * @param {() => Promise<unknown>} work
 * @param {HTMLButtonElement} button Held down meanwhile, so that a double tap asks once.
 */
async function attempt(work, button) {
  button.disabled = true;
  fill(problem);
  await work().catch((error) => fill(problem, messageOf(error)));
  button.disabled = false;
}

earlier.onclick = () => attempt(listMore, earlier);
// Coming back from a game with the Back button must not show the balance from before it.
window.addEventListener("pageshow", (event) => event.persisted && attempt(load, earlier));
attempt(load, earlier);
