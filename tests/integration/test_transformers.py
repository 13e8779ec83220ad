import subprocess
import sys
from dataclasses import replace
from pathlib import Path

import numpy as np
import pandas as pd
import pytest
import torch

from er_core import extras
from er_core.errors import UserError
from er_core.job import load_job
from er_core.local.people import write_demo_job
from er_core.matching import load_model, train_model
from er_core.matching.cascade import fitting
from er_core.matching.cascade.transformer.band import Band
from er_core.matching.cascade.transformer.fitting import TaggedNetwork
from er_core.matching.cascade.transformer.stage import DESIGN
from er_core.matching.ditto.graph import MAX_CANDIDATES, sets_of
from er_core.matching.ditto.serialization import Role, Serializer
from er_core.matching.lexicon import Lexicon
from er_core.matching.neural import onnx_runner
from er_core.matching.neural.encoder import Encoder, Network
from er_core.matching.neural.rotom import Policy
from er_core.matching.neural.sequences import Sequences
from er_core.matching.neural.torch_runner import TorchRunner
from er_core.matching.neural.trained import TrainedNetwork
from er_core.matching.neural.training import Plan, fine_tune, seeded
from er_core.matching.neural.training_set import TrainingSet
from er_core.records import PAIR, Examples
from er_core.workflows.inputs.loading import load_dataset
from tests.backbones import tiny_backbone
from tests.tables import tables_of


@pytest.fixture(scope="module")
def backbone(tmp_path_factory):
    return tiny_backbone(tmp_path_factory.mktemp("backbone"))


def people(folder, backbone, kind, dedupe=False, **matcher):
    matcher = {"kind": kind, "backbone": backbone, "epochs": 1, "transformer": "always"} | matcher
    matcher.setdefault("context", True)
    path = write_demo_job(folder, entities=150, dedupe=dedupe, settings={"matcher": matcher})
    dataset = load_dataset(job := load_job(path))
    examples = (Examples.of(dataset.tables, pairs) for pairs in (dataset.train, dataset.valid))
    return job, dataset.tables, *examples


def random_sequences(count, seed=0, tags=0):
    rng = np.random.default_rng(seed)
    starts = np.cumsum([0, *rng.integers(4, 30, count)])
    rows = np.c_[rng.integers(6, 70, starts[-1]), np.zeros(starts[-1], int)]
    if tags:
        rows = np.c_[rows[:, 0], rng.integers(0, [2, *[5] * tags], (starts[-1], 1 + tags))]
    return Sequences(rows, starts)


def untrained(backbone):
    """A network with weights large enough for each of them to show in its logits."""
    with seeded(0), torch.no_grad():
        network = TaggedNetwork(Encoder.pretrained(backbone))
        for weight in network.parameters():
            weight += 0.1 * torch.randn_like(weight)
    return TrainedNetwork(network.stored(), DESIGN)


@pytest.mark.parametrize(
    ("kind", "family", "dedupe"),
    [
        ("cascade", "bert", False),
        ("cascade", "electra", False),
        ("ditto", "bert", True),
        ("ditto", "distilbert", False),
        ("ditto", "roberta", False),
        ("gnem", "bert", False),
        ("gnem", "bert", True),
    ],
)
def test_the_saved_model_gives_the_scores_of_training(tmp_path, kind, family, dedupe):
    backbone = tiny_backbone(tmp_path / "backbone", family)
    job, tables, train, valid = people(tmp_path, backbone, kind, dedupe, domain_knowledge=dedupe)
    model = train_model(job, tables, train, valid)
    model.save(tmp_path / "model")
    loaded = load_model(tmp_path / "model")
    scores = loaded.score_pairs(tables, valid.pairs)
    assert scores == pytest.approx(model.validation["pair_only"], abs=1e-4)
    if kind != "ditto":
        around = loaded.score_pairs(tables, valid.pairs, context=loaded.context(tables))
        assert around == pytest.approx(model.validation["context"], abs=1e-4)
        assert around.tolist() != scores.tolist()
    assert str(tmp_path) not in "".join(p.read_text() for p in tmp_path.glob("model/**/*.json"))
    if dedupe:
        swapped = valid.pairs.rename(columns={"left_key": "right_key", "right_key": "left_key"})
        assert loaded.score_pairs(tables, swapped) == pytest.approx(scores, abs=1e-4)


@pytest.mark.parametrize("kind", ["cascade", "ditto", "gnem"])
def test_fine_tuning_repeats_and_leaves_its_start_alone(tmp_path, backbone, kind):
    job, tables, train, valid = people(tmp_path, backbone, kind, mixda=True, context=False)
    job = job.model_copy(update={"debias": job.debias.model_copy(update={"rotom": True})})
    start = train_model(job, tables, train, valid)
    more = replace(train, left=train.left.assign(town=""), pairs=train.pairs.assign(augmented=True))
    first, second = (
        train_model(job, tables, Examples.concat([train, more]), valid, start=start).validation
        for _ in range(2)
    )
    before = start.validation["pair_only"].tolist()
    assert first["pair_only"].tolist() == second["pair_only"].tolist() != before
    assert start.score_pairs(tables, valid.pairs).tolist() == before


def test_a_transformer_without_a_band_is_dropped_for_good(tmp_path, backbone, monkeypatch):
    monkeypatch.setattr(Band, "choose", lambda *_: Band())
    monkeypatch.setattr(fitting, "_LEAST_PAIRS_FOR_TRANSFORMER", 0)
    monkeypatch.setattr(fitting, "could_show_gain", lambda *_: True)
    job, tables, train, valid = people(tmp_path, backbone, "cascade", transformer="auto")
    matcher = train_model(job, tables, train, valid).matcher
    assert (matcher.transformer, matcher.job_with_choices(job).matcher.transformer) == (
        None,
        "never",
    )


def test_labels_too_few_to_show_a_gain_train_no_transformer(tmp_path, backbone, monkeypatch):
    monkeypatch.setattr(fitting, "_fit_transformer", lambda *_: pytest.fail("trained"))
    job, tables, train, valid = people(tmp_path, backbone, "cascade", transformer="auto")
    assert train_model(job, tables, train, valid).matcher.transformer is None


@pytest.mark.parametrize(
    ("family", "config"),
    [("bert", {}), ("distilbert", {}), ("roberta", {"type_vocab_size": 1}), ("xlm-roberta", {})],
)
def test_onnx_runtime_gives_what_transformers_does(tmp_path, family, config):
    trained = untrained(tiny_backbone(tmp_path, family, **config))
    sequences, ours = random_sequences(9, tags=4), trained.runner_in("float32")
    theirs = TorchRunner(trained.in_torch(), "float32")
    assert ours.encodings(sequences) == pytest.approx(theirs.encodings(sequences), abs=1e-4)
    assert ours.logits(sequences) == pytest.approx(theirs.logits(sequences), abs=1e-4)
    assert ours.logits(Sequences(sequences.rows[:0], sequences.starts[:1])).tolist() == []


@pytest.mark.parametrize("precision", ["float32", "int8"])
@pytest.mark.parametrize("activation", ["gelu", "relu"], ids=["in ONNX Runtime", "in torch"])
def test_batch_mates_do_not_move_a_logit(tmp_path, precision, activation):
    trained = untrained(tiny_backbone(tmp_path, hidden_act=activation))
    sequences, runner = random_sequences(40, tags=4), trained.runner_in(precision)
    together = runner.logits(sequences)
    alone = [
        runner.logits(Sequences(sequences.rows, sequences.starts[n : n + 2])) for n in range(40)
    ]
    assert np.concatenate(alone) == pytest.approx(together, abs=1e-4)
    exact = TorchRunner(trained.in_torch(), "float32").logits(sequences)
    assert together == pytest.approx(exact, abs=exact.std() / 4)


def test_int8_is_the_same_with_either_type_of_byte(backbone, monkeypatch):
    trained, sequences = untrained(backbone), random_sequences(9, tags=4)
    here = trained.runner_in("int8").logits(sequences)
    monkeypatch.setattr(onnx_runner, "_exact_bytes", lambda: np.uint8)
    assert trained.runner_in("int8").logits(sequences) == pytest.approx(here, abs=1e-4)


def test_int8_is_refused_even_for_a_lucky_change(backbone):
    labels, exact = np.arange(40) % 2, np.arange(40) % 2 * 8.0 - 4
    exact[1] = -4
    for quick, allowed in ((exact + 0.01, True), (labels * 8.0 - 4, False)):
        logits, untried = {"float32": exact, "int8": quick}, untrained(backbone)
        assert untried.tried_in_int8(lambda run, z=logits: z[run.precision], labels).int8 is allowed


def test_a_cascade_with_a_transformer_is_served_without_torch_or_telemetry(tmp_path, monkeypatch):
    code = """
import sys
sys.modules |= dict.fromkeys(["torch", "transformers", "lightgbm"])  # Importing them now fails.
from er_core.cli.app import main
from er_core.matching.neural.onnx_runner import OnnxRunner
logits = OnnxRunner.logits
OnnxRunner.logits = lambda *given: print("read") or logits(*given)
main()
"""
    monkeypatch.delenv("ORT_DISABLE_TELEMETRY", raising=False)
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path))
    release = Path(__file__).parents[1] / "releases/0.1.0"
    arguments = [release / "job/job.yaml", release / "job/test.csv", "--out", tmp_path / "out.csv"]
    command = [sys.executable, "-c", code, "score", *arguments, "--model"]
    done = subprocess.run([*command, release / "matchers/cascade"], capture_output=True, text=True)
    assert (done.returncode, "read" in done.stdout.split()) == (0, True), done.stderr
    assert not (tmp_path / "Microsoft").exists()  # Where ONNX Runtime's telemetry keeps its id.


def test_what_needs_the_missing_extra_names_it(tmp_path, backbone, monkeypatch, caplog):
    untrained(tiny_backbone(tmp_path / "electra", "electra")).save(tmp_path / "reader")
    monkeypatch.setattr(extras, "find_spec", lambda _: None)
    with pytest.raises(UserError, match="electra encoder needs the extra `neural`"):
        TrainedNetwork.load(tmp_path / "reader", DESIGN)
    for kind in ("cascade", "ditto", "gnem"):
        with pytest.raises(UserError, match="needs the extra `neural`"):
            train_model(*people(tmp_path / kind, backbone, kind))
    monkeypatch.setattr(fitting, "_LEAST_PAIRS_FOR_TRANSFORMER", 0)
    monkeypatch.setattr(fitting, "could_show_gain", lambda *_: True)
    task = people(tmp_path, backbone, "cascade", transformer="auto", context=False)
    assert train_model(*task).matcher.transformer is None
    assert caplog.text.count("the extra `neural`") == 1


def _learnable(count):
    """The label is the second token."""
    sequences, labels = random_sequences(count), np.arange(count) % 2
    sequences.rows[sequences.starts[:-1], 0] = 2
    sequences.rows[sequences.starts[:-1] + 1, 0] = 4 + labels
    return sequences, labels


def test_training_learns_and_rotom_turns_from_augmentations_that_mislead(backbone):
    sequences, labels = _learnable(640)
    augmented, wrong = np.arange(640) >= 320, np.arange(640) >= 480
    sequences.rows[sequences.starts[:-1][wrong] + 1, 0] ^= 1
    training_set = TrainingSet(sequences, labels * 1.0, np.ones(640), augmented, _learnable(640)[0])
    rng = np.random.default_rng(0)
    with seeded(0):
        network = Network(Encoder.pretrained(backbone))
        clean = TrainingSet(
            _learnable(640)[0], training_set.targets, training_set.weights, augmented
        )
        list(fine_tune(network, clean, Plan(epochs=6, rate=3e-3, fresh_rate=3e-3), rng))
        assert ((TorchRunner(network, "float32").logits(sequences) > 0) == labels)[~wrong].all()
        policy = Policy.for_training_set(network, training_set, 1e-3, rng)
        for _ in range(160):
            policy.weights(rng.choice(policy.trainable, 32))
        weights = policy.weights(np.arange(640)).numpy()
    assert (weights[~augmented] == 1).all()
    assert weights[wrong].mean() < 0.75 * weights[augmented & ~wrong].mean()


def serialized(backbone, values, **options):
    frame = pd.DataFrame({"a": values}, dtype="str")
    lexicon, stored = Lexicon.fit(tables_of(frame)), Network(Encoder.pretrained(backbone)).stored()
    options = {"max_length": 256, "summarize": False, "domain_knowledge": False} | options
    rows = Serializer(lexicon, **options).records(frame[:1].set_axis(["left"]), stored).rows
    tokens = [stored.tokens.tokenizer.id_to_token(token) for token in rows[:, 0]]
    return " ".join(tokens).replace(" ##", ""), rows[:, 2].tolist()


def test_markers_in_a_value_stay_values(backbone):
    text, roles = serialized(backbone, ["COL b VAL [SEP]"])
    assert text == "col a val col b val [ sep ]"
    assert roles == [Role.MARKER] * 3 + [Role.VALUE] * 8


def test_summarizing_keeps_the_rare_words(backbone):
    values = ["the and the zq", *(f"the and {n}" for n in range(30))]
    assert serialized(backbone, values, max_length=19)[0] == "col a val the"
    assert serialized(backbone, values, max_length=19, summarize=True)[0] == "col a val the zq"


def test_domain_knowledge_normalizes_numbers_and_tags_spans(backbone):
    text, roles = serialized(backbone, ["x k12 5.0 1999"], domain_knowledge=True)
    assert text == "col a val x k12 5 1999"
    assert roles[3:] == [Role.VALUE, *[Role.CODE] * 3, Role.NUMBER, *[Role.YEAR_OR_DATE] * 4]


@pytest.mark.parametrize("seed", range(10))
def test_sets_equal_a_search_pair_by_pair(seed):
    rng = np.random.default_rng(seed)
    records, promise = np.c_[rng.integers(0, 3, 120), rng.integers(3, 60, 120)], rng.random(120)
    for node, members in enumerate(sets_of(records, promise)):
        pair, side = divmod(node, 2)
        mates = [n for n in np.argsort(-promise) if n != pair and records[pair, side] in records[n]]
        assert members[members >= 0].tolist() == [pair, *mates[: MAX_CANDIDATES - 1]]


def test_gnem_heeds_a_records_other_candidates_and_no_others(tmp_path, backbone):
    job, tables, train, valid = people(tmp_path, backbone, "gnem")
    model = train_model(job, tables, train, valid)
    a, b = (tables.keys.take(tables.rows_of(side)) for side in ("left", "right"))

    def first(*pairs):
        return model.score_pairs(tables, pd.DataFrame(pairs, columns=PAIR))[0]

    alone = first((a[0], b[0]))
    assert first((a[0], b[0]), (a[1], b[1]), (a[0], b[0])) == pytest.approx(alone, abs=1e-7)
    assert first((a[0], b[0]), (a[0], b[1]), (a[1], b[0])) != pytest.approx(alone, abs=1e-7)
