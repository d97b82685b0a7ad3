"""Makes linked code smaller and quicker on MicroPython. It only puts two statements in front."""

import ast
import builtins
from collections import Counter

ONE_BYTE_NAMES = 126  # bytecode names the first 128 of a file in one byte, and the rest in two
# A built-in is otherwise found only after a slow miss among all the globals.
HOT_BUILT_INS = "from builtins import bool, bytearray, bytes, isinstance, len, max, min, range, str"


def shrink(tree: ast.Module) -> None:
    tree.body[:0] = [_name_the_commonest_first(tree), *ast.parse(HOT_BUILT_INS).body]


def _name_the_commonest_first(tree: ast.Module) -> ast.stmt:
    """A statement that never runs: the compiler numbers names in the order that it meets them."""
    nodes = list(ast.walk(tree))
    uses = Counter(node.attr for node in nodes if isinstance(node, ast.Attribute))
    uses.update(node.arg for node in nodes if isinstance(node, ast.arg))
    defined = {node.name for node in tree.body if isinstance(node, ast.FunctionDef | ast.ClassDef)}
    assigned = (node.targets[0] for node in tree.body if isinstance(node, ast.Assign))
    defined.update(target.id for target in assigned if isinstance(target, ast.Name))
    names = (node.id for node in nodes if isinstance(node, ast.Name))
    uses.update(
        name for name in names if name in defined or name.isupper() or hasattr(builtins, name)
    )
    commonest = [name for name, count in uses.most_common(ONE_BYTE_NAMES) if count > 2]
    return ast.parse(f"if not __name__: {'.'.join(['__name__', *commonest])}").body[0]
