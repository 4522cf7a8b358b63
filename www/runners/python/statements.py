"""Makes a copy of a program whose statements say when they begin and end. It must run the very same lines."""

import ast

import like_linux
from operands import COMPREHENSIONS, DEFINITIONS, Operands, call_name, callee_name, located, stored_names
from spans import Source
from tracer import read_statements

EXITS = {"exit", "quit", "_exit"}


class Statement:
    """`described` is a `Statement` of evaluation.ts. It assigns to `names`, which are the variables `targets`."""

    def __init__(self, index, span, described):
        self.index, self.span, self.described = index, span, described
        self.names, self.targets, self.comprehension_names = [], [], set()


def names_bound_by(node):
    if isinstance(node, ast.Name):
        return [] if isinstance(node.ctx, ast.Load) else [node.id]
    if isinstance(node, ast.alias):
        return [] if node.name == "*" else [node.asname or node.name.partition(".")[0]]
    if isinstance(node, ast.arg):
        return [node.arg]
    name = getattr(node, "name", None) or getattr(node, "rest", None)
    return [name] if type(name) is str else []


def own_nodes(node):
    """What belongs to a function's own scope."""
    for child in ast.iter_child_nodes(node):
        if not (isinstance(node, ast.comprehension) and child is node.target):
            yield child
            if not isinstance(child, (*DEFINITIONS, ast.ClassDef, ast.Lambda)):
                yield from own_nodes(child)


def scope_of(function, depth):
    """The depth of the function to which each name that it binds belongs."""
    nodes = list(own_nodes(function))
    declared = lambda kind: {name for node in nodes if isinstance(node, kind) for name in node.names}
    bound = {name for node in nodes for name in names_bound_by(node)} - declared(ast.Nonlocal)
    return dict.fromkeys(bound, depth) | dict.fromkeys(declared(ast.Global), 0)


def assigned_names(target):
    if isinstance(target, (ast.Tuple, ast.List)):
        return [name for part in target.elts for name in assigned_names(part)]
    if isinstance(target, ast.Starred):
        return assigned_names(target.value)
    return [target.id] if isinstance(target, ast.Name) else []


def runs_nothing(node):
    """Noting one of these would add a line to the run, or push it from the top where it has to be."""
    return (
        isinstance(node, (ast.Global, ast.Nonlocal))
        or (isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant))
        or (isinstance(node, ast.AnnAssign) and not node.value)
        or (isinstance(node, ast.ImportFrom) and node.module == "__future__")
    )


class Program:
    def __init__(self, text, name):
        tree = like_linux.program_tree(text, name)
        nodes = list(ast.walk(tree))
        self.source, self.statements = Source(text), []
        self.starts, _ = read_statements(text)
        self.functions = {node.name for node in nodes if isinstance(node, DEFINITIONS)}
        self.constructed = {node.name for node in nodes if isinstance(node, ast.ClassDef)}
        self.bound = {name for node in nodes for name in names_bound_by(node)}
        self.last_line = tree.body[-1].end_lineno if tree.body else 1
        tree.body = Body(self, "", [{}], None, self.last_line).block(tree.body)
        self.code = compile(tree, name, "exec", dont_inherit=True)


class Body:
    """Rewrites the statements of one function, or those outside any. Each addition takes a line that runs anyway."""

    def __init__(self, program, function, scopes, class_name, last_line):
        self.program, self.source, self.function, self.last_line = program, program.source, function, last_line
        self.operands = Operands(program.source, scopes, class_name, program.functions, program.bound)
        self.hook = self.operands.hook
        self.guard = self.loop = None

    def declare(self, kind, node, span, parts=(), names=(), skips_to=None):
        """`parts` are the expressions that it evaluates, and `names` the variables that it assigns to."""
        program, inside = self.program, [inner for part in parts if part for inner in ast.walk(part)]
        mentioned = {getattr(inner, "id", None) for inner in inside}
        mentioned |= {callee_name(inner) for inner in inside if isinstance(inner, ast.Call)}
        mentioned |= {"__init__"} if mentioned & program.constructed else set()
        line, last_line = program.starts[node.lineno], self.source.line_of(span.end - 1)
        described = {"kind": kind, "line": line, "lastLine": last_line, "function": self.function}
        described["calls"] = sorted(mentioned & program.functions)
        described |= {key: value for key, value in [("guard", self.guard), ("skipsTo", skips_to)] if value is not None}
        statement = Statement(len(program.statements), span, described)
        statement.names = list(dict.fromkeys(names))
        statement.targets = [*map(self.operands.variable, statement.names)]
        comprehensions = [inner for inner in inside if isinstance(inner, COMPREHENSIONS)]
        statement.comprehension_names = {name for inner in comprehensions for name in stored_names(inner)}
        program.statements.append(statement)
        return statement

    def do(self, line, name, *arguments):
        return located(ast.Expr(self.hook(line, name, *arguments)), line)

    def begin(self, statement, line):
        return self.do(line, "begin", statement.index)

    def end(self, statement, line, hook="end"):
        return self.do(line, hook, *(located(ast.Name(name), line) for name in statement.names))

    def block(self, nodes, guard=None, loop=None):
        outer = self.guard, self.loop
        self.guard, self.loop = guard.index if guard else self.guard, loop or self.loop
        made = []
        for node in nodes:
            rewrite = getattr(self, f"rewrite_{type(node).__name__}", self.simple)
            made += [node] if runs_nothing(node) else rewrite(node)
        self.guard, self.loop = outer
        return made

    def simple(self, node):
        targets = getattr(node, "targets", None) or ([node.target] if hasattr(node, "target") else [])
        names = [name for target in targets for name in assigned_names(target) if not isinstance(node, ast.Delete)]
        names += [name for alias in getattr(node, "names", []) for name in names_bound_by(alias)]
        is_call = isinstance(node, ast.Expr) and isinstance(node.value, ast.Call)
        is_exit = is_call and callee_name(node.value) in EXITS - self.program.functions
        skips_to = self.program.last_line if is_exit else self.last_line if isinstance(node, ast.Raise) else None
        span, line = self.source.span(node), node.lineno
        statement = self.declare("jump" if skips_to else "plain", node, span, [node], names, skips_to)
        made = [self.begin(statement, line)]
        is_in_place = isinstance(node, ast.AugAssign)
        if is_in_place and names:
            old_value = self.operands.either(ast.copy_location(ast.Name(names[0]), node.target), span)
            made.append(self.do(line, "hold", old_value))
        for field in ("value", "test", "exc"):
            if getattr(node, field, None):
                setattr(node, field, self.operands.either(getattr(node, field), span))
        if is_call:
            span.children[0].is_operand = False
        targets = [self.operands.target(target, span, is_in_place) for target in targets]
        if targets:
            setattr(node, *(("targets", targets) if hasattr(node, "targets") else ("target", targets[0])))
        return [*made, node, self.end(statement, line)]

    def jump(self, node, skips_to):
        statement = self.declare("jump", node, self.source.span(node), skips_to=skips_to)
        return [self.begin(statement, node.lineno), self.end(statement, node.lineno), node]

    def rewrite_Break(self, node):
        return self.jump(node, self.loop.end_lineno)

    def rewrite_Continue(self, node):
        return self.jump(node, self.loop.body[-1].end_lineno)

    def rewrite_Return(self, node):
        span, line = self.source.span(node), node.lineno
        statement = self.declare("jump", node, span, [node], skips_to=self.last_line)
        node.value = self.hook(line, "give", node.value and self.operands.either(node.value, span))
        return [self.begin(statement, line), node]

    def condition(self, node):
        span, line = self.source.span(node.test), node.lineno
        statement = self.declare("condition", node, span, [node.test])
        # As a value, `a and b` would ask twice whether `a` is true.
        truths = [located(ast.Constant(truth), line) for truth in (True, False)]
        outcome = located(ast.IfExp(self.operands.either(node.test, span), *truths), line)
        node.test = self.hook(line, "decide", self.hook(line, "begin", statement.index), outcome)
        return statement

    def rewrite_If(self, node):
        statement = self.condition(node)
        node.body, node.orelse = self.block(node.body, statement), self.block(node.orelse, statement)
        return [node]

    def rewrite_While(self, node):
        statement = self.condition(node)
        node.body, node.orelse = self.block(node.body, statement, node), self.block(node.orelse, statement)
        return [node]

    def rewrite_For(self, node):
        span, line = self.source.header(node, [node.iter]), node.lineno
        statement = self.declare("condition", node, span, [node.iter], assigned_names(node.target))
        node.iter = self.hook(line, "rounds", self.operands.either(node.iter, span))
        node.target = self.operands.target(node.target, span)
        node.body = [self.end(statement, line, "go_round"), *self.block(node.body, statement, node)]
        node.orelse = self.block(node.orelse, statement)
        return [self.begin(statement, line), node]

    def rewrite_With(self, node):
        parts = [part for item in node.items for part in (item.context_expr, item.optional_vars)]
        names = [name for item in node.items for name in assigned_names(item.optional_vars)]
        statement = self.declare("plain", node, self.source.header(node, parts), parts, names)
        for item in node.items:
            item.context_expr = self.operands.either(item.context_expr, statement.span)
        node.body = [self.end(statement, node.lineno), *self.block(node.body)]
        return [self.begin(statement, node.lineno), node]

    def rewrite_Try(self, node):
        node.body = self.block(node.body)
        for handler in node.handlers:
            span, line = self.source.header(handler, [handler.type]), handler.lineno
            statement = self.declare("plain", handler, span, names=names_bound_by(handler))
            handler.body = [self.begin(statement, line), self.end(statement, line), *self.block(handler.body)]
        node.orelse, node.finalbody = self.block(node.orelse), self.block(node.finalbody)
        return [node]

    rewrite_TryStar = rewrite_Try

    def rewrite_Match(self, node):
        span, line = self.source.header(node, [node.subject]), node.lineno
        statement = self.declare("condition", node, span, [node.subject])
        node.subject = self.hook(line, "choose", self.operands.either(node.subject, span))
        for case in node.cases:
            names = [name for part in ast.walk(case.pattern) for name in names_bound_by(part)]
            variables = tuple(map(self.operands.variable, names))
            captures = [self.do(case.body[0].lineno, "capture", statement.index, variables)] if names else []
            case.body = [*captures, *self.block(case.body, statement)]
        return [self.begin(statement, line), node]

    def unnoted(self, node):
        return [node]

    rewrite_AsyncFor = rewrite_AsyncWith = rewrite_TypeAlias = unnoted

    def rewrite_FunctionDef(self, node, class_name=None):
        depth, arguments = len(self.operands.scopes), [part for part in ast.walk(node.args) if isinstance(part, ast.arg)]
        scopes = [*self.operands.scopes, scope_of(node, depth)]
        body = Body(self.program, node.name, scopes, class_name or self.operands.class_name, node.end_lineno)
        parts = [*arguments, *node.args.defaults, *node.args.kw_defaults, node.returns]
        # A call starts at the first decorator.
        first = (node.decorator_list or [node])[0]
        names = [argument.arg for argument in arguments if argument.arg in scopes[-1]]
        statement = body.declare("parameters", first, self.source.header(node, parts), names=names)
        line = first.lineno
        call = self.hook(line, "enter", statement.index)
        start = located(ast.Assign([located(ast.Name(call_name(depth), ast.Store()), line)], call), line)
        docstrings = int(ast.get_docstring(node, clean=False) is not None)
        rest = body.block(node.body[docstrings:])
        node.body[docstrings:] = [start, body.end(statement, line), *rest]
        return [node]

    rewrite_AsyncFunctionDef = rewrite_FunctionDef

    def rewrite_methods(self, node):
        for member in node.body:
            if isinstance(member, DEFINITIONS):
                self.rewrite_FunctionDef(member, node.name)
            elif isinstance(member, ast.ClassDef):
                self.rewrite_methods(member)

    def rewrite_ClassDef(self, node):
        """A class's body is part of its first line, which so sets whatever the class holds for its objects."""
        statement = self.declare("plain", node, self.source.header(node, node.bases + node.keywords), names=[node.name])
        self.rewrite_methods(node)
        return [node, self.begin(statement, node.lineno), self.end(statement, node.lineno)]
