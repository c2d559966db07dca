// Shows what the outbox holds, and to an arbiter every disagreement in the event: under its game
// if that is on this page, and otherwise in the dock.
import { moveCursor, namesOf, rowFor } from "./board.js";
import { giveUpAfter } from "../frame/live.js";
import { counted, fillIn } from "../frame/words.js";
import { dismiss, insist, stalled, unanswered, waiting, words } from "./outbox.js";
import { append, changed, entries, eventPath, listen, put, remove } from "./typed.js";

const tray = document.getElementById("outbox");
const list = tray.querySelector("ul");
/** Each notice on screen, by all that it says. One that says the same is left alone, focus and all. */
let shown = new Map();
let disagreements = [];
/** The entries of this browser that have to do with one. */
let involved = [];
let looking = false;
let outdated = false;

const same = (a, b) => a.key === b.key && a.result === b.result;
const said = (result) => result || words.none;

/** Everything that waits for a person. */
export function open() {
  const theirs = disagreements.filter((each) => !entries().some((entry) => same(entry, each) && entry.state !== "refused"));
  return [...unanswered(), ...theirs];
}

function sentence({ state, action, result, seen, theirs, asked }) {
  const values = { typed: said(result), entered: said(seen) };
  if (state === "waiting") return fillIn(action === "keep" ? words.keeping : result ? words.waiting : words.clearing, values);
  if (state === "refused" && asked && result) return fillIn(words.waiting, values);
  if (state === "refused") return fillIn(action === "check" ? words.unchecked : result ? words.refused : words.uncleared, values);
  if (action === "check") return fillIn(seen ? words.mismatch : words.unentered, values);
  if (!seen) return fillIn(words.cleared, values);
  return fillIn(theirs ? words.differ : result ? words.taken : words.clear, values);
}

function answer(entry, yes) {
  const row = rowFor(entry.key);
  const asked = entry.state === "question";
  if (yes && asked && entry.correct && entry.seen) {
    const [match, game] = entry.key.split("/");
    if (!entry.told) remove(entry);
    return location.assign(`${entry.correct}?${new URLSearchParams({ match, game, result: entry.result })}`);
  }
  yes ? insist(entry) : dismiss(entry);
  if (asked && entry.action === "check" && !yes && entry.seen) append({ ...entry, state: "waiting", result: entry.seen });
  moveCursor(row);
  if (asked && entry.action === "check") row?.dispatchEvent(new CustomEvent("roundwise:checked", { bubbles: true }));
}

function notice(entry, row) {
  const note = document.getElementById("outbox-notice").content.firstElementChild.cloneNode(true);
  const [title, what, why] = note.querySelectorAll("p");
  const [no, yes] = note.querySelectorAll("button");
  const asked = entry.state === "question";
  const { section, label } = entry.label || !row ? entry : namesOf(row);
  title.textContent = [section, label ?? words.unnamed].filter(Boolean).join(" · ");
  what.textContent = sentence(entry);
  why.textContent = entry.reason ?? "";
  no.textContent = asked ? fillIn(words.keep, { result: said(entry.seen) }) : words.drop;
  yes.textContent = entry.asked ? fillIn(words.save, { result: said(entry.result) }) : !asked ? words.again : entry.result ? fillIn(words.change, { result: entry.result }) : words.clearIt;
  no.hidden = entry.state === "waiting";
  yes.hidden = entry.state === "waiting" || Boolean(entry.final || entry.unreadable);
  if (entry.state === "refused" && !entry.asked) note.classList.replace("warn", "bad");
  const holder = document.createElement(row ? "tr" : "li");
  if (row) {
    holder.className = "question";
    Object.assign(holder.insertCell(), { colSpan: 5 }).append(note);
  } else {
    holder.append(note);
  }
  for (const button of [no, yes]) button.addEventListener("click", () => answer(holder.entry, button === yes));
  return holder;
}

function place(entry, kept) {
  const row = rowFor(entry.key);
  const says = JSON.stringify([entry.id, entry.key, sentence(entry), entry.reason, Boolean(row)]);
  const holder = Object.assign(shown.get(says) ?? notice(entry, row), { entry });
  kept.set(says, holder);
  if (holder.isConnected) return;
  row ? row.after(holder) : list.append(holder);
  // The second pass over the slips stops at a mismatch.
  if (row && entry.action === "check" && entry.state === "question") holder.querySelector("button").focus();
}

function show() {
  const asking = open();
  const held = stalled === null ? [] : waiting();
  const kept = new Map();
  for (const entry of [...asking, ...held.filter((each) => !rowFor(each.key))]) place(entry, kept);
  for (const [says, holder] of shown) if (!kept.has(says)) holder.remove();
  shown = kept;
  const counts = [asking.length && counted("outbox-open", asking.length), held.length && counted("outbox-held", held.length), stalled];
  const summary = counts.filter(Boolean).join(" ");
  const heading = tray.querySelector("[role=status]");
  if (heading.textContent !== summary) heading.textContent = summary;
  tray.querySelector("[data-show]").hidden = !asking.some((entry) => rowFor(entry.key));
  tray.querySelector("[data-all]").hidden = retriable().length < 2;
  tray.hidden = !asking.length && !held.length;
}

const retriable = () => unanswered().filter((entry) => entry.state === "refused" && !entry.final && !entry.unreadable && !entry.asked);

/** A question that somebody else has answered ends here too, with a word if they chose otherwise. */
function follow(entry, unsettled, current) {
  if (current === entry.result) remove(entry);
  else if (entry.state !== "question") return;
  else if (!unsettled) put({ ...entry, state: "refused", final: true, reason: fillIn(words.settled, { entered: said(current) }) });
  else if (current !== entry.seen) put({ ...entry, seen: current });
}

async function look() {
  outdated = looking;
  if (looking || !eventPath) return;
  looking = true;
  const told = entries().filter((entry) => entry.told);
  const query = new URLSearchParams(told.flatMap(({ key }) => key.split("/").map((part, at) => [at ? "game" : "match", part])));
  const options = { headers: { Accept: "application/json" }, signal: giveUpAfter() };
  // After a failure the stream reconnects, and asks for another look.
  const found = await fetch(`${eventPath}disagreements?${query}`, options).then((response) => response.json()).catch(() => ({}));
  looking = false;
  if (found.open) {
    disagreements = found.arbiter ? found.open.map((each) => ({ ...each, action: "record", state: "question", told: true, theirs: true })) : [];
    for (const entry of entries().filter(({ id }) => told.some((each) => each.id === id))) {
      follow(entry, found.open.some((each) => same(each, entry)), found.results[entry.key]);
    }
    changed();
  }
  if (outdated) look();
}

/** An answer has gone out, or the arbiter has been told: the last look no longer holds. */
function lookAgainIfDue() {
  const now = entries().filter((entry) => entry.told || disagreements.some((each) => same(entry, each)));
  const gone = involved.filter(({ id }) => !now.some((entry) => entry.id === id));
  const differs = gone.length > 0 || now.length > involved.length;
  involved = now;
  disagreements = disagreements.filter((each) => !gone.some((entry) => entry.state === "waiting" && same(entry, each)));
  if (differs) look();
}

listen(lookAgainIfDue);
listen(show);
tray.querySelector("[data-show]").addEventListener("click", () => {
  const button = document.querySelector("#boards .question button");
  button.scrollIntoView({ block: "center" });
  button.focus();
});
tray.querySelector("[data-all]").addEventListener("click", () => retriable().forEach(insist));
document.addEventListener("roundwise:changed", look);
show();
// The stream may have spoken before this script was loaded.
look();
