"""Write numbers with only the digits that their uncertainty supports."""

from decimal import Decimal, localcontext

SUPERSCRIPTS = str.maketrans("-0123456789", "⁻⁰¹²³⁴⁵⁶⁷⁸⁹")


def last_place(uncertainty: float) -> int:
    """The power of ten of the uncertainty's second digit, once rounded."""
    return Decimal(f"{uncertainty:.1e}").adjusted() - 1


def write(template: str, values: list[float], uncertainty: float) -> str:
    """Fill the template with values, all to the uncertainty's second digit.

    >>> write("{} ± {}", [5.44793, 0.08404], 0.08404)
    '5.448 ± 0.084'
    >>> write("{} to {}", [6.6621e-11, 6.6863e-11], 1.21e-13)
    '(6.662 to 6.686) × 10⁻¹¹'
    >>> write("{}", [4.93e-15], 4.93e-15)
    '4.9 × 10⁻¹⁵'
    """
    last = last_place(uncertainty)
    with localcontext(prec=700):  # enough for any float64
        numbers = [Decimal(v).quantize(Decimal(1).scaleb(last)) for v in values]
        first = max(number.adjusted() for number in numbers)
        power = 0 if first >= -3 and last <= 2 else first
        digits = [f"{v.scaleb(-power):zf}".replace("-", "−") for v in numbers]
    text = template.format(*digits)
    if not power:
        return text
    text = f"({text})" if template.count("{") > 1 else text
    return f"{text} × 10{str(power).translate(SUPERSCRIPTS)}"
