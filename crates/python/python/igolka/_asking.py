"""From a question to its answer, on a thread that Ctrl-C can stop."""

import json
import os
import shlex
import warnings
from collections.abc import Callable, Mapping
from concurrent.futures import ThreadPoolExecutor, wait
from pathlib import Path
from typing import Any, Literal, TypedDict, Unpack

from . import _native
from ._answer import Answer
from ._shorthand import Nodes, expanded
from ._values import schema, to_json


class Options(TypedDict, total=False):
    """The command's shared flags. A time is seconds or text, and memory is bytes or text."""

    time_limit: float | str | None
    memory: int | str | None
    threads: int | None
    seed: int | None
    lang: Literal["en", "ru"]
    certificate: str | os.PathLike[str] | None


class Interrupted(KeyboardInterrupt):
    """Ctrl-C, with the best answer so far."""

    def __init__(self, answer: Answer) -> None:
        super().__init__(repr(answer))
        self.answer = answer


def _call(options: Mapping[str, Any]) -> _native.Call:
    if unknown := options.keys() - Options.__annotations__.keys():
        raise TypeError(f"unexpected keyword argument {min(unknown)!r}")
    time, memory = (
        it if it is None or isinstance(it, str) else f"{float(it):f}"
        for it in map(options.get, ["time_limit", "memory"])
    )
    threads, seed, lang = options.get("threads"), options.get("seed"), options.get("lang", "en")
    return _native.Call(time, memory, threads, seed, lang)


def _awaited(
    call: _native.Call, work: Callable[[], tuple[_native.Answer, list[str]]], nodes: Nodes
) -> Answer:
    with ThreadPoolExecutor(1) as pool:
        future = pool.submit(work)
        try:
            # On Windows a wait with no end would not hear Ctrl-C.
            while not wait([future], timeout=0.1).done:
                pass
        except KeyboardInterrupt:
            call.cancel()
            if future.exception() is None:
                raise Interrupted(Answer(future.result()[0], nodes)) from None
            raise
        except BaseException:
            call.cancel()
            raise
    answer, remarks = future.result()
    for remark in remarks:
        warnings.warn(remark, stacklevel=3)
    return Answer(answer, nodes)


def solve(problem: str, /, **fields: Any) -> Answer:
    """Answers any problem by its name. The keywords are its question's fields, and `Options`."""
    options = {name: fields.pop(name) for name in Options.__annotations__ if name in fields}
    call, (full, nodes) = _call(options), expanded(problem, fields)
    question = json.dumps({"problem": problem, "question": to_json(full, schema(problem))})
    return _awaited(call, lambda: call.solve(question, options.get("certificate")), nodes)


def run(command: str, /, *more: str | os.PathLike[str], **options: Unpack[Options]) -> Answer:
    """Answers a command line, and reads its files as the command does.

    `command` is split as by a shell, and `more` arguments are taken as they are.
    """
    call, arguments = _call(options), [*shlex.split(command), *(os.fspath(it) for it in more)]

    def work() -> tuple[_native.Answer, list[str]]:
        question, oddities = call.pose(arguments[arguments[:1] == ["igolka"] :])
        answer, unproved = call.solve(question, options.get("certificate"))
        return answer, oddities + unproved

    return _awaited(call, work, {})


def verify(stored: str | os.PathLike[str], /, **options: Unpack[Options]) -> Answer:
    """Checks an answer, given as JSON or as its file's path. A false one raises `FalseAnswer`."""
    call = _call(options)
    if isinstance(stored, str) and stored.lstrip().startswith("{"):
        content, folder = stored.encode(), Path()
    else:
        content, folder = Path(stored).read_bytes(), Path(stored).parent
    return _awaited(call, lambda: (call.verify(content, folder), []), {})
