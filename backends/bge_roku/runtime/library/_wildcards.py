"""The patterns of `Path.glob`."""


def matches_path(names: list[str], patterns: list[str]) -> bool:
    """Whether each name fits its pattern, where "**" stands for any number of them."""
    if not patterns:
        return not names
    if patterns[0] == "**":
        return any(matches_path(names[n:], patterns[1:]) for n in range(len(names) + 1))
    return bool(names) and _matches(names[0], patterns[0]) and matches_path(names[1:], patterns[1:])


def _matches(name: str, pattern: str) -> bool:
    while name and pattern and pattern[0] != "*":
        first = 2 if pattern.startswith("[!") else 1
        end = pattern.find("]", first + 1) if pattern[0] == "[" else -1
        if end > 0:
            if _is_among(name[0], pattern[first:end]) == (first == 2):
                return False
        elif pattern[0] != "?" and pattern[0] != name[0]:
            return False
        name, pattern = name[1:], pattern[max(end, 0) + 1 :]
    if pattern.startswith("*"):
        return any(_matches(name[n:], pattern[1:]) for n in range(len(name) + 1))
    return name == pattern


def _is_among(character: str, choices: str) -> bool:
    while choices:
        last = 2 if len(choices) > 2 and choices[1] == "-" else 0
        if choices[0] <= character <= choices[last]:
            return True
        choices = choices[last + 1 :]
    return False
