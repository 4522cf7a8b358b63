"""The four functions of lib1859.h, for a solution in Python: from lib1859 import *

It talks to the judge on stdin and stdout, so the solution must leave both alone.
Licence: MIT OR Apache-2.0.
"""

import sys

__all__ = ["Billy_Starts_The_Game", "Billy_Tells_You_N", "Billy_Tells_You_Aij", "You_Choose"]

_rows = []
_n = 0


def _ask(line):
    """The judge's number in reply. Anything else means that the game is over."""
    print(line, flush=True)
    reply = sys.stdin.readline().strip()
    if not reply.isdigit():
        sys.exit(0)
    return int(reply)


def _leave(line):
    print(line, flush=True)
    sys.exit(0)


def Billy_Starts_The_Game():
    """Call this before anything else."""
    global _n
    if not _n:
        _n = _ask("START")
        _rows.extend(list(map(int, sys.stdin.readline().split())) for _ in range(_n))


def Billy_Tells_You_N():
    return _n or _leave("EARLY")


def Billy_Tells_You_Aij(i, j):
    """Row i, column j, both from 1."""
    if 0 < i <= _n and 0 < j <= _n:
        return _rows[i - 1][j - 1]
    _leave(f"OUTSIDE {i} {j}" if _n else "EARLY")


def You_Choose(x):
    """Returns Billy's reply, or ends the program if the game is over."""
    return _ask(f"PICK {x}") if _n else _leave("EARLY")
