"""Answers a `Question` of evaluation.ts, by tracing a copy of the program that reports its evaluations."""

import array
import builtins
import collections
import functools
import json
import sys

import harness
import tracer
import values
from evaluations import Call
from operands import call_name
from places import ATOMS, Places
from statements import Program
from tracer import entries

TOOL = sys.monitoring.COVERAGE_ID
# What is asked about is usually this near the place of the question, and is then noted in the first run.
NEAR = 60

# The page raises it when something is printed, since it cannot call Python during a write.
has_printed = array.array("I", [0])


def flag_address():
    return has_printed.buffer_info()[0]


@functools.lru_cache(1)
def program_of(source):
    return Program(source, harness.NAME)


class Run:
    """Every evaluation is counted and its changes are marked. Only some are noted, with their operands."""

    def __init__(self, program, settings, take_printed):
        self.program, self.statements, self.spans = program, program.statements, program.source.spans
        self.question, self.limits, self.take_printed = settings["question"], settings["shown"], take_printed
        self.frames, self.has_printed = tracer.frames, has_printed
        self.places = Places(bool(program.functions & {"__hash__", "__eq__"}), self.limits)
        self.top, self.calls = Call(self, [], None), {}
        self.count = self.printed_length = 0
        self.wanted, self.noted_from = set(settings["wanted"]), sys.maxsize
        # A statement's first evaluation is always noted, as outer loops and the last prints are often asked about.
        self.unseen = [True] * len(self.statements)
        # By id: a noted evaluation, and the earlier one that had to be noted for it and was not.
        self.noted = {}
        # By id: how many had begun when it ended, if others began within it.
        self.late_ends = {}
        # The ids of those that answer the question.
        self.found = collections.deque(maxlen=settings["most"])
        self.is_cut = False

    def call_at(self, depth):
        return self.calls.get(id(self.frames[depth]), self.top) if len(self.frames) >= abs(depth) else self.top

    def shown(self, value):
        if type(value) in ATOMS:
            return values.value(value, 0, self.limits)
        return tracer.with_spare_depth(values.value, value, 0, self.limits)

    def last_setter(self, value, set_by):
        """A container as a whole was last set by whatever last changed a part of it."""
        if type(value) in ATOMS:
            return set_by
        setters = [by for by in (set_by, *self.places.changers(value)) if by is not None]
        return max(setters, key=lambda by: (self.late_ends.get(by, by + 1), -by), default=None)

    def operand(self, span, value, set_by):
        if issubclass(type(value), values.NOT_DATA):
            return None
        set_by = self.last_setter(value, set_by)
        return {"text": span.text, "value": self.shown(value)} | ({} if set_by is None else {"setBy": set_by})

    def collect_printed(self, call):
        text, start = self.take_printed(), self.printed_length
        has_printed[0] = 0
        self.printed_length += len(text.encode("utf-16-le")) // 2
        if call.notes:
            call.notes.printed += text
        if start <= self.question.get("index", -1) < self.printed_length and call.statement:
            self.found.append(call.id)

    def finish(self, call):
        if not call.statement:
            return
        if has_printed[0]:
            self.collect_printed(call)
        at = len(entries) - 1
        if self.count != call.id + 1:
            self.late_ends[call.id] = self.count
        if self.question.get("from", 0) <= at < self.question.get("to", 0) and not self.is_cut:
            self.found.append(call.id)
        # One that the cut has ended is not whole, unless the run was let go as far as it can.
        if call.notes and (not self.is_cut or self.question["about"] == "evaluation"):
            self.noted[call.id] = self.describe(call, at), call.notes.lacks

    def describe(self, call, at):
        notes = call.notes

        def operand_at(span):
            return self.operand(span, *notes.holders[span]) if span in notes.holders else notes.operands.get(span)

        pieces = (notes.span or call.statement.span).pieces(operand_at)
        optional = {"outcome": notes.outcome, "allowedBy": notes.allowed_by}
        optional |= {"printed": notes.printed or None, "readsInput": notes.reads_input or None}
        made = {"id": call.id, "statement": call.statement.index, "at": at, "pieces": pieces, "results": notes.results}
        return made | {key: value for key, value in optional.items() if value is not None}

    def on_raise(self, code, offset, error):
        """A statement that raises has ended too."""
        if self.frames and self.frames[-1] is sys._getframe(1):
            self.is_cut = self.is_cut or type(error) is tracer.TraceLimitReached
            call = self.call_at(-1)
            call.held = None
            if call.statement:
                tracer.with_spare_depth(call.end)

    def find_variable(self, *_):
        """Takes the place of a snapshot."""
        depth, name = self.question["depth"], self.question["name"]
        if len(entries) != self.question["at"] + 1 or depth >= len(self.frames):
            return
        call, frame = self.call_at(depth), self.frames[depth]
        variables = frame.f_locals if depth else frame.f_globals
        if name not in variables:
            return
        value, set_by = variables[name], next((scope[name] for scope in reversed(call.scopes) if name in scope), None)
        if depth and call.statement and name in call.statement.comprehension_names:
            set_by = call.id
        for index in self.question["path"]:
            value, set_by = self.places.setter_at(value, index, set_by)
        if (set_by := self.last_setter(value, set_by)) is not None:
            self.found.append(set_by)

    def trace(self, settings, caller=None):
        """Runs only as far as the question needs."""
        question, about = self.question, self.question["about"]
        if about == "variable":
            self.noted_from = question["at"] - NEAR
            settings |= {"watchFrom": question["at"], "limit": question["at"] + 1}
        elif about == "entries":
            # Not every entry ends an evaluation.
            self.noted_from = max(question["from"] - NEAR, question["to"] - settings["most"] * 3 // 2)
            settings |= {"limit": min(question["to"], settings["limit"])}
        elif about == "evaluation":
            self.wanted.update(range(question["id"] - NEAR, question["id"] + 1))
            self.found.append(question["id"])
        is_found = {"evaluation": lambda: question["id"] in self.noted, "printed": lambda: bool(self.found)}
        setattr(builtins, call_name(0), self.top)
        sys.monitoring.use_tool_id(TOOL, "inquiry")
        try:
            sys.monitoring.register_callback(TOOL, tracer.EVENTS.RAISE, self.on_raise)
            sys.monitoring.set_events(TOOL, tracer.EVENTS.RAISE)
            tracer.trace(self.program.code, settings, is_found.get(about, lambda: False), self.find_variable, caller)
        finally:
            sys.monitoring.free_tool_id(TOOL)
            delattr(builtins, call_name(0))
            self.places.records.clear()

    def reply(self, wanted_before):
        """The answer, or else the search that will give it."""
        ids = sorted(id for id in self.found if 0 <= id < self.count)
        lacking = {self.noted[id][1] if id in self.noted else id for id in ids} - {None}
        question = self.question
        if question["about"] in ("variable", "printed") and ids and lacking:
            return {"next": {"question": {"about": "evaluation", "id": ids[0]}, "wanted": [*lacking]}}
        if not lacking <= set(wanted_before):
            return {"next": {"question": question, "wanted": [*lacking, *wanted_before]}}
        evaluations = [self.noted[id][0] for id in ids if id in self.noted]
        return {"answer": {"statements": [each.described for each in self.statements], "evaluations": evaluations}}


def ask(settings, take_printed):
    """The reply as JSON, and the entries of the run that gave it."""
    settings = json.loads(settings)
    has_printed[0] = 0
    run = Run(program_of(harness.source), settings, take_printed)
    run.trace(settings)
    return json.dumps(run.reply(settings["wanted"])), entries.tobytes()
