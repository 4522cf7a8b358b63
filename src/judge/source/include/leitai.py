"""Makes a run depend only on its input and on what the judge says in the environment, as leitai.h does for C."""

import builtins
import io
import os
import time

plain_open, plain_time_ns = io.open, time.time_ns


def local_path(path):
    """The file that a path means: itself if it is there, or else the one of that name in the run's folder."""
    if "LEITAI_EXACT_PATHS" in os.environ or not isinstance(path, (str, os.PathLike)) or os.access(path, os.R_OK):
        return path
    name = os.fspath(path).replace("\\", "/").rpartition("/")[2]
    is_any_input = os.environ.get("LEITAI_ANY_INPUT") == "1" and (name.endswith(".in") or name == "input.txt")
    return "in.txt" if is_any_input or name.lower() == "in.txt" else name


def open_locally(file, *args, **kwargs):
    return plain_open(local_path(file), *args, **kwargs)


def fix_chance(seed):
    import random

    source, offset = random.Random(seed), (1_700_000_000 + 797 * seed) * 10**9
    readings = []

    def time_ns():
        readings[1:] = [plain_time_ns()]
        return offset + readings[-1] - readings[0]

    def seed_from_source(self, a=None, version=2):
        plain_seed(self, source.getrandbits(64) if a is None else a, version)

    plain_seed = getattr(random.Random.seed, "plain", random.Random.seed)
    seed_from_source.plain = plain_seed
    random.Random.seed = seed_from_source
    random.seed = random._inst.seed
    random.seed()
    os.urandom = random._urandom = lambda size: source.getrandbits(8 * size + 8).to_bytes(size + 1, "big")[1:]
    time.time_ns, time.time = time_ns, lambda: time_ns() / 1e9


def set_up_run():
    builtins.open = io.open = open_locally
    if "LEITAI_SEED" in os.environ:
        fix_chance(int(os.environ["LEITAI_SEED"]))
