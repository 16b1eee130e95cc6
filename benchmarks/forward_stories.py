"""Generates stories that run forward, and that clear flags as well as setting them.

    python benchmarks/forward_stories.py FOLDER PARAGRAPHS FLAGS [SEED [COUNTERS [HUBS]]]

Each paragraph has a free way on, and one that tests two things that were last changed long before.
"""

import random
import sys
from pathlib import Path

import yaml

MOST_COUNTED = 6


def write_forward(
    folder: Path, size: int, flags: int, seed: int = 1, counters: int = 0, hubs: int = 0
) -> None:
    """With `hubs`, the story has so many parts, and some ways lead back to the start of theirs."""
    dice, paragraphs = random.Random(seed), {}

    def is_counter() -> bool:
        return bool(counters) and dice.random() < 0.25

    def test(flag: int) -> str:
        if is_counter():
            sign = dice.choice([">=", "<", "=="])
            return f"n{dice.randrange(counters)} {sign} {dice.randint(1, MOST_COUNTED)}"
        return f"{dice.choice(['', 'not '])}f{flag}"

    def change() -> dict:
        if is_counter():
            return {dice.choice(["gain", "gain", "lose"]): {f"n{dice.randrange(counters)}": 1}}
        return {"set": {f"f{dice.randrange(flags)}": dice.random() < 0.6}}

    for here in range(size - 1):
        near = here + dice.randint(1, 3)
        far = here + dice.randint(1, 8) if dice.random() < 0.85 else here - dice.randint(1, 20)
        if hubs and dice.random() < 0.1:
            far = here - here % (size // hubs)
        choices = [{"text": "Go", "goto": f"p{min(size - 1, max(0, to))}"} for to in (near, far)]
        choices[1]["if"] = " and ".join(map(test, dice.sample(range(flags), 2)))
        for choice in choices:
            if dice.random() < 0.5:
                choice["do"] = [change()]
        paragraphs[f"p{here}"] = {"text": "On.", "choices": choices}
    paragraphs[f"p{size - 1}"] = {"text": "Home.", "end": "victory"}
    state = {f"f{n}": {"type": "flag"} for n in range(flags)}
    state |= {f"n{n}": {"type": "number", "max": MOST_COUNTED} for n in range(counters)}
    journal = {"s": {"paragraphs": paragraphs}}
    pack = {"format": 1, "title": "Forward", "state": state, "journal": journal}
    folder.mkdir(parents=True, exist_ok=True)
    (folder / "pack.yaml").write_text(yaml.safe_dump(pack, sort_keys=False))


if __name__ == "__main__":
    write_forward(Path(sys.argv[1]), *map(int, sys.argv[2:]))
