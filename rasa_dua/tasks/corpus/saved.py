"""The folder that `rasa-dua corpus train` writes."""

from contextlib import ExitStack
from pathlib import Path

from rasa_dua.data.corpora import read_corpus
from rasa_dua.errors import DUAError
from rasa_dua.neural.model import NeuralModel
from rasa_dua.persistence import storage
from rasa_dua.persistence.files import replacing
from rasa_dua.tasks.corpus.full import FullRanker
from rasa_dua.tasks.corpus.plan import Plan
from rasa_dua.tasks.corpus.training import CHECKPOINTS, Ranker, train_ranker


def train_into(folder: Path, plan: Plan, train: Path, dev: Path) -> list[float] | None:
    """Each epoch's error on dev. Under torchrun, only the first process saves and has them."""
    corpora = read_corpus(train), read_corpus(dev)
    with ExitStack() as stack:
        is_first = True
        if plan.has_network:
            from rasa_dua.neural.devices import is_first_process, training_on  # imports torch

            stack.enter_context(training_on(plan.device))
            is_first = is_first_process()
        if not is_first:
            train_ranker(plan, *corpora, folder)
            return None
        # A folder that cannot be written fails now, and not hours later.
        with replacing(folder / storage.FILE) as partial:
            ranker, errors = train_ranker(plan, *corpora, folder)
            storage.write(ranker, partial)
    for checkpoint in folder.glob(CHECKPOINTS):
        checkpoint.unlink()
    return errors


def load_ranker(folder: Path) -> Ranker:
    if (folder / storage.FILE).is_file():
        return storage.read(folder / storage.FILE, folder)
    is_unfinished = any(folder.glob(CHECKPOINTS))
    remedy = "Run that command again to finish it" if is_unfinished else "Give its --out folder"
    raise DUAError(f"'{folder}' has no model from `rasa-dua corpus train`. {remedy}.")


def starting_point(folder: str | None) -> NeuralModel | None:
    """The network that the `start_from` option names."""
    if folder is None:
        return None
    ranker = load_ranker(Path(folder).expanduser())
    network = ranker.reranker.model if isinstance(ranker, FullRanker) else ranker
    if not isinstance(network, NeuralModel):
        raise DUAError(
            f"`start_from` is '{folder}', which has no network to start from. "
            "Train one with --model dua, full or dual-encoder."
        )
    return network
