/** A disputed count: both hands are tapped in, and the room shows the melds, the lay-offs and the score. */

import { askCoach, messageOf } from "../api.js";
import { cardElement } from "../cards.js";
import { el, fill } from "../dom.js";
import { t } from "../i18n.js";
import { packButtons } from "../pack-picker.js";
import { rules } from "../rules.js";
import { openDialog } from "../table/dialog.js";
import { nameOf, resultWords, workingWords } from "./words.js";

/** @import {Enter, Upcard} from "./entry.js" */
/** @import {Pad, Ruling} from "./types.js" */

/** @param {string[]} cards @param {string[]} [marked] */
function fan(cards, marked = []) {
  const pictures = cards.map((card) => {
    const picture = cardElement(card);
    picture.classList.toggle("marked", marked.includes(card));
    return picture;
  });
  return el("span", { class: "cards" }, pictures);
}

/** @param {string} caption @param {string[]} cards @param {string[]} [marked] */
const group = (caption, cards, marked) =>
  cards.length > 0 && el("figure", {}, fan(cards, marked), el("figcaption", {}, caption));

/** @param {Pad} pad @param {number} seat Who knocked. @param {Ruling} ruling */
function showdown(pad, seat, ruling) {
  const { knocker, defender } = ruling;
  const laid = defender.layoffs.map(({ card }) => card);
  /** @param {number} holder @param {Ruling["knocker"]} layout @param {string[]} laidOff */
  const hand = (holder, { melds, unmatched, deadwood }, laidOff) => [
    el("h3", {}, t("ui.dispute.counts", { name: nameOf(pad, holder), deadwood })),
    el(
      "div",
      { class: "dispute-hand felt" },
      melds.map((meld) => group(t("ui.dispute.meld"), meld)),
      group(t("ui.dispute.laid-off"), laidOff, laidOff),
      group(t("ui.hand.deadwood"), unmatched),
    ),
  ];
  return [
    el(
      "p",
      { class: "notice success" },
      el("strong", {}, resultWords(pad, ruling)),
      " ",
      t("ui.dispute.working", { working: workingWords(ruling) }),
    ),
    ...hand(seat, knocker, []),
    ...hand(1 - seat, defender, laid),
  ];
}

export class Dispute {
  /** The knocker's cards, then the defender's. @type {string[][]} */
  #hands = [[], []];
  /** Which of those a tap adds to. */
  #side = 0;
  #pad;
  #upcard;
  /** @type {Enter} */
  #enter = () => {};

  /** @param {Pad} pad @param {Upcard} upcard */
  constructor(pad, upcard) {
    this.#pad = pad;
    this.#upcard = upcard;
  }

  /** The cards stay as they were tapped, in case the dialog was closed by accident. @param {Enter} enter */
  open(enter) {
    this.#enter = enter;
    const choices = [0, 1].map((seat) => ({
      label: nameOf(this.#pad, seat),
      style: "primary",
      run: () => this.#pickCards(seat),
    }));
    const lead = el("p", {}, t("ui.dispute.lead"));
    openDialog(
      t("ui.dispute.who-knocked"),
      [lead],
      [...choices, { label: t("ui.dialog.cancel") }],
    ).classList.add("names-dialog");
  }

  /** @param {number} knocker */
  #pickCards(knocker) {
    const { handSize } = rules();
    const names = [knocker, 1 - knocker].map((seat) => nameOf(this.#pad, seat));
    const most = [this.#pad.allowed.big_gin ? handSize + 1 : handSize, handSize];
    const problem = el("p", { class: "notice error", role: "alert" });
    const tabs = names.map((_, side) =>
      el("button", { type: "button", "data-side": side, onclick: () => show(side) }),
    );
    const picks = packButtons((card) => pick(card));
    const count = el(
      "button",
      { type: "button", class: "primary", onclick: () => settle() },
      t("ui.dispute.count"),
    );

    /** @param {number} side */
    const show = (side) => {
      this.#side = side;
      for (const [each, tab] of tabs.entries()) {
        const held = this.#hands[each].length;
        fill(
          tab,
          el("bdi", {}, names[each]),
          " ",
          el(
            "b",
            {},
            held > handSize ? t("ui.outcome.big-gin") : t("ui.dispute.held", { held, size: handSize }),
          ),
        );
        tab.setAttribute("aria-pressed", String(each === side));
      }
      for (const button of picks) {
        const holder = this.#hands.findIndex((hand) => hand.includes(button.dataset.card ?? ""));
        button.dataset.side = String(holder);
        fill(button.children[1], holder >= 0 && [", ", t("ui.dispute.held-by", { name: names[holder] })]);
      }
      count.disabled = this.#hands.some((hand) => hand.length < handSize);
      fill(problem);
    };

    /** @param {string} card */
    const pick = (card) => {
      const side = this.#side;
      const wasThere = this.#hands[side].includes(card);
      if (!wasThere && this.#hands[side].length >= most[side]) return refuse(t("ui.dispute.full"));
      this.#hands = this.#hands.map((hand) => hand.filter((other) => other !== card));
      if (!wasThere) this.#hands[side].push(card);
      const movesOn =
        !wasThere && this.#hands[side].length >= handSize && this.#hands[1 - side].length < handSize;
      show(movesOn ? 1 - side : side);
    };

    /** @param {string} reason */
    const refuse = (reason) => {
      fill(problem, reason);
      problem.scrollIntoView({ block: "nearest" });
    };

    const settle = async () => {
      const [knocker_hand, defender_hand] = this.#hands.map((hand) => hand.join(" "));
      const body = { knocker, knocker_hand, defender_hand, ...this.#upcard };
      try {
        const { rulings } = await askCoach("POST", `/pads/${this.#pad.id}/dispute`, body);
        if (!dialog.open) return;
        dialog.close();
        this.#showRuling(knocker, rulings, 0);
      } catch (error) {
        refuse(messageOf(error));
      }
    };

    const content = [
      el("div", { class: "dispute-tabs", role: "group", "aria-label": t("ui.dispute.tabs") }, tabs),
      el("div", { class: "pack-picker", role: "group", "aria-label": t("ui.card.pack") }, picks),
      problem,
    ];
    const dialog = openDialog(t("ui.dispute.pick-title"), content, [{ label: t("ui.dialog.cancel") }]);
    dialog.classList.add("dispute-dialog");
    dialog.lastElementChild?.append(count);
    show(this.#side);
  }

  /** @param {number} knocker @param {Ruling[]} rulings @param {number} index */
  #showRuling(knocker, rulings, index) {
    const another = () => {
      dialog.close();
      this.#showRuling(knocker, rulings, (index + 1) % rulings.length);
    };
    const content = [
      ...showdown(this.#pad, knocker, rulings[index]),
      rulings.length > 1 &&
        el(
          "button",
          { type: "button", onclick: another },
          t("ui.dispute.other-melds", { name: nameOf(this.#pad, knocker) }),
        ),
    ];
    const last = {
      label: t("ui.dispute.enter"),
      style: "primary",
      run: () => this.#enter(rulings[index].counts),
    };
    const dialog = openDialog(t("ui.dispute.ruling-title"), content, [
      { label: t("ui.dispute.change"), run: () => this.#pickCards(knocker) },
      last,
    ]);
    dialog.classList.add("dispute-dialog");
  }
}
