"""The codes in an exported atlas or map."""

# Each entry of "values" is one of these kinds and three Integers.
NONE = 0
FLAG = 1
WHOLE = 2  # Three digits to the base WORD.
FRACTION = 3  # Two such digits, and a power of two.
TEXT = 4  # An index into "texts".
SPELT = 5  # The same, for a float that has no digits: inf, nan or -0.0.
WORD = 67108864

# In "codes", a number from 0 up is an index into "values".
DICT = -1  # Then a count, and as many keys and values.
LIST = -2  # Then items, RUNs and SERIES, up to END.
RUN = -3  # Then a count, and the index that is repeated.
SERIES = -4  # Then a count, and as many indexes.
END = -5
