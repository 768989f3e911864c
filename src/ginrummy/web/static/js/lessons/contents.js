/** Marks the finished lessons, also when the visitor comes back to this page. */

import { isDone } from "./progress.js";

addEventListener("pageshow", () => {
  for (const badge of document.querySelectorAll("[data-done]")) {
    badge.toggleAttribute("hidden", !isDone(badge.getAttribute("data-done") ?? ""));
  }
});
