"""Finds the features. A handler registers itself when its module is imported."""

from importlib import import_module
from pkgutil import walk_packages

from bot import features


def load_features() -> None:
    for module in walk_packages(features.__path__, f"{features.__name__}."):
        import_module(module.name)
