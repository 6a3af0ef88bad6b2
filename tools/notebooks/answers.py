"""Cut the modules of answers down to those that a page's calls of check ask for."""

import ast
import re

# The two decorators of gaussian_course.answers
REGISTERS = r"(?m)^@(\w+\.)*(exercise|problem)\b"
CALL = re.compile(r"""\bcheck\(\s*["']?(\w+)""")


def asked_for(code: str) -> set[str]:
    """The names in `check(name)` and `check("name", …)`, other than in comments."""
    return set(CALL.findall(re.sub("#.*", "", code)))


def holds_answers(name: str, content: bytes) -> bool:
    """Wherever it is, so that a spare copy of problems.py is cut down too."""
    return name.endswith(".py") and bool(re.search(REGISTERS.encode(), content))


def is_answer(statement: ast.stmt) -> bool:
    if not isinstance(statement, ast.FunctionDef):
        return False
    decorators = [f"@{ast.unparse(node)}" for node in statement.decorator_list]
    return any(re.match(REGISTERS, decorator) for decorator in decorators)


def names_in(node: ast.AST) -> set[str]:
    """Every variable, attribute and imported name that some code mentions."""
    names = set()
    for part in ast.walk(node):
        match part:
            case ast.Name(id=name) | ast.Attribute(attr=name) | ast.alias(name=name):
                names.add(name)
    return names


def defined_by(statement: ast.stmt) -> set[str]:
    match statement:
        case ast.FunctionDef(name=name) | ast.ClassDef(name=name):
            return {name}
        case ast.Assign(targets=targets):
            return {name for target in targets for name in names_in(target)}
        case ast.AnnAssign(target=target) | ast.AugAssign(target=target):
            return names_in(target)
    return set()


def keep_only(asked: set[str], modules: dict[str, bytes]) -> dict[str, bytes]:
    """These answers, and the helpers and constants that they reach: tree shaking.

    Comments go too, since the modules are written out again from their syntax.
    """
    trees = {name: ast.parse(content, name) for name, content in modules.items()}
    statements = [statement for tree in trees.values() for statement in tree.body]
    answers = [statement for statement in statements if is_answer(statement)]
    others = [statement for statement in statements if statement not in answers]

    kept: set[ast.stmt] = set()
    reached = [answer for answer in answers if defined_by(answer) & asked]
    reached += [other for other in others if not defined_by(other)]  # imports
    while reached:
        kept.update(reached)
        used = {name for statement in reached for name in names_in(statement)}
        reached = [s for s in others if s not in kept and defined_by(s) & used]

    for tree in trees.values():
        tree.body = [statement for statement in tree.body if statement in kept]
    return {name: ast.unparse(tree).encode() for name, tree in trees.items()}
