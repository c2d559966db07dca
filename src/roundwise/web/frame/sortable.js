// Reorder the children of any [data-sortable] element by mouse, by touch or by arrow keys.
//
// Each child holds the handle of templates/sortable.html, and names itself in data-label.
// data-sortable is the sentence for screen readers, with {name}, {place} and {count} in it.
// In a list that shows only a part, data-first and data-count give the places.
// When a move is finished, the child sends a bubbling "sorted" event with detail {from, to},
// both counted from 0. Listeners sit on the document, so lists may be replaced at any time.

const EDGE = 70; // Pixels from the window's edge within which a drag scrolls.
const PAUSE = 600; // Milliseconds without a key after which a move is finished.
const STEPS = { ArrowUp: -1, ArrowDown: 1, PageUp: -10, PageDown: 10, Home: -1e9, End: 1e9 };

let move = null;

const voice = Object.assign(document.createElement("div"), { className: "visually-hidden" });
voice.setAttribute("aria-live", "assertive");
document.body.append(voice);

const placeOf = (item) => [...item.parentElement.children].indexOf(item);
const handleOf = (event) => event.target.closest?.("[data-sortable] [data-handle]");

function begin(handle) {
  const item = handle.closest("[data-sortable] > *");
  if (move?.item === item) return;
  finish();
  move = { item, list: item.parentElement, from: placeOf(item) };
  item.classList.add("moving");
  move.list.setAttribute("aria-busy", "true"); // Holds off live updates.
}

// The neighbours move, not the item, which would lose the focus and the finger on it.
function putAt(place) {
  const { item, list } = move;
  const target = Math.max(0, Math.min(place, list.children.length - 1));
  for (let at = placeOf(item); at < target; at++) item.before(item.nextElementSibling);
  for (let at = placeOf(item); at > target; at--) item.after(item.previousElementSibling);
}

function announce() {
  const { item, list } = move;
  const values = {
    name: item.dataset.label ?? item.textContent.trim(),
    place: placeOf(item) + Number(list.dataset.first ?? 1),
    count: list.dataset.count ?? list.children.length,
  };
  voice.textContent = list.dataset.sortable.replace(/\{(\w+)\}/g, (_, key) => values[key]);
}

function finish() {
  if (!move) return;
  const { item, list, from, timer, frame } = move;
  clearTimeout(timer);
  cancelAnimationFrame(frame);
  move = null;
  item.classList.remove("moving");
  list.removeAttribute("aria-busy");
  const to = item.isConnected ? placeOf(item) : from;
  if (to !== from) {
    item.dispatchEvent(new CustomEvent("sorted", { bubbles: true, detail: { from, to } }));
  }
}

function cancel() {
  putAt(move.from);
  announce();
  finish();
}

function follow() {
  const middles = [...move.list.children]
    .filter((each) => each !== move.item)
    .map((each) => each.getBoundingClientRect())
    .map((box) => box.top + box.height / 2);
  putAt(middles.filter((middle) => middle < move.y).length);
}

function scrollNearEdge() {
  const beyond = Math.min(0, move.y - EDGE) + Math.max(0, move.y - innerHeight + EDGE);
  if (beyond && move.dragged) {
    scrollBy({ top: beyond / 4, behavior: "instant" });
    follow();
  }
  move.frame = requestAnimationFrame(scrollNearEdge);
}

document.addEventListener("pointerdown", (event) => {
  const handle = handleOf(event);
  if (!handle || event.button !== 0 || move?.pointer !== undefined) return;
  finish();
  begin(handle);
  handle.setPointerCapture(event.pointerId);
  Object.assign(move, { pointer: event.pointerId, y: event.clientY });
  scrollNearEdge();
});

document.addEventListener("pointermove", (event) => {
  if (move?.pointer !== event.pointerId) return;
  Object.assign(move, { y: event.clientY, dragged: true });
  follow();
});

document.addEventListener("pointerup", (event) => {
  if (move?.pointer !== event.pointerId) return;
  announce();
  finish();
});

document.addEventListener("pointercancel", (event) => {
  if (move?.pointer === event.pointerId) cancel();
});

document.addEventListener("keydown", (event) => {
  if (move && event.key === "Escape") return cancel();
  const handle = handleOf(event);
  if (!handle || move?.pointer !== undefined) return;
  if (event.key === "Enter" || event.key === " ") return finish();
  if (!Object.hasOwn(STEPS, event.key)) return;
  event.preventDefault();
  begin(handle);
  putAt(placeOf(move.item) + STEPS[event.key]);
  move.item.scrollIntoView({ block: "nearest" });
  announce();
  clearTimeout(move.timer);
  move.timer = setTimeout(finish, PAUSE);
});

document.addEventListener("focusout", () => {
  if (move?.pointer === undefined) finish();
});
