"""What the words in a sheet mean: a summary, a missing reading, a slip of the hand.

No list of words is complete, so the rules on rows look at a table's structure first.
A word that is missing here should cost a refusal, and not a wrong reading.
"""

import functools
import re
import string
import unicodedata

from gaussian_course.lab.sheets import limits


def _set_of(words: str) -> frozenset[str]:
    return frozenset(words.split())


# All of these are as words_in gives them: in small letters, without accents.
SUMMARIES = _set_of("""
    mean means average averages avg overall total totals subtotal subtotals sum sums
    median variance uncertainty stdev minimum maximum σ μ ø ⌀ ∑
    mittel mittelwert durchschnitt summe gesamt stabw stabwn varianz moyenne somme ecart
    promedio totale desv desviacion desvio deviazione gemiddelde totaal medelvarde
    srednia prumer среднее сумма итого
""")
ABBREVIATIONS = _set_of("sd mw")  # summaries, except among initials
# These may as well name a run, a sample or a student.
PERHAPS_SUMMARIES = _set_of("""
    s n u se sem std var ave sigma min max count range error
    media medio soma somma suma summa
""")
FILLERS = _set_of("""
    the of all value values reading readings grand sample population arithmetic weighted
    standard type estandar padrao
""")
# What else is written beneath a table. A label with one of these is doubted.
RESULTS = _set_of("""
    accepted true actual expected theory theoretical literature lit reference ref
    nominal known textbook published predicted calculated result difference discrepancy
    deviation error err rsd cv ci confidence precision accuracy bias spread iqr mode
    estimate handbook
    slope gradient intercept chi2 r2 literaturwert sollwert fehler theorique teorico
""")
# Rows that hold readings, though their labels break the pattern of the rest.
SPECIMENS = _set_of("blank control unknown sample background baseline")
PHRASES = [  # each is replaced by one word of SUMMARIES
    (re.compile(r"st(?<!\wst)(?:andar)?d?\W*(?:dev|err|abw)\w*(?:\.[sp])?"), " stdev "),
    (re.compile(r"x(?<!\wx)[- ]?bar\b"), " mean "),
    (re.compile(r"<\w+>"), " mean "),
]
BEYOND_ASCII = re.compile(
    r"\b[a-z][\u0304\u0305](?![a-z])|平均[值値]?|合[计計]|标准差|標準偏差"
)
ACCENTS = re.compile("[\u0300-\u036f]")
PUNCTUATION = str.maketrans(dict.fromkeys(string.punctuation, " "))

RULE = re.compile(r"[-–—=_*+:`\s]*")
MISSING = re.compile(r"NA|na|(?i:#?n/a|#na|n\.a\.?|nan|null|none|missing)")
SPREADSHEET_ERROR = r"#[A-Z/0]+[!?]"
NOT_FINITE = re.compile(rf"(?i){SPREADSHEET_ERROR}|=.*\w|[-+]?(inf|∞)(?![a-hj-z])")
NOT_A_VALUE = re.compile(
    r"""\b1/(?=\D)                          # 1/s
    | 10(?:\^|[⁻⁰¹²³⁴-⁹])\S*                # 10^-3
    | (?<=[^\W\d])\^?-?\d\b(?![.,])         # m2
    | ±\s*[\d.,]+                           # ± 0.01
    | \b\d+(?:st|nd|rd|th)\b                # 2nd
    | ^\D{3,}[:=].*                         # Rate: 50
    | \b(?:run|trial|set|series|lab|bench|group|sensor|channel|day)\W*\d+\b(?![.,])""",
    re.VERBOSE | re.IGNORECASE,
)
SI_UNIT = re.compile("[GMkcmµμunp]?([smglLVANJWFΩ]|Hz|Pa|[Oo]hm)")
WORDS_IN_RESULT = 3  # a longer label is a title, such as that of a journal
LONGEST_LABEL = 200  # characters; the rest of a longer text is not searched
BENEATH = "If the readings end above it, move it and all beneath it to another sheet."


def plain(text: str) -> str:
    """Text without the differences of case, spacing and Unicode form."""
    return re.sub(r"[\s_#*]", "", unicodedata.normalize("NFKC", text).casefold())


def words_in(text: str) -> list[str]:
    """The words of a text, as the lists above spell them.

    >>> words_in("Std. Dev. of Écart"), words_in("x̄")
    (['stdev', 'of', 'ecart'], ['mean'])
    """
    text = unicodedata.normalize("NFKD", text).casefold()
    if not text.isascii():
        text = ACCENTS.sub("", BEYOND_ASCII.sub(" mean ", text))
    text = text.replace("_", " ").replace("s.d", "sd").replace("σ", " σ ")
    for phrase, word in PHRASES:
        text = phrase.sub(word, text)
    return text.translate(PUNCTUATION).split()


@functools.lru_cache(maxsize=1024)
def _words_outside_unit(label: str) -> frozenset[str]:
    without_unit = re.sub(r"(?<=.)[(\[].{1,7}[)\]]\W*$", "", label[:LONGEST_LABEL])
    return frozenset(words_in(without_unit))


@functools.lru_cache(maxsize=1024)
def mentions_summary(label: str) -> bool:
    """Whether a summary is spoken of, as in "mean of two" and "Total Station"."""
    found = words_in(label[:LONGEST_LABEL])
    return not SUMMARIES.isdisjoint(found) or is_abbreviation(label)


def names_summary(label: str, heading: str = "") -> bool:
    """Whether the label is a summary's name and nothing more.

    >>> names_summary("Mean period (s):", "Period"), names_summary("Total Station")
    (True, False)
    """
    found = _words_outside_unit(label)
    others = found - SUMMARIES - FILLERS - _words_outside_unit(heading)
    return is_abbreviation(label) or (bool(found & SUMMARIES) and not others)


def is_abbreviation(label: str) -> bool:
    found = _words_outside_unit(label)
    return len(found) == 1 and found <= ABBREVIATIONS


def may_be_summary(label: str) -> bool:
    """Whether the label is one word, such as "Max", that has other meanings too."""
    found = _words_outside_unit(label)
    return len(found) == 1 and found <= PERHAPS_SUMMARIES


def mentions_result(label: str) -> bool:
    found = set(words_in(label[:LONGEST_LABEL])) - FILLERS
    return bool(found & RESULTS) and len(found) <= WORDS_IN_RESULT


def may_be_result(label: str) -> bool:
    """Whether anything in the label hints at a number that is not a reading.

    >>> [may_be_result(label) for label in ["Accepted value", "95% CI", "Max", "Anna"]]
    [True, True, True, False]
    """
    return mentions_result(label) or mentions_summary(label) or may_be_summary(label)


def names_specimen(label: str) -> bool:
    return bool(_words_outside_unit(label) & SPECIMENS)


def is_garbled(label: str) -> bool:
    """Whether it looks like another alphabet read as Windows-1252, as Ñðåäíåå does."""
    return bool(re.search("[\x80-\xff]{3}", label))


def is_blank(cell: str) -> bool:
    """Whether the cell is empty, a rule, or a mark that no reading was taken.

    >>> [is_blank(cell) for cell in ["", "---", "NA", "#N/A", "Na"]]
    [True, True, True, True, False]
    """
    return bool(RULE.fullmatch(cell) or MISSING.fullmatch(cell))


def is_comment(cell: str) -> bool:
    return cell.startswith("#") and not re.match(rf"#\d|#N/A|{SPREADSHEET_ERROR}", cell)


def may_be_reading(text: str) -> bool:
    """Whether text that is not a number could be a mistyped one.

    >>> [may_be_reading(text) for text in ["2.0O73", "#DIV/0!", "m/s2", "mean = 2"]]
    [True, True, False, False]
    """
    if NOT_FINITE.match(text):
        return True
    if text.startswith("#") or _starts_as_summary(text):
        return False
    first_words = NOT_A_VALUE.sub("", text[:LONGEST_LABEL]).split()[:3]
    return bool(re.search(r"\d", " ".join(first_words)))


def _starts_as_summary(text: str) -> bool:
    """Whether it is like "mean = 2.1", and not like "2.1 (mean of 2)"."""
    before_digits = re.split(r"\d", text, maxsplit=1)[0]
    return mentions_summary(before_digits) or may_be_summary(before_digits)


def is_rescaled(unit: str, other: str) -> bool:
    """Whether the other is this unit with another prefix.

    >>> is_rescaled("V", "mV"), is_rescaled("V", "V"), is_rescaled("V", "A")
    (True, False, False)
    """
    first, second = SI_UNIT.fullmatch(unit), SI_UNIT.fullmatch(other)
    return bool(first and second and unit != other and first[1] == second[1])


def is_formula(cell: str) -> bool:
    """Whether the cell is a formula that was never worked out."""
    return bool(re.match(r"=.*\w", cell))


def not_a_number(cell: str) -> str:
    """Say so, and what to do, of a cell that may be meant as a reading."""
    if is_formula(cell):
        remedy = (
            "The formula has not been worked out. Open the workbook in a spreadsheet, "
            "recalculate it (in LibreOffice, with Ctrl+Shift+F9) and save it."
        )
    elif re.search(r"\d:\d\d|\d[-/.]\d+[-/.]\d", cell):
        remedy = "If it is a date or a time, retype it as a plain number."
    else:
        remedy = f"Correct it, or write NA for a reading that is missing. {BENEATH}"
    return f"{cell[: limits.QUOTED_CHARACTERS]!r} is not a number. {remedy}"
