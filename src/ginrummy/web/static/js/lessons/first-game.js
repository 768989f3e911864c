/** The guided game. The server has played it through; only the move that the guide asks for goes on. */

import { el, fill, find } from "../dom.js";
import { t } from "../i18n.js";
import { sitDown } from "../sit-down.js";
import { isStill, pause } from "../table/board/motion.js";
import { news } from "../table/board/words.js";
import { openDialog } from "../table/dialog.js";
import { drawn } from "../table/phrase.js";
import { runningSheet } from "../table/sheets.js";
import { Guide, script, sentence, startingStep } from "./guide.js";
import { markDone } from "./progress.js";

/** @import {Table} from "../table/types.js" */
/** @typedef {{say: string, hint: string, move: string | null, point: string[], tables: Table[]}} Step */

const BETWEEN_MOVES_MS = 900;

/** @type {Step[]} */
const steps = script;
const guide = new Guide(onMove);
let index = startingStep();

/** @param {Table[]} tables */
async function show(tables) {
  const { say, hint, move, point } = steps[index];
  guide.place(index, index + 1);
  for (const table of tables) {
    const isLast = table === tables.at(-1);
    if (table.showdown || !isLast) guide.say([]);
    await guide.board.show(table);
    if (isLast) {
      fill(find("#score"), runningSheet(table));
    } else {
      guide.say([el("p", {}, drawn(news(guide.board.state)))]);
      await pause(isStill() ? 0 : BETWEEN_MOVES_MS);
    }
  }
  const isEnd = index === steps.length - 1;
  const button = {
    id: isEnd ? "finish" : "next",
    label: [isEnd ? t("ui.lesson.finish") : t("ui.lesson.next")],
    key: "n",
    primary: true,
  };
  const actions = move ? [] : [{ ...button, run: isEnd ? finish : advance }];
  guide.say([sentence("", say)], { pointed: hint ? [] : point, actions });
  if (isEnd) markDone("first-game");
}

function advance() {
  index++;
  guide.say([]);
  void show(steps[index].tables);
}

/** @param {string} tried */
function onMove(tried) {
  const { say, hint, move, point } = steps[index];
  if (tried === move) advance();
  else guide.say([sentence(t("ui.lesson.not-this-time"), hint || say, "bad")], { pointed: point });
}

function finish() {
  const problem = el("p", { class: "bad", role: "alert", tabindex: -1 });
  const play = () => sitDown("/tables", { opponent: "bot:beginner", terms: { target: 50 } }, problem);
  openDialog(t("ui.lesson.done.title"), [
    el("p", {}, t("ui.lesson.done.rules")),
    el("p", {}, t("ui.lesson.done.help")),
    el(
      "p",
      { class: "actions" },
      el("button", { type: "button", class: "primary", onclick: play }, t("ui.lesson.done.play")),
      el("a", { class: "button", href: "/lessons/1" }, t("ui.lesson.done.lessons")),
    ),
    problem,
  ]);
}

void show(steps[index].tables.slice(-1));
