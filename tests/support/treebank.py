"""Writes small CoNLL-U files from a shorthand.

A sentence is a line of words, each FORM/HEAD/DEPREL/ENTITY/FEATS/UPOS, of which the last three may be left out. ENTITY
may go on with more of MISC after a |, and DEPREL with DEPS after a |.
`∅` is an empty node, and `FORM*2` a token made of the next two words.
"""

HEADER = "# global.Entity = eid-etype-head-other"
_PRONOUN = "PronType=Prs|Person=3|Number=Sing|Gender="
_WORDS = [
    ("a an", "DET", "Definite=Ind|PronType=Art"),
    ("the die der dem das", "DET", "Definite=Def|PronType=Art"),
    ("she her sie", "PRON", f"{_PRONOUN}Fem"),
    ("he him er", "PRON", f"{_PRONOUN}Masc"),
    ("his", "PRON", f"{_PRONOUN}Masc|Poss=Yes"),
    ("it", "PRON", f"{_PRONOUN}Neut"),
    ("herself", "PRON", f"{_PRONOUN}Fem|Reflex=Yes"),
    ("they them", "PRON", "PronType=Prs|Person=3|Number=Plur"),
    ("i", "PRON", "PronType=Prs|Person=1|Number=Sing"),
    ("you", "PRON", "PronType=Prs|Person=2"),
    ("who", "PRON", "PronType=Rel"),
    ("this", "DET", "PronType=Dem|Number=Sing"),
    ("bowls", "NOUN", "Number=Plur"),
    ("built left met said sang sold cracked gave saw thanked came kam sah ging odešla", "VERB", "VerbForm=Fin"),
    ("is 'll", "AUX", "VerbForm=Fin"),
    ("sing leave", "VERB", "VerbForm=Inf"),
    ("to in with as of zu", "ADP", "_"),
    ("and or", "CCONJ", "_"),
    ("when that", "SCONJ", "_"),
    ('. , "', "PUNCT", "_"),
]
_KNOWN = {form: (upos, features) for forms, upos, features in _WORDS for form in forms.split()}


def sentence(shorthand):
    rows, number = [], 0
    for word in shorthand.split():
        if "*" in word:
            form, size = word.split("*")
            rows.append([f"{number + 1}-{number + int(size)}", form, *"_" * 8])
            continue
        # The slash of a discontinuous mention, [1/2], is written [1:2].
        form, head, relation, misc, features, upos = [*word.split("/"), "", "", ""][:6]
        misc = misc and "Entity=" * (misc[0] != "|") + misc.lstrip("|").replace(":2]", "/2]")
        usual = _KNOWN.get(form.lower(), ("PROPN" if form[0].isupper() else "NOUN", "Number=Sing"))
        if form == "∅":
            rows.append([f"{number}.1", "_", "_", "PRON", "_", features, "_", "_", f"{head}:{relation}", misc])
        else:
            number += 1
            relation, _, deps = relation.partition("|")
            rows.append([number, form, form, upos or usual[0], "_", features or usual[1], head, relation, deps, misc])
    return "".join("\t".join(str(cell) or "_" for cell in row) + "\n" for row in rows) + "\n"


def conllu(*lines, name="story", header=HEADER):
    """One document. A line that starts with # is a comment on the next sentence."""
    comments = [f"# newdoc id = {name}"] * bool(name) + [header] * bool(header)
    return "".join(f"{line}\n" if line.startswith("#") else sentence(line) for line in [*comments, *lines])


KILN = (
    "Mira/2/nsubj/(e1-person-1) built/0/root a/4/det/(e2-object-2 kiln/2/obj/e2)",
    "She/2/nsubj/(e1-person-1) sold/0/root it/2/obj/(e2-object-1)",
)
# Has ties, errors, clauses, a bridge, a group and a speaker.
POTTERY = (
    "# meta::genre = fiction",
    "Mira/2/nsubj/(e1-person-1) met/0/root Tess/2/obj/(e2-person-1)",
    "She/2/nsubj/(e2-person-1) built/0/root a/4/det/(e3-object-2 kiln/2/obj/e3) "
    "when/7/mark Otto/7/nsubj/(e4-person-1) came/2/advcl",
    "The/2/det/(e5-object-2|Bridge=e3<e5 door/3/nsubj/e5) cracked/0/root",
    "# newpar",
    "He/2/nsubj/(e4-person-1) said/0/root that/5/mark she/5/nsubj/(e1-person-1) saw/2/ccomp it/5/obj/(e3-object-1)",
    "They/2/nsubj/(e6-person-1)|SplitAnte=e1<e6,e2<e6 sold/0/root his/4/nmod:poss/(e7-object-2(e4-person-1) "
    "bowls/2/obj/e7)",
    "# speaker = Ida",
    "I/2/nsubj/(e8-person-1) thanked/0/root them/2/obj/(e6-person-1)",
)
