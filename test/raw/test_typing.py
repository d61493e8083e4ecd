"""What editors and type checkers make of the stubs."""

import ast
import ctypes
import importlib
import json
import keyword
import re

import pytest
from support import MODULES, ROOT, clean_environment, copy_source, run

import toolchain
from gpuctypes._loading.library import function_at
from gpuctypes._tables.bindings import bindings_of


def reported_by_mypy(folder):
    command = ["-m", "mypy", "--strict", "--cache-dir", folder / ".cache", "."]
    output = run_tool(command, folder).stdout
    return {
        (file, int(line)) for file, line in re.findall(r"(?m)^(\S+):(\d+): error", output)
    }, output


def reported_by_pyright(folder):
    python = toolchain.prefix("dev") / "bin/python"
    output = run_tool(["-m", "pyright", "--outputjson", "--pythonpath", python, "."], folder).stdout
    problems = json.loads(output)["generalDiagnostics"]
    output = "\n".join(problem["message"] for problem in problems)
    return {
        (p["file"].rpartition("/")[2], p["range"]["start"]["line"] + 1) for p in problems
    }, output


def run_tool(arguments, folder):
    # As for an installed package, which a checker trusts only if it has py.typed.
    environment = clean_environment(
        PYTHONPATH=folder.parent / "site", PYRIGHT_PYTHON_IGNORE_WARNINGS=1
    )
    return run(
        toolchain.prefix("dev") / "bin/python", *arguments, cwd=folder, env=environment, status=1
    )


@pytest.mark.parametrize("reported_by", [reported_by_mypy, reported_by_pyright])
def test_a_users_script_and_the_examples(reported_by, tmp_path):
    copy_source("gpuctypes", tmp_path / "site/gpuctypes")
    folder = copy_source("examples", tmp_path / "project")
    (tmp_path / "site/torch").mkdir()  # stands in for a download of gigabytes
    (tmp_path / "site/torch/py.typed").touch()
    (tmp_path / "site/torch/__init__.py").write_text(
        "from typing import Any\ndef __getattr__(name: str) -> Any: ...\n"
    )
    script = (ROOT / "test/data/user_script.py.txt").read_text()
    (folder / "script.py").write_text(script)
    lines = enumerate(script.splitlines(), 1)
    places, output = reported_by(folder)
    assert places == {("script.py", n) for n, line in lines if line.endswith("# wrong")}, output


def declarations(body):
    found = {}
    for node in body:
        if isinstance(node, (ast.FunctionDef, ast.ClassDef)):
            found[node.name] = node
        elif isinstance(node, ast.ImportFrom) and node.level and node.module in MODULES:
            found[node.names[0].name] = node  # a borrowed record
        elif isinstance(node, (ast.AnnAssign, ast.Assign)):
            found[(node.target if isinstance(node, ast.AnnAssign) else node.targets[0]).id] = node
    return found


def parse(name):
    return declarations(ast.parse((ROOT / "gpuctypes" / name).read_text()).body)


def public(names):
    return {name for name in names if not name.startswith("_")}


@pytest.mark.parametrize("name", MODULES)
def test_stubs_and_modules_are_in_step(name):
    module = importlib.import_module(f"gpuctypes.{name}")
    bindings = bindings_of(module)
    stub = parse(f"{name}.pyi")
    helpers = ast.literal_eval(parse("_typing/helpers.pyi")["__all__"].value)
    assert public([*stub, *helpers]) == public(dir(module))
    checked = declarations(stub.pop("_Checked").body)
    assert public(checked) == public(stub)

    for key, node in stub.items():
        if isinstance(node, ast.FunctionDef) and key not in bindings.tables.initialisers:
            function = bindings.typed(function_at(1), bindings.target(key))
            assert len(node.args.posonlyargs) == len(function.argtypes), key
            assert ast.get_docstring(node).splitlines()[0] == function.__doc__
        elif isinstance(node, ast.ClassDef) and key not in bindings.variants:
            record = getattr(module, key)
            fields = {
                n for n, v in vars(record).items() if hasattr(v, "__set__") and "PADDING" not in n
            }
            fields -= set(keyword.kwlist)  # such as CUPTI's `async`
            assert set(declarations(node.body)) == {*fields, "__init__"}, key
            assert issubclass(record, (ctypes.Structure, ctypes.Union))


@pytest.mark.parametrize(
    ("module", "function", "said"),
    [
        ("cuda", "cuMemAdvise_v1", "Not in the headers of CUDA 13.5."),
        ("cuda", "cuFuncGetParamInfo", "Added after CUDA 11.8; present in CUDA 12.9."),
        ("cuda", "cuCtxCreate_v3", "Not in the headers of CUDA 13.5."),
        ("opencl", "clCreateCommandQueueWithProperties", "Since version 2.0."),
        ("comgr", "amd_comgr_get_isa_count", "Since version 2.0."),
    ],
)
def test_a_stub_tells_when_a_function_came(module, function, said):
    assert ast.get_docstring(parse(f"{module}.pyi")[function]).endswith(said)
