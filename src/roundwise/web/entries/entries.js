// The check-in desk: type a name, press Enter. Each tick is saved at once.
import { post } from "../frame/forms.js";
import { giveUpAfter } from "../frame/live.js";
import { counted } from "../frame/words.js";

const find = document.getElementById("desk-find");
const count = document.getElementById("desk-count");
const rows = () => [...document.querySelectorAll("#desk tbody tr")];
const plain = (text) => text.toLowerCase().normalize("NFD").replace(/\p{M}/gu, "");
const failed = new Map();
let chosen = 0;
let saving = 0;
let savedAt = 0;

function show() {
  const words = plain(find.value).split(/[\s,]+/);
  for (const row of rows()) row.hidden = !words.every((word) => plain(row.querySelector("span").textContent).includes(word));
  const shown = rows().filter((row) => !row.hidden);
  chosen = Math.max(0, Math.min(chosen, shown.length - 1));
  document.querySelector("#desk .chosen")?.classList.remove("chosen");
  if (find.value.trim()) shown[chosen]?.classList.add("chosen");
  const ticked = (name) => document.querySelectorAll(`#desk [name=${name}]:checked`).length;
  const text = counted("desk-words", ticked("checked_in"), { paid: ticked("paid"), all: rows().length });
  if (count.textContent !== text) count.textContent = text;
}

/** A tick that was not saved goes back, and its row says so until it is ticked again. */
function showFailures() {
  for (const old of document.querySelectorAll("#desk [data-error]")) old.remove();
  for (const [key, { checked, reason }] of failed) {
    const [entrant, name] = key.split(" ");
    const box = document.querySelector(`#desk [data-entrant="${entrant}"] [name=${name}]`);
    if (!box || box.defaultChecked === checked) {
      failed.delete(key);
      continue;
    }
    const note = document.getElementById(`unsaved-${name}`).content.firstElementChild.cloneNode(true);
    if (reason) note.append(" ", reason);
    box.closest("tr").cells[0].append(note);
  }
}

async function save(box, before) {
  const { checked, name } = box;
  const { entrant } = box.closest("tr").dataset;
  const body = new URLSearchParams({ entrant, [name]: checked ? "yes" : "no" });
  saving += 1;
  const answer = await post(document.getElementById("desk").dataset.url, body, giveUpAfter());
  saving -= 1;
  savedAt = performance.now();
  failed.delete(`${entrant} ${name}`);
  if (answer.ok && !answer.isPage) {
    box.defaultChecked = checked;
  } else {
    box.checked = before;
    failed.set(`${entrant} ${name}`, { checked, reason: answer.status ? answer.error : "" });
  }
  showFailures();
  show();
}

function tick(row, name) {
  const box = row.querySelector(`[name=${name}]`);
  if (box.checked) return;
  box.checked = true;
  save(box, false);
}

function onKey(event) {
  const row = document.querySelector("#desk .chosen");
  const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
  if (step) {
    event.preventDefault();
    chosen += step;
  } else if (event.key === "Enter" && row) {
    tick(row, "checked_in");
    if (event.shiftKey) tick(row, "paid");
    // The name stays in view with its ticks, and the next one is typed over it.
    find.select();
  }
  show();
}

if (find) {
  find.addEventListener("input", () => {
    chosen = 0;
    show();
  });
  find.addEventListener("keydown", onKey);
  document.addEventListener("change", ({ target }) => target.closest("#desk") && save(target, !target.checked));
  document.addEventListener("roundwise:refreshed", showFailures);
  document.addEventListener("roundwise:refreshed", show);
  // A page that was fetched before the last tick was saved would take it away again.
  document.addEventListener("roundwise:refresh", (event) => {
    if (event.target.id === "desk" && (saving || event.detail.askedAt < savedAt)) event.preventDefault();
  });
  show();
}
