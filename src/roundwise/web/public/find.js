// Finding oneself on the public pages. A classic script, since a static site may be opened as files.
(() => {
  const box = document.getElementById("find");
  const UNMARKED = { ø: "o", ł: "l", đ: "d", ß: "ss", æ: "ae", ı: "i" };
  const plain = (text) =>
    text.toLowerCase().normalize("NFD").replace(/\p{M}/gu, "").replace(/[øłđßæı]/g, (letter) => UNMARKED[letter]);

  function narrow() {
    const words = plain(box.value).split(/[\s,]+/);
    const items = [...document.querySelectorAll("#names > li")];
    for (const item of items) {
      item.dataset.plain ??= plain(item.querySelector(".names").textContent);
      item.hidden = !words.every((word) => item.dataset.plain.includes(word));
    }
    if (!items.length) return;
    const nobody = items.every((item) => item.hidden);
    document.getElementById("names").hidden = nobody;
    document.getElementById("nobody").hidden = !nobody;
  }

  if (box) {
    box.addEventListener("input", narrow);
    box.addEventListener("keydown", ({ key }) => {
      if (key === "Enter" && box.value) document.querySelector("#names > li:not([hidden]) :is(a, button)")?.click();
    });
    document.addEventListener("roundwise:refreshed", narrow);
    addEventListener("pageshow", narrow);
  }

  // A phone that has opened a private link can find its way back to it.
  const own = document.getElementById("own-page");
  if (own) {
    const key = `own page ${own.dataset.event}`;
    if ("here" in own.dataset) localStorage.setItem(key, location.pathname);
    else if (localStorage.getItem(key)) Object.assign(own, { href: localStorage.getItem(key), hidden: false });
  }
})();
