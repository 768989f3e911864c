/** The front page's two buttons. They need little, so on a first visit they work before the rest has arrived. */

import { find } from "./dom.js";
import { sitDown, USUAL_OPPONENT } from "./sit-down.js";

for (const [selector, opponent] of [
  ["#play-now", USUAL_OPPONENT],
  ["#play-friend", "invite"],
]) {
  const button = find(selector, HTMLButtonElement);
  button.addEventListener("click", () => sitDown("/tables", { opponent }, find("#problem")));
  // Until this script has arrived, a press would be lost.
  button.disabled = false;
}
