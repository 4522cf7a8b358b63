"""Stretches of the source, nested as its expressions are, so that a statement can be cut at its operands."""

import bisect
import itertools


class Span:
    """Offsets are in bytes of UTF-8, as Python's parser gives them."""

    def __init__(self, source, start, end):
        self.source, self.start, self.end = source, start, end
        self.text = source.between(start, end)
        self.children = []
        # For a call: the name that it calls, and whether its result may stand in its place.
        self.callee, self.is_operand = None, False
        # For an item or a field: the span of what holds it. A holder is shown only if reading from it fails.
        self.holder, self.is_holder = None, False
        self.index = len(source.spans)
        source.spans.append(self)

    def add(self, node):
        self.children.append(self.source.span(node))
        return self.children[-1]

    def pieces(self, operand_at):
        """Its text, cut at the outermost spans for which `operand_at` gives something."""
        made, at = [], self.start
        for child in sorted(self.children, key=lambda child: child.start):
            operand = operand_at(child)
            made += [self.source.between(at, child.start), *([operand] if operand else child.pieces(operand_at))]
            at = child.end
        made.append(self.source.between(at, self.end))
        runs = itertools.groupby(filter(None, made), type)
        return [piece for kind, run in runs for piece in (["".join(run)] if kind is str else run)]


class Source:
    def __init__(self, text):
        self.bytes = text.encode()
        self.line_starts = [0, 0, *itertools.accumulate(map(len, self.bytes.splitlines(True)))]
        self.spans = []

    def between(self, start, end):
        return self.bytes[start:end].decode()

    def line_of(self, offset):
        return bisect.bisect_right(self.line_starts, offset) - 1

    def start(self, node):
        return self.line_starts[node.lineno] + node.col_offset

    def end(self, node):
        return self.line_starts[node.end_lineno] + node.end_col_offset

    def text(self, node):
        return self.between(self.start(node), self.end(node))

    def span(self, node):
        return Span(self, self.start(node), self.end(node))

    def header(self, node, parts):
        """A compound statement up to its colon, which is the first after all of `parts`."""
        last = max([self.start(node), *(self.end(part) for part in parts if part)])
        return Span(self, self.start(node), self.bytes.index(b":", last))
