"""Which theories ask for a pretrained encoder's evidence, and which encoder and weights their files name."""

from collections.abc import Iterable, Sequence
from pathlib import Path

from ..asp.rule_file import RuleFile
from ..asp.terms import unquote
from ..discourse import Discourse
from ..encoder import Encoder, load_encoder
from ..errors import InputError
from ..formats.languages import short_code
from .assembly import Assembly, Request
from .library import bundled_theories, parse_bundled
from .predicates import ENCODER_MODEL, ENCODER_SUGGESTS, ENCODER_WEIGHTS
from .rule_set import UserFiles
from .settings import plain_facts

# A theory need not include these. Its own facts take the place of theirs.
_MODELS, _WEIGHTS = "encoder/models.lp", "encoder/weights.lp"


def asks_for_evidence(files: Iterable[RuleFile]) -> bool:
    return any(ENCODER_SUGGESTS in rule.reads for file in files for rule in file.rules)


def theories_without_encoder() -> list[str]:
    """The bundled ones that run without the extra `meaning`."""
    names = (info.name for info in bundled_theories())
    return [name for name in names if not asks_for_evidence(Assembly(Request(name), UserFiles()).written)]


def encoder_for(assembly: Assembly, discourse: Discourse) -> str:
    """The name or the folder of the model for a text's language."""
    facts = (fact for file in _stating(assembly, _MODELS) for fact in plain_facts(file, ENCODER_MODEL))
    models = {short_code(unquote(language)): (unquote(name), rule.place) for rule, (language, name) in facts}
    if (language := short_code(discourse.language)) not in models:
        message = f"{assembly.name} has no encoder for the language '{discourse.language}'"
        hint = f"It has one for: {', '.join(models)}. Use --theory weighted, or add one as docs/meaning.md shows."
        raise InputError(message, discourse.place, hint)
    name, place = models[language]
    if name in {unquote(ours) for _, (_, ours) in plain_facts(parse_bundled(_MODELS), ENCODER_MODEL)}:
        return name
    if assembly.request.confined:  # or a stranger's rules could have anything downloaded
        raise InputError("these rules may use only a bundled encoder", place, "Run them with `centering analyze`.")
    folder = Path(place.file).parent / Path(name).expanduser()
    return str(folder) if folder.is_dir() else name


def weighted_encoder(assembly: Assembly, discourse: Discourse) -> tuple[Encoder, tuple[int, ...]]:
    """Weights go by a model's fingerprint, since under any other model they would give noise."""
    encoder = load_encoder(name := encoder_for(assembly, discourse))
    facts = (fact for file in _stating(assembly, _WEIGHTS) for fact in plain_facts(file, ENCODER_WEIGHTS))
    stated = {unquote(fingerprint): (numbers, rule.place) for rule, (fingerprint, numbers) in facts}
    if encoder.fingerprint not in stated:
        hint = "Learn them with `centering fit --theory meaning`, and add its file with --rules."
        raise InputError(f"no weights have been learned for the encoder '{name}'", hint=hint)
    numbers, place = stated[encoder.fingerprint]
    weights = numbers.strip("()").split(",")
    if len(weights) != encoder.features or not all(weight.removeprefix("-").isdecimal() for weight in weights):
        raise InputError(f"the encoder '{name}' needs {encoder.features} weights, each a whole number", place)
    return encoder, tuple(map(int, weights))


def _stating(assembly: Assembly, bundled: str) -> Sequence[RuleFile]:
    return [*assembly.apart(bundled), *assembly.files]
