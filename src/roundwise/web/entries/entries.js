// The check-in desk: type a name, press Enter. Each tick is saved at once.
import { ask, post } from "../frame/forms.js";

const find = document.getElementById("desk-find");
const count = document.getElementById("desk-count");
const rows = () => [...document.querySelectorAll("#desk tbody tr")];
const plain = (text) => text.toLowerCase().normalize("NFD").replace(/\p{M}/gu, "");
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
  const figures = { here: ticked("checked_in"), paid: ticked("paid"), all: rows().length };
  const text = count.dataset.words.replace(/{(\w+)}/g, (_, name) => figures[name]);
  if (count.textContent !== text) count.textContent = text;
}

async function save(box, before) {
  const body = new URLSearchParams({ entrant: box.closest("tr").dataset.entrant, [box.name]: box.checked ? "yes" : "no" });
  saving += 1;
  const answer = await post(document.getElementById("desk").dataset.url, body).catch(() => ({}));
  saving -= 1;
  savedAt = performance.now();
  if (answer.ok) box.defaultChecked = box.checked;
  else box.checked = before;
  if (answer.error) ask(answer.error);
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
  document.addEventListener("roundwise:refreshed", show);
  // A page that was fetched before the last tick was saved would take it away again.
  document.addEventListener("roundwise:refresh", (event) => {
    if (event.target.id === "desk" && (saving || event.detail.askedAt < savedAt)) event.preventDefault();
  });
  show();
}
