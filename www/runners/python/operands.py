"""Rewrites expressions so that they tell a `Call` of evaluations.py what they read and what they change."""

import ast
import builtins

COMPREHENSIONS = (ast.ListComp, ast.SetComp, ast.DictComp, ast.GeneratorExp)
DEFINITIONS = (ast.FunctionDef, ast.AsyncFunctionDef)
# These neither change their arguments nor read the input by themselves.
HARMLESS = set(vars(builtins)) - {"input", "setattr"}


def call_name(depth):
    """The variable that holds the `Call` of a function nested so deep. Inner functions reach it as a closure."""
    return f"__call{depth}__"


def located(node, line):
    node.lineno = node.end_lineno = line
    node.col_offset = node.end_col_offset = 0
    return node


def rebuilt(node, **changes):
    return ast.copy_location(type(node)(**dict(ast.iter_fields(node)) | changes), node)


def with_children(node, rewrite):
    """A copy, since each expression is rewritten in two ways."""
    each = lambda child: rewrite(child) if isinstance(child, ast.AST) and child._fields else child
    fields = ast.iter_fields(node)
    return rebuilt(node, **{name: [*map(each, part)] if type(part) is list else each(part) for name, part in fields})


def callee_name(call):
    return getattr(call.func, "id", None) or getattr(call.func, "attr", None)


def stored_names(node):
    return [part.id for part in ast.walk(node) if isinstance(part, ast.Name) and isinstance(part.ctx, ast.Store)]


class Operands:
    """For the expressions of one function. `scopes` has the names that each function around them binds."""

    def __init__(self, source, scopes, class_name, functions, bound):
        self.source, self.scopes, self.class_name = source, scopes, class_name
        self.functions, self.harmless = functions, HARMLESS - bound
        self.depth = len(scopes) - 1
        # A comprehension's own variables have many values in one evaluation, so they are no operands.
        self.varying = set()

    def mangled(self, name):
        is_private = self.class_name and name.startswith("__") and not name.endswith("__")
        return f"_{self.class_name.lstrip('_')}{name}" if is_private else name

    def variable(self, name):
        """The depth of the function that a name belongs to, and the name as Python keeps it."""
        owner = next((scope[name] for scope in reversed(self.scopes) if name in scope), 0)
        return owner, self.mangled(name)

    def member(self, line, name):
        return located(ast.Attribute(located(ast.Name(call_name(self.depth)), line), name), line)

    def hook(self, line, name, *arguments):
        nodes = [part if isinstance(part, ast.AST) else located(ast.Constant(part), line) for part in arguments]
        return located(ast.Call(self.member(line, name), nodes), line)

    def either(self, node, span):
        """Few evaluations are asked about, and the rest take a way that notes no operand."""
        noted = self.noted(node, span)
        return located(ast.IfExp(self.member(node.lineno, "notes"), noted, self.plain(node)), node.lineno)

    def plain(self, node, is_in_lambda=False):
        if isinstance(node, (ast.Name, ast.Constant)):
            return node
        made = with_children(node, lambda child: self.plain(child, is_in_lambda or isinstance(node, ast.Lambda)))
        return made if is_in_lambda and isinstance(node, ast.NamedExpr) else self.watched(node, made)

    def watched(self, node, made):
        """Adds what is needed to know of every change."""
        if isinstance(node, ast.NamedExpr):
            made.value = self.hook(node.lineno, "bind", self.variable(node.target.id), made.value)
        elif isinstance(node, ast.Call):
            name = getattr(node.func, "id", None)
            if name not in self.harmless and name not in self.functions:
                parts = [getattr(node.func, "value", None), *node.args[:1], None]
                texts = tuple(part and self.source.text(part) for part in parts[:2])
                made.func = self.hook(node.lineno, "watch", made.func, texts)
        return made

    def is_place(self, node):
        if isinstance(node, ast.Name):
            return isinstance(node.ctx, ast.Load) and node.id not in self.varying
        if isinstance(node, ast.Subscript):
            parts = list(ast.walk(node.slice))
            if any(isinstance(part, ast.Slice) or getattr(part, "id", None) in self.varying for part in parts):
                return False
            if self.varying and any(isinstance(part, ast.Call) for part in parts):
                return False
        return isinstance(node, (ast.Subscript, ast.Attribute)) and self.is_place(node.value)

    def noted(self, node, parent):
        if isinstance(node, (ast.Lambda, ast.Constant)):
            return self.plain(node)
        if isinstance(node, ast.Call):
            return self.noted_call(node, parent.add(node))
        if self.is_place(node) and not isinstance(getattr(node, "ctx", None), ast.Store):
            span = parent.add(node)
            if isinstance(node, ast.Name):
                return self.hook(node.lineno, "read_name", span.index, self.variable(node.id), node)
            hook = "read_item" if isinstance(node, ast.Subscript) else "read_field"
            return self.hook(node.lineno, hook, span.index, *self.holder_and_key(node, span, self.noted))
        outer = self.varying
        if isinstance(node, COMPREHENSIONS):
            self.varying = outer | set(stored_names(node))
        made = with_children(node, lambda child: self.noted(child, parent))
        self.varying = outer
        return self.watched(node, made)

    def key(self, node, span, rewrite):
        if isinstance(node, ast.Subscript):
            return rewrite(node.slice, span)
        return located(ast.Constant(self.mangled(node.attr)), node.lineno)

    def holder_and_key(self, node, span, rewrite):
        holder = rewrite(node.value, span)
        if self.is_place(node.value):
            span.holder = span.children[0]
            span.holder.is_holder = True
        return holder, self.key(node, span, rewrite)

    def noted_call(self, node, span):
        span.callee = callee_name(node)
        span.is_operand = span.callee in self.functions and not self.varying
        noted = lambda child: self.noted(child, span)
        callee = node.func if isinstance(node.func, ast.Name) else with_children(node.func, noted)
        arguments = {"args": [*map(noted, node.args)], "keywords": [*map(noted, node.keywords)]}
        made = self.watched(node, rebuilt(node, func=callee, **arguments))
        made.func = self.hook(node.lineno, "calling", span.index, made.func)
        return self.hook(node.lineno, "called", span.index, made)

    def target(self, node, parent, is_read=False):
        """What is assigned to or deleted. An item or a field is reached through a stand-in, which sees the change."""
        if isinstance(node, ast.Name):
            return node
        if not isinstance(node, (ast.Subscript, ast.Attribute)):
            return with_children(node, lambda child: self.target(child, parent))
        span = parent.add(node)
        if is_read:
            holder, key = self.holder_and_key(node, span, self.either)
        else:
            holder, key = self.way_to(node.value, span), self.key(node, span, self.either)
        stand_in = self.hook(node.lineno, "items" if isinstance(node, ast.Subscript) else "fields", span.index, holder)
        return ast.copy_location(ast.Subscript(stand_in, key, node.ctx), node)

    def way_to(self, node, span):
        """In `grid[i][j] = 0`, only `i` and `j` are operands."""
        if isinstance(node, ast.Subscript):
            return rebuilt(node, value=self.way_to(node.value, span), slice=self.either(node.slice, span))
        if isinstance(node, ast.Attribute):
            return rebuilt(node, value=self.way_to(node.value, span))
        return node if isinstance(node, ast.Name) else self.either(node, span)
