"""The theory `meaning`. Its rules are tried on made-up evidence, and its encoder on a tiny one with random weights."""

import random
import sys
from importlib.util import find_spec
from pathlib import Path
from unittest import mock

import pytest
from generators import random_discourse
from plain_clingo import atoms, best_model
from tools import missing

import centering_asp as ca
from centering_asp.cli.theories import theory_names
from centering_asp.encoder import Question, load_encoder
from centering_asp.prepare.evidence import mentions_of
from centering_asp.solve import task as tasks
from centering_asp.solve.context import Context
from centering_asp.solve.stepwise import stepwise_readings
from centering_asp.studies.fitting import encoder_weights

MEANING = ca.load_theory("meaning")
TEXT = """[Ann]{subj fem} phones [Bea]{obj fem} about [the oven]{obl neut}.
[She]{subj} laughs.
[She]{subj} hangs up.
"""
(SISTERS,) = ca.parse(TEXT)
WORDS = "ann bea phones about the oven she laughs hangs up is this ."


def suggesting(found):
    """Puts evidence in the encoder's place. The mentions are numbered through the text."""
    return mock.patch.object(tasks, "_ask_encoder", found if callable(found) else lambda *_: found)


def referents(discourse):
    return [entity for utterance in ca.analyze(discourse, MEANING).utterances for entity in utterance.referents]


def need_extra():
    if not (find_spec("torch") and find_spec("transformers")):
        missing("the extra is not installed: pip install '.[meaning]'")


@pytest.fixture(scope="module")
def tiny(tmp_path_factory):
    """A folder with the model, and beside it a rule file that names it."""
    need_extra()
    import torch
    from transformers import BertConfig, BertModel, BertTokenizer

    folder = tmp_path_factory.mktemp("encoder")
    vocabulary = ["[PAD]", "[UNK]", "[CLS]", "[SEP]", "[MASK]", *WORDS.split()]
    torch.manual_seed(0)
    sizes = {"hidden_size": 32, "intermediate_size": 8, "num_hidden_layers": 1, "num_attention_heads": 2}
    model = BertModel(BertConfig(vocab_size=len(vocabulary), **sizes))
    model.embeddings.position_embeddings.weight.data.zero_()
    model.save_pretrained(folder / "tiny")
    BertTokenizer(vocab={word: n for n, word in enumerate(vocabulary)}).save_pretrained(folder / "tiny")
    (folder / "tiny.lp").write_text('encoder_model(en, "tiny").')
    return folder / "tiny"


def test_the_evidence_decides_where_structure_leaves_a_choice():
    with suggesting({4: {1: 2, 2: 98}, 5: {4: 100}}):
        assert referents(SISTERS) == ["bea", "bea"]
    with suggesting({4: {1: 98, 2: 2}, 5: {4: 100}}):
        assert referents(SISTERS) == ["ann", "ann"]


def test_filters_overrule_the_evidence():
    with suggesting({4: {3: 90, 2: 10}, 5: {3: 90, 4: 10}}):
        assert referents(SISTERS) == ["bea", "bea"]


def test_an_entitys_mentions_pool_their_chances_and_explain_shows_them():
    with suggesting({4: {2: 100}, 5: {1: 40, 2: 30, 4: 30}}):
        (weighing,) = ca.explain(SISTERS, "3", MEANING).weighings
    of_meaning = {factor.text: factor.of_entity for factor in weighing.factors if factor.name.startswith("meaning")}
    assert (weighing.entity, weighing.rival) == ("bea", "ann")
    assert of_meaning == {"has 50 to 70% by meaning": True, "has 30 to 50% by meaning": False}


def test_a_key_is_remembered_only_while_it_is_needed():
    task = tasks.prepare(SISTERS, MEANING, {}, 10, {4: {1: 50, 2: 50}, 5: {2: 100}})
    context, held = Context(task), []
    for choice in next(stepwise_readings(task, context.shown)):
        context.take(choice)
        facts = map(str, context.memory.facts(0, ["ann", "bea"]))
        held.append([fact for fact in facts if "mentioned_as" in fact])
    ann, bea = "recalled(0,ann,mentioned_as(1))", "recalled(0,bea,mentioned_as(2))"
    assert held == [[ann, bea], [bea], []]


@pytest.mark.parametrize("unit", ["line", "clause"])
def test_plain_clingo_finds_the_same_reading(unit):
    def at_random(_rules, text):
        draw = random.Random(0)
        opened = [key for key, mention in mentions_of(text.sentences).items() if mention.open and key > 1]
        return {key: {draw.randrange(1, key): share for share in (5, 35, 60)} for key in opened}

    theory = ca.load_theory("meaning", settings={"unit": unit})
    with suggesting(at_random):
        for seed in range(3):
            (text,) = ca.parse(random_discourse(seed, utterances=5, most_open=2))
            assert best_model(ca.export(text, theory)) == atoms(ca.analyze(text, theory).utterances)


def test_without_the_extra_only_a_theory_that_reads_the_evidence_is_refused(centering, write):
    write("sisters.ctr", TEXT)
    write("own.lp", "priority(doubt, 350). cost(U, doubt, 1, M) :- mention(U, M), not encoder_suggests(M, _, _).")
    load_encoder.cache_clear()
    with mock.patch.dict(sys.modules, torch=None):
        assert centering("analyze", "sisters.ctr", "--theory", "weighted").status == 0
        for asking in (["--theory", "meaning"], ["--rules", "own.lp"]):
            status, _, err = centering("analyze", "sisters.ctr", *asking)
            assert status == 2
            assert "pip install '.[meaning]'" in err
    assert "weighted" in theory_names(["all"])
    assert "meaning" not in theory_names(["all"])


def test_a_language_without_an_encoder_is_refused(centering):
    status, _, err = centering("analyze", "examples/german.ctr", "--theory", "meaning")
    assert status == 2
    assert "no encoder for the language 'de'" in err


def test_confined_rules_cannot_name_a_model(write):
    write("own/theory.lp", '#include "meaning.lp". encoder_model(en, "elsewhere").')
    with pytest.raises(ca.InputError, match="only a bundled encoder"):
        ca.analyze(SISTERS, ca.load_theory("own/theory.lp", confined=True))


def test_a_folder_without_a_model_is_reported(tiny, write):
    write("damaged/config.json", "{")
    with pytest.raises(ca.InputError, match="cannot load the encoder 'damaged'"):
        load_encoder("damaged")


def test_each_window_gives_a_word_the_features_of_its_own_place(tiny):
    text = "ann bea " * 600
    places = range(8, len(text), 8 * 37)
    questions = [Question([(at, at + 3)], [[(at - 8, at - 5)], [(at - 4, at - 1)], [(0, 3)]]) for at in places]
    found = list(load_encoder(str(tiny)).compare(text, questions))
    assert {rows.shape for rows in found} == {(3, 6)}
    # The fifth feature is the cosine before any layer, which is 1 for the same word.
    assert [(rows[0, 4] > 0.999, rows[1, 4] > 0.999) for rows in found] == [(True, False)] * len(places)
    assert [rows[2, 4] > 0.999 for rows in found] == [at // 4 < 480 for at in places]


def test_a_model_needs_weights_of_its_own(tiny, write):
    rules, fingerprint = tiny.with_suffix(".lp"), load_encoder(str(tiny)).fingerprint
    with pytest.raises(ca.InputError, match="no weights have been learned"):
        ca.analyze(SISTERS, ca.load_theory("meaning", rules=rules))
    short = write("short.lp", f'encoder_weights("{fingerprint}", (1, 2)).')
    with pytest.raises(ca.InputError, match="needs 6 weights"):
        ca.analyze(SISTERS, ca.load_theory("meaning", rules=[rules, short]))


def scenes(name, meant="bea"):
    """Only their words tell the two apart, since each is the subject by turns."""
    lines = [f"@document {name}", f"This is {name}."]
    for n in range(6):
        first, second = ("Ann", "Bea") if n % 2 else ("Bea", "Ann")
        lines.append(f"[{first}]{{subj fem ={first}}} phones [{second}]{{obj fem ={second}}}.".lower())
        lines.append(f"[She]{{subj ?{meant}}} laughs.")
    return "\n".join(lines) + "\n"


def test_fit_learns_the_encoders_weights_and_they_take_effect(tiny, centering, write):
    write("scenes.ctr", "".join(map(scenes, ("one", "two", "three"))))
    theory = ["--theory", "meaning", "--rules", tiny.with_suffix(".lp")]
    fitted = centering("fit", "scenes.ctr", *theory, "--sample", 2, "--jobs", 1, "-o", "learned.lp", "--format", "json")
    assert (fitted.json["documents"], fitted.json["pronouns"]) == (2, 12)
    assert fitted.json["accuracy"] == 1
    assert "from 3 documents" in Path("learned.lp").read_text(encoding="utf-8")
    write("new.ctr", "[Ann]{subj fem} phones [Bea]{obj fem}.\n[She]{subj} laughs.\n")
    status, out, err = centering("explain", "new.ctr", "2", *theory, "--rules", "learned.lp")
    assert (status, err) == (0, "")
    assert "She[bea]" in out


def test_a_documents_evidence_comes_from_the_other_documents(tiny):
    theory = ca.load_theory("meaning", rules=tiny.with_suffix(".lp"))
    documents = ca.parse(scenes("one", "ann") + scenes("two", "bea"))
    _, evidence = encoder_weights.learn_encoder([encoder_weights.survey(theory, one) for one in documents], 0)
    # The first pronoun follows Bea and then Ann.
    assert [max(found[3], key=found[3].get) for found in evidence.values()] == [1, 2]


def test_the_real_encoder_knows_what_fits_a_sentence():
    need_extra()
    text = "[The bakery]{subj neut} bought [an oven]{obj neut}.\n"
    endings = "[It]{subj} heats up in ten minutes.", "[It]{subj} employs ten people."
    try:
        found = [referents(*ca.parse(text + ending)) for ending in endings]
    except ca.InputError as error:
        if "cannot load the encoder" not in error.message:
            raise
        missing(error.message)
    assert found == [["oven"], ["bakery"]]
