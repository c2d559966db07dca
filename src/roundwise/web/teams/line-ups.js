// "Rest" takes a player out of a line-up: those below move up, and the next reserve comes in.

document.addEventListener("click", ({ target }) => {
  if (!target.matches("[data-rest]")) return;
  const boards = [...target.closest("[data-line-up]").querySelectorAll("select")];
  const from = boards.indexOf(target.parentElement.querySelector("select"));
  const nobody = boards[0].options.length - 1;
  const places = boards.map((board) => board.selectedIndex);
  const short = places.includes(nobody);
  const reserve = short ? nobody : Math.max(...places) + 1;
  places.splice(from, 1);
  [...places, reserve].forEach((place, board) => (boards[board].selectedIndex = place));
});
