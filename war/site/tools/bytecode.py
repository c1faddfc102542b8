"""Compiles a zip of sources and lists what each module imports. Runs inside Pyodide."""

import ast
import importlib.machinery
import importlib.util
import json
import marshal
import re
import zipfile
from collections.abc import Iterator
from pathlib import Path
from types import CodeType

# Flags for "never compare with a source file", then a source hash that is therefore unused.
PYC_HEADER = importlib.util.MAGIC_NUMBER + (1).to_bytes(4, "little") + bytes(8)
# In CPython's table of locations: a run of up to eight instructions, with a line and no columns.
SAME_LINE, LONGEST_RUN = 0xE8, 8
MEANINGFUL_TYPE = re.compile("ClassVar|InitVar|KW_ONLY")
NEVER_TRUE = {
    "TYPE_CHECKING",
    "typing.TYPE_CHECKING",
    "__name__ == '__main__'",
    "sys.platform == 'win32'",
}


def compile_archive(path: str) -> str | None:
    """Write bytecode.zip and imports.json, or return the first syntax error."""
    modules = {}
    with zipfile.ZipFile(path) as sources, zipfile.ZipFile("bytecode.zip", "w") as compiled:
        for file in sources.namelist():
            try:
                tree = ast.parse(sources.read(file), file)
                used = sorted(set(names(tree)))
                describe_dataclasses(tree)
                if file.startswith("war/"):
                    forget_types(tree)
                code = compile(tree, file, "exec", dont_inherit=True, optimize=2)
            except SyntaxError as error:
                return f"{file}, line {error.lineno}: {error.msg}"
            if not file.startswith("war/"):
                code = without_lines(code)
            compiled.writestr(f"{file}c", PYC_HEADER + marshal.dumps(code))
            name = file.removesuffix(".py").removesuffix("/__init__").replace("/", ".")
            package = ".".join(file.split("/")[:-1])
            found = set(imports(tree, package))
            modules[name] = {
                "file": f"{file}c",
                "frozen": importlib.machinery.FrozenImporter.find_spec(name) is not None,
                "imports": sorted({module for module, function in found if not function}),
                "lazy_imports": sorted(pair for pair in found if pair[1]),
                "names": used,
                "attributes": sorted(set(attributes(tree))),
                "exports": exports(tree),
            }
    Path("imports.json").write_text(json.dumps(modules), encoding="utf-8")
    return None


def without_lines(code: CodeType) -> CodeType:
    """Puts all of each function on its first line, which makes the library a tenth smaller.

    A traceback still names the library's functions, and the game's own lines.
    """
    whole, rest = divmod(len(code.co_code) // 2, LONGEST_RUN)
    runs = [LONGEST_RUN] * whole + ([rest] if rest else [])
    lines = b"".join(bytes((SAME_LINE + length - 1, 0)) for length in runs)
    inner = (without_lines(each) if isinstance(each, CodeType) else each for each in code.co_consts)
    return code.replace(co_linetable=lines, co_consts=tuple(inner))


def describe_dataclasses(tree: ast.Module) -> None:
    """Give each dataclass a one-word __doc__, or it would slowly write one at every start."""
    for node in tree.body:
        if isinstance(node, ast.ClassDef) and any(
            "dataclass" in ast.unparse(decorator) for decorator in node.decorator_list
        ):
            node.body += ast.parse(f"__doc__ = {node.name!r}").body


def forget_types(tree: ast.Module) -> None:
    """Remove the annotations, which would cost a function for each signature.

    A field needs one, but any will do.
    """
    for node in ast.walk(tree):
        match node:
            case ast.arg():
                node.annotation = None
            case ast.FunctionDef() | ast.AsyncFunctionDef():
                node.returns = None
            case ast.AnnAssign(annotation=old) if not MEANINGFUL_TYPE.search(ast.unparse(old)):
                node.annotation = ast.copy_location(ast.Name("object", ast.Load()), old)


def imports(node: ast.AST, package: str, function: str = "") -> Iterator[tuple[str, str]]:
    """Yield whatever may be an imported module, with the function that imports it, if any."""
    children = list(ast.iter_child_nodes(node))
    match node:
        case ast.Import(names=aliases):
            yield from ((alias.name, function) for alias in aliases)
        case ast.ImportFrom(module=module, names=aliases, level=level) if package or not level:
            base = importlib.util.resolve_name("." * level + (module or ""), package)
            yield base, function
            yield from ((f"{base}.{alias.name}", function) for alias in aliases)
        case ast.If(test=test, orelse=otherwise) if ast.unparse(test) in NEVER_TRUE:
            children = list(otherwise)
        case ast.FunctionDef(name=name) | ast.AsyncFunctionDef(name=name):
            function = function or name
    for child in children:
        if not isinstance(child, ast.expr):
            yield from imports(child, package, function)


def names(tree: ast.AST) -> Iterator[str]:
    """Yield the names that a module uses, which may be the names of other modules' functions."""
    for node in ast.walk(tree):
        match node:
            case ast.Name(id=name) | ast.Attribute(attr=name) | ast.alias(name=name):
                yield name
            case ast.Constant(value=str(text)) if text.isascii() and len(text) < 20:
                yield text


def attributes(tree: ast.AST) -> Iterator[str]:
    """Yield each `name.attribute`, where the name may be a module's."""
    for node in ast.walk(tree):
        match node:
            case ast.Attribute(value=ast.Name(id=owner), attr=name):
                yield f"{owner}.{name}"


def exports(tree: ast.Module) -> list[str]:
    """The names that are spelt out in `__all__`."""
    return [
        node.value
        for statement in tree.body
        if isinstance(statement, ast.Assign) and ast.unparse(statement.targets[0]) == "__all__"
        for node in ast.walk(statement.value)
        if isinstance(node, ast.Constant) and isinstance(node.value, str)
    ]
