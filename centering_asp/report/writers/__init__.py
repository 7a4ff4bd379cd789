"""One writer of blocks for each format. JSON and CSV hold data rather than blocks, and are in `report/data.py`."""

from collections.abc import Iterable
from importlib import import_module

from ..blocks import Block

# The module and the function for each format. It is imported only when it is used.
_HANDOUTS = {
    "markdown": ("markdown", "document"),
    "latex": ("latex", "document"),
    "latex-fragment": ("latex", "fragment"),
    "html": ("html", "document"),
    "svg": ("html", "picture"),
}


def handout(form: str, blocks: Iterable[Block]) -> str:
    module, function = _HANDOUTS[form]
    written: str = getattr(import_module(f"{__name__}.{module}"), function)(blocks)
    return written
