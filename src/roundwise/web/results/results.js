// Result entry: one key a board. Each key is shown at once and saved behind the typist.
import { askAbout, dismissQuestion, fillIn, keyOf, moveCursor, paint, rowFor, rows, table } from "./board.js";
import { ask } from "../frame/forms.js";
import { refresh } from "../frame/live.js";
import { Outbox } from "./outbox.js";

const UNRATED = " U";
const menu = document.getElementById("game-menu");
const status = document.getElementById("saving");
let outbox;
let menuRow = null;
let checking = false;
let filtering = false;
let touched = false;
/** Results confirmed here that a page fetched a moment earlier may not show yet. */
const confirmed = new Map();
/** What was typed on this page. Any other result is changed only after a question. */
const typedHere = new Map();

const waiting = (row) => outbox.entries.findLast((entry) => entry.key === keyOf(row));
const rated = (result) => result.replace(UNRATED, "");
const unchecked = (row) => !("checked" in row.dataset) && !waiting(row)?.check;

/** The result as this browser believes it to be. */
function believed(row) {
  const entry = outbox.entries.findLast((each) => each.key === keyOf(row) && !each.check);
  return entry ? entry.fields.result : row.dataset.saved;
}

function show(row) {
  // The second pass is blind, so that the eye cannot copy the first.
  paint(row, checking && unchecked(row) ? "" : believed(row), Boolean(waiting(row)));
}

function showStatus() {
  table().classList.toggle("only-unfinished", filtering);
  table().querySelector(".all-in").hidden = !filtering || table().querySelector("[data-open-game]") !== null;
  if (!status) return;
  const left = checking ? rows().filter(unchecked).length : 0;
  const { dataset } = status;
  if (outbox.entries.length && !left) status.textContent = fillIn(dataset.waiting, { n: outbox.entries.length });
  else if (checking) status.textContent = left ? fillIn(dataset.checking, { n: left }) : dataset.checked;
  else status.textContent = touched ? dataset.saved : "";
}

function showAll() {
  rows().forEach(show);
  showStatus();
}

function submit(row, result, check = false) {
  const fields = { match: row.parentElement.dataset.match, game: row.dataset.game, result, seen: believed(row) };
  touched = true;
  typedHere.set(keyOf(row), result);
  outbox.add({ key: keyOf(row), url: table().dataset.post + (check ? "/check" : ""), check, fields });
  show(row);
  showStatus();
}

/** Gives false if the result needs a preview first, to which the browser is then sent. */
function record(row, result) {
  const old = believed(row);
  if (result === old) return true;
  if (table().dataset.correct && old) {
    const query = new URLSearchParams({ match: row.parentElement.dataset.match, game: row.dataset.game, result });
    location.assign(`${table().dataset.correct}?${query}`);
    return false;
  }
  submit(row, result);
  return true;
}

async function stopAtMismatch(row, slip, message) {
  const entered = believed(row);
  const values = { slip, entered: entered || menu.dataset.none };
  const text = message ?? fillIn(menu.dataset.mismatch, values);
  const useSlip = await askAbout(row, text, { current: entered, offered: slip, focus: true });
  if (useSlip && !record(row, slip)) return;
  if (useSlip || entered) submit(row, useSlip ? slip : entered, true);
  advance(row);
}

async function recordOrAsk(row, result, moveOn = true) {
  const old = believed(row);
  const foreign = old && result && rated(old) !== result && old !== typedHere.get(keyOf(row));
  if (!foreign || table().dataset.correct) {
    if (record(row, result) && result && moveOn) advance(row);
    return;
  }
  const answer = askAbout(row, fillIn(menu.dataset.taken, { entered: old }), { current: old, offered: result });
  if (moveOn) advance(row);
  if (await answer) record(row, result);
  show(row);
}

function enter(row, result) {
  dismissQuestion(row);
  // Only the server can tell whether two typed scores are the same.
  const typed = row.querySelector(".entry input");
  if (!checking) {
    recordOrAsk(row, result);
  } else if (result && (typed || rated(believed(row)) === result)) {
    submit(row, result, true);
    advance(row);
  } else if (result) {
    stopAtMismatch(row, result);
  }
}

function toggleRated(row) {
  const result = believed(row);
  if (/^\S+( U)?$/.test(result)) record(row, result.endsWith(UNRATED) ? rated(result) : result + UNRATED);
}

const reachable = (row) => !filtering || "openGame" in row.dataset;

function advance(row) {
  const all = rows();
  const index = all.indexOf(row);
  const next = all.slice(index + 1).find(checking ? unchecked : reachable);
  if (next || filtering) return moveCursor(next ?? all.findLast(reachable));
  // Past the last board there is no cursor, so one key too many overwrites nothing.
  table().tabIndex = -1;
  table().focus({ preventScroll: true });
}

/** A typed score stays in its box, to be mended rather than typed again. */
async function showRefusal(row, typed, message) {
  const input = row.querySelector(".entry input");
  const closed = askAbout(row, message);
  if (!input || input.value !== (input.dataset.painted ?? "")) return;
  input.value = typed;
  input.ariaInvalid = true;
  touched = false;
  showStatus();
  await closed;
  input.value = input.dataset.painted;
  input.ariaInvalid = null;
}

async function settled(entry, answer) {
  const row = rowFor(entry.key);
  if (!answer.ok) outbox.drop((other) => other.key === entry.key);
  if (row && (answer.ok || "current" in answer)) {
    row.dataset.saved = answer.ok ? answer.result : answer.current;
    row.toggleAttribute("data-checked", Boolean(answer.checked));
    confirmed.set(entry.key, performance.now());
    if (answer.ok) typedHere.set(entry.key, answer.result);
  }
  if (row) show(row);
  showStatus();
  if (answer.ok) return;
  const mine = entry.fields.result;
  if (!row) ask(answer.error);
  else if (!("current" in answer)) showRefusal(row, mine, answer.error);
  else if (entry.check) stopAtMismatch(row, mine, answer.error);
  else if (await askAbout(row, answer.error, { current: answer.current, offered: mine })) record(row, mine);
}

function openMenu(row) {
  const { match, sides, table: place } = row.parentElement.dataset;
  const [first] = sides.split(" ");
  menuRow = row;
  menu.querySelector("h2").textContent = [...row.querySelectorAll(".name")].map((name) => name.textContent).join(" – ");
  for (const field of menu.querySelectorAll("[name=match]")) field.value = match;
  for (const link of menu.querySelectorAll("[data-why]")) link.href = `${link.dataset.why}?player=${first}`;
  for (const link of menu.querySelectorAll("[data-match-url]")) link.href = `${link.dataset.matchUrl}/${match}`;
  for (const button of menu.querySelectorAll("[data-for-game]")) {
    button.dataset.fill = JSON.stringify({ match, first, table: place, game: row.dataset.game });
  }
  menu.showModal();
}

function onRowKey(row, event) {
  const { key, target } = event;
  if (target.matches("input")) {
    if (key !== "Enter") return false;
    target.dataset.painted = target.value;
    enter(row, target.value.trim());
  } else if (key === "Enter" && target === row) openMenu(row);
  else if (table().dataset.state === "draft") return false;
  else if (key === "Delete" || key === "Backspace") enter(row, "");
  else if (key.toLowerCase() === "u") toggleRated(row);
  else {
    const choices = [...menu.querySelectorAll("[data-keys]")];
    const choice = key.length === 1 && choices.find((each) => each.dataset.keys.includes(key.toLowerCase()));
    if (!choice) return false;
    if (!event.repeat) enter(row, choice.value);
  }
  return true;
}

function onKey(event) {
  if (event.ctrlKey || event.metaKey || event.altKey || !table().contains(event.target)) return;
  const row = event.target.closest("tr[data-game]");
  const step = { ArrowUp: -1, ArrowDown: 1 }[event.key];
  if (step && (row || event.target === table())) {
    const all = rows().filter(reachable);
    moveCursor(row ? all[all.indexOf(row) + step] : all.at(step < 0 ? -1 : 0));
    event.preventDefault();
  } else if (row && onRowKey(row, event)) {
    event.preventDefault();
  }
}

function onClick({ target }) {
  const button = target.closest("button");
  const row = target.closest("#boards tr[data-game]");
  if (row) {
    moveCursor(row, { scroll: false, focus: !target.matches("input") });
    if (target.closest("[data-more], output")) openMenu(row);
    else if (button) enter(row, button.value);
  } else if (button?.matches("[data-choice], [data-unrated]")) {
    menu.close();
    "unrated" in button.dataset ? toggleRated(menuRow) : enter(menuRow, button.value);
  } else if (button?.matches("#only-unfinished, #check-slips")) {
    const on = button.getAttribute("aria-pressed") !== "true";
    button.setAttribute("aria-pressed", on);
    if (button.id === "check-slips") checking = on;
    else filtering = on;
    showAll();
    moveCursor(table().querySelector("[data-open-game]") ?? rows()[0]);
  }
}

// Leaving a typed score by touch or Tab saves it too.
function onChange({ target }) {
  const row = target.closest("#boards tr[data-game]");
  if (!row || checking || target.value === target.dataset.painted) return;
  target.dataset.painted = target.value;
  dismissQuestion(row);
  recordOrAsk(row, target.value.trim(), false);
}

/** Take other people's results from a fresh copy of the table, leaving the cursor where it is. */
function onRefresh(event) {
  if (event.target !== table()) return;
  const { fresh, askedAt } = event.detail;
  const shape = (root) => JSON.stringify([
    root.dataset.correct,
    rows(root).map((row) => [keyOf(row), ...[...row.querySelectorAll("th, .name, .tag")].map((cell) => cell.textContent)]),
  ]);
  event.preventDefault();
  if (fresh.dataset.state !== table().dataset.state) return location.reload();
  if (shape(fresh) !== shape(table())) {
    const cursor = document.activeElement.closest("#boards tr[data-game]");
    const key = cursor && keyOf(cursor);
    const pastTheEnd = document.activeElement === table();
    table().replaceWith(fresh);
    showAll();
    if (pastTheEnd) return moveCursor(fresh.querySelector("[data-open-game]"));
    return moveCursor((key && rowFor(key)) ?? rows()[0], { focus: Boolean(key), scroll: false });
  }
  const theirs = rows(fresh);
  rows().forEach((row, index) => {
    if (waiting(row) || confirmed.get(keyOf(row)) > askedAt) return;
    row.dataset.saved = theirs[index].dataset.saved;
    row.toggleAttribute("data-checked", "checked" in theirs[index].dataset);
  });
  const totals = fresh.querySelectorAll(".total");
  table().querySelectorAll(".total").forEach((cell, index) => cell.replaceWith(totals[index]));
  showAll();
}

// A form must not overtake the results typed before it.
function onSubmit(event) {
  if (!outbox.entries.length || event.target.method !== "post") return;
  event.preventDefault();
  const retry = () => (outbox.entries.length ? setTimeout(retry, 50) : event.target.requestSubmit(event.submitter));
  retry();
}

if (table()) {
  outbox = new Outbox(table().dataset.post, settled, (reason) => {
    showStatus();
    status?.append(` ${reason}`);
  });
  document.addEventListener("keydown", onKey);
  document.addEventListener("click", onClick);
  document.addEventListener("change", onChange);
  document.addEventListener("submit", onSubmit, { capture: true });
  document.addEventListener("roundwise:refresh", onRefresh);
  addEventListener("beforeunload", (event) => outbox.entries.length && event.preventDefault());
  addEventListener("online", refresh);
  showAll();
  const open = table().dataset.state === "published" && table().querySelector("[data-open-game]");
  moveCursor(open || rows()[0], { focus: Boolean(open) && matchMedia("(pointer: fine)").matches, scroll: false });
  outbox.send();
}
