// Opens the dialog that pairing has led to, and lets one choice stand for everybody in it.
const dialog = document.getElementById("absentees");

dialog.showModal();
dialog.addEventListener("close", () => history.replaceState(null, "", location.pathname));
document.getElementById("all-absentees")?.addEventListener("change", ({ target }) => {
  for (const select of dialog.querySelectorAll("select")) select.value = target.value;
});
