// The preview follows each change of a column, a line or an option, and keeps the focus.
import { ask } from "../frame/forms.js";

let latest = 0;
let released = Promise.resolve();

// Leaving a cell by pressing a button must not take that button from under the pointer.
document.addEventListener("pointerdown", () => {
  released = new Promise((resolve) => {
    for (const end of ["pointerup", "pointercancel"]) {
      document.addEventListener(end, () => setTimeout(resolve), { once: true });
    }
    setTimeout(resolve, 1000);
  });
});

function sameControl(form, { name, type, value }) {
  return [...form.elements].find((each) => each.name === name && (!["checkbox", "radio"].includes(type) || each.value === value));
}

// A meaning that was chosen by hand for another column passes to this one.
function freeMeaning(select) {
  if (!select.name.startsWith("column-") || "repeatable" in select.selectedOptions[0].dataset) return;
  for (const other of select.form.querySelectorAll("select[name^=column-]")) {
    if (other !== select && other.value && other.value === select.value) other.selectedIndex = 0;
  }
}

// What is being typed into the next cell while the answer is on its way stays there.
function keepFocus(fresh, focused, typing) {
  const control = focused.name && sameControl(fresh, focused);
  if (!control) return;
  control.focus({ preventScroll: true });
  if (focused.type !== "textarea") return;
  if (typing) control.value = focused.value;
  control.setSelectionRange(focused.selectionStart, focused.selectionEnd);
}

async function readAgain(form) {
  const turn = ++latest;
  try {
    const options = { method: "POST", body: new FormData(form), headers: { Accept: "application/json" } };
    const response = await fetch(form.getAttribute("action"), options);
    const text = await response.text();
    await released;
    if (turn !== latest) return;
    if (!response.ok) return ask(JSON.parse(text).error);
    const fresh = new DOMParser().parseFromString(text, "text/html").getElementById("preview");
    const focused = document.activeElement;
    for (const fallback of fresh.querySelectorAll("noscript")) fallback.remove();
    fresh.querySelector("details").open ||= form.querySelector("details").open;
    const typing = focused.value !== options.body.get(focused.name);
    // Removing a cell that was typed into counts as leaving it.
    form.removeAttribute("id");
    form.replaceWith(fresh);
    keepFocus(fresh, focused, typing);
  } catch {
    document.getElementById("offline").hidden = false;
  }
}

document.addEventListener("change", ({ target }) => {
  if (target.form?.id !== "preview") return;
  freeMeaning(target);
  readAgain(target.form);
});

// A cell wraps a long name, but holds one line: Enter confirms it.
document.addEventListener("keydown", (event) => {
  if (event.key !== "Enter" || event.isComposing || !event.target.matches("#preview textarea")) return;
  event.preventDefault();
  readAgain(event.target.form);
});

document.addEventListener("submit", (event) => {
  // The form is sent with all its changes, so a reading that is under way is of no more use.
  if (event.target.id === "preview") latest++;
}, true);
