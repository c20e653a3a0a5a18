"""Programs of seeded random expressions, well typed and not, for differential tests."""

import ast
import random
import warnings

LITERALS = {
    "int": [0, 1, 2, 3, 7, -1, -5, 10, 255, 65536, 2**31 - 1, -(2**31), 2**32 + 1, -(10**12)],
    "small": [0, 1, 2, 3, 5, -1, -2, -4],
    "float": [0.0, 0.5, 1.0, -1.5, 0.1, 2.75, -7.25, 3.14159, 1e-5, 16777217.0, 1e12],
    "bool": [True, False],
    "str": ["", "a", "B", "abc", "Hello world", " x ", "12", "-3.5", 'q"t', "é,ü"],
    "list": [[], [0], [1, 2, 3], [5, -2, 5, 9]],
    "none": [None],
}
ANNOTATIONS = {"small": "int", "list": "list[int]", "none": "None"}

# In a form, `<kind>` stands for any expression of that kind. Alternatives are split at ";".
FORMS = {
    "int": "<int> + <int>; <int> - <int>; <int> * <int>; <int> // <int>; <int> % <int>; -<int>;"
    "<int> & <int>; <int> | <int>; <int> ^ <int>; ~<int>; <int> << <small>; <int> >> <small>;"
    "<int> ** 2; abs(<int>); int(<float>); round(<float>); len(<str>); len(<list>); int(<str>);"
    "<list>[<small>]; sum(<list>); max(<list>); min(<int>, <int>); <bool> + <int>;"
    "<str>.find(<str>); <list>.count(<int>)",
    "small": "<int> % 4; len(<list>) - 2",
    "float": "<float> + <number>; <number> - <float>; <float> * <number>; <number> / <number>;"
    "<float> // <number>; <number> % <float>; -<float>; abs(<float>); float(<int>);"
    "max(<number>, <float>); round(<float>, 2); float(<str>)",
    "bool": "<number> < <number>; <number> >= <number>; <any> == <any>; <any> != <any>; not <any>;"
    "<int> <= <number> < <int>; <str> < <str>; <list> > <list>; <str> in <str>; bool(<any>);"
    "<number> not in <list>; <any> is None; <bool> & <bool>; <bool> ^ <bool>;"
    "isinstance(<any>, int); <str>.startswith(<str>)",
    "str": "<str> + <str>; <str> * <small>; <str>[<small>]; <str>[<small>:<small>]; str(<any>);"
    "<str>[::<small>]; repr(<any>); <str>.upper(); <str>.strip(); <str>.replace(<str>, <str>);"
    "format(<int>, <int_spec>); format(<float>, <float_spec>); format(<str>, <str_spec>);"
    "'%5d|%s' % (<int>, <any>); '%.3f' % (<number>,); '{}:{!r}'.format(<any>, <any>)",
    "list": "<list> + <list>; <list> * <small>; <list>[<small>:]; <list>[<small>:<small>:<small>];"
    "[<int>, <int>]; sorted(<list>); list(range(<small>)); [n * 2 for n in <list> if n]",
}
SPECS = {
    "int_spec": ["d", "6", "<6", "+05d", ",", "x", "#b", ".2f"],
    "float_spec": ["", ".0f", ".2f", "9.3f", "+.1e", "g", ".3g", ",.1f", ".1%"],
    "str_spec": ["", "6", ">6", "*^7", ".2"],
}
GROUPS = {"number": ["int", "float", "bool"], "any": list(LITERALS)}
PER_FUNCTION = 20


class Generator:
    def __init__(self, seed: int) -> None:
        self.random = random.Random(seed)
        self.values: dict[str, object] = {}

    def declare(self) -> list[str]:
        """Choose new values for a function's variables, and return the lines that set them."""
        self.values = {"mixed": []}
        lines, mixed = [], []
        for kind, choices in LITERALS.items():
            for name in (f"{kind}_0", f"{kind}_1"):
                value = self.values[name] = self.random.choice(choices)
                lines.append(f"{name}: {ANNOTATIONS.get(kind, kind)} = {value!r}")
                mixed.append(self.random.choice(choices))
        self.values["mixed"] = mixed
        return [*lines, f"mixed = {mixed!r}"]

    def leaf(self, kind: str) -> str:
        which = self.random.randrange(2)
        return self.random.choice(
            [
                f"({self.random.choice(LITERALS[kind])!r})",
                f"{kind}_{which}",
                f"mixed[{2 * list(LITERALS).index(kind) + which}]",
            ]
        )

    def expression(self, kind: str, depth: int) -> str:
        """Return source whose every part stays within what the compiled language promises."""
        if kind in SPECS:
            return repr(self.random.choice(SPECS[kind]))
        while True:
            source = self.attempt(self.random.choice(GROUPS.get(kind, [kind])), depth)
            if self.is_portable(source):
                return source

    def attempt(self, kind: str, depth: int) -> str:
        roll = self.random.random()
        if depth == 0 or kind not in FORMS:
            return self.leaf(self.random.choice(list(LITERALS)) if roll < 0.06 else kind)
        if roll < 0.15:
            forms = f"<{kind}> and <{kind}>; <{kind}> or <{kind}>; <{kind}> if <any> else <{kind}>"
        else:
            forms = FORMS[kind]
        form = self.random.choice(forms.split(";")).strip()
        for hole in (*LITERALS, *GROUPS, *SPECS):
            while f"<{hole}>" in form:
                part = self.expression(hole, self.random.randrange(depth))
                form = form.replace(f"<{hole}>", part, 1)
        return f"({form})"

    def evaluate(self, node: ast.expr) -> object:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")
            try:
                return eval(compile(ast.Expression(node), "", "eval"), dict(self.values))
            except (ArithmeticError, AttributeError, LookupError, TypeError, ValueError):
                return None

    def is_portable(self, source: str) -> bool:
        node = ast.parse(source, mode="eval").body
        # A misplaced operand could ask for a huge repetition or shift, so look before running.
        if isinstance(node, ast.BinOp) and isinstance(node.op, ast.Mult | ast.LShift):
            operands = [self.evaluate(node.left), self.evaluate(node.right)]
            if isinstance(node.op, ast.LShift):
                operands[0] = ""
            if any(isinstance(operand, str | list) for operand in operands) and any(
                isinstance(operand, int) and abs(operand) > 40 for operand in operands
            ):
                return False
        if source.startswith("(list(range("):
            size = self.evaluate(node.args[0].args[0])
            if isinstance(size, int) and size > 40:
                return False
        return fits(self.evaluate(node))


def fits(value: object) -> bool:
    if isinstance(value, str):
        return len(value) < 80
    if isinstance(value, list):
        return len(value) < 20 and all(fits(item) for item in value)
    # Up to 2**53, an int also compares and divides as its float does.
    return not isinstance(value, int) or abs(value) <= 2**53


def generate_program(seed: int, count: int) -> str:
    """Return a program that prints `count` numbered lines: a value, or an exception's type."""
    generator = Generator(seed)
    lines = []
    for first in range(0, count, PER_FUNCTION):
        body = generator.declare()
        for number in range(first, min(first + PER_FUNCTION, count)):
            kind = generator.random.choice(["int", "int", "float", "bool", "str", "list"])
            source = ast.unparse(ast.parse(generator.expression(kind, 3)))
            body += [
                "try:",
                f"    print({number}, repr({source}))",
                "except Exception as error:",
                f"    print({number}, type(error).__name__)",
            ]
        lines += [f"def part_{first}():", *(f"    {line}" for line in body), f"part_{first}()"]
    return "\n".join(lines) + "\n"
