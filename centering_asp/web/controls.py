"""Buttons and pickers."""

from collections.abc import Callable, Mapping
from functools import partial

from nicegui import ui


def button(text: str, action: Callable[[], object]) -> ui.button:
    return ui.button(text, on_click=action).props("dense flat no-caps")


def picker(
    label: str, options: list[str] | dict[str, str], value: str | None, pick: Callable[[str], None]
) -> ui.select:
    found = ui.select(options, label=label, value=value, on_change=lambda event: pick(event.value))
    return found.props("dense outlined options-dense stack-label")


class SettingPickers:
    """The settings are whatever the rules declare, so the pickers follow the last good answer."""

    def __init__(self, pick: Callable[[str, str], None]) -> None:
        self._pick = pick
        self._frame = ui.element("div").classes("settings")
        self._values: dict[str, str] = {}
        self._options: Mapping[str, tuple[str, ...]] = {}

    def show(self, values: Mapping[str, str], options: Mapping[str, tuple[str, ...]]) -> None:
        # Drawing a picker again takes the keyboard's focus away from it.
        if (values, options) == (self._values, self._options):
            return
        self._values, self._options = dict(values), options
        self._frame.clear()
        with self._frame:
            for name, listed in options.items():
                value = values.get(name) if values.get(name) in listed else None
                picker(name, list(listed), value, partial(self._picked, name))

    def _picked(self, name: str, value: str) -> None:
        self._values[name] = value
        self._pick(name, value)
