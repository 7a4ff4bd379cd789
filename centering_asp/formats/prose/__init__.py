"""From plain English to a draft discourse, by way of spaCy's dependency trees."""

from importlib.util import find_spec

DEFAULT_MODEL = "en_core_web_sm"


def is_installed() -> bool:
    return find_spec("spacy") is not None
