"""The workbench's server and its worker."""

import http.client
import json
import os
import signal
import socket
import time
from functools import partial
from itertools import chain, repeat
from unittest import mock

import psutil
import pytest
from workbench import Server

import centering_asp as ca
from centering_asp.cli import teaching
from centering_asp.runner import Worker
from centering_asp.web.server import PATIENCE_SECONDS, SOLVING
from centering_asp.web.view import make_view
from centering_asp.web.workspace import OWN_RULES, Rules, Workspace

RUNAWAY = {OWN_RULES: "p(X+1) :- p(X). p(0)."}


@pytest.fixture
def worker():
    yield (worker := Worker(SOLVING))
    worker.stop()


def send(server, path, body=None, **headers):
    connection = http.client.HTTPConnection("127.0.0.1", server.port, timeout=30)
    connection.request("POST" if body else "GET", path, body, {"Content-Type": "application/json"} | headers)
    return connection


@pytest.mark.parametrize(("path", "body"), [("/", None), ("/favicon.ico", None), ("/start", None), ("/tokens", "[]")])
def test_the_server_answers_only_its_own_page(server, path, body):
    def status(**headers):
        with send(server, path, body, **headers).getresponse() as response:
            return response.status

    assert status() == status(Host=f"localhost:{server.port}", Origin=f"http://localhost:{server.port}") == 200
    assert status(Host=f"other.example:{server.port}") == status(Host="127.0.0.1") == 403
    assert status(Origin="http://other.example") == status(Origin="null") == 403


@pytest.mark.parametrize(("number", "status"), [(signal.SIGINT, 130), (signal.SIGTERM, 143)])
def test_a_signal_ends_a_busy_worker(number, status):
    with Server() as server:
        waiting = send(server, "/view", json.dumps({"name": "a", "text": "[Ann]", "rules": {"files": RUNAWAY}}))
        deadline = time.monotonic() + 30
        while not any(child.cpu_times().user > 1 for child in psutil.Process(server.process.pid).children()):
            assert time.monotonic() < deadline
            time.sleep(0.02)
        server.process.send_signal(number)
        assert server.process.wait(timeout=30) == status
        waiting.close()
    # The worker shares the server's standard error, which has been read to its end. So it has ended too.
    assert server.complaints == ""


def test_a_busy_port_is_named(centering):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        outcome = centering("serve", "--no-browser", "--port", port)
    assert outcome.status == 2
    assert f"port {port} is busy" in outcome.err


def test_a_missing_extra_is_named(centering):
    with mock.patch.object(teaching, "find_spec", return_value=None):
        outcome = centering("serve")
    assert outcome.status == 2
    assert "pip install '.[web]'" in outcome.err


def test_the_worker_recovers_from_a_runaway_rule(worker):
    assert isinstance(worker.run(make_view, Workspace("a", "[Ann]", Rules(files=RUNAWAY))), ca.LimitError)
    assert "ann" in worker.run(make_view, Workspace("a", "[Ann]")).html


def test_the_worker_has_a_memory_limit(worker):
    assert "more memory" in worker.run(bytearray, 3 * 2**30).message
    assert worker.run(len, "next") == 4


def test_typing_does_not_cost_the_worker_its_process():
    """The page abandons each question that a keystroke overtakes, and one about a long text takes over a second."""
    worker = Worker(SOLVING, PATIENCE_SECONDS)
    try:
        first = worker.run(os.getpid)
        worker.run(time.sleep, 1.3, unwanted=partial(next, chain([False], repeat(True))))
        assert worker.run(os.getpid) == first
    finally:
        worker.stop()
