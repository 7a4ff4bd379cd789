"""Lets Jupyter show a result, which knows nothing of how it is shown."""

from collections.abc import Callable
from typing import ClassVar


class Displayable:
    """The package's __init__ supplies `_as_html`, since it stands above both the results and `report/`."""

    __slots__ = ()
    _as_html: ClassVar[Callable[[object], str]]

    def _repr_html_(self) -> str:
        return Displayable._as_html(self)
