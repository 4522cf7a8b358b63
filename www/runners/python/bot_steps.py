"""Traces the calls of one game, in a bot that seat.py has taken through the games before it."""

import array
import collections
import gc
import inspect
import json
import os
import types

import arena
import harness
import inquiry
import seat
import tracer
import values

# As in BotSystem.ts.
PAGE = 3

settings = run = None
# For each call that returned: the number of entries by then, and its outcome.
returns = []
is_cut = False


def listen():
    return b"".join(iter(lambda: os.read(PAGE, 4096), b"")).decode()


def make_calls():
    for arguments in settings["calls"]:
        seat.exchange[:4] = array.array("i", arguments)
        seat.call()
        if seat.exchange[seat.OUTCOME] < seat.NOT_A_GESTURE:
            return
        returns.append((len(tracer.entries), seat.exchange[seat.OUTCOME]))


def referee():
    return tracer.Caller(vars(seat.module), make_calls)


def set_up_follow(text):
    global settings
    settings = json.loads(text)
    tracer.read_statements(harness.source)
    return str(tracer.count_address())


def take_snapshot(lines, calling):
    """The gestures' names, from `from arena import *`, would bury the bot's own globals."""
    caller, *frames = tracer.frames
    own = {name: value for name, value in caller.f_globals.items() if vars(arena).get(name, caller) is not value}
    return values.snapshot([caller._replace(f_globals=own), *frames], lines, calling, settings["shown"])


def follow():
    global is_cut
    _, is_cut = tracer.trace(harness.code, settings, listen, take_snapshot, referee())


def followed(_):
    return json.dumps({"isCut": is_cut, "snapshots": tracer.snapshots, "returns": returns})


def entries_address(_):
    return str(tracer.entries.buffer_info()[0])


def code_objects(code):
    yield code
    for inner in filter(inspect.iscode, code.co_consts):
        yield from code_objects(inner)


def change_over(run):
    """Gives the bot's functions the code that reports to `run`. It raises for one that cannot take it, such as a closure."""
    place = lambda code: (code.co_qualname, code.co_firstlineno)
    copies = collections.defaultdict(list)
    for code in code_objects(run.program.code):
        copies[place(code)].append(code)
    gc.unfreeze()
    for function in gc.get_objects():
        if type(function) is types.FunctionType and function.__code__.co_filename == harness.NAME:
            [function.__code__] = copies[place(function.__code__)]
            run.places.adopt((function.__defaults__, function.__kwdefaults__), None)
    gc.freeze()
    # What is there already was made by no evaluation of this run.
    run.places.adopt([value for name, value in vars(seat.module).items() if not name.startswith("__")], None)


def set_up_ask(text):
    global run
    address = set_up_follow(text)
    run = inquiry.Run(inquiry.program_of(harness.source), settings, listen)
    change_over(run)
    return address


def flag_address(_):
    return str(inquiry.flag_address())


def ask():
    run.trace(settings, referee())


def reply(_):
    return json.dumps(run.reply(settings["wanted"]))
