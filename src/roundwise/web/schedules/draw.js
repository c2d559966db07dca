// The draw: a finished move is saved at once, and the handle keeps the focus on the new page.
import { submitAgain } from "../frame/forms.js";
import "../frame/sortable.js";

const MOVED = "roundwise-moved";

document.addEventListener("sorted", ({ target }) => {
  sessionStorage.setItem(MOVED, target.dataset.entrant);
  submitAgain(target.closest("form[data-draw]"));
});

document.querySelector(`[data-entrant="${Number(sessionStorage.getItem(MOVED))}"] [data-handle]`)?.focus();
sessionStorage.removeItem(MOVED);
