"""Drives a stock Firefox over WebDriver BiDi. Playwright needs commands that the ESR does not have."""

import json
import re
import subprocess
import time
from contextlib import contextmanager
from itertools import count

from websockets.sync.client import connect

_PATIENCE_SECONDS = 60
_SLOW_TO_START = ("fission.autostart", "dom.ipc.processPrelaunch.enabled", "browser.newtabpage.enabled")
_CONTROL, _END = "\ue009", "\ue010"


@contextmanager
def firefox(program, profile):
    (profile / "user.js").write_text("".join(f'user_pref("{name}", false);\n' for name in _SLOW_TO_START))
    command = [program, "--headless", "--no-remote", "--profile", profile, "--remote-debugging-port", "0"]
    with subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE, text=True) as process:
        try:
            address = next(found[0] for line in process.stderr if (found := re.search(r"ws://127\.0\.0\.1:\d+", line)))
            with connect(f"{address}/session", proxy=None, max_size=None) as socket:
                yield Firefox(socket)
        finally:
            process.terminate()


class Firefox:
    def __init__(self, socket):
        self._socket, self._numbers = socket, count()
        self.send("session.new", capabilities={})

    def send(self, method, **params):
        self._socket.send(json.dumps({"id": next(self._numbers), "method": method, "params": params}))
        answer = json.loads(self._socket.recv(_PATIENCE_SECONDS))
        assert answer["type"] == "success", answer
        return answer["result"]

    def visit(self, address):
        tab = Tab(self, self.send("browsingContext.create", type="tab")["context"])
        tab.send("browsingContext.navigate", url=address, wait="complete")
        return tab


class Tab:
    def __init__(self, browser, context):
        self._browser, self._context = browser, context

    def send(self, method, **params):
        return self._browser.send(method, context=self._context, **params)

    def _evaluate(self, script):
        answer = self._browser.send(
            "script.evaluate", expression=script, target={"context": self._context}, awaitPromise=True
        )
        assert answer["type"] == "success", answer
        return answer["result"]

    def value(self, script):
        return json.loads(self._evaluate(f"JSON.stringify(({script}) ?? null)")["value"])

    def shows(self, selector, text):
        deadline = time.monotonic() + _PATIENCE_SECONDS
        while text not in (found := self.value(f"document.querySelector('{selector}')?.textContent ?? ''")):
            assert time.monotonic() < deadline, f"{selector} has {found!r}"
            time.sleep(0.05)

    def type(self, editor, text):
        self.send("browsingContext.activate")
        self.value(f"document.querySelector('#{editor} .cm-content').focus()")
        keys = [("keyDown", _CONTROL), ("keyDown", _END), ("keyUp", _END), ("keyUp", _CONTROL)]
        keys += [(motion, key) for key in text for motion in ("keyDown", "keyUp")]
        actions = [{"type": motion, "value": key} for motion, key in keys]
        self.send("input.performActions", actions=[{"type": "key", "id": "keyboard", "actions": actions}])

    def click(self, selector):
        self.value(f"document.querySelector('{selector}').click()")

    def open(self, path):
        element = {"sharedId": self._evaluate("document.querySelector('#upload')")["sharedId"]}
        self.send("input.setFiles", element=element, files=[str(path)])
