// The draw: a finished move is saved at once, and the handle keeps the focus on the new page.
import "../frame/sortable.js";

const MOVED = "roundwise-moved";

document.addEventListener("sorted", ({ target }) => {
  sessionStorage.setItem(MOVED, target.dataset.entrant);
  target.closest("form[data-draw]").requestSubmit();
});

document.querySelector(`[data-entrant="${Number(sessionStorage.getItem(MOVED))}"] [data-handle]`)?.focus();
sessionStorage.removeItem(MOVED);
