from dataclasses import replace

import numpy as np
import pandas as pd
import pytest
import torch

from er_core.job import load_job
from er_core.local.people import write_demo_job
from er_core.matching import load_model, train_model
from er_core.matching.cascade import fitting
from er_core.matching.cascade.transformer.band import Band
from er_core.matching.ditto.graph import MAX_CANDIDATES, sets_of
from er_core.matching.ditto.serialization import Role, Serializer
from er_core.matching.lexicon import Lexicon
from er_core.matching.neural import trained
from er_core.matching.neural.encoder import Encoder, Network
from er_core.matching.neural.precision import Runner
from er_core.matching.neural.rotom import Policy
from er_core.matching.neural.sequences import Sequences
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


def random_sequences(count, seed=0):
    rng = np.random.default_rng(seed)
    starts = np.cumsum([0, *rng.integers(4, 30, count)])
    return Sequences(np.c_[rng.integers(6, 70, starts[-1]), np.zeros(starts[-1], int)], starts)


@pytest.mark.parametrize(
    ("kind", "family", "dedupe"),
    [
        ("cascade", "bert", False),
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


@pytest.mark.parametrize("family", ["bert", "distilbert", "roberta"])
def test_the_shortened_last_layer_gives_what_the_whole_model_does(tmp_path, family):
    import transformers

    encoder = Encoder.pretrained(tiny_backbone(tmp_path, family)).eval()
    rows, mask = random_sequences(5).batch(np.arange(5), torch.device("cpu"))
    whole = transformers.AutoModel.from_pretrained(tmp_path)(rows[..., 0], attention_mask=mask)
    assert torch.allclose(encoder(rows, mask), whole.last_hidden_state[:, 0], atol=1e-5)


@pytest.mark.parametrize("precision", ["float32", "int8"])
def test_batch_mates_do_not_move_a_logit(tmp_path, precision):
    with seeded(0):
        network = Network(Encoder.pretrained(tiny_backbone(tmp_path, hidden_size=128)))
    sequences, runner = random_sequences(40), Runner(network, precision)
    together = runner.logits(sequences)
    alone = [
        runner.logits(Sequences(sequences.rows, sequences.starts[n : n + 2])) for n in range(40)
    ]
    assert np.concatenate(alone) == pytest.approx(together, abs=1e-4)
    assert together == pytest.approx(Runner(network, "float32").logits(sequences), abs=0.02)


def test_int8_is_refused_even_for_a_lucky_change(backbone, monkeypatch):
    monkeypatch.setattr(trained, "fastest_precision", lambda *_, **__: "int8")
    labels, exact = np.arange(40) % 2, np.arange(40) % 2 * 8.0 - 4
    exact[1] = -4
    for quick, allowed in ((exact + 0.01, True), (labels * 8.0 - 4, False)):
        logits = {"float32": exact, "int8": quick}
        untried = trained.TrainedNetwork(Network(Encoder.pretrained(backbone)))
        assert untried.tried_in_int8(lambda run, z=logits: z[run.precision], labels).int8 is allowed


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
        assert ((Runner(network, "float32").logits(sequences) > 0) == labels)[~wrong].all()
        policy = Policy.for_training_set(network, training_set, 1e-3, rng)
        for _ in range(160):
            policy.weights(rng.choice(policy.trainable, 32))
        weights = policy.weights(np.arange(640)).numpy()
    assert (weights[~augmented] == 1).all()
    assert weights[wrong].mean() < 0.75 * weights[augmented & ~wrong].mean()


def serialized(backbone, values, **options):
    frame = pd.DataFrame({"a": values}, dtype="str")
    lexicon, encoder = Lexicon.fit(tables_of(frame)), Encoder.pretrained(backbone)
    options = {"max_length": 256, "summarize": False, "domain_knowledge": False} | options
    rows = Serializer(lexicon, **options).records(frame[:1].set_axis(["left"]), encoder).rows
    tokens = [encoder.tokenizer.id_to_token(token) for token in rows[:, 0]]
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
