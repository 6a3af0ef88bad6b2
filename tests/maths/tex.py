"""Read the displayed equations of a page, and work out their sides as numbers."""

import re

import numpy as np
from scipy import integrate, special

LAYOUT = r"\\(begin|end)\{aligned\}|\\(left|right|[bB]ig|q?quad)\b|\\[,;!]|&|\{\}"
RELATION = r"(?<!n)(=|\\propto)"  # but not the n=1 under a sum
FUNCTIONS = {
    r"\frac": np.divide,
    r"\sqrt": np.sqrt,
    r"\exp": np.exp,
    r"\Gamma": special.gamma,
}
CONSTANTS = {"e": np.e, r"\pi": np.pi, r"\tfrac12": 0.5}
OPERATORS = {"}{": ",", "^": "**", r"\times": "*", r"\cdot": "*", r"\mid": ",'|',"}
OPERATORS |= dict(zip("{[(}])+-/,", "((()))+-/,", strict=True))


class Unreadable(Exception):
    """The TeX holds a symbol that has been given no meaning, or makes no claim."""


def statements(page):
    """Each displayed statement, with the label of the heading that it falls under."""
    label = None
    for found in re.finditer(r"(?ms)^\(([\w-]+)\)=\n#|^ *\$\$(.*?)\$\$", page):
        label = found[1] or label
        whole = []
        for piece in re.split(r"\\\\|,\s*\\q?quad", found[2] or ""):
            piece = re.sub(LAYOUT, " ", piece).strip(" \n,.")
            piece = re.sub(r"(\\sim|\\in)\b", r"\1 =", " ".join(piece.split()))
            if whole and re.match(rf"{RELATION}|\\times|[-+]", piece):
                whole[-1] += " " + piece
            elif piece:
                whole.append(piece)
        yield from ((label, statement) for statement in whole)


def sides(statement, meanings):
    """The value of each side, and the relations between them."""
    parts = re.split(RELATION, statement)
    values, relations = [evaluate(side, meanings) for side in parts[::2]], parts[1::2]
    if not relations:
        raise Unreadable("It does not say what it equals.")
    return values, relations


def evaluate(tex, meanings):
    """meanings gives a number, an array or a function for each piece of TeX."""
    if found := re.fullmatch(r"\s*\\int(_0\^\\infty)?(.*) d(\S+)\s*", tex):
        from_zero, body, variable = found.groups()
        return integrate.quad_vec(
            lambda x: evaluate(body, meanings | {variable: x}),
            0 if from_zero else -np.inf,
            np.inf,
        )[0]
    if r"\pm" in tex:
        return [evaluate(tex.replace(r"\pm", sign), meanings) for sign in "-+"]
    known = FUNCTIONS | CONSTANTS | meanings
    known = {key.replace(" ", ""): value for key, value in known.items()}
    longest_first = sorted([*known, *OPERATORS], key=len, reverse=True)
    pattern = "|".join([*map(re.escape, longest_first), r"\d+(?:\.\d+)?"])
    tex = tex.replace(" ", "")
    if re.sub(pattern, "", tex):
        raise Unreadable(f"No value is given for a symbol in {tex}.")
    code, after_value = "", False
    for token in re.findall(pattern, tex):
        python = f"known[{token!r}]" if token in known else OPERATORS.get(token, token)
        is_value = token in known or token[0].isdigit()
        if after_value and (is_value or python == "("):
            code += "*"  # TeX multiplies by writing things side by side
        code += python
        after_value = python == ")" or (is_value and not callable(known.get(token)))
    return eval(code, {"known": known})
