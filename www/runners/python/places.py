"""Which evaluation last set each item and field. A container is known by its identity, so an alias is the same one."""

import array
import collections
import itertools
import json
import sys
import types

import values

ATOMS = {*values.PLAIN, str, bytes}
LISTS = {list, collections.deque, bytearray, array.array}
CONTAINERS = {*LISTS, set, *values.MAPPINGS}
ADDERS = {"append", "appendleft", "extend", "extendleft", "insert", "add", "setdefault", "update", "subtract"}
REMOVERS = {"pop", "popleft", "popitem", "remove", "discard", "clear", "difference_update", "intersection_update"}
MOVERS = {"sort", "reverse", "rotate", "move_to_end", "symmetric_difference_update", "__setitem__", "__delitem__"}
CHANGING_METHODS = ADDERS | REMOVERS | MOVERS
# The library's functions that change their first argument.
CHANGING_FUNCTIONS = {"heappush", "heappop", "heapify", "heapreplace", "heappushpop", "shuffle", "setattr"}
CHANGING_FUNCTIONS |= {"insort", "insort_left", "insort_right"}
# Containers that the program has dropped are let go whenever about so many more items are held.
ITEMS_BETWEEN_SWEEPS = 200_000
RECORD_WEIGHT = 30
# How far into a container a change is looked for, when it is read as a whole.
LEVELS_SEARCHED = 3


def contents(thing):
    """What a container or an object of the program's own holds, or None for anything else."""
    kind = type(thing)
    if kind in values.MAPPINGS:
        return thing.values()
    if kind in CONTAINERS or kind in values.SEQUENCES:
        return thing
    if issubclass(kind, type):
        return [part for part in vars(thing).values() if type(part) in values.CLASS_DATA]
    members = values.fields(thing)
    return None if members is None else members.values()


class Record:
    """`marks` has who set each item, as a list or by key. Whatever has no mark is as `maker` left it."""

    __slots__ = ("thing", "maker", "marks", "changer")

    def __init__(self, thing, maker):
        self.thing, self.maker, self.marks, self.changer = thing, maker, None, None

    def listed(self, length):
        if self.marks is None or len(self.marks) != length:
            # A length that differs means a change that we did not see, and then nothing is known.
            marks = [self.maker if self.marks is None else None] * length
            self.marks = collections.deque(marks) if type(self.thing) is collections.deque else marks
        return self.marks

    def keyed(self):
        if self.marks is None:
            self.marks = {}
        return self.marks

    def set_all(self, by):
        self.maker, self.marks, self.changer = by, None, by


class Places:
    def __init__(self, has_own_hash, shown):
        self.has_own_hash, self.shown = has_own_hash, shown
        # Holding a container keeps its identity from passing to another.
        self.records = {}
        self.weight, self.sweep_at = 0, ITEMS_BETWEEN_SWEEPS

    def label(self, key):
        """Stands for a key. Hashing the key itself could run the program's own lines."""
        return (json.dumps(values.value(key, 0, self.shown)),) if self.has_own_hash and type(key) not in ATOMS else key

    def adopt(self, thing, by):
        """Whatever is seen for the first time in what an evaluation sets, it has made."""
        waiting, records = [thing], self.records
        while waiting:
            thing = waiting.pop()
            if id(thing) in records or (inside := contents(thing)) is None:
                continue
            if not issubclass(type(thing), (tuple, frozenset)):
                records[id(thing)] = Record(thing, by)
                self.weight += RECORD_WEIGHT + len(inside)
            if not ATOMS.issuperset(map(type, inside)):
                waiting += [item for item in inside if type(item) not in ATOMS]
        if self.weight > self.sweep_at:
            self.sweep()

    def sweep(self):
        for identity in list(self.records):
            # One reference is the record's, and one the argument's.
            if sys.getrefcount(self.records[identity].thing) <= 2:
                del self.records[identity]
        self.sweep_at = self.weight + ITEMS_BETWEEN_SWEEPS + RECORD_WEIGHT * len(self.records)

    def changed(self, thing, by):
        record = self.records.get(id(thing)) or self.records.setdefault(id(thing), Record(thing, None))
        record.changer = by
        return record

    def setter_of_item(self, holder, key, inherited):
        """An item of a string or a tuple was set with the whole, by `inherited`."""
        record = self.records.get(id(holder))
        if not record:
            return inherited
        if record.marks is None:
            return record.maker
        if type(holder) in LISTS:
            return record.listed(len(holder))[key] if isinstance(key, int) else None
        return record.marks.get(self.label(key), record.maker)

    def setter_of_field(self, holder, name, inherited):
        is_class = issubclass(type(holder), type)
        owners = [*holder.__mro__] if is_class else [holder, *type(holder).__mro__]
        for owner in owners:
            record = self.records.get(id(owner))
            if record and type(record.marks) is dict and name in record.marks:
                return record.marks[name]
            try:
                own = object.__getattribute__(owner, "__dict__")
            except AttributeError:
                own = {}
            if name in own and type(own[name]) in values.CLASS_DATA and record:
                return record.maker
            if name in own:
                break
        record = self.records.get(id(holder))
        return record.maker if record else inherited

    def setter_at(self, thing, index, inherited):
        """The part of a value that a snapshot shows at an index, and who set it."""
        kind = type(thing)
        if kind in values.SEQUENCES or kind in values.MAPPINGS:
            key = next(itertools.islice(thing, index, None))
            part = next(itertools.islice(contents(thing), index, None))
            return part, self.setter_of_item(thing, index if kind in LISTS else key, inherited)
        name, part = list(values.fields(thing).items())[index]
        return part, self.setter_of_field(thing, name, inherited)

    def changers(self, thing, level=1):
        """The last to change a container, and each container that is shown in it."""
        record = self.records.get(id(thing))
        if record and record.changer is not None:
            yield record.changer
        for part in itertools.islice(level < LEVELS_SEARCHED and contents(thing) or (), self.shown["items"]):
            if type(part) not in ATOMS:
                yield from self.changers(part, level + 1)

    def set_item(self, holder, key, value, by):
        if type(holder) in LISTS and type(key) is slice:
            length = len(holder)
            holder[key] = value
            count = len(holder) - length + len(range(length)[key])
            self.mirror(holder, by, length, "__setitem__", key, [by] * count)
            return self.adopt(holder[key], by)
        holder[key] = value
        record = self.changed(holder, by)
        if type(holder) not in LISTS:
            record.keyed()[self.label(key)] = by
        elif isinstance(key, int):
            record.listed(len(holder))[key] = by
        else:
            record.set_all(by)
        if type(value) not in ATOMS:
            self.adopt(value, by)

    def set_field(self, holder, name, value, by):
        setattr(holder, name, value)
        if type(holder) is not types.ModuleType:
            self.changed(holder, by).keyed()[name] = by
            if type(value) not in ATOMS:
                self.adopt(value, by)

    def delete_item(self, holder, key, by):
        del holder[key]
        record = self.changed(holder, by)
        if record.marks is not None and type(holder) in LISTS:
            del record.marks[key]
        elif record.marks is not None:
            record.marks.pop(self.label(key), None)

    def mirror(self, items, by, length, method, *arguments):
        """Does to a list's marks what was done to the list, when it had `length` items."""
        getattr(self.changed(items, by).listed(length), method)(*arguments)

    def changed_in_place(self, thing, old_length, by):
        """After `+=` and the like."""
        if type(thing) in LISTS and len(thing) >= old_length:
            self.mirror(thing, by, old_length, "extend", [by] * (len(thing) - old_length))
            self.adopt([thing[index] for index in range(old_length, len(thing))], by)
        else:
            self.changed(thing, by).set_all(by)

    def call_method(self, method, by, arguments, keywords):
        thing, name = method.__self__, method.__name__
        change = self.change_list if type(thing) in LISTS else self.change_keyed
        result = change(thing, name, by, arguments, lambda: method(*arguments, **keywords))
        if name in ADDERS and not ATOMS.issuperset(map(type, arguments)):
            self.adopt(arguments, by)
        return result

    def can_find(self, arguments, items):
        """Whether a list has the one argument, if that can be told without running the program's own lines."""
        is_safe = not self.has_own_hash or ATOMS.issuperset(map(type, [*arguments, *items]))
        return is_safe and len(arguments) == 1 and arguments[0] in items

    def change_list(self, items, name, by, arguments, call):
        length = len(items)
        if name == "remove" and self.can_find(arguments, items):
            name, arguments = "__delitem__", [items.index(arguments[0])]
        result = call()
        grown = len(items) - length
        if name in ("append", "appendleft", "insert") and grown:
            self.mirror(items, by, length, name, *arguments[:-1], by)
        elif name in ("extend", "extendleft") and not getattr(items, "maxlen", None):
            self.mirror(items, by, length, name, [by] * grown)
        elif name in ("pop", "popleft", "__delitem__"):
            self.mirror(items, by, length, name, *arguments)
        else:
            self.changed(items, by).set_all(by)
        return result

    def change_keyed(self, thing, name, by, arguments, call):
        length, record = len(thing), self.changed(thing, by)
        pairs = lambda: zip(map(self.label, thing), contents(thing))
        before = dict(pairs()) if name in ("update", "subtract") else None
        result = call()
        if before is not None:
            record.keyed().update((key, by) for key, item in pairs() if before.get(key, before) is not item)
        elif name in ("add", "setdefault") and len(thing) > length:
            record.keyed()[self.label(arguments[0])] = by
        elif name == "pop" and arguments:
            record.keyed().pop(self.label(arguments[0]), None)
        elif name == "clear" or name in MOVERS - {"move_to_end"}:
            record.set_all(by)
        return result

    def call_function(self, function, by, arguments, keywords):
        if function is setattr:
            return self.set_field(*arguments, by)
        result = function(*arguments, **keywords)
        if arguments:
            self.changed(arguments[0], by).set_all(by)
            self.adopt(arguments[1:], by)
        return result
