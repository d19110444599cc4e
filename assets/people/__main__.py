"""Builds pictures/: `python -m assets.people DATA_FOLDER`."""

import json
import shutil
import tomllib
from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
import typer
from PIL import Image

from assets import PEOPLE
from assets.people.average import average
from assets.people.expressions import POSES, STRENGTHS
from assets.people.marks import SIDE, multi_pie
from assets.people.pose import posed
from assets.people.sitters import Marked, Sitters
from assets.people.smiles import Smiles, smiles_of
from models.training.sources import progress

_QUALITY = 88
_SHIRTS = np.array([(112, 88, 66), (76, 70, 118), (92, 104, 76), (92, 86, 84), (132, 112, 114)])


def _faces(id_: str, person: Marked, smiles: Smiles) -> Iterator[dict[str, object]]:
    (PEOPLE / id_).mkdir(parents=True)
    for expression, pose in POSES.items():
        strengths = {f"-{name}": share for name, share in STRENGTHS.items()} if pose else {"": 1.0}
        for suffix, strength in strengths.items():
            scaled = {movement: amount * strength for movement, amount in pose.items()}
            picture, points = posed(person, scaled, smiles, int.from_bytes(id_.encode()))
            file = f"{id_}/{expression}{suffix}.webp"
            rgb = picture[..., ::-1].round().clip(0, 255).astype(np.uint8)
            Image.fromarray(rgb).save(PEOPLE / file, quality=_QUALITY)
            landmarks = ((multi_pie(points) + 0.5) / SIDE).astype(float).round(4).tolist()
            yield {
                "expression": expression,
                "strength": strength,
                "file": file,
                "landmarks": landmarks,
            }


def build(data: Path) -> None:
    tables = tomllib.loads(Path(__file__).with_name("people.toml").read_text(encoding="utf-8"))
    people: list[dict[str, object]] = []
    with TemporaryDirectory() as work:
        sitters = Sitters(data, Path(work))
        shutil.rmtree(PEOPLE, ignore_errors=True)
        for use, table in tables.items():
            resting, smiling = (
                [sitters.meshed(pose, sitter) for sitter in table["smiles"]]
                for pose in ("neutral", "smiling")
            )
            smiles = smiles_of(resting, smiling)
            for id_, own in progress(table["people"].items(), use):
                person = average(
                    [sitters.resting(s) for s in own], _SHIRTS[len(people) % len(_SHIRTS)]
                )
                faces = list(_faces(id_, person, smiles))
                sources = {"sitters": own, "smiles": table["smiles"]}
                people.append({"id": id_, "check_up": use == "check_up", **sources, "faces": faces})
    (PEOPLE / "index.json").write_text(json.dumps({"people": people}, separators=(",", ":")))


if __name__ == "__main__":
    typer.run(build)
