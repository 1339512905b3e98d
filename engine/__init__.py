"""The rules, as pure code: time, storage and wording are left to its callers.

Programs use the names of `engine.api`, as `engine.settle` and so on. They are loaded at first use, since
importing any module of the engine runs this file.
"""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from engine.api import *  # noqa: F403
else:

    def __getattr__(name):
        api = import_module("engine.api")
        if name != "__all__" and name not in api.__all__:
            raise AttributeError(f"module 'engine' has no attribute {name!r}")
        return getattr(api, name)
