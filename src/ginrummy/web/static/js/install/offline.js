/** The offline page's script. That page stands at the address of the one that was wanted, so a reload recovers. */

const ASK_EVERY_MS = 3000;

async function reloadIfBack() {
  const reply = await fetch("/healthz").catch(() => null);
  // A hotel's sign-in page answers too, but without the room's header.
  if (reply?.ok && reply.headers.has("Ginrummy-Build")) location.reload();
}

setInterval(() => document.hidden || reloadIfBack(), ASK_EVERY_MS);
window.addEventListener("online", reloadIfBack);
document.querySelector("button")?.addEventListener("click", () => location.reload());
