"""Follows a run line by line. trace.ts says what an entry is."""

import array
import ast
import collections
import functools
import inspect
import json
import sys

import harness
import values

TOOL = sys.monitoring.DEBUGGER_ID
EVENTS = sys.monitoring.events
ENTRIES_BETWEEN_CHECKS = 256
# A snapshot must not fail for want of the depth that the program has used up.
SPARE_DEPTH = 50

entries = array.array("I")
# Those of the calls that are under way, beginning with the program's own.
frames = []
snapshots = []
# Stands in for the program's own frame when only its functions are traced, as `run` calls them from outside.
Caller = collections.namedtuple("Caller", "f_globals run")


class TraceLimitReached(BaseException):
    """Unwinds a run that has been followed far enough. A program that catches it meets it again at its next line."""


def count_address():
    """Where CPython keeps the number of entries. The page needs it during a write, when it cannot call Python."""
    return id(entries) + object.__basicsize__


def with_spare_depth(function, *arguments):
    depth = sys.getrecursionlimit()
    sys.setrecursionlimit(depth + SPARE_DEPTH)
    try:
        return function(*arguments)
    finally:
        sys.setrecursionlimit(depth)


def student_code_objects(code):
    """The program and its functions. A class's body, a lambda and a generator expression are parts of a line."""
    is_function = code.co_flags & inspect.CO_OPTIMIZED and not code.co_name.startswith(("<", "__annotate"))
    if is_function or code.co_name == "<module>":
        yield code
    for inner in filter(inspect.iscode, code.co_consts):
        yield from student_code_objects(inner)


@functools.lru_cache(1)
def read_statements(source):
    """The line on which each line's statement begins, and the loops that are all on one line."""
    lines = [b"", *source.encode().splitlines()]
    starts, loops = list(range(len(lines) + 2)), set()
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.stmt) and not isinstance(node, ast.Match):
            body = getattr(node, "body", None)
            follows_colon = bool(body and lines[body[0].lineno][: body[0].col_offset].strip())
            end = body[0].lineno + follows_colon if body else node.end_lineno + 1
            starts[node.lineno : end] = [starts[node.lineno]] * (end - node.lineno)
            if isinstance(node, (ast.For, ast.While)) and follows_colon:
                loops.add(node.lineno)
    return starts, loops


def follow(settings, should_stop):
    """What harness.run gives, whether the run was cut, the entries and the snapshots."""
    settings = json.loads(settings)
    take_snapshot = lambda lines, calling: values.snapshot(frames, lines, calling, settings["shown"])
    result, is_cut = trace(harness.code, settings, should_stop, take_snapshot)
    return result, is_cut, entries[settings.get("watchFrom", 0) :].tobytes(), snapshots


def trace(program, settings, should_stop, take_snapshot, caller=None):
    """Fills `entries` and `snapshots`. Returns what harness.run gives, and whether the run was cut."""
    limit, first = settings["limit"], settings.get("watchFrom", sys.maxsize)
    level, deepest = settings["depth"], settings["deepest"]
    starts, loops = read_statements(harness.source)
    codes = {id(code): code for code in student_code_objects(program)}
    callers_lines = [0] if caller else []
    line = base = 0
    # Until there are this many entries, nothing is to be done but add another.
    due, is_cut = 0, False
    del entries[:], snapshots[:]
    frames[:] = [caller] if caller else []
    untraced = len(frames)
    add = entries.append

    def close(calling=None):
        if len(entries) > first + len(snapshots):
            snapshots.append(with_spare_depth(take_snapshot, [*callers_lines[1:], line], calling))

    def attend(calling=None):
        nonlocal due, is_cut
        close(calling)
        is_cut = is_cut or len(entries) >= limit or should_stop()
        if is_cut:
            raise TraceLimitReached
        due = min(len(entries) + ENTRIES_BETWEEN_CHECKS, first, limit)

    def on_line(code, number):
        nonlocal line
        number = starts[number]
        if number != line or is_cut:
            if len(entries) >= due:
                attend()
            line = number
            add(base + number)

    def on_jump(code, start, target):
        if target > start or line not in loops:
            return sys.monitoring.DISABLE
        if len(entries) >= due:
            attend()
        add(base + line)

    def on_call(code, *_):
        nonlocal line, base
        if id(code) not in codes:
            return
        if len(entries) >= due:
            attend(code.co_name)
        base = min(len(frames), deepest) * level
        frames.append(sys._getframe(1))
        callers_lines.append(line)
        line = 0 if code is program else starts[frames[-1].f_lineno]
        if line:
            add(base + line)

    def leave():
        nonlocal line, base
        frames.pop()
        line, base = callers_lines.pop(), min(len(frames) - 1, deepest) * level

    def on_return(code, *_):
        if len(frames) == untraced + 1:
            close()
        elif len(entries) >= due:
            attend()
        leave()
        if len(frames) > untraced:
            add(base + line)

    def on_unwind(code, *_):
        if frames and frames[-1] is sys._getframe(1):
            close()
            leave()

    local_events = {EVENTS.LINE: on_line, EVENTS.JUMP: on_jump, EVENTS.PY_START: on_call, EVENTS.PY_RESUME: on_call}
    local_events |= {EVENTS.PY_RETURN: on_return, EVENTS.PY_YIELD: on_return}
    everywhere = {EVENTS.PY_UNWIND: on_unwind, EVENTS.PY_THROW: on_call}
    sys.monitoring.use_tool_id(TOOL, "leitai")
    try:
        for event, callback in (local_events | everywhere).items():
            sys.monitoring.register_callback(TOOL, event, callback)
        for code in codes.values():
            sys.monitoring.set_local_events(TOOL, code, sum(local_events))
        sys.monitoring.set_events(TOOL, sum(everywhere))
        result = caller.run() if caller else harness.run(program)
    finally:
        sys.monitoring.free_tool_id(TOOL)
    return result, is_cut
