// The prize form: it grows by a row as one types, and shows how each row is read.

import { post } from "../frame/forms.js";

const form = document.querySelector(".prize-form");

for (const list of form.querySelectorAll("[data-grows]")) {
  const blank = list.lastElementChild.cloneNode(true);
  list.addEventListener("input", ({ target }) => {
    if (!list.lastElementChild.contains(target)) return;
    const row = blank.cloneNode(true);
    for (const control of row.querySelectorAll("[name]")) {
      control.name = control.name.replace(/\d+$/, list.children.length);
    }
    list.append(row);
  });
}

const own = (row) => row.querySelector('[name^="own-"]');

function show(number, { fields, ...texts }) {
  const row = form.elements[`for-${number}`].closest(".prize-row");
  for (const [key, text] of Object.entries(texts)) {
    row.querySelector(`[data-shows="${key}"]`).textContent = text;
  }
  const conditions = row.querySelector(".conditions");
  conditions.hidden = !texts.reading && !conditions.open;
  if (own(row).value) return;
  for (const [name, value] of Object.entries(fields ?? {})) {
    const control = form.elements[`${name}-${number}`];
    if (control.type === "checkbox") control.checked = Boolean(value);
    else control.value = value;
    if (value) control.closest("[data-rare]")?.removeAttribute("hidden");
  }
}

let timer;
let latest = 0;

function readSoon() {
  const turn = ++latest;
  clearTimeout(timer);
  timer = setTimeout(async () => {
    const answer = await post(form.dataset.reading, new FormData(form)).catch(() => null);
    if (turn !== latest || !answer?.rows) return;
    for (const [number, shown] of Object.entries(answer.rows)) show(number, shown);
    form.querySelector("#fund-total").textContent = answer.total;
  }, 200);
}

form.addEventListener("input", ({ target }) => {
  if (target.closest(".conditions")) own(target.closest(".prize-row")).value = "yes";
  readSoon();
});

form.addEventListener("click", ({ target }) => {
  if (!target.matches("[data-prefill]")) return;
  own(target.closest(".prize-row")).value = "";
  readSoon();
});
