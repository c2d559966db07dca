// The rows of the pairing table: finding them, painting them, and naming them.
import { fillIn } from "../frame/words.js";

export const table = () => document.getElementById("boards");
export const rows = (root = table()) => [...root.querySelectorAll("tr[data-game]")];
export const keyOf = (row) => `${row.parentElement.dataset.match}/${row.dataset.game}`;
export const halfTyped = (input) => input.value !== (input.dataset.painted ?? "");

export function rowFor(key) {
  const [match, game] = key.split("/");
  return table()?.querySelector(`[data-match="${match}"] > [data-game="${game}"]`);
}

/** A score that could not be read is `faulty`. It stays in its box, to be mended rather than typed again. */
export function paint(row, result, unsaved, faulty) {
  row.toggleAttribute("data-unsaved", unsaved);
  row.toggleAttribute("data-open-game", !result);
  const input = row.querySelector(".entry input");
  if (input) {
    // A score that is being typed is not overwritten.
    if (!halfTyped(input)) input.value = input.dataset.painted = faulty ?? result;
    faulty ? input.setAttribute("aria-invalid", "true") : input.removeAttribute("aria-invalid");
    return;
  }
  const buttons = [...row.querySelectorAll(".entry button")];
  for (const button of buttons) button.setAttribute("aria-pressed", button.value === result);
  const output = row.querySelector("output");
  if (output) output.textContent = buttons.some((button) => button.value === result) ? "" : result;
}

/** Make a row the one that Tab and the keys reach. */
export function moveCursor(row, { focus = true, scroll = true } = {}) {
  if (!row) return;
  for (const old of table().querySelectorAll("[tabindex='0']")) old.tabIndex = -1;
  const input = row.querySelector(".entry input");
  (input ? row.querySelector("[data-more]") : row).tabIndex = 0;
  if (!focus) return;
  (input ?? row).focus({ preventScroll: true });
  input?.select();
  if (scroll) row.scrollIntoView({ block: "nearest" });
}

/** The words that name a row's game on any page. */
export function namesOf(row) {
  const { section, round, label, oneOf } = table().dataset;
  const head = row.parentElement.querySelector(".match-head");
  const [a, b] = [...(head ?? row).querySelectorAll(".name")].map((name) => name.textContent);
  const match = fillIn(label, { n: round, a, b });
  return { section, label: head ? fillIn(oneOf, { match, n: Number(row.dataset.game) + 1 }) : match };
}
