"""Runs a changed copy of the program. A copy that never ends is stopped from within, which spares the interpreter."""

import sys
import time
import warnings

import harness
import tracer

TOOL = sys.monitoring.PROFILER_ID
EVENTS = sys.monitoring.events
ROUNDS_BETWEEN_CHECKS = 64


class TimeIsUp(BaseException):
    """A program that catches this meets it again in its next round."""


def run(text, limit_ms):
    """What harness.run gives, or None if the time is up."""
    try:
        with warnings.catch_warnings(action="ignore"):
            code = compile(text, harness.NAME, "exec", dont_inherit=True)
    except SyntaxError:
        return 1
    clock = time.perf_counter
    deadline, rounds, is_up = clock() + limit_ms / 1000, 0, False

    def on_round(*_):
        nonlocal rounds, is_up
        rounds += 1
        if is_up or (rounds % ROUNDS_BETWEEN_CHECKS == 0 and clock() > deadline):
            is_up = True
            raise TimeIsUp

    def describe(error):
        """A traceback takes longer than a run, and the judge needs it only for these."""
        return harness.traceback_of(error) if isinstance(error, (EOFError, MemoryError)) else 1

    sys.monitoring.use_tool_id(TOOL, "leitai")
    try:
        for event in EVENTS.JUMP, EVENTS.PY_START:
            sys.monitoring.register_callback(TOOL, event, on_round)
        for function in tracer.student_code_objects(code):
            sys.monitoring.set_local_events(TOOL, function, EVENTS.JUMP | EVENTS.PY_START)
        result = harness.run(code, describe)
    finally:
        sys.monitoring.free_tool_id(TOOL)
    return None if is_up else result
