// The rows of the pairing table: finding them, painting them, and asking about one.

export const table = () => document.getElementById("boards");
export const rows = (root = table()) => [...root.querySelectorAll("tr[data-game]")];
export const keyOf = (row) => `${row.parentElement.dataset.match}/${row.dataset.game}`;
export const fillIn = (text, values) => text.replace(/\{(\w+)\}/g, (_, name) => values[name]);

export function rowFor(key) {
  const [match, game] = key.split("/");
  return table().querySelector(`[data-match="${match}"] > [data-game="${game}"]`);
}

export function paint(row, result, unsaved) {
  row.toggleAttribute("data-unsaved", unsaved);
  row.toggleAttribute("data-open-game", !result);
  const input = row.querySelector(".entry input");
  if (input) {
    // A score that is being typed is not overwritten.
    if (input.value === (input.dataset.painted ?? "")) input.value = input.dataset.painted = result;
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

export function dismissQuestion(row) {
  row.querySelector(".entry input")?.removeAttribute("aria-invalid");
  if (row.nextElementSibling?.matches(".question")) row.nextElementSibling.remove();
}

/** Show a message under a row. Given two results, resolves to whether `offered` was chosen. */
export function askAbout(row, message, { current, offered, focus = false } = {}) {
  dismissQuestion(row);
  const question = document.getElementById("row-question").content.firstElementChild.cloneNode(true);
  const [keep, replace] = question.querySelectorAll("button");
  const named = (result) => ({ result: result || document.getElementById("game-menu").dataset.none });
  question.querySelector("p").textContent = message;
  replace.hidden = offered === undefined;
  keep.textContent = replace.hidden ? keep.dataset.plain : fillIn(keep.dataset.text, named(current));
  replace.textContent = fillIn(replace.dataset.text, named(offered));
  row.after(question);
  question.scrollIntoView({ block: "nearest" });
  if (focus) keep.focus();
  return new Promise((resolve) => {
    question.addEventListener("click", ({ target }) => {
      if (!target.dataset.answer) return;
      question.remove();
      moveCursor(row);
      resolve(target === replace);
    });
  });
}
