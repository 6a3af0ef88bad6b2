// Show what ranking.js finds, in the dialog that page.js opens.
const MOST = 12;  // results
const EXCERPT = 130;  // characters, at least
const PROSE_BOOST = 1.5;  // a sentence of words makes a better excerpt than a formula
const field = dialog.querySelector("input");
const notice = dialog.querySelector("[role=status]");
const list = dialog.querySelector("ol");

const hits = (text, matched) => tokens(text).filter(({ term }) => matched.has(term));

// The index of the first sentence that matches best, or -1 if only the heading does.
function bestSentence({ text, matched, isNamed }) {
  const scores = text.map((sentence) => {
    const count = new Set(hits(sentence, matched).map((hit) => hit.term)).size;
    return /^[A-Z][a-z ]/.test(sentence) ? count * PROSE_BOOST : count;
  });
  const best = Math.max(0, ...scores);
  return isNamed || best === 0 ? -1 : scores.indexOf(best);
}

// The first of these sentences, and enough after it to make sense.
function excerpt(sentences) {
  return sentences.reduce((shown, next) => (shown.length < EXCERPT ? `${shown} ${next}` : shown), "").trim();
}

function marked(tag, text, matched) {
  const element = document.createElement(tag);
  let done = 0;
  for (const { start, end } of hits(text, matched).sort((a, b) => a.start - b.start || b.end - a.end)) {
    if (end <= done) continue;
    const mark = document.createElement("mark");
    mark.append(text.slice(Math.max(start, done), end));
    element.append(text.slice(done, start), mark);
    done = end;
  }
  element.append(text.slice(done));
  return element;
}

function item(result) {
  const { page, heading, url, anchor, anchors, text, matched } = result;
  const sentence = bestSentence(result);
  const link = marked("a", page.endsWith(heading) ? page : `${page} › ${heading}`, matched);
  link.href = `${dialog.dataset.root}${url}#${anchors[sentence] ?? anchor}`;
  link.onclick = () => dialog.close();
  const row = document.createElement("li");
  row.append(link, marked("p", excerpt(text.slice(Math.max(sentence, 0))), matched));
  return row;
}

function tally(count) {
  if (count > MOST) return `The best ${MOST} of ${count} passages found.`;
  return count === 1 ? "1 passage found." : `${count || "No"} passages found.`;
}

function show() {
  const results = rank(field.value);
  list.replaceChildren(...results.slice(0, MOST).map(item));
  notice.textContent = field.value.trim() && tally(results.length);
}

dialog.addEventListener("keydown", (event) => {
  const stops = [field, ...list.querySelectorAll("a")];
  const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
  if (step) stops[stops.indexOf(event.target) + step]?.focus();
  if (event.key === "Escape") dialog.close();  // a search field would only empty itself
  if (step || event.key === "Escape") event.preventDefault();
});
field.oninput = show;
show();
