"""A frozen pretrained text encoder, and what it sees between two places of a text. Needs the extra `meaning`.

    encoder = load_encoder("distilbert/distilroberta-base")
    she, ann, oven = [(21, 24)], [(0, 3)], [(15, 19)]
    (rows,) = encoder.compare("Ann bought the oven. She bakes.", [Question(she, [ann, oven])])

It knows nothing of centering, and decides nothing: its numbers mean something only under learned weights.
"""

import hashlib
from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from functools import lru_cache
from itertools import groupby
from typing import TYPE_CHECKING, Any, NamedTuple, TypeAlias

from .errors import InputError, missing_extra

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

# Where some words stand in a text, as the start and end of each stretch of characters.
Words: TypeAlias = Sequence[tuple[int, int]]
Rows: TypeAlias = "NDArray[np.float32]"

# In tokens. A window answers for those of one stride, and has more on both sides of them.
_BEFORE, _STRIDE, _AFTER = 200, 280, 30
_WINDOW = _BEFORE + _STRIDE + _AFTER
# Below this, an attention weight is noise, which its logarithm would magnify.
_FAINTEST = 1e-6


class Question(NamedTuple):
    """An anaphor, of which the first token counts, and the words of each candidate for its antecedent."""

    anaphor: Words
    candidates: Sequence[Words]


class Encoder:
    """`fingerprint` tells one model from another, wherever it was loaded from. `features` is the length of a row."""

    def __init__(self, tokenizer: Any, model: Any) -> None:
        self._tokenizer, self._model = tokenizer, model
        layers = model.config.num_hidden_layers
        self.features: int = 2 * layers * model.config.num_attention_heads + layers + 1
        # A pooler is not used, and gets random values if the checkpoint has none.
        vectors = (values for name, values in model.named_parameters() if values.ndim == 1 and "pooler" not in name)
        self.fingerprint = hashlib.sha256(b"".join(v.detach().numpy().tobytes() for v in vectors)).hexdigest()[:12]

    def compare(self, text: str, questions: Iterable[Question]) -> Iterator[Rows]:
        """For each question, a row for each candidate. Ask in the order of the text, so that each window is read once.

        A row has the logarithm of each attention head's weight from the anaphor to the candidate, then of each
        weight back, then the cosine of the two in each layer. Each is the greatest over the candidate's tokens.
        A candidate outside the anaphor's window, which holds at least 200 tokens before it, has a row of NaN.
        """
        import numpy as np

        encoded = self._tokenizer(text, add_special_tokens=False, return_offsets_mapping=True, verbose=False)
        ids, offsets = encoded["input_ids"], encoded["offset_mapping"]
        starts, ends = [start for start, _ in offsets], [end for _, end in offsets]

        def tokens(words: Words) -> Iterator[int]:
            """A zero has no characters, so the next token stands in for it."""
            for start, end in words:
                first = min(bisect_right(ends, start), len(ids) - 1)
                yield from range(first, max(bisect_left(starts, end), first + 1))

        def window(question: Question) -> int:
            return max(0, next(tokens(question.anaphor)) - _BEFORE) // _STRIDE * _STRIDE

        for start, group in groupby(questions, window):
            asked, read = list(group), ids[start : start + _WINDOW]
            tables = self._read(read, [next(tokens(question.anaphor)) - start for question in asked])
            for question, table in zip(asked, tables, strict=True):
                rows = np.full((len(question.candidates), self.features), np.nan, np.float32)
                for row, words in zip(rows, question.candidates, strict=True):
                    if inside := [token - start for token in tokens(words) if 0 <= token - start < len(read)]:
                        row[:] = table[inside].max(axis=0)
                yield rows

    def _read(self, ids: Sequence[int], anaphors: Sequence[int]) -> Rows:
        """The features of each anaphor with each token of one window."""
        import torch

        at = [anaphor + 1 for anaphor in anaphors]
        with torch.inference_mode(), _one_thread():
            framed = torch.tensor([[self._tokenizer.cls_token_id, *ids, self._tokenizer.sep_token_id]])
            output = self._model(framed, output_attentions=True, output_hidden_states=True)
            forth = [heads[0, :, at] for heads in output.attentions]
            back = [heads[0, :, :, at].transpose(1, 2) for heads in output.attentions]
            states = torch.nn.functional.normalize(torch.cat(output.hidden_states), dim=-1)
            cosines = states[:, at] @ states.transpose(1, 2)
            features = torch.cat([torch.cat([*forth, *back]).clamp(min=_FAINTEST).log(), cosines])
            tables: Rows = features.permute(1, 2, 0)[:, 1:-1].contiguous().numpy()
            return tables


@lru_cache(maxsize=1)
def load_encoder(name: str) -> Encoder:
    """A model of BERT's kind, from a folder or by its name on the Hugging Face hub, which is asked only once."""
    try:
        import torch
        from transformers import AutoModel, AutoTokenizer
    except ImportError:
        raise missing_extra("a pretrained encoder", "meaning") from None

    def load(offline: bool) -> tuple[Any, Any]:
        # Neither a model's own code nor a pickle is ever run.
        options = {"local_files_only": offline, "trust_remote_code": False}
        model = AutoModel.from_pretrained(
            name, use_safetensors=True, attn_implementation="eager", dtype=torch.float32, **options
        )
        return AutoTokenizer.from_pretrained(name, **options), model

    try:
        with _quiet():
            try:
                tokenizer, model = load(offline=True)
            except OSError:
                tokenizer, model = load(offline=False)
    except Exception as error:  # each library beneath has errors of its own, for the network and for damaged files
        hint = (
            "It is downloaded from huggingface.co when it is first used. For a machine without access, run\n"
            "`hf download NAME --local-dir FOLDER` on another, and name that folder as docs/meaning.md shows."
        )
        cause = str(error).strip().partition("\n")[0]
        raise InputError(f"cannot load the encoder '{name}': {cause}", hint=hint) from None
    if tokenizer.cls_token_id is None or getattr(model.config, "max_position_embeddings", 0) < _WINDOW + 2:
        raise InputError(f"'{name}' is no encoder of BERT's kind that reads {_WINDOW + 2} tokens at once")
    return Encoder(tokenizer, model)


@contextmanager
def _one_thread() -> Iterator[None]:
    """--jobs shares out the cores, and the sums then come out the same however many there are."""
    import torch

    before = torch.get_num_threads()
    torch.set_num_threads(1)
    try:
        yield
    finally:
        torch.set_num_threads(before)


@contextmanager
def _quiet() -> Iterator[None]:
    """Or each load would draw a progress bar, and list the parts of the checkpoint that are not needed."""
    from transformers.utils import logging

    verbosity, bars = logging.get_verbosity(), logging.is_progress_bar_enabled()
    logging.set_verbosity_error()
    logging.disable_progress_bar()
    try:
        yield
    finally:
        logging.set_verbosity(verbosity)
        if bars:
            logging.enable_progress_bar()
