"""Tools that read annotations at run time, such as documentation builders, can read ours."""

import inspect
import sys
import typing

import gpuctypes
import gpuctypes.cuda
import gpuctypes.devices


def public_callables():
    found = {name: getattr(gpuctypes.cuda, name) for name in ("string_cast", "char_pointer_cast")}
    found.update({name: getattr(gpuctypes, name) for name in [*gpuctypes.__all__, "compile"]})
    found.update({name: getattr(gpuctypes.devices, name) for name in gpuctypes.devices.__all__})
    del found["OUT"]  # a value, with no annotations to read
    for class_name, owner in list(found.items()):
        for name, member in inspect.getmembers(owner) if inspect.isclass(owner) else ():
            if name.startswith("__annotate"):  # Python 3.14 makes these itself
                continue
            function = getattr(member, "fget", getattr(member, "func", member))
            is_ours = inspect.isfunction(function) and function.__module__ != "typing"
            if is_ours and (name[0] != "_" or name.endswith("__")):
                found[f"{class_name}.{name}"] = function
    return found


CALLABLES = public_callables()


def test_methods_and_properties_are_among_them():
    assert {"open_device", "Device.compile", "Buffer.handle", "Error"} <= set(CALLABLES)


def test_every_annotation_can_be_evaluated():
    problems = []
    for name, subject in CALLABLES.items():
        # Users call none of these constructors, and errors.py has no time to import `Optional`.
        if sys.version_info < (3, 10) and (inspect.isclass(subject) or name.endswith("__init__")):
            continue
        try:
            hints = typing.get_type_hints(subject)
        except (NameError, TypeError, AttributeError) as error:
            problems.append(f"{name}: {error!r}")
        else:
            assert inspect.isclass(subject) or "return" in hints, name
    assert not problems, "\n".join([f"On Python {sys.version}:", *problems])
