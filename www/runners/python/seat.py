"""Holds a bot for one match. PythonBot.ts calls these functions, and nothing that they say is trusted beyond its bot."""

import _signal
import array
import gc
import inspect
import json
import reprlib
import sys
import time
import types

import harness
import leitai
import like_linux
from arena import GESTURES

# Not `__main__`, so that a student's own test loop does not run.
MODULE = "main"
TOOL = sys.monitoring.PROFILER_ID
LONGEST_MESSAGE = 300
# What `exchange` holds after a call's four arguments.
OUTCOME, LINE, STOP_LINE = 4, 5, 6
# An outcome is a gesture's code, or one of these.
NOT_A_GESTURE, RAISED, EXITED = -1, -2, -3

exchange = array.array("i", [0] * 7)
module = choose = None
# What the bot raised, or returned in place of a gesture.
culprit = None


class Stopped(BaseException):
    """A bot that catches this has fouled all the same. If it goes on for long, the interpreter is trapped."""


def exchange_address(_):
    return str(exchange.buffer_info()[0])


def bot_frame():
    frame = sys._getframe()
    while frame and frame.f_code.co_filename != harness.NAME:
        frame = frame.f_back
    return frame


def note_stop(_=None):
    if not exchange[STOP_LINE] and (frame := bot_frame()):
        exchange[STOP_LINE] = frame.f_lineno or 0
    return ""


def on_alarm(*_):
    if bot_frame():
        note_stop()
        raise Stopped


def load(settings):
    """Returns Python's syntax error, or an empty string if the bot compiles."""
    global module
    settings = json.loads(settings)
    # A collection that went through the library's objects would outlast a call.
    gc.freeze()
    leitai.fix_chance(settings["seed"])
    like_linux.set_up_run()
    time.sleep, time.process_time = inspect.unwrap(time.sleep), time.perf_counter
    sys.stdout = sys.__stdout__ = harness.unbuffered(sys.stdout)
    sys.stderr = sys.__stderr__ = harness.unbuffered(sys.stderr)
    _signal.signal(_signal.SIGALRM, on_alarm)
    module = sys.modules[MODULE] = types.ModuleType(MODULE)
    module.__file__, sys.argv = harness.NAME, [harness.NAME]
    return harness.load(settings["text"])


def note_error(error):
    global culprit
    culprit = error
    exchange[OUTCOME] = EXITED if isinstance(error, SystemExit) else RAISED


def own_code(function):
    code = getattr(inspect.unwrap(function), "__code__", None)
    return code if code and code.co_filename == harness.NAME else None


def watch_returns(code):
    lines = {offset: line or 0 for start, end, line in code.co_lines() for offset in range(start, end, 2)}

    def on_return(code, offset, value):
        exchange[LINE] = lines[offset]

    sys.monitoring.use_tool_id(TOOL, "seat")
    sys.monitoring.register_callback(TOOL, sys.monitoring.events.PY_RETURN, on_return)
    sys.monitoring.set_local_events(TOOL, code, sys.monitoring.events.PY_RETURN)


def start():
    global choose
    try:
        exec(harness.code, vars(module))
        choose = vars(module).get("choose")
        if code := own_code(choose):
            watch_returns(code)
    except BaseException as error:
        note_error(error)
    gc.freeze()


def check_choose():
    """Its outcome is a gesture's if `choose` can be called as it will be."""
    if code := own_code(choose):
        exchange[LINE] = code.co_firstlineno
    try:
        inspect.signature(choose).bind(1, 0, 0, GESTURES[0])
    except (TypeError, ValueError):
        exchange[OUTCOME] = NOT_A_GESTURE


def call():
    global culprit
    try:
        result = choose(exchange[0], exchange[1], exchange[2], GESTURES[exchange[3]])
        if isinstance(result, str) and result in GESTURES:
            exchange[OUTCOME] = GESTURES.index(result)
        else:
            culprit, exchange[OUTCOME] = result, NOT_A_GESTURE
    except BaseException as error:
        note_error(error)


def describe_result(_):
    return reprlib.repr(culprit)


def describe_error(_):
    """As much of a traceback as the core reads. A whole one takes longer than a hundred calls."""
    entry = culprit.__traceback__
    while entry:
        if entry.tb_frame.f_code.co_filename == harness.NAME:
            exchange[LINE] = entry.tb_lineno or 0
        entry = entry.tb_next
    error = ": ".join(filter(None, [type(culprit).__name__, str(culprit)[:LONGEST_MESSAGE]]))
    return f'Traceback (most recent call last):\n  File "{harness.NAME}", line {exchange[LINE]}\n{error}\n'


def forget_foul(_):
    """An exception holds its call's variables, and freeing them is not the next call's work."""
    global culprit
    culprit = None
    return ""
