// What a page does beyond plain HTML. All of it can be read without this.
const all = (selector) => [...document.querySelectorAll(selector)];

// Each step of the history keeps which folds were open. Back and Reload put them as
// they were before the browser scrolls, so that it finds the place again.
const folds = all("article details");
function rememberFolds() {
  history.replaceState({ open: folds.map((fold) => fold.open) }, "");
}
function restoreFolds() {
  history.state?.open?.forEach((open, i) => folds[i]?.toggleAttribute("open", open));
}

// A link may lead into a shut fold or a hidden tab.
function revealTarget() {
  const target = document.getElementById(decodeURIComponent(location.hash.slice(1)));
  let wasHidden = false;
  for (let box = target?.parentElement; box; box = box.parentElement) {
    if (box.matches("details:not([open])") && !box.firstElementChild.contains(target)) {
      box.open = wasHidden = true;
    } else if (box.matches(".sd-tab-content") && !box.offsetHeight) {
      box.previousElementSibling.control.checked = wasHidden = true;
    }
  }
  if (wasHidden) target.scrollIntoView();
}

function arrive() {
  if (history.state) restoreFolds();
  else revealTarget();
  rememberFolds();
}
arrive();
addEventListener("popstate", arrive);  // which following a link within the page fires too
for (const fold of folds) fold.addEventListener("toggle", rememberFolds);

// A drawer closes once a choice is made.
for (const drawer of all("[popover]")) {
  drawer.addEventListener("click", ({ target }) => {
    if (target.closest("a")) drawer.togglePopover?.(false);
  });
}

// The list of sections shows where the reader is. On a phone it has no size until opened.
const ROOM_BELOW = 160;  // pixels, for the next few sections
const sections = document.querySelector("#book");
const here = sections.querySelector("a.current");
function showHere() {
  if (here) sections.scrollTop = here.offsetTop - sections.clientHeight + ROOM_BELOW;
}
here?.setAttribute("aria-current", "page");
showHere();
sections.addEventListener("toggle", showHere);

// `root` and chooseColours are from the script in the page's head.
const switcher = document.querySelector("#switch-theme");
function showColours() {
  chooseColours();
  switcher.setAttribute("aria-pressed", root.dataset.theme === "dark");
}
switcher.onclick = () => {
  localStorage.theme = root.dataset.theme === "dark" ? "light" : "dark";
  showColours();
};
addEventListener("pageshow", showColours);  // Back may bring a page out of memory, as it was
addEventListener("storage", showColours);  // a choice made in another tab

// Whatever scrolls sideways can be reached, and so scrolled, by keyboard.
const overflow = new ResizeObserver((changes) => {
  for (const { target } of changes)
    if (target.scrollWidth > target.clientWidth) target.tabIndex = 0;
});
for (const box of all("article :is(pre, table, .katex-display)")) overflow.observe(box);

function addCopyButton(code) {
  const button = document.createElement("button");
  const reset = () => (button.textContent = "Copy");
  button.className = "copy";
  button.onblur = button.onpointerleave = reset;
  button.onclick = async () => {
    const bare = code.cloneNode(true);
    for (const number of bare.querySelectorAll(".linenos")) number.remove();
    await navigator.clipboard.writeText(bare.textContent.trimEnd());
    button.textContent = "Copied";
  };
  reset();
  code.after(button);
}
if (navigator.clipboard) all("article pre:not(.cell_output *)").forEach(addCopyButton);

// Search loads nothing until it is opened.
const dialog = document.querySelector("#search");
function load(name) {
  return new Promise((onload, onerror) => {
    const src = `${dialog.dataset.root}_static/${name}.js`;
    const script = document.createElement("script");
    document.head.append(Object.assign(script, { src, async: false, onload, onerror }));
  });
}
let loading;
function openSearch() {
  dialog.showModal();
  dialog.querySelector("input").select();
  loading ??= Promise.all(["minisearch", "passages", "ranking", "search"].map(load)).catch(() => {
    dialog.querySelector("[role=status]").textContent = "Search could not be loaded. Reload the page to try again.";
  });
}
document.querySelector("#open-search").onclick = openSearch;
dialog.querySelector("button").onclick = () => dialog.close();
dialog.querySelector("form").onsubmit = (event) => {
  event.preventDefault();
  loading.then(() => dialog.querySelector("li a")?.click());
};
addEventListener("keydown", (event) => {
  if (event.key === "k" && (event.ctrlKey || event.metaKey)) {
    event.preventDefault();
    openSearch();
  }
});
