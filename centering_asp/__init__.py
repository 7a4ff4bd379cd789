"""Centering Theory in Answer Set Programming. The names in __init__.pyi are public; every module is private."""

import lazy_loader

__getattr__, __dir__, __all__ = lazy_loader.attach_stub(__name__, __file__)
