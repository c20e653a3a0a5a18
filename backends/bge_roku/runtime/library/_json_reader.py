"""Reading JSON. BrightScript's own parser loses the order of keys and the precision of floats."""

from typing import Any


class JSONDecodeError(ValueError):
    def __init__(self, msg: str, doc: str, pos: int) -> None:
        before = doc[:pos]
        self.msg = msg
        self.doc = doc
        self.pos = pos
        self.lineno = before.count("\n") + 1
        self.colno = pos - before.rfind("\n")
        super().__init__(f"{msg}: line {self.lineno} column {self.colno} (char {pos})")


class Reader:
    def __init__(self, text: str, object_hook: Any) -> None:
        self._text = text
        self._hook = object_hook
        self._at = 0
        # Indexing a string takes time that grows with it. The empty string marks the end.
        self._characters = list(text)
        self._characters.append("")

    def document(self) -> Any:
        value = self._value()
        if self._peek() != "":
            raise self._error("Extra data", self._at)
        return value

    def _error(self, message: str, at: int) -> JSONDecodeError:
        return JSONDecodeError(message, self._text, at)

    def _peek(self) -> str:
        """Skip white space, and return the character after it."""
        character = self._characters[self._at]
        while character == " " or character == "\n" or character == "\t" or character == "\r":
            self._at += 1
            character = self._characters[self._at]
        return character

    def _accept(self, character: str) -> bool:
        found = self._peek() == character
        if found:
            self._at += 1
        return found

    def _expect(self, character: str) -> None:
        if not self._accept(character):
            raise self._error(f"Expecting '{character}' delimiter", self._at)

    def _span(self, start: int, stop: int) -> str:
        return "".join(self._characters[start:stop])

    def _value(self) -> Any:
        first = self._peek()
        if first == '"':
            return self._string()
        if first == "[":
            return self._array()
        if first == "{":
            return self._object()
        digit = self._at + 1 if first == "-" else self._at
        if "0" <= self._characters[digit] <= "9":
            return self._number(digit)
        for word, value in (
            ("true", True),
            ("false", False),
            ("null", None),
            ("NaN", 1e999 - 1e999),
            ("Infinity", 1e999),
            ("-Infinity", -1e999),
        ):
            if self._span(self._at, self._at + len(word)) == word:
                self._at += len(word)
                return value
        raise self._error("Expecting value", self._at)

    def _array(self) -> list[Any]:
        self._at += 1
        items: list[Any] = []
        while not self._accept("]"):
            if items:
                self._expect(",")
            items.append(self._value())
        return items

    def _object(self) -> Any:
        self._at += 1
        entries: dict[str, Any] = {}
        while not self._accept("}"):
            if entries:
                self._expect(",")
            if self._peek() != '"':
                raise self._error("Expecting property name enclosed in double quotes", self._at)
            key = self._string()
            self._expect(":")
            entries[key] = self._value()
        return entries if self._hook is None else self._hook(entries)

    def _after_digits(self, at: int) -> int:
        while "0" <= self._characters[at] <= "9":
            at += 1
        return at

    def _number(self, digit: int) -> int | float:
        characters = self._characters
        whole_end = digit + 1 if characters[digit] == "0" else self._after_digits(digit)
        end = whole_end
        if characters[end] == "." and "0" <= characters[end + 1] <= "9":
            end = self._after_digits(end + 1)
        if characters[end] == "e" or characters[end] == "E":
            digit = end + 2 if characters[end + 1] in ("+", "-") else end + 1
            if "0" <= characters[digit] <= "9":
                end = self._after_digits(digit)
        text = self._span(self._at, end)
        self._at = end
        return int(text) if end == whole_end else float(text)

    def _string(self) -> str:
        start = self._at
        at = start + 1
        result = ""
        character = self._characters[at]
        while character != '"':
            if character == "" or (character == "\\" and self._characters[at + 1] == ""):
                raise self._error("Unterminated string starting at", start)
            if character < " ":
                raise self._error("Invalid control character at", at)
            if character == "\\":
                result += self._escaped(at)
                at = self._at
            else:
                result += character
                at += 1
            character = self._characters[at]
        self._at = at + 1
        return result

    def _escaped(self, at: int) -> str:
        letter = self._characters[at + 1]
        if letter != "u":
            known = '"\\/bfnrt'.find(letter)
            if known < 0:
                raise self._error("Invalid \\escape", at)
            self._at = at + 2
            return '"\\/\b\f\n\r\t'[known]
        code = self._code(at + 1)
        self._at = at + 6
        if 0xD800 <= code < 0xDC00 and self._span(at + 6, at + 8) == "\\u":
            low = self._code(at + 7)
            if 0xDC00 <= low < 0xE000:
                code = (code - 0xD7C0) * 1024 + low - 0xDC00
                self._at = at + 12
        return chr(code)

    def _code(self, at: int) -> int:
        digits = self._span(at + 1, at + 5)
        if len(digits) < 4 or digits.strip("0123456789abcdefABCDEF"):
            raise self._error("Invalid \\uXXXX escape", at)
        return int(digits, 16)
