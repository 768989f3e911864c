"""The library's surface: its exported names, the classes that they hand out, and all their arguments.

A subject is the way that a program reaches a thing, so that moving or renaming an unexported class passes.
`ginrummy:Game.pad.0.lines` is `lines` on the first of our classes in the annotation of `Game.pad`.
"""

import dataclasses
import inspect
import typing
from contextlib import suppress
from functools import cached_property
from importlib import import_module

MODULES = ("ginrummy", "ginrummy.bots", "ginrummy.bots.arena", "ginrummy.bots.vector", "ginrummy.coach")
ENVIRONMENT = "ginrummy.bots.environment"
ENVIRONMENT_NAMES = ("ACTIONS", "AGENTS", "GinRummyEnv", "env")
# Attributes that `__init__` sets can be seen only on an instance.
INSTANCES = {
    "ginrummy:GinError": ("a-code", "A message."),
    "ginrummy:IllegalError": ("a-code", "A message."),
    "ginrummy:MalformedError": ("a-code", "A message."),
    f"{ENVIRONMENT}:GinRummyEnv": (),
}
OPERATORS = {
    f"__{name}__"
    for name in (
        *("and", "bool", "call", "contains", "enter", "getitem", "hash", "index", "int"),
        *("iter", "le", "len", "lt", "or", "reversed", "sub", "xor"),
    )
}


class Member(typing.NamedTuple):
    owner: object
    name: str

    @property
    def value(self):
        return getattr(self.owner, self.name, None)


def is_ours(kind):
    return inspect.isclass(kind) and kind.__module__.partition(".")[0] == "ginrummy"


def members_of(kind):
    """Public names, less those that come from a class that is not ours."""
    own = [each for each in kind.__mro__ if is_ours(each)]
    names = {name for each in own for name in (*vars(each), *inspect.get_annotations(each))}
    operators = {name for name in names & OPERATORS if getattr(kind, name)}
    return sorted({name for name in names if not name.startswith("_")} | operators)


def classes_in(annotation):
    if isinstance(annotation, list | tuple):
        return list(dict.fromkeys(kind for each in annotation for kind in classes_in(each)))
    return [annotation] if is_ours(annotation) else classes_in(typing.get_args(annotation))


def handed_out_by(member):
    value = member.value
    if isinstance(value, property):
        value = value.fget
    elif isinstance(value, cached_property):
        value = value.func
    if inspect.isroutine(value) and hasattr(value, "__annotations__"):
        return classes_in(typing.get_type_hints(value).get("return"))
    if inspect.isclass(member.owner):
        return classes_in(typing.get_type_hints(member.owner).get(member.name))
    return classes_in([type(each) for each in value]) if isinstance(value, tuple | list) else []


def find(subject):
    """The `Member` or class that a subject names. Raises LookupError if it has gone."""
    module, _, path = subject.partition(":")
    first, *steps = path.split(".")
    try:
        found = Member(import_module(module), first)
    except ModuleNotFoundError as error:
        raise LookupError(subject) from error
    if not hasattr(*found):
        raise LookupError(subject)
    for step in steps:
        if step.isdigit():
            found = handed_out_by(found)[int(step)]
            continue
        kind = found.value if isinstance(found, Member) else found
        if not inspect.isclass(kind) or step not in members_of(kind):
            raise LookupError(subject)
        found = Member(kind, step)
    return found


def signature_facts(function):
    for position, each in enumerate(inspect.signature(function).parameters.values()):
        if each.kind in (each.VAR_POSITIONAL, each.VAR_KEYWORD):
            yield f"takes any number of {each.kind.description} arguments"
            continue
        name = f"number {position}" if each.kind == each.POSITIONAL_ONLY else each.name
        if each.kind != each.KEYWORD_ONLY:
            yield f"takes {name} at position {position}"
        if each.kind != each.POSITIONAL_ONLY:
            yield f"takes {name} by keyword"
        if each.default is each.empty:
            yield f"requires {name}"
        elif isinstance(each.default, None | int | float | str) or each.default == ():
            yield f"defaults {name} to {each.default!r}"


def class_facts(kind):
    for base in kind.__mro__[1:-1]:
        # Our own bases are internal, except for the errors, which programs catch.
        if issubclass(base, Exception) or base.__module__.startswith(
            ("builtins", "collections", "pettingzoo")
        ):
            yield f"is a {base.__name__}"
    fields = getattr(kind, "_fields", ())
    if dataclasses.is_dataclass(kind):
        fields = [each.name for each in dataclasses.fields(kind)]
    yield from (f"has {name} as field {place}" for place, name in enumerate(fields) if name[0] != "_")


def facts_of(subject):
    found = find(subject)
    if not isinstance(found, Member):
        return [*class_facts(found)]
    value, facts = found.value, []
    if found.name in getattr(found.owner, "__all__", ()):
        facts.append("is in __all__")
    if inspect.isclass(value):
        facts += class_facts(value)
    if found.name in OPERATORS:
        return facts
    if not callable(value):
        return [*facts, "is a value"]
    facts += ["is callable", *signature_facts(value)]
    if subject in INSTANCES:
        instance = value(*INSTANCES[subject])
        facts += [
            f"instances have {name}" for name in dir(instance) if name[0] != "_" and name not in dir(value)
        ]
    return facts


def library_subjects():
    """Every exported name, then all that can be reached from them. Each class is listed once."""
    subjects = [f"{module}:{name}" for module in MODULES for name in import_module(module).__all__]
    subjects += [f"{ENVIRONMENT}:{name}" for name in ENVIRONMENT_NAMES]
    met = [find(subject).value for subject in subjects]
    met, listed = {*filter(is_ours, met)}, set()
    for subject in subjects:  # The list grows as it is walked.
        found = find(subject)
        kind = found.value if isinstance(found, Member) else found
        if not is_ours(kind):
            for place, each in enumerate(handed_out_by(found)):
                subjects += [] if each in met else [f"{subject}.{place}"]
                met.add(each)
        elif kind not in listed:
            listed.add(kind)
            subjects += [f"{subject}.{name}" for name in members_of(kind)]
    return subjects


def library_surface(subjects):
    surface = {}
    for subject in subjects:
        with suppress(LookupError):
            surface[subject] = facts_of(subject)
    return surface
