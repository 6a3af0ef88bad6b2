// The steps that pdf.py takes in the browser.
const all = (selector, root = document) => [...root.querySelectorAll(selector)];
const make = (tag, className, ...children) => {
  const element = Object.assign(document.createElement(tag), { className });
  element.append(...children);
  return element;
};

// Replace each slider figure by three stills, across the range of its first slider.
async function drawFrames() {
  for (const explorer of all(".explorer")) {
    const [moved, ...fixed] = all("label", explorer);
    const setting = (label) => `${label.firstChild.textContent} = ${label.lastChild.textContent}`;
    const slider = moved.querySelector("input");
    const last = Number(slider.max);
    const stops = new Set([0, Math.round(last / 2), last]);
    const frames = [...stops].map((stop) => {
      slider.value = stop;
      slider.dispatchEvent(new Event("input", { bubbles: true }));
      const stills = all(".panels, dl", explorer).map((part) => part.cloneNode(true));
      return make("div", "frame", make("b", "", setting(moved)), ...stills);
    });
    const held = fixed.length ? `Throughout: ${fixed.map(setting).join("; ")}.` : "";
    const kept = all("style, .key", explorer);
    explorer.replaceChildren(...kept, make("div", "frames", ...frames), make("p", "held", held));
  }
  await document.fonts.ready;
}

// Chromium shrinks every page to fit the widest thing, so shrink that thing alone.
function fitToPage() {
  document.body.style.width = "162mm";  // A4 less its margins, which Letter exceeds
  for (const wide of all("table, .katex-display")) {
    const room = wide.parentElement.clientWidth;
    if (wide.scrollWidth > room + 1) wide.style.zoom = room / wide.scrollWidth;
  }
  document.body.style.width = "";
}

// Give the contents, and each solution's title, the page that they lead to.
function numberPages(pages) {
  for (const link of all("nav a, .solves a")) link.dataset.page = pages[decodeURI(link.hash.slice(1))];
}

// Leave one sheet for each page, bearing only its running head.
function leaveHeads(count) {
  const sheets = Array.from({ length: count }, (_, i) => {
    const part = all("nav a").findLast((link) => link.dataset.page <= i + 1);
    const words = part ? [document.title, part.textContent, i + 1] : [];
    return make("div", "sheet", ...words.map((text) => make("span", "", text)));
  });
  document.body.replaceChildren(...sheets);
}
