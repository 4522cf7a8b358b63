"""What the copy of a program reports to as it runs. evaluation.ts says what an evaluation is."""

import builtins
import io
import types

import values
from places import ATOMS, CHANGING_FUNCTIONS, CHANGING_METHODS, CONTAINERS
from tracer import entries

METHODS = (types.BuiltinMethodType, types.MethodType)
plain_input = builtins.input


def is_input(thing):
    return issubclass(type(thing), (io.TextIOWrapper, io.BufferedReader)) and not thing.closed and thing.readable()


class Notes:
    """What is kept of an evaluation that may be asked about."""

    def __init__(self, allowed_by):
        self.allowed_by, self.results, self.printed, self.reads_input = allowed_by, [], "", False
        # By span: an operand, or for a holder its value and who set it.
        self.operands, self.holders = {}, {}
        self.calls_under_way, self.outcome = [], None
        # The span whose text it shows, if that is not its statement's.
        self.span = None
        # The earlier evaluation whose operands it shows, if that one was not noted.
        self.lacks = None


class Call:
    """One call of a function, or the program itself. It is in at most one evaluation at a time."""

    def __init__(self, run, outer_scopes, caller):
        # For it and each function around it: who last set each variable.
        self.run, self.scopes = run, [*outer_scopes, {}]
        self.made_by = caller.id if caller and caller.statement else None
        self.statement = self.id = self.notes = self.returned = self.held = None
        # The last evaluation of each statement, and whether one of the program's functions has just been called.
        self.decisions, self.was_left = {}, False

    # Statements

    def begin(self, index):
        run = self.run
        self.statement = run.statements[index]
        self.id = self.decisions[index] = id = run.count
        run.count = id + 1
        if id in run.wanted or len(entries) > run.noted_from or run.unseen[index]:
            run.unseen[index] = False
            guard = self.statement.described.get("guard")
            self.notes = Notes(self.made_by if guard is None else self.decisions.get(guard))

    def end(self, *assigned):
        statement = self.statement
        if self.held:
            self.run.places.changed_in_place(*self.held, self.id)
            self.held = None
        if assigned and statement:
            for (depth, name), value in zip(statement.targets, assigned):
                self.scopes[depth][name] = self.id
                if type(value) not in ATOMS:
                    self.run.places.adopt(value, self.id)
            if self.notes:
                for name, value in zip(statement.names, assigned):
                    self.note_result(name, value)
        self.decide(None, None)

    def decide(self, _, outcome):
        """Ends the evaluation. The first argument is where a condition begins."""
        run = self.run
        if self.notes or run.count != self.id + 1 or run.has_printed[0] or len(entries) > run.noted_from:
            if self.notes and outcome is not None:
                self.notes.outcome = outcome
            run.finish(self)
        self.statement = self.notes = None
        return outcome

    def choose(self, subject):
        self.end()
        return subject

    def capture(self, index, variables):
        for depth, name in variables:
            self.scopes[depth][name] = self.decisions[index]

    def rounds(self, items):
        """Each round of a `for` is an evaluation, which shows the operands that the first one read."""
        index, first, first_notes = self.statement.index, self.id, self.notes
        for item in items:
            yield item
            self.begin(index)
            if self.notes and first_notes:
                self.notes.operands, self.notes.reads_input = first_notes.operands, first_notes.reads_input
            elif self.notes:
                self.notes.lacks = first
        self.decide(None, False)

    def go_round(self, *assigned):
        if self.notes:
            self.notes.outcome = True
        self.end(*assigned)

    def enter(self, index):
        """Begins a call of a function that was defined in this one."""
        run = self.run
        caller = run.call_at(-2)
        if run.has_printed[0]:
            run.collect_printed(caller)
        caller.was_left, caller.returned = True, None
        call = run.calls[id(run.frames[-1])] = Call(run, self.scopes, caller)
        call.begin(index)
        if call.notes and caller.notes:
            call.show_arguments(caller.notes)
        elif call.notes:
            call.notes.lacks = call.made_by
        return call

    def show_arguments(self, callers_notes):
        span, name = (callers_notes.calls_under_way or [None])[-1], self.statement.described["function"]
        if span and (span.callee == name or (name == "__init__" and span.callee in self.run.program.constructed)):
            self.notes.span, self.notes.operands = span, callers_notes.operands
            self.notes.reads_input = callers_notes.reads_input

    def give(self, value):
        if type(value) not in ATOMS:
            self.run.places.adopt(value, self.id)
        self.run.call_at(-2).returned = self.id
        self.decide(None, None)
        return value

    # Operands

    def note(self, index, value, set_by):
        notes, span = self.notes, self.run.spans[index]
        if not notes:
            return value
        notes.reads_input = notes.reads_input or is_input(value)
        if span.is_holder:
            notes.holders[span] = value, set_by
        elif span not in notes.operands:
            notes.operands[span] = self.run.operand(span, value, set_by)
        elif type(value) in ATOMS and notes.operands[span] != self.run.operand(span, value, set_by):
            # A comprehension has read it twice, and found different things.
            notes.operands[span] = None
        return value

    def read_name(self, index, variable, value):
        depth, name = variable
        return self.note(index, value, self.scopes[depth].get(name))

    def read_part(self, index, read, setter_of, holder, key):
        self.was_left = False
        value = read(holder, key)
        if not self.notes:
            return value
        if type(holder) is types.ModuleType:
            self.notes.reads_input = self.notes.reads_input or is_input(value)
            return value
        _, inherited = self.notes.holders.get(self.run.spans[index].holder, (None, None))
        is_computed = self.was_left and type(holder) not in CONTAINERS
        return self.note(index, value, self.returned if is_computed else setter_of(holder, key, inherited))

    def read_item(self, index, holder, key):
        return self.read_part(index, lambda holder, key: holder[key], self.run.places.setter_of_item, holder, key)

    def read_field(self, index, holder, name):
        return self.read_part(index, getattr, self.run.places.setter_of_field, holder, name)

    def calling(self, index, function):
        if self.notes:
            self.notes.calls_under_way.append(self.run.spans[index])
        self.was_left = False
        return function

    def called(self, index, value):
        if not (self.notes and self.notes.calls_under_way):
            return value
        self.notes.reads_input = self.notes.reads_input or is_input(value)
        is_operand = self.notes.calls_under_way.pop().is_operand and self.was_left
        self.was_left = False
        return self.note(index, value, self.returned) if is_operand else value

    # Changes

    def note_result(self, text, value):
        if self.notes and text and not issubclass(type(value), values.NOT_DATA):
            self.notes.results.append([text, self.run.shown(value)])

    def bind(self, variable, value):
        depth, name = variable
        call = self.run.call_at(-1)
        self.scopes[depth][name] = call.id
        self.run.places.adopt(value, call.id)
        call.note_result(name, value)
        return value

    def hold(self, value):
        """Before `+=` and the like, which change a container in place."""
        if type(value) in CONTAINERS:
            self.held = value, len(value)
        return value

    def items(self, index, holder):
        return Items(self, index, holder)

    def fields(self, index, holder):
        return Fields(self, index, holder)

    def watch(self, function, texts):
        """Stands in for a function that changes a container. `texts` are its object and first argument as written."""
        kind = type(function)
        if kind not in METHODS and kind is not types.FunctionType:
            return function
        # A lambda may be called from another function than the one that it is in.
        call, name, places = self.run.call_at(-1), function.__name__, self.run.places
        owner = getattr(function, "__self__", None)
        is_method = name in CHANGING_METHODS and type(owner) in CONTAINERS
        if is_method or (name in CHANGING_FUNCTIONS and function.__module__ not in values.OWN_MODULES):

            def change(*arguments, **keywords):
                make = places.call_method if is_method else places.call_function
                result = make(function, call.id, arguments, keywords)
                if call.notes and (is_method or arguments):
                    call.note_result(*((texts[0], owner) if is_method else (texts[1], arguments[0])))
                return result

            return change
        if call.notes:
            is_of_game = kind is types.FunctionType and function.__code__.co_filename.startswith("/include")
            if function is plain_input or is_of_game or (name.startswith("read") and is_input(owner)):
                call.notes.reads_input = True
        return function


class Items:
    """Stands in for a container while a statement assigns to an item of it."""

    __slots__ = ("call", "index", "holder")

    def __init__(self, call, index, holder):
        self.call, self.index, self.holder = call, index, holder

    def __getitem__(self, key):
        call = self.call
        return call.hold(call.read_item(self.index, self.holder, key) if call.notes else self.holder[key])

    def __setitem__(self, key, value):
        self.call.run.places.set_item(self.holder, key, value, self.call.id)
        self.note_result(value)

    def __delitem__(self, key):
        self.call.run.places.delete_item(self.holder, key, self.call.id)

    def note_result(self, value):
        if self.call.notes:
            self.call.note_result(self.call.run.spans[self.index].text, value)


class Fields(Items):
    __slots__ = ()

    def __getitem__(self, name):
        call = self.call
        return call.hold(call.read_field(self.index, self.holder, name) if call.notes else getattr(self.holder, name))

    def __setitem__(self, name, value):
        self.call.run.places.set_field(self.holder, name, value, self.call.id)
        self.note_result(value)

    def __delitem__(self, name):
        delattr(self.holder, name)
        self.call.run.places.changed(self.holder, self.call.id).keyed().pop(name, None)
