"""Runs a student's program as `python main.py` would, many times over in one interpreter."""

import atexit
import builtins
import io
import json
import linecache
import os
import shutil
import sys
import traceback
import types
import warnings
import weakref

# Loaded here, and so into the snapshot, because compiling one takes longer than judging a program.
import bisect, collections, copy, dataclasses, decimal, enum, fractions, functools, heapq  # noqa
import itertools, math, operator, pathlib, random, re, string, time, typing  # noqa
import encodings.gbk, encodings.utf_8_sig  # noqa

import leitai
import like_linux

FOLDER = "/work"
NAME = "main.py"
# Writing out a whole endless recursion can take longer than a run may.
CALLS_SHOWN = 20

source = code = None
is_unbuffered = False
opened = weakref.WeakSet()
plain_builtins = dict(vars(builtins))


def load(text):
    """Returns Python's syntax error, or an empty string if the source compiles."""
    global source, code
    source = text
    linecache.cache[NAME] = (len(source), None, source.splitlines(True), NAME)
    sys.path.append("/include")
    try:
        with warnings.catch_warnings(action="ignore"):
            code = like_linux.compile_program(source, NAME)
    except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
        return "".join(traceback.format_exception_only(error))
    return ""


def unbuffered(file):
    """So that a traced run can tell which line wrote what."""
    if type(file) is io.TextIOWrapper and type(file.buffer) is io.BufferedWriter:
        encoding, errors = file.encoding, file.errors
        return io.TextIOWrapper(file.detach().detach(), encoding, errors, write_through=True)
    return file.detach() if type(file) is io.BufferedWriter else file


def open_and_remember(*args, **kwargs):
    file = leitai.open_locally(*args, **kwargs)
    if is_unbuffered:
        file = unbuffered(file)
    opened.add(file)
    return file


def clear_folder():
    os.chdir("/")
    shutil.rmtree(FOLDER, ignore_errors=True)
    os.makedirs(FOLDER, exist_ok=True)
    os.chdir(FOLDER)


def open_streams(stdin, buffering):
    """The last run may have closed them, or left something unread."""
    for number, (name, path, mode) in enumerate([("stdin", stdin, "r"), ("stdout", "/dev/stdout", "w"), ("stderr", "/dev/stderr", "w")]):
        fresh = os.open(path, os.O_WRONLY if number else os.O_RDONLY)
        if fresh != number:
            os.dup2(fresh, number)
            os.close(fresh)
        by_line = name == "stderr" or (name == "stdout" and buffering != "block")
        stream = io.TextIOWrapper(leitai.plain_open(number, mode + "b", closefd=False), "utf-8", "backslashreplace", line_buffering=by_line)
        if name == "stdout" and buffering == "none":
            stream = unbuffered(stream)
        setattr(sys, name, stream)
        setattr(sys, f"__{name}__", stream)


def flush_all():
    """As at exit, when Python closes the files that a program left open."""
    for file in [sys.stdout, sys.stderr, sys.__stdout__, sys.__stderr__, *opened]:
        try:
            file.flush()
        except Exception:
            pass
    for file in list(opened):
        try:
            file.close()
        except Exception:
            pass


def set_up_run(settings, sleep):
    """`settings` has the path of standard input, how output is buffered, and the environment."""
    global is_unbuffered
    settings = json.loads(settings)
    is_unbuffered = settings["buffering"] == "none"
    for name in [name for name in os.environ if name.startswith("LEITAI_")]:
        del os.environ[name]
    os.environ.update({"LEITAI_SEED": "0"} | {name: str(value) for name, value in settings["environment"]})
    leitai.set_up_run()
    like_linux.set_up_run()
    builtins.open = io.open = open_and_remember
    time.sleep = lambda seconds: sleep(1000 * float(seconds))
    open_streams(settings["stdin"], settings["buffering"])


def traceback_of(error):
    return "".join(traceback.format_exception(type(error), error, error.__traceback__.tb_next, -CALLS_SHOWN))


def run(copy=None, describe=traceback_of):
    """Runs the program, or a copy of it. Returns the exit status, or else what `describe` makes of the exception."""
    modules, depth = dict(sys.modules), sys.getrecursionlimit()
    main = sys.modules["__main__"] = types.ModuleType("__main__")
    main.__file__, sys.argv = NAME, [NAME]
    try:
        exec(copy or code, vars(main))
        atexit._run_exitfuncs()
        return 0
    except SystemExit as exit:
        if exit.code is None or isinstance(exit.code, int):
            return int(exit.code or 0) & 255
        print(exit.code, file=sys.__stderr__)
        return 1
    except BaseException as error:
        if isinstance(error, MemoryError):
            traceback.clear_frames(error.__traceback__)
            vars(main).clear()
        return describe(error)
    finally:
        vars(builtins).update(plain_builtins)
        flush_all()
        vars(main).clear()
        sys.setrecursionlimit(depth)
        # The standard library's modules may stay, but a game's library holds one game.
        for name in set(sys.modules) - set(modules):
            if str(getattr(sys.modules[name], "__file__", "")).startswith(("/include", FOLDER)):
                del sys.modules[name]
