"""Random structs, through the generator and the runtime, against the C compiler."""

import random

import pytest
from support import run, run_python

import toolchain

INTEGERS = {
    "signed char": 8,
    "unsigned char": 8,
    "short": 16,
    "unsigned short": 16,
    "int": 32,
    "unsigned": 32,
    "long long": 64,
    "unsigned long": 64,
}
OTHERS = ["float", "double", "void*", "_Bool", "char*"]


class Records:
    """Writes records, and keeps the path of each leaf: a plain field, or a bit-field."""

    def __init__(self, seed, *, wild=False, packed=False):
        self.random = random.Random(seed)
        self.wild = wild  # mixes bit-fields as no portable header would
        self.packed = packed  # as CUPTI's are
        self.text, self.leaves, self.count = "", {}, 0

    def add(self):
        name = f"r{len(self.leaves)}"
        kind = self.random.choice(["struct", "struct", "union"])
        body, leaves = self.body(kind, depth=0)
        self.text += f"typedef {kind} {self.attribute()} {{ {body} }} {name};\n"
        self.leaves[name] = leaves

    def attribute(self):
        if not self.packed:
            return ""
        words = self.random.choice(
            ["", "packed", "packed, aligned(8)", "packed, aligned(2)", "aligned(16)"]
        )
        return f"__attribute__(({words}))"

    def body(self, kind, depth):
        members = [self.member(kind, depth) for _ in range(self.random.randint(1, 5))]
        return " ".join(text for text, _ in members), [leaf for _, some in members for leaf in some]

    def name(self):
        self.count += 1
        return f"f{self.count}"

    def member(self, parent, depth):
        name, choice = self.name(), self.random.random()
        if choice < 0.25 and (self.wild or (parent == "struct" and not self.packed)):
            return self.bit_fields()
        if choice < 0.45 and depth < 2:
            kind = self.random.choice(["struct", "union"])
            body, leaves = self.body(kind, depth + 1)
            if self.random.random() < 0.5:
                return f"{kind} {{ {body} }};", leaves
            return f"{kind} {{ {body} }} {name};", [(f"{name}.{p}", bits) for p, bits in leaves]
        type_ = self.random.choice([*INTEGERS, *OTHERS, *list(self.leaves)[:6]])
        lengths = "".join(
            f"[{self.random.randint(1, 3)}]" for _ in range(self.random.choice([0, 0, 1, 2]))
        )
        alignment = (
            f" __attribute__((aligned({self.random.choice([16, 64])})))" if choice > 0.95 else ""
        )
        return f"{type_} {name}{lengths}{alignment};", [(name, False)]

    def bit_fields(self):
        type_, names = (
            self.random.choice(list(INTEGERS)),
            [self.name() for _ in range(self.random.randint(1, 5))],
        )
        run_ = " ".join(
            f"{type_} {name} : {self.random.randint(1, INTEGERS[type_])};" for name in names
        )
        # A whole field of the same type on each side keeps the run to storage units of its own.
        text = run_ if self.wild else f"{type_} {self.name()}; {run_} {type_} {self.name()};"
        return text, [(name, True) for name in names]


def c_facts(records, folder):
    lines = [
        "#include <stddef.h>",
        "#include <stdio.h>",
        "#include <string.h>",
        records.text,
        "int main(void) {",
    ]
    for name, leaves in records.leaves.items():
        lines.append(f'{{ static {name} v; printf("%zu %zu\\n", sizeof v, _Alignof({name}));')
        for path, is_bit_field in leaves:
            if is_bit_field:
                lines.append(f'memset(&v, 0, sizeof v); v.{path} = -1; printf("%d", v.{path} < 0);')
                lines.append("for (size_t i = 0; i < sizeof v; i++) if (((unsigned char*)&v)[i])")
                lines.append('printf(" %zu:%d", i, ((unsigned char*)&v)[i]); puts("");')
            else:
                lines.append(f'printf("%zu %zu\\n", offsetof({name}, {path}), sizeof v.{path});')
        lines.append("}")
    (folder / "facts.c").write_text("\n".join([*lines, "}"]))
    run("cc", "-w", folder / "facts.c", "-o", folder / "facts")
    return run(folder / "facts").stdout.splitlines()


def python_facts(records, folder, python):
    (folder / "out/leaves.txt").write_text(repr(records.leaves))
    code = """
        import ctypes, mine.tiny as tiny
        from gpuctypes._tables.records import alignment_of
        for name, leaves in eval(open("leaves.txt").read()).items():
            record = getattr(tiny, name)
            print(ctypes.sizeof(record), alignment_of(record))
            for path, is_bit_field in leaves:
                holder = whole = record()
                *parents, leaf = path.split(".")
                for parent in parents:
                    holder = getattr(holder, parent)
                if is_bit_field:
                    setattr(holder, leaf, -1)
                    set_ = [f"{i}:{byte}" for i, byte in enumerate(bytes(whole)) if byte]
                    print(int(getattr(holder, leaf) < 0), *set_)
                else:
                    field = getattr(type(holder), leaf)
                    base = ctypes.addressof(holder) - ctypes.addressof(whole)
                    print(base + field.offset, field.size)
    """
    interpreter = toolchain.prefix(python) / "bin/python"
    return run_python(code, python=interpreter, cwd=folder / "out").splitlines()


PYTHONS = ["python-3.8", "dev", "python-3.14", "python-3.15"]


@pytest.mark.parametrize("packed", [False, True], ids=["natural", "packed"])
@pytest.mark.parametrize(("seed", "wild"), [(0, False), (1, False), (2, True), (3, True)])
def test_every_layout_is_the_c_compilers(generate, tmp_path, seed, wild, packed):
    records = Records(seed, wild=wild, packed=packed)
    for _ in range(100):
        records.add()
    generate(records.text)
    expected = c_facts(records, tmp_path)
    assert len(expected) > 500
    for python in PYTHONS:
        assert python_facts(records, tmp_path, python) == expected, python
