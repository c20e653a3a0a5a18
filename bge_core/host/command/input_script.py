"""The form in which the command line holds `--input`."""

from bge_core.input.script import parse_input_script

__all__ = ["InputScript", "parse_input_script"]

InputScript = list[tuple[int, str, bool]]
