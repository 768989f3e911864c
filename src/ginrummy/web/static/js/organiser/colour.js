/** Choosing the club's colour, which the page takes on at once. */

import { el, find } from "../dom.js";

const input = find("#colour", HTMLInputElement);
const swatches = document.querySelectorAll("[data-colour]");
const sheet = document.querySelector("#club-colour") ?? el("link", { rel: "stylesheet" });

function preview() {
  for (const swatch of swatches) {
    swatch.setAttribute("aria-pressed", String(swatch.getAttribute("data-colour") === input.value));
  }
  sheet.setAttribute("href", `/colours/${input.value.slice(1)}.css`);
  if (!sheet.isConnected) document.head.append(sheet);
}

input.addEventListener("change", preview);
for (const swatch of swatches) {
  swatch.addEventListener("click", () => {
    input.value = swatch.getAttribute("data-colour") ?? "";
    preview();
  });
}
