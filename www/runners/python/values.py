"""A program's variables, in the form of snapshot.ts. None of the program's own code is run to get them."""

import collections
import enum
import itertools
import json
import types

# A program's own module, and a bot's.
OWN_MODULES = ("__main__", "main")
PLAIN = {int, float, bool, complex, range, type(None)}
NOT_DATA = (types.ModuleType, types.FunctionType, types.BuiltinFunctionType, types.MethodType, type)
SEQUENCES = {list: "[]", tuple: "()", set: "{}", frozenset: "{}", collections.deque: "[]"}
MAPPINGS = {dict, collections.defaultdict, collections.Counter, collections.OrderedDict}
# What a class may hold for all its objects, as in `energy = 0`.
CLASS_DATA = {*PLAIN, str, *SEQUENCES, *MAPPINGS}
LONGEST_INTEGER_BITS = 1000


def group(around, items, length, level, shown, keys=None):
    items = list(itertools.islice(items, shown["items"]))
    is_table = level or (items and type(items[0]) in SEQUENCES)
    if is_table and keys is None:
        del items[shown["rows"] :]
    made = {"around": list(around), "items": [value(item, level + 1, shown) for item in items]}
    if keys is not None:
        made["keys"] = keys[: len(items)]
    if length > len(items):
        made["more"] = length - len(items)
    return made


def key_text(key, shown):
    made = value(key, 1, shown)
    if type(key) is tuple and "more" not in made and all(type(item) is str for item in made["items"]):
        return ", ".join(made["items"]).join(made["around"])
    return made if type(made) is str else "…"


def fields(thing):
    """The fields of an object whose class the program defines, or else None."""
    kind = type(thing)
    if issubclass(kind, tuple) and "_fields" in vars(kind):
        return dict(zip(kind._fields, tuple.__iter__(thing)))
    if kind is not types.SimpleNamespace and any(base.__module__ not in OWN_MODULES for base in kind.__mro__[:-1]):
        return None
    found = {}
    for base in reversed(kind.__mro__):
        for name, slot in vars(base).items():
            if name.startswith("__"):
                continue
            if type(slot) in CLASS_DATA:
                found[name] = slot
            elif type(slot) is types.MemberDescriptorType:
                try:
                    found[name] = slot.__get__(thing)
                except AttributeError:
                    pass
    return found | (object.__getattribute__(thing, "__dict__") if kind.__dictoffset__ else {})


def value(thing, level, shown):
    kind = type(thing)
    if kind in PLAIN:
        return {"hidden": "int"} if kind is int and thing.bit_length() > LONGEST_INTEGER_BITS else repr(thing)
    if kind in (str, bytes):
        return repr(thing[: shown["characters"]]) + "…" * (len(thing) > shown["characters"])
    if level > shown["levels"]:
        return "…"
    if kind in SEQUENCES:
        is_empty_set = kind in (set, frozenset) and not thing
        around = ["(", ",)"] if kind is tuple and len(thing) == 1 else SEQUENCES[kind]
        return "set()" if is_empty_set else group(around, thing, len(thing), level, shown)
    if kind in MAPPINGS:
        keys = [key_text(key, shown) + ":" for key in itertools.islice(thing, shown["items"])]
        return group("{}", thing.values(), len(thing), level, shown, keys)
    if issubclass(kind, enum.Enum):
        return f"{kind.__name__}.{thing._name_}"
    members = fields(thing)
    if members is None:
        return {"hidden": kind.__name__}
    return group(["{", "}"], members.values(), len(members), level, shown, [str(name) for name in members])


def variables(names, shown):
    is_data = lambda name, thing: not name.startswith("__") and not issubclass(type(thing), NOT_DATA)
    return [[name, value(thing, 0, shown)] for name, thing in names.items() if is_data(name, thing)]


def snapshot(frames, lines, calling, shown):
    """`frames` begin with the program's own, and each is at its line of `lines`."""
    depths = range(len(frames) - 1, 0, -1)
    if len(depths) > shown["calls"]:
        depths = [*depths[: shown["calls"] - 1], 1]
    calls = [(frames[depth].f_code.co_name, depth, frames[depth].f_locals) for depth in depths]
    calls.append(("", 0, frames[0].f_globals))
    calls = [
        {"name": name, "depth": depth, "line": lines[depth], "variables": variables(names, shown)}
        for name, depth, names in calls
    ]
    return json.dumps({"calls": calls} | ({"calling": calling} if calling else {}))
