// An item of the checklist that is said on this very page leads straight to its field.
document.getElementById("unsaid")?.addEventListener("click", (event) => {
  const link = event.target.closest("a");
  if (link?.pathname !== location.pathname) return;
  event.preventDefault();
  document.getElementsByName(link.hash.replace("#field-", ""))[0].focus();
});
