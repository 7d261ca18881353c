"""Imports that the first frame needn't wait for.

    with imported_later():
        from appliance.scenes import starting

Only modules can be named. Each is loaded when it is first used, or else by `import_ahead`.
"""

import builtins
from collections import deque
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from importlib import import_module
from threading import Lock, get_ident
from types import SimpleNamespace
from typing import Any

_waiting: deque[str] = deque()
_ONE_BLOCK_AT_A_TIME = Lock()


class _StandIn:
    """importlib's LazyLoader won't do: on Python 3.11, a second thread can see its module half made."""

    def __init__(self, module: str, importer: dict[str, Any]) -> None:
        self.__module, self.__importer = module, importer
        _waiting.append(module)

    def __getattr__(self, name: str) -> Any:
        module, importer = import_module(self.__module), self.__importer
        importer.update({key: module for key, value in importer.copy().items() if value is self})
        return getattr(module, name)


@contextmanager
def imported_later() -> Iterator[None]:
    """The statements in it are ordinary ones, so mypy and import-linter follow them."""
    with _ONE_BLOCK_AT_A_TIME:
        usual, thread = builtins.__import__, get_ident()

        def stand_in(
            name: str,
            globals: Any = None,
            locals: Any = None,
            fromlist: Sequence[str] | None = (),
            level: int = 0,
        ) -> Any:
            if get_ident() != thread:
                return usual(name, globals, locals, fromlist, level)
            if not fromlist:
                return _StandIn(name, globals)
            return SimpleNamespace(**{each: _StandIn(f"{name}.{each}", globals) for each in fromlist})

        builtins.__import__ = stand_in
        try:
            yield
        finally:
            builtins.__import__ = usual


def import_ahead() -> bool:
    """One more module, so that no press pays for it. False if there is none."""
    if not _waiting:
        return False
    import_module(_waiting.popleft())
    return True
