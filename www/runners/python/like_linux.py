"""Gives a program what CPython on 64-bit Linux has and the browser's lacks: a deep stack, a thread, wide integers."""

import array
import ast
import functools
import sys
import threading
import types

EAGER_FUNCTIONS = {"max", "min", "sum", "sorted", "list", "set", "tuple", "join"}
c_cache_wrapper, plain_start, plain_array = functools._lru_cache_wrapper, threading.Thread.start, array.array
CacheInfo = functools._CacheInfo
recursive = set()
threads = []


def recursive_functions(tree):
    """The names of the functions that may lead back to themselves."""
    mentions = {}
    for function in ast.walk(tree):
        if isinstance(function, ast.FunctionDef):
            nodes = [node for statement in function.body for node in ast.walk(statement)]
            names = {getattr(node, "id", None) or getattr(node, "attr", None) for node in nodes}
            mentions.setdefault(function.name, set()).update(names)
    found = set()
    for start in mentions:
        reached, waiting = set(), [start]
        while waiting:
            waiting += (more := mentions[waiting.pop()] & mentions.keys() - reached)
            reached |= more
        found |= {start} & reached
    return found


class ListsForGenerators(ast.NodeTransformer):
    """`max(f(x) for x in xs)` recurses through C, on the browser's small stack. With a list, it stays in Python."""

    def visit_Call(self, call):
        self.generic_visit(call)
        name = getattr(call.func, "id", None) or getattr(call.func, "attr", None)
        if name in EAGER_FUNCTIONS and call.args and self.recurses(items := call.args[0]):
            if isinstance(items, ast.GeneratorExp):
                call.args[0] = ast.copy_location(ast.ListComp(items.elt, items.generators), items)
            elif isinstance(items, ast.Call) and getattr(items.func, "id", "") == "map" and len(items.args) == 2:
                mapped = ast.parse("[f(_item) for _item in items]", mode="eval").body
                for node in ast.walk(mapped):
                    ast.copy_location(node, items)
                mapped.elt.func, mapped.generators[0].iter = items.args
                call.args[0] = mapped
        return call

    def recurses(self, items):
        return any((getattr(node, "id", None) or getattr(node, "attr", None)) in recursive for node in ast.walk(items))


def program_tree(source, name):
    tree = ast.parse(source, name)
    recursive.update(recursive_functions(tree))
    return ListsForGenerators().visit(tree) if recursive else tree


def compile_program(source, name):
    return compile(program_tree(source, name), name, "exec", dont_inherit=True)


def cache_wrapper(function, maxsize, typed, info):
    """functools' own wrapper is in C. A recursive function gets this one, so that it stays in Python."""
    if getattr(function, "__name__", "") not in recursive or maxsize == 0:
        return c_cache_wrapper(function, maxsize, typed, info)
    results, calls = {}, 0

    def remembering(*args, **kwargs):
        nonlocal calls
        calls += 1
        key = (args, *kwargs.items()) if kwargs else args
        result = results.get(key, results)
        if result is results:
            result = results[key] = function(*args, **kwargs)
            if maxsize is not None and len(results) > maxsize:
                del results[next(iter(results))]
        elif maxsize is not None:
            results[key] = results.pop(key)
        return result

    def clear():
        nonlocal calls
        calls = 0
        results.clear()

    remembering.cache_clear = clear
    remembering.cache_info = lambda: CacheInfo(calls - len(results), len(results), maxsize, len(results))
    return remembering


def start_thread(thread):
    """Programs start one thread for the sake of its stack, so that one is simply run. Any other fails to start."""
    if threads or thread.daemon:
        return plain_start(thread)
    threads.append(thread)
    thread.join = lambda timeout=None: None
    try:
        thread.run()
    except SystemExit:
        pass
    except Exception:
        sys.excepthook(*sys.exc_info())


class WideArray(plain_array):
    def __new__(cls, typecode, *items):
        return super().__new__(cls, {"l": "q", "L": "Q"}.get(typecode, typecode), *items)


def resource_module():
    module = types.ModuleType("resource")
    vars(module).update(RLIM_INFINITY=-1, RLIMIT_STACK=3, RLIMIT_AS=9)
    vars(module).update(getrlimit=lambda _: (-1, -1), setrlimit=lambda *_: None)
    return module


def set_up_run():
    threads.clear()
    functools._lru_cache_wrapper = cache_wrapper
    threading.Thread.start, threading.stack_size = start_thread, lambda size=0: 0
    array.array = WideArray
    sys.maxsize = 2**63 - 1
    sys.modules["resource"] = resource_module()
