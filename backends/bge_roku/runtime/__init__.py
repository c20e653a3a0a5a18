"""The language runtime: Python's built-ins and libraries, written in portable Python.

These modules are input to the compiler, and are never imported on a desktop. They are compiled
with each game, so only what it reaches is shipped, specialised to the types that it uses.
`native` is their one way down to BrightScript.

| Python | BrightScript |
|---|---|
| None, bool, str | invalid, Boolean, String |
| int | Integer or LongInteger, whichever is at hand |
| float | Double |
| anything else | an associative array whose `c` is its class |

Three rules hold here that do not hold in games:

- Attribute names with one leading underscore are the runtime's own, so a game's subclass of
  `list` can have an `_items` too. Outside `runtime/` they name something else.
- Instances take no attributes from outside, exceptions apart.
- A module-level variable that nothing reads is dropped together with its initialiser.
"""
