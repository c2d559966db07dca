// Keeps the round on the screen true to the event, so that Publish means what is seen.
import { refresh } from "../frame/live.js";

const POLL_MILLISECONDS = 2000;
const layout = (root) => root.querySelector("#round-head").dataset.layout;
const shown = layout(document);
let outdated = false;

// A page without games has no place for those that another browser has paired.
function reloadWhenFree() {
  if (outdated && !document.querySelector("dialog[open], form[aria-busy]")) location.reload();
}

document.addEventListener("roundwise:refresh", (event) => {
  if (event.target.id === "round-head") outdated = event.detail.fresh.dataset.layout !== shown;
  if (outdated) event.preventDefault();
});
document.addEventListener("roundwise:refreshed", reloadWhenFree);
document.addEventListener("close", () => setTimeout(reloadWhenFree), { capture: true });

// The second half of a double click on Pair lands where Publish has just appeared.
document.addEventListener("click", (event) => {
  if (event.detail > 1 && event.target.closest("[data-publish]")) event.preventDefault();
});

// Check-in is no change to the event, so the stream of versions does not tell of it.
setInterval(async () => {
  const { poll, stamp } = document.getElementById("draft-changes")?.dataset ?? {};
  if (!poll || document.hidden) return;
  const answer = await fetch(poll).then((response) => response.json()).catch(() => null);
  if (answer && answer.stamp !== stamp) refresh();
}, POLL_MILLISECONDS);
