"""What goes wrong while solving is laid at the line of the user's rule."""

import pytest

BAKERY = "examples/bakery.ctr"
OPEN = "mention(U, M), open(M), refers(M, _)"


@pytest.mark.parametrize("search", ["incremental", "global"])
@pytest.mark.parametrize(
    ("rules", "words"),
    [
        ("odd(U) :- cp(U, _), not odd(U).", "this rule leaves no reading at utterance (a)"),
        ("-cp(U, nora) :- utterance(U).", "this rule leaves no reading at utterance (a)"),
        ("3 { pick(U, E) : cf(U, E, _) } :- utterance(U).", "this rule leaves no reading at utterance (a)"),
        ("predicative(M) :- evoking(U, M).", "this rule leaves no reading at utterance (a)"),
        (f"cost(U, p, 1500000000, (M, a; M, b)) :- {OPEN}.", "32 bits"),
        ("cost(U, p, 1500000000, E) :- cf(U, E, _).", "32 bits"),
        ("cost(U, p, N * 2000000000, x) :- cf(U, _, N), N > 1.", "computes 4,000,000,000"),
        ("cost(U, p, E, x) :- cb(U, E).", "the weight nora, which is not a whole number"),
        ("cost(U, p, -E, x) :- cb(U, E).", "not a whole number"),
        ("cost(U, p, (1, 2), x) :- cb(U, _).", "not a whole number"),
        (f"cost(U, p, W, M) :- {OPEN}, refers(M, bakery), word(M, W).", "not a whole number"),
        ("priority(q, 100 * N) :- priority(p, N).", "the priority 45000 is out of range"),
    ],
)
def test_the_users_rule_is_named(centering, write, rules, words, search):
    file = write("my.lp", f"priority(p, 450).\n{rules}\nviolation(U, calm) :- transition(U, no_cb).")
    status, out, err = centering("analyze", BAKERY, "--rules", file, "--search", search)
    error = err[err.index("error: ") - 20 :] if "warning" in err else err
    assert (status, out) == (2, "")
    assert "my.lp:2:1: error: " in error
    assert words in error


def test_large_weights_that_fit_are_left_alone(centering, write):
    rules = write("my.lp", "priority(p, 450). cost(U, p, 2000000000, x) :- cb(U, ines).")
    assert centering("analyze", BAKERY, "--rules", rules).status == 0


def test_the_least_of_nothing_is_no_bad_weight(centering, write):
    rules = write("my.lp", "priority(p, 50). cost(U, p, W, x) :- utterance(U), W = #min { R : cf(U, _, R) }.")
    assert centering("analyze", BAKERY, "--rules", rules)[::2] == (0, "")


def test_a_rule_that_never_ends(spawn, write):
    write("my.lp", "steps(U, 0) :- utterance(U).\nsteps(U, N + 1) :- steps(U, N).\nlate(U) :- cb(U, E), cp(U, F).")
    process = spawn("analyze", BAKERY, "--rules", "my.lp", "--time-limit", "0.3")
    _, err = process.communicate(timeout=60)
    assert process.returncode == 3
    assert err.startswith("my.lp:2:1: error: grounding this rule for utterance (a)")


@pytest.mark.parametrize(
    ("name", "status", "words"),
    [
        ("reported", 2, "mine/transitions/reported.lp: error: nothing derives reported/2"),
        ("refers", 2, "mine/core/candidates.lp: error: nothing derives refers/2"),
        ("shared", 0, "mine/core/backward-center.lp: warning: nothing derives shared/3"),
        ("ordinal", 0, "mine/core/input.lp: warning: the discourse comes as ordinal/1"),
    ],
)
def test_renaming_what_the_program_needs(centering, folder, name, status, words):
    centering("rules", "copy", "mine")
    for path in (folder / "mine").rglob("*.lp"):
        text = path.read_text(encoding="utf-8")
        path.write_text(text.replace(f"{name}(", "other(").replace(f"{name}/", "other/"), encoding="utf-8")
    outcome = centering("analyze", BAKERY, "--theory", "mine/bfp.lp")
    assert outcome.status == status
    assert words in outcome.err
