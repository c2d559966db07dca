// The preview follows each change of a column, a line or an option, and keeps the focus.
import { ask } from "../frame/forms.js";

let latest = 0;

function sameControl(form, { name, type, value }) {
  return [...form.elements].find((each) => each.name === name && (type !== "checkbox" || each.value === value));
}

// A meaning that was chosen by hand for another column passes to this one.
function freeMeaning(select) {
  if (!select.name.startsWith("column-") || "repeatable" in select.selectedOptions[0].dataset) return;
  for (const other of select.form.querySelectorAll("select[name^=column-]")) {
    if (other !== select && other.value && other.value === select.value) other.selectedIndex = 0;
  }
}

async function readAgain(form) {
  const turn = ++latest;
  form.setAttribute("aria-busy", "true");
  try {
    const options = { method: "POST", body: new FormData(form), headers: { Accept: "application/json" } };
    const response = await fetch(form.getAttribute("action"), options);
    const text = await response.text();
    if (turn !== latest) return;
    if (!response.ok) return ask(JSON.parse(text).error);
    const fresh = new DOMParser().parseFromString(text, "text/html").getElementById("preview");
    const focused = document.activeElement;
    for (const fallback of fresh.querySelectorAll("noscript")) fallback.remove();
    fresh.querySelector("details").open ||= form.querySelector("details").open;
    form.replaceWith(fresh);
    if (focused.name) sameControl(fresh, focused)?.focus({ preventScroll: true });
  } catch {
    document.getElementById("offline").hidden = false;
  } finally {
    if (turn === latest) form.removeAttribute("aria-busy");
  }
}

document.addEventListener("change", ({ target }) => {
  if (target.form?.id !== "preview") return;
  freeMeaning(target);
  readAgain(target.form);
});
