"""`bge conformance`. It imports the suite only when it runs."""

from __future__ import annotations

from collections import Counter
from pathlib import Path

import click

from bge_core import find_backend


@click.command()
@click.argument("backend", required=False)
@click.option(
    "--only",
    "patterns",
    multiple=True,
    metavar="NAME",
    help="Run one check, a group such as `blend`, or a pattern such as `*smooth*`. Repeatable.",
)
@click.option(
    "--save",
    "folder",
    type=click.Path(file_okay=False, path_type=Path),
    metavar="FOLDER",
    help="Write a PNG for each scene: what was expected, what came, and where it is wrong.",
)
@click.option("--list", "wants_list", is_flag=True, help="List the checks and their rules.")
def conformance(
    backend: str | None, patterns: tuple[str, ...], folder: Path | None, wants_list: bool
) -> None:
    """Check that BACKEND keeps the engine's contract. Exits 1 if it does not."""
    from bge_conformance import limits, suite
    from bge_conformance.results import FAILED, PASSED, SKIPPED

    checks = suite.select(patterns)
    width = max(len(check.name) for check in checks)
    if wants_list:
        for check in checks:
            click.echo(f"{check.name:{width}}  {check.rule}")
        return
    if backend is None:
        raise click.UsageError("Name the backend to check. `bge plugins` lists them.")
    chosen = find_backend(backend)
    for limit in limits.checked(chosen):
        click.echo(f"limit {limits.describe(limit)}")
    counts: Counter[str] = Counter()
    for result in suite.run(chosen, checks, folder):
        counts[result.status] += 1
        click.echo(f"{result.status:5} {result.name:{width}}  {result.detail}".rstrip())
    click.echo(
        f"{backend}: {counts[PASSED]} passed, {counts[FAILED]} failed, {counts[SKIPPED]} skipped."
    )
    if counts[FAILED] or not counts[PASSED]:
        raise click.exceptions.Exit(1)
