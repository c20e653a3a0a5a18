"""Stage 5: rewrites a routine's statements into ones that are quick and safe everywhere."""

from __future__ import annotations

from bge_roku.compiler import ir
from bge_roku.compiler.optimise.jumps import remove_jumps
from bge_roku.compiler.optimise.polishing import polish
from bge_roku.compiler.optimise.temporaries import remove_temporaries
from bge_roku.compiler.optimise.tidying import flatten_chains, tidy

__all__ = ["optimise"]


def optimise(body: list[ir.Statement], gives_result: bool) -> list[ir.Statement]:
    body = remove_temporaries(tidy(remove_jumps(body), gives_result))
    return flatten_chains(polish(body), 0)
