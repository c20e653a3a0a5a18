"""The Mersenne Twister (MT19937), seeded as CPython seeds it."""

from bge_roku.runtime import native


def seed_key(seed: object) -> list[int]:
    """Return the 32-bit words that stand for a seed."""
    if seed is None:
        seconds = native.long('1& * CreateObject("roDateTime").AsSeconds()')
        return [seconds & 0xFFFFFFFF, native.small("Rnd(2147483647)")]
    if isinstance(seed, str):
        return _text_key(seed)
    if isinstance(seed, float):
        number = hash(seed)
    elif isinstance(seed, int):
        number = abs(seed)
    else:
        raise TypeError("The only supported seed types on Roku are: None, int, float and str.")
    high = (number >> 32) & 0xFFFFFFFF
    return [number & 0xFFFFFFFF, high] if high else [number & 0xFFFFFFFF]


def _text_key(text: str) -> list[int]:
    """Return the words, lowest first, of the number that the text and its SHA-512 spell."""
    data = native.raw('CreateObject("roByteArray")')
    native.run("{0}.FromAsciiString({1})", data, text)
    digest = native.raw('CreateObject("roEVPDigest")')
    native.run('{0}.Setup("sha512")', digest)
    digits = native.text("{0}.ToHexString() + {1}.Process({0})", data, digest)
    return [int(digits[max(end - 8, 0) : end], 16) for end in range(len(digits), 0, -8)]


def seeded_words(key: list[int]) -> list[int]:
    """Return the state for a key. The fixed starting state is made within the first pass."""
    if len(key) > 2:
        return _seeded_from_many(key)
    even = int(key[0])
    odd = int(key[1]) + 1 if len(key) > 1 else even
    words = [0]
    base = 19650218
    word = base
    for i in range(1, 624):
        base = (1812433253 * (base ^ (base >> 30)) + i) & 0xFFFFFFFF
        word = ((base ^ ((word ^ (word >> 30)) * 1664525)) + (even if i & 1 else odd)) & 0xFFFFFFFF
        words.append(word)
    second = ((int(words[1]) ^ ((word ^ (word >> 30)) * 1664525)) + odd) & 0xFFFFFFFF
    word = second
    for i in range(2, 624):
        word = ((int(words[i]) ^ ((word ^ (word >> 30)) * 1566083941)) - i) & 0xFFFFFFFF
        words[i] = word
    words[1] = ((second ^ ((word ^ (word >> 30)) * 1566083941)) - 1) & 0xFFFFFFFF
    words[0] = 0x80000000
    return words


def _seeded_from_many(key: list[int]) -> list[int]:
    """The same for a key of any length, at about twice the cost."""
    words = [19650218]
    word = 19650218
    for i in range(1, 624):
        word = (1812433253 * (word ^ (word >> 30)) + i) & 0xFFFFFFFF
        words.append(word)
    word = 19650218
    mixed = max(624, len(key))
    for step in range(mixed + 623):
        i = step % 623 + 1
        if step < mixed:
            j = step % len(key)
            word = (int(words[i]) ^ ((word ^ (word >> 30)) * 1664525)) + int(key[j]) + j
        else:
            word = (int(words[i]) ^ ((word ^ (word >> 30)) * 1566083941)) - i
        word &= 0xFFFFFFFF
        words[i] = word
    words[0] = 0x80000000
    return words


class Twister:
    """Renews each word as it is used, so that no one call pays for all 624."""

    def __init__(self) -> None:
        self._words: list[int] = []
        self._at = 624
        # The words from `_at` on have been renewed already.
        self._renewed = False

    def restart(self, seed: object) -> None:
        # Seeding from the clock waits for the first use, which a real seed usually precedes.
        self._words = [] if seed is None else seeded_words(seed_key(seed))
        self._at = 624

    def word(self) -> int:
        """Return the next 32 bits."""
        at = self._at
        if at == 624:
            at = 0
            self._renewed = False
            if not self._words:
                self._words = seeded_words(seed_key(None))
        self._at = at + 1
        words = self._words
        y = int(words[at])
        if not self._renewed:
            y = (y & 0x80000000) | (int(words[at + 1 if at < 623 else 0]) & 0x7FFFFFFF)
            far = int(words[at + 397 if at < 227 else at - 227])
            y = far ^ (y >> 1) ^ ((y & 1) * 0x9908B0DF)
            words[at] = y
        y ^= y >> 11
        y ^= (y * 128) & 0x9D2C5680
        y ^= (y * 32768) & 0xEFC60000
        return y ^ (y >> 18)

    def save(self) -> tuple[int, ...]:
        """Return the state as CPython has it, with every word renewed."""
        if not self._words:
            self._words = seeded_words(seed_key(None))
        at = self._at
        while self._at < 624:
            self.word()
        self._at = at
        self._renewed = True
        return (*self._words, at)

    def restore(self, state: tuple[int, ...]) -> None:
        if len(state) != 625:
            raise ValueError("state vector is the wrong size")
        if not 0 <= state[624] <= 624:
            raise ValueError("invalid state")
        self._words = list(state[:624])
        self._at = int(state[624])
        self._renewed = True
