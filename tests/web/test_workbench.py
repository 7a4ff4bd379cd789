"""The workbench without a browser: its server, its worker, and what it works out for a page."""

import http.client
import io
import re
import shlex
import signal
import socket
import time
import zipfile
from dataclasses import replace
from unittest import mock

import pytest

import centering_asp as ca
from centering_asp.cli import serving
from centering_asp.files import EXAMPLES
from centering_asp.web.view import MOST_UTTERANCES, View, make_view
from centering_asp.web.worker import Worker
from centering_asp.web.workspace import OWN_RULES, Workspace, stock_rules

BAKERY = Workspace("bakery", {"bakery": (EXAMPLES / "bakery.ctr").read_text(encoding="utf-8")})
ROUGH_FIRST = "transition_rank(rough_shift, 5).\n"
UPGRADE = {
    "Connection": "Upgrade",
    "Upgrade": "websocket",
    "Sec-WebSocket-Version": "13",
    "Sec-WebSocket-Key": "MDEyMzQ1Njc4OWFiY2RlZg==",
}


@pytest.fixture
def worker():
    yield (worker := Worker())
    worker.stop()


def test_the_server_answers_only_its_own_page(workbench):
    port = int(workbench().rstrip("/").rpartition(":")[2])

    def status(path="/", **headers):
        connection = http.client.HTTPConnection("127.0.0.1", port, timeout=30)
        connection.request("GET", path, headers=headers)
        with connection.getresponse() as response:
            return response.status

    assert status() == status(Host=f"localhost:{port}", Origin=f"http://localhost:{port}") == 200
    assert status(Host=f"other.example:{port}") == status(Host="127.0.0.1") == 403
    assert status(Origin="http://other.example") == status(Origin="null") == 403
    socket_path = "/_nicegui_ws/socket.io/?EIO=4&transport=websocket"
    assert status(socket_path, **UPGRADE, Origin=f"http://127.0.0.1:{port}") == 101
    assert status(socket_path, **UPGRADE, Origin="http://other.example") == 403


def test_ctrl_c_ends_the_server_quietly(spawn):
    server = spawn("serve", "--no-browser", "--port", "0")
    address = re.search(r"127\.0\.0\.1:\d+", server.stderr.readline())[0]
    connection = http.client.HTTPConnection(address, timeout=30)
    connection.request("GET", "/")
    assert connection.getresponse().status == 200
    server.send_signal(signal.SIGINT)
    assert (server.communicate(timeout=30), server.returncode) == (("", ""), 130)


def test_a_busy_port_is_named(centering):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        outcome = centering("serve", "--no-browser", "--port", port)
    assert outcome.status == 2
    assert f"port {port} is busy" in outcome.err


def test_a_missing_extra_is_named(centering):
    with mock.patch.object(serving, "find_spec", return_value=None):
        outcome = centering("serve")
    assert outcome.status == 2
    assert "pip install '.[web]'" in outcome.err


def test_a_rule_edit_is_marked_against_the_stock_theory(tmp_path):
    assert "≠" not in make_view(BAKERY, tmp_path).html
    html = make_view(BAKERY.with_rule(OWN_RULES, ROUGH_FIRST), tmp_path).html
    assert "≠ was She = ines, her = nora" in html
    assert "≠ was smooth-shift" in html


def test_shown_atoms_stand_in_the_table_and_are_no_change(tmp_path):
    html = make_view(BAKERY.with_rule(OWN_RULES, "#show cp/2."), tmp_path).html
    assert re.findall(r"<code[^>]*>(.*?)</code>", html) == ["cp(1,nora)", "cp(2,nora)", "cp(3,ines)", "cp(4,ines)"]
    assert "Nothing has changed here." in html


@pytest.mark.parametrize("number", [0, 1])
def test_each_suggested_rule_changes_the_first_example(number, tmp_path):
    rules = [line[2:] for line in stock_rules()[OWN_RULES].splitlines()[1:] if line.endswith(".")]
    assert "1 utterance changed" in make_view(BAKERY.with_rule(OWN_RULES, rules[number]), tmp_path).html


def test_an_assumption_that_no_longer_fits_is_dropped_with_a_warning(tmp_path):
    view = make_view(replace(BAKERY, assumptions={"z.1": "nora"}), tmp_path)
    assert view.assumptions == {}
    assert "no longer fit" in view.warnings[0].message


def test_users_text_stays_text(tmp_path):
    text = "@title <i>t\n(a) [<u>Ann]{subj fem} <script>x</script>.\n(b) [She]{subj} <img src=x>."
    html = make_view(replace(BAKERY.with_text(text), selected="b", query='cb(U, "<img>")'), tmp_path).html
    assert "&lt;script&gt;" in html
    assert not any(tag in html for tag in ("<i>t", "<u>", "<script", "<img"))


def test_a_long_discourse_is_refused(tmp_path):
    with pytest.raises(ca.LimitError, match=f"at most {MOST_UTTERANCES} utterances"):
        make_view(BAKERY.with_text("[Ann] slept.\n" * (MOST_UTTERANCES + 1)), tmp_path)


@pytest.mark.parametrize("file", [OWN_RULES, "core/centers.lp", "solving/stepwise.lp", "grid/cells.lp"])
@pytest.mark.parametrize(
    "rule", ['#include "{outside}".', '#include "../../outside.lp".', "#script (python)\nopen({ran!r}, 'w')\n#end."]
)
def test_typed_rules_reach_nothing_outside_the_rule_set(file, rule, tmp_path):
    (folder := tmp_path / "a" / "b").mkdir(parents=True)
    for outside in (tmp_path / "outside.lp", tmp_path / "a" / "outside.lp"):
        outside.write_text("private_words here")
    typed = rule.format(outside=outside.as_posix(), ran=str(tmp_path / "ran"))
    with pytest.raises(ca.InputError) as raised:
        make_view(BAKERY.with_rule(file, f"{typed}\n{stock_rules()[file]}"), folder)
    assert (raised.value.place.file, raised.value.place.line) == (file, 1)
    assert "private_words" not in str(raised.value)
    assert not (tmp_path / "ran").exists()


def test_the_worker_recovers_from_a_runaway_rule(worker, tmp_path):
    assert isinstance(
        worker.run(make_view, BAKERY.with_rule(OWN_RULES, "p(X+1) :- p(X). p(0)."), tmp_path), ca.LimitError
    )
    assert isinstance(worker.run(make_view, BAKERY, tmp_path), View)


def test_the_worker_has_a_memory_limit(worker):
    assert "more memory" in worker.run(bytearray, 3 * 2**30).message
    assert worker.run(len, "next") == 4


def test_the_worker_has_a_time_limit():
    assert "longer than the limit" in Worker(seconds=0.1).run(time.sleep, 600).message


def test_the_downloads_give_the_same_analysis_on_the_command_line(centering, write):
    file = "rule2/transitions.lp"
    workspace = replace(BAKERY, settings={"transitions": "extended", "rule1": "off"}, assumptions={"b.1": None})
    workspace = workspace.with_rule(OWN_RULES, ROUGH_FIRST).with_rule(file, "% Rule 2 says nothing.")
    write(workspace.file_name, workspace.text)
    zipfile.ZipFile(io.BytesIO(workspace.rules_archive())).extractall()
    outcome = centering(*shlex.split(workspace.command)[1:], "--format", "json")
    assert (outcome.json["settings"]["transitions"], outcome.json["settings"]["rule1"]) == ("extended", "off")
    _, second, _, last = outcome.document["utterances"]
    assert (second["mentions"][0]["entity"], last["ambiguous"]) == (None, True)
