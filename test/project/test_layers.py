"""Each part of the package imports only those below it, and no imports form a circle.

Imports inside functions and under TYPE_CHECKING count too, so this reads the source.
"""

import ast
from importlib.util import resolve_name

import pytest
from support import MODULES, ROOT

# From the top down. Parts on one floor do not import each other.
FLOORS = [
    ["__main__"],
    ["_report"],
    ["devices"],
    ["devices._objects"],
    ["devices._launching"],
    ["devices._interop"],
    ["devices._core"],
    ["devices._backends"],
    ["devices._compiling"],
    ["_extensions"],
    ["_checked"],
    ["_modules"],
    ["the raw modules"],
    ["_tables"],
    ["_kernel_parameters"],
    ["_loading"],
    ["_speedups"],
    ["_foreign"],
    ["_dlpack", "_host_memory"],
    ["_cleanup"],
    ["_at_exit", "_cpython", "_schema", "_shutdown", "errors"],
]
HEIGHTS = {part: -depth for depth, floor in enumerate(FLOORS) for part in floor}


def imports_in(package):
    """Each module's name below the package, and the modules of the package that it imports."""
    files = {
        ".".join(path.relative_to(package).with_suffix("").parts): path
        for path in package.rglob("*.py")
    }
    # The package's own file is left out: it hands out names from every floor, on first use.
    files = {name.replace(".__init__", ""): path for name, path in files.items()}
    del files["__init__"]
    return {name: set(_imported(path, package)) & set(files) for name, path in files.items()}


def _imported(path, package):
    home = ".".join(path.parent.relative_to(package.parent).parts)
    for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
        if isinstance(node, ast.Import):
            yield from (alias.name.partition(f"{package.name}.")[2] for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            source = resolve_name("." * node.level + (node.module or ""), home)
            for alias in node.names:
                file = package.parent.joinpath(*source.split("."), alias.name)
                is_module = file.is_dir() or file.with_suffix(".py").exists()
                name = f"{source}.{alias.name}" if is_module else source
                yield name.partition(f"{package.name}.")[2]


def part_of(module):
    words = module.split(".")
    if module in MODULES:
        return "the raw modules"
    return ".".join(words[:2]) if words[0] == "devices" else words[0]


def upward_imports(imports):
    return sorted(
        f"{module} imports {other}"
        for module, others in imports.items()
        for other in others
        if part_of(other) != part_of(module) and HEIGHTS[part_of(other)] >= HEIGHTS[part_of(module)]
    )


def modules_in_circles(imports):
    def reachable(module):
        seen, waiting = set(), [module]
        while waiting:
            new = imports[waiting.pop()] - seen
            seen |= new
            waiting += new
        return seen

    return sorted(module for module in imports if module in reachable(module))


@pytest.fixture(scope="module")
def imports():
    return imports_in(ROOT / "gpuctypes")


def test_every_part_has_a_floor(imports):
    assert set(map(part_of, imports)) == set(HEIGHTS)


def test_no_import_runs_upward(imports):
    assert upward_imports(imports) == []


def test_no_imports_form_a_circle(imports):
    assert modules_in_circles(imports) == []


@pytest.mark.parametrize(
    "source",
    [
        "from .._checked import function",
        "from .._checked.function import wrap",
        "def later():\n    import gpuctypes._checked.function",
        "if TYPE_CHECKING:\n    from gpuctypes._checked.function import wrap",
    ],
)
def test_every_way_to_write_an_import_is_seen(tmp_path, source):
    for name, text in {
        "__init__.py": "",
        "_checked/function.py": "from .._loading import loader",
        "_loading/loader.py": source,
    }.items():
        path = tmp_path / "gpuctypes" / name
        path.parent.mkdir(exist_ok=True)
        path.write_text(text)
    imports = imports_in(tmp_path / "gpuctypes")
    assert upward_imports(imports) == ["_loading.loader imports _checked.function"]
    assert modules_in_circles(imports) == ["_checked.function", "_loading.loader"]
