"""The dialog that turns plain text into a draft discourse."""

import asyncio
from collections.abc import Callable

from nicegui import ui

from .. import CenteringError, annotate
from .worker import Worker


def paste_dialog(worker: Worker, add: Callable[[str], None]) -> ui.dialog:
    async def make_draft() -> None:
        button.disable()
        status.text = "Parsing…"
        result = await asyncio.to_thread(worker.run, annotate, text.value or "")
        button.enable()
        status.text = str(result) if isinstance(result, CenteringError) else ""
        if isinstance(result, str):
            add(result)
            dialog.close()

    with ui.dialog() as dialog, ui.card().classes("paste"):
        text = ui.textarea("English text").props("outlined autofocus rows=10 stack-label")
        status = ui.label().classes("hint").props('role="status"')
        with ui.row():
            button = ui.button("Make a draft", on_click=make_draft).props("no-caps")
            ui.button("Cancel", on_click=dialog.close).props("flat no-caps")
    return dialog
