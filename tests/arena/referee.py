"""Play every pair of the given bots and print each one's points as JSON."""

import ctypes
import json
import os
import runpy
import subprocess
import sys
import tempfile
from collections.abc import Callable
from itertools import combinations
from multiprocessing import Pool
from pathlib import Path

Bot = Callable[[int, int, int, str], object]
COST = dict(IQ=-1, ATTACK1=1, ATTACK2=2, ATTACK3=3, DEFEND1=0, DEFEND2=1, DEFEND3=2)
NAMES = ["NONE", *COST]
HEADER = (
    f"#pragma once\nenum {{ {', '.join(NAMES)} }};\n"
    '#ifdef __cplusplus\nextern "C"\n#endif\nint choose(int, int, int, int);\n'
)


def build(source: Path, folder: Path) -> Path:
    if source.suffix == ".py":
        return source
    library = folder / f"{source.stem}.so"
    compiler = ["gcc"] if source.suffix == ".c" else ["g++", "-fno-gnu-unique"]
    # -Bsymbolic and -fno-gnu-unique keep a bot's globals from binding to others'.
    flags = ["-O2", "-shared", "-fPIC", "-Wl,-Bsymbolic", f"-I{folder}"]
    subprocess.run([*compiler, *flags, source, "-o", library, "-lm"], capture_output=True)
    return library


def load(path: Path) -> Bot:
    try:
        if path.suffix == ".py":
            return runpy.run_path(str(path))["choose"]
        choose = ctypes.CDLL(str(path)).choose
    except (Exception, SystemExit):  # It did not build, so it fouls in every game.
        return lambda *_: None
    names = dict(enumerate(NAMES))
    return lambda turn, mine, theirs, last: names.get(choose(turn, mine, theirs, NAMES.index(last)))


def ask(bot: Bot, turn: int, mine: int, theirs: int, last: str) -> str | None:
    try:
        move = bot(turn, mine, theirs, last)
    except (Exception, SystemExit):
        return None
    return move if isinstance(move, str) and move in COST and COST[move] <= mine else None


def kills(move: str, other: str) -> bool:
    return move.startswith("ATTACK") and (other == "IQ" or other[-1] < move[-1])


def game(a: Bot, b: Bot) -> int:
    energy_a, energy_b, last_a, last_b = 0, 0, "NONE", "NONE"
    for turn in range(1, 51):
        x, y = ask(a, turn, energy_a, energy_b, last_b), ask(b, turn, energy_b, energy_a, last_a)
        if x is None or y is None:
            return (y is None) - (x is None)
        if result := kills(x, y) - kills(y, x):
            return result
        energy_a, energy_b, last_a, last_b = energy_a - COST[x], energy_b - COST[y], x, y
    return 0


def match(first: Path, second: Path) -> int:
    for fd in (1, 2):  # By descriptor, so that native prints vanish too.
        os.dup2(os.open(os.devnull, os.O_WRONLY), fd)
    a, b = load(first), load(second)
    return sum(game(a, b) for _ in range(30))


if __name__ == "__main__":
    # A new process for each match gives it fresh globals.
    with tempfile.TemporaryDirectory() as tmp, Pool(1, maxtasksperchild=1) as pool:
        Path(tmp, "arena.h").write_text(HEADER)
        bots = [build(Path(name), Path(tmp)) for name in sys.argv[1:]]
        points = {bot.stem: 0 for bot in bots}
        for first, second in combinations(bots, 2):
            lead = pool.apply(match, (first, second))
            points[first.stem] += lead
            points[second.stem] -= lead
    print(json.dumps(points, indent=2))
