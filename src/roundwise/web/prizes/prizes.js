// The prize form: typing in the last row of a list adds an empty one below it.

for (const list of document.querySelectorAll("[data-grows]")) {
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
