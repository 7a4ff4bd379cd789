# The public names. Each is imported on first use, so that a command starts quickly.

from .api.all_readings import query as query, readings as readings
from .api.analysis import analyze as analyze, export as export
from .api.comparing import compare as compare
from .api.explaining import explain as explain, why as why
from .api.inputs import parse as parse, read as read
from .api.wording import forms as forms
from .discourse import Discourse as Discourse
from .errors import (
    CenteringError as CenteringError,
    InputError as InputError,
    LimitError as LimitError,
    Notice as Notice,
)
from .formats.prose.draft import annotate as annotate
from .marking.checking import check as check
from .marking.marks import Mark as Mark, Marking as Marking, Miss as Miss
from .marking.sheets import Sheet as Sheet, sheet as sheet
from .production.findings import Advice as Advice, FormChoice as FormChoice, Forms as Forms
from .results import (
    Analysis as Analysis,
    Antecedent as Antecedent,
    Candidate as Candidate,
    Mention as Mention,
    Reason as Reason,
    Utterance as Utterance,
)
from .results.explanations import (
    Comparison as Comparison,
    ComparisonColumn as ComparisonColumn,
    ComparisonRow as ComparisonRow,
    Derivation as Derivation,
    DerivationStep as DerivationStep,
    Explanation as Explanation,
    Explanations as Explanations,
    Factor as Factor,
    Weighing as Weighing,
)
from .results.readings import (
    Branch as Branch,
    Excerpt as Excerpt,
    Fork as Fork,
    QueryAnswer as QueryAnswer,
    QueryResult as QueryResult,
    Reading as Reading,
    Readings as Readings,
)
from .solve.theories import Theory as Theory, load_theory as load_theory
from .studies.coherence.findings import (
    CoherenceEvaluation as CoherenceEvaluation,
    CoherenceScores as CoherenceScores,
    Grid as Grid,
    Ordering as Ordering,
)
from .studies.coherence.grid import grid as grid
from .studies.coherence.learned import CoherenceModel as CoherenceModel
from .studies.coherence.operations import (
    evaluate_coherence as evaluate_coherence,
    order as order,
    score_coherence as score_coherence,
    train_coherence as train_coherence,
)
from .studies.concordance import concordance as concordance
from .studies.evaluation import evaluate as evaluate
from .studies.fitting.findings import Contribution as Contribution, Fit as Fit, FormFit as FormFit
from .studies.fitting.forms import fit_forms as fit_forms
from .studies.fitting.operations import fit as fit
from .studies.forms import FormEvaluation as FormEvaluation, evaluate_forms as evaluate_forms
from .studies.statistics import stats as stats
from .studies.tallies import Concordance as Concordance, Evaluation as Evaluation, Statistics as Statistics
