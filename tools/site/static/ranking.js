// Rank PASSAGES for a query by BM25, so that the one that teaches a term comes first.
// No pattern here may look behind, which Safari could not do before 16.4.
const GREEK = new Map(Object.entries({
  α: "alpha", β: "beta", γ: "gamma", δ: "delta", ε: "epsilon", θ: "theta", κ: "kappa", λ: "lambda",
  μ: "mu", ν: "nu", π: "pi", ρ: "rho", σ: "sigma", τ: "tau", χ: "chi",
}));
const STOP_WORDS = new Set(
  "a an and are between do does for how i in is it my of on or the to versus vs what when why with".split(" "));
const VAGUE = /^(.|distribution|formula|definition)$/;  // these say little beside another word
const ALIASES = [  // what readers type, and what the book says
  [/\b(hdi|hpd)\b/gi, "highest density"], [/\bt.dist\w*/gi, "Student's t"], [/\btheorem\b/gi, "rule"],
  [/\b(sd|std|stdev)\b/gi, "standard deviation"], [/\bdof\b/gi, "degrees of freedom"],
  [/\bci\b/gi, "credible interval"], [/\bsem?\b/gi, "standard error"], [/\bx.?bar\b/gi, "notation average"],
];
// A Greek letter, or a run of other letters with any 's, or a number
const WORD = /\p{sc=Greek}|[^\P{L}\p{sc=Greek}]+(['’]s\b)?|\p{N}+(\.\d+)?/gu;
const PUNCTUATION = /[,.;:?()=+/]/;

// The weights were set by trying what readers ask on the book itself.
const WORTH = { teaching: 1, text: 0.4, exercise: 0.3, api: 0.15 };  // of each kind of passage
const FIELD_BOOST = { heading: 2, terms: 2 };
const BM25 = { k: 0.8, b: 0.3, d: 0.5 };  // repeats and length count for little
const FIRST_USE_BOOST = 2;
const VAGUE_BOOST = 0.1;
const RARITY_POWER = 0.25;  // on top of BM25's own inverse document frequency
const FUZZY = { shortest: 5, editsPerLetter: 0.2 };
const LEAST_SHARE = 1 / 20;  // of the best score, for a result to be shown

// A light stemmer: one form for κ and kappa, ₀ and 0, Student’s and students, and
// normalised and normalizing. It leaves at least three letters.
function stem(word) {
  const plain = word.normalize("NFKD").replace(/\p{M}|['’]s$/gu, "").toLowerCase();
  return GREEK.get(plain) ?? plain
    .replace(/^(.{3,}?)iz/, "$1is")
    .replace(/^(.{3,}?)(ies|es)$|^(.{2,}[^s])s$/, "$1$3")
    .replace(/^(.{3,}?)(ing|ed|e|y)$/, "$1");
}

// The words of a text, and its bigrams: "t-test", "t test" and "ttest" all give "ttest".
function tokens(text) {
  const found = [];
  let last;
  for (const { 0: word, index } of text.matchAll(WORD)) {
    if (STOP_WORDS.has(word.toLowerCase())) continue;
    const token = { term: stem(word), start: index, end: index + word.length };
    found.push(token);
    if (last && !PUNCTUATION.test(text.slice(last.end, index)))
      found.push({ term: last.term + token.term, start: last.start, end: token.end, isBigram: true });
    last = token;
  }
  return found;
}
const terms = (text) => tokens(text).map((token) => token.term);

// A name is one term. "Eq. (4.5)" is "Equation 4.5", and "report()" is "report".
function nameTerm(name) {
  const label = name.match(/^\s*(eq|fig|ex|sec|tab)[a-z]*\.?\s*\(?(\d+(\.\d+)?)\)?\s*$/i);
  return label ? `${label[1].toLowerCase()} ${label[2]}` : name.replace(/\(.*|\s/g, "");
}

const byText = new MiniSearch({
  fields: ["heading", "terms", "text"],
  stringifyField: (lines) => [lines].flat().join("; "),
  // A symbol in a heading is only passing through: it is taught where it is first used.
  tokenize: (text, field) => terms(field === "heading" ? text.replace(/\p{sc=Greek}/gu, ";") : text),
});
const byName = new MiniSearch({
  fields: ["names"],
  stringifyField: (names) => names.join("\n"),
  tokenize: (names) => names.split("\n"),
  processTerm: nameTerm,  // which keeps capitals, to tell report from Report
});
const uses = new Map();  // for each term, the passages that have it, in the book's order
PASSAGES.forEach((passage, id) => {
  byName.add({ ...passage, id });
  if (passage.kind === "label") return;  // its words are in the passage around it too
  byText.add({ ...passage, id });
  for (const term of new Set(terms([passage.heading, ...passage.text].join("; ")))) {
    if (!uses.has(term)) uses.set(term, []);
    uses.get(term).push(id);
  }
});
const firstUse = (term) => uses.get(term)?.find((id) => PASSAGES[id].kind === "teaching");
const rarity = (term) => (uses.get(term)?.length ?? 1) ** -RARITY_POWER;

function searchText(query) {
  const asked = tokens(query);
  // Only a word that the book lacks is taken to be unfinished or misspelt.
  const mayBeMisspelt = (term, i) => term.length >= FUZZY.shortest && !asked[i].isBigram && !uses.has(term);
  const results = byText.search(query, {
    tokenize: terms,
    boost: FIELD_BOOST,
    bm25: BM25,
    boostTerm: (term) => (VAGUE.test(term) ? VAGUE_BOOST : 1) * rarity(term),
    boostDocument: (id, term) => WORTH[PASSAGES[id].kind] * (id === firstUse(term) ? FIRST_USE_BOOST : 1),
    prefix: (term) => term.length > 1 && !uses.has(term),
    fuzzy: (term, i) => mayBeMisspelt(term, i) && FUZZY.editsPerLetter,
  });
  const isWorthMarking = (term) => asked.length === 1 || term.length > 1;  // not every t
  return results
    .filter(({ score }) => score > results[0].score * LEAST_SHARE)
    .map(({ id, terms }) => ({ ...PASSAGES[id], id, matched: new Set(terms.filter(isWorthMarking)) }));
}

// The passage of that very name, if there is one, and then those that have its words.
function rank(typed) {
  const named = byName.search(typed)
    .map(({ id }) => ({ ...PASSAGES[id], id, matched: new Set(terms(typed)), isNamed: true }));
  const query = ALIASES.reduce((text, alias) => text.replace(...alias), typed);
  const others = searchText(query).filter(({ id }) => !named.some((result) => result.id === id));
  return [...named, ...others];
}
