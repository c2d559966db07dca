// A figure links to a part of its player's page. Show that part without leaving the table.

async function showWorking(link) {
  const response = await fetch(link.href, { headers: { "X-Refresh": "yes" } });
  const page = new DOMParser().parseFromString(await response.text(), "text/html");
  const dialog = document.getElementById("working");
  const part = page.getElementById(link.hash.slice(1));
  if (!part) throw new Error("The figure is no longer in the standings.");
  dialog.querySelector("[data-working]").replaceChildren(part);
  dialog.showModal();
  dialog.scrollTop = 0;
}

document.addEventListener("click", (event) => {
  if (event.target.closest("[data-print]")) print();
  const link = event.target.closest(".figure > a");
  if (!link || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  showWorking(link).catch(() => location.assign(link.href));
});
