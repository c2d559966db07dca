// The list of who is here: a running count, ticks for many at once, and a name search.
const form = document.querySelector("#roll-call form");
const search = form.querySelector("[type=search]");
const ticks = [...form.querySelectorAll("[name=here]")];
const plain = (text) => text.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase().trim();
const matches = (tick) => plain(tick.closest("label").textContent).includes(plain(search.value));

function update() {
  const status = form.querySelector("[data-count]");
  const n = ticks.filter((tick) => tick.checked).length;
  status.textContent = status.nextElementSibling.content.children[n].textContent;
  for (const tick of ticks) tick.closest("li").hidden = !matches(tick);
}

form.addEventListener("input", update);
form.addEventListener("click", ({ target }) => {
  const which = target.dataset.tick;
  if (!which) return;
  for (const tick of ticks) tick.checked = which === "all" || (which === "last" && "last" in tick.dataset);
  update();
  if (matchMedia("(pointer: fine)").matches) search.focus();
});
search.addEventListener("keydown", (event) => {
  if (event.key !== "Enter") return;
  event.preventDefault();
  const found = ticks.filter(matches);
  if (found.length !== 1) return;
  found[0].checked = !found[0].checked;
  search.value = "";
  update();
});
update();
