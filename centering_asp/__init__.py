"""Centering Theory in Answer Set Programming. The names in __init__.pyi are public; every module is private."""

import lazy_loader

from .display import Displayable as _Displayable

__getattr__, __dir__, __all__ = lazy_loader.attach_stub(__name__, __file__)


def _as_html(result: object) -> str:
    from .report.notebook import as_html

    return as_html(result)


_Displayable._as_html = _as_html
