"""Prints each benchmark as a Markdown table. Run it on a machine that is doing nothing else."""

from pathlib import Path
from typing import Annotated

import typer


def run(
    data: Annotated[Path, typer.Argument(help="The training data, with clips/ beside it.")],
    peers: Annotated[Path, typer.Option(help="The peers' environment.")] = Path("build/peers"),
    floats: Annotated[Path, typer.Option(help="Left by training.")] = Path("build/models/float"),
    only: Annotated[list[str] | None, typer.Option(help="A benchmark's name.")] = None,
) -> None:
    # Imported here, or the vision process, which imports this module, would carry them too.
    from benchmarks import expressions, landmarks, speed, steadiness, tracking
    from benchmarks.common import Setup

    benchmarks = (
        speed.frame_times, speed.network_or_flow, speed.footprint,
        tracking.held, tracking.found, tracking.jitter,
        landmarks.london, landmarks.glasses_and_beards,
        expressions.posed, expressions.own_faces, expressions.groups, expressions.wild,
        steadiness.idle, steadiness.turns,
    )  # fmt: skip
    by_name = {benchmark.__name__: benchmark for benchmark in benchmarks}
    if unknown := set(only or ()) - set(by_name):
        raise typer.BadParameter(f"{min(unknown)} is not one of {', '.join(by_name)}.")
    setup = Setup(data, peers.absolute(), floats)
    for name in only or by_name:
        by_name[name](setup)


if __name__ == "__main__":
    typer.run(run)
