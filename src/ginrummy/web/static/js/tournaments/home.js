/** The page that lists the reader's tournaments, the club's, and those that are over. */

import { onSubmit } from "../account/forms.js";
import { request } from "../api.js";
import { find } from "../dom.js";
import { everyTournament, showRows } from "./rows.js";

/** @type {import("./rows.js").Lists} */
const lists = JSON.parse(find("script#lists").textContent ?? "");
const mine = new Set(lists.mine.map(({ id }) => id));
const all = everyTournament(lists);
const coming = all.filter(({ status }) => status !== "finished");
const past = all.filter(({ status }) => status === "finished");

showRows(
  "#mine",
  coming.filter(({ id }) => mine.has(id)),
);
showRows(
  "#listed",
  coming.filter(({ id }) => !mine.has(id)),
);
showRows(
  "#past",
  past.sort((one, other) => (other.starts_at ?? other.created_at) - (one.starts_at ?? one.created_at)),
);
find("#none").hidden = coming.length > 0;

const newSeason = document.querySelector("#new-season");
if (newSeason instanceof HTMLFormElement) {
  onSubmit(newSeason, async ({ name }) =>
    location.assign(`/seasons/${(await request("POST", "/seasons", { name })).id}`),
  );
}
