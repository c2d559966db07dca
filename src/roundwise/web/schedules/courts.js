// A result typed on a court's card goes through the outbox, as one on the round page does.
import { refresh } from "../frame/live.js";
import { dismiss, unanswered, waiting } from "../results/outbox.js";
import { append, listen } from "../results/typed.js";

/** The court and game last typed here. The cursor goes to whatever is played there next. */
let last = null;

function onSubmit(event) {
  const { target: form, submitter } = event;
  if (!form.dataset.key) return;
  event.preventDefault();
  const { key, url, section, label } = form.dataset;
  const box = form.querySelector("input[name=result]");
  const result = (box ?? submitter).value.trim();
  const seen = waiting().findLast((entry) => entry.key === key && entry.action === "record")?.result ?? "";
  if (!result || result === seen) return;
  for (const entry of unanswered()) if (entry.key === key && (entry.state !== "question" || entry.result !== result)) dismiss(entry);
  if (!unanswered().some((entry) => entry.key === key)) append({ key, url, correct: "", section, label, result, seen });
  last = { court: form.closest(".court").id, key };
  // A card is not refreshed while the cursor is in it.
  box?.blur();
}

function onRefreshed() {
  const form = last && document.querySelector(`#${last.court} form[data-key]`);
  if (!form || form.dataset.key === last.key) return;
  if (document.activeElement === document.body) form.querySelector("input[name=result]")?.focus();
  last = null;
}

listen((news) => news && refresh());
document.addEventListener("submit", onSubmit, { capture: true });
document.addEventListener("roundwise:refreshed", onRefreshed);
addEventListener("beforeunload", (event) => waiting().length && event.preventDefault());
