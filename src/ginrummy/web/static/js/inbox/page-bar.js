/** The inbox on an ordinary page: a bar along the foot of the screen, so that nothing moves under a finger. */

import { el, fill } from "../dom.js";
import { NEWS_MS, watchInbox } from "./inbox.js";

const news = el("p", { class: "inbox-news" });
let timer = 0;

const list = watchInbox({
  onChange() {},
  onEnding(words) {
    fill(news, words);
    clearTimeout(timer);
    timer = setTimeout(() => fill(news), NEWS_MS);
  },
});

document.body.append(
  el(
    "aside",
    { class: "inbox-bar paper", "aria-label": "Waiting for you", "aria-live": "polite" },
    news,
    list,
  ),
);
