// Another section may ask for other things, so its form is fetched, and takes what was typed so far.
import { giveUpAfter, showConnected, showCutOff } from "../frame/live.js";

const main = document.getElementById("main");
/** It outlasts a section that lacks the field. Being personal, it is never put in an address. */
const typed = new Map();
let latest = null;

const fields = () => main.querySelectorAll(".entry-form :is(input:not([type=hidden]), textarea)");
const keyOf = (field) => (field.type === "checkbox" ? `${field.name} ${field.value}` : field.name);
const held = (field) => (field.type === "checkbox" ? "checked" : "value");

async function choose(url) {
  latest = url;
  const response = await fetch(url, { signal: giveUpAfter() });
  const page = new DOMParser().parseFromString(await response.text(), "text/html");
  if (latest !== url) return;
  if (!response.ok) return showCutOff(page.getElementById("problem")?.textContent);
  showConnected();
  for (const field of fields()) typed.set(keyOf(field), field[held(field)]);
  main.replaceChildren(...page.getElementById("main").childNodes);
  for (const field of fields()) field[held(field)] = typed.get(keyOf(field)) ?? field[held(field)];
  history.replaceState(null, "", url);
  main.querySelector(".pills [aria-current]")?.focus();
}

main.addEventListener("click", (event) => {
  const link = event.target.closest(".pills a");
  if (!link || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  choose(link.href).catch(() => showCutOff());
});
