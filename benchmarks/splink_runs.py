"""Splink's whole run on a people benchmark, in a process of its own, for entities.py to compare.

    python benchmarks/splink_runs.py FOLDER OUT [--labels] [--tutorial]

Comparisons and blocking rules are written for each benchmark, with term frequencies. Those for
historical-people are the best of six setups on its validation entities; --tutorial takes the one
nearest to Splink's tutorial. With --labels the m probabilities come from the training entities, and
otherwise from EM. OUT gets the entities at each of several thresholds, and the time that the run
took up to the first of them.
"""

import argparse
import json
import time
from pathlib import Path

import pandas as pd
import psutil
import splink.comparison_library as cl
from splink import DuckDBAPI, Linker, SettingsCreator, block_on

THRESHOLDS = (0.9, 0.1, 0.5, 0.7, 0.8, 0.95, 0.99, 0.999)


def frequent(comparison):
    return comparison.configure(term_frequency_adjustments=True)


def historical_people_as_in_tutorial():
    comparisons = [
        cl.ForenameSurnameComparison(
            "first_name", "surname", forename_surname_concat_col_name="both_names"
        ),
        cl.DateOfBirthComparison("dob", input_is_string=True),
        cl.PostcodeComparison("postcode"),
        frequent(cl.ExactMatch("birth_place")),
        frequent(cl.ExactMatch("occupation")),
    ]
    rules = [
        ("substr(first_name,1,3)", "substr(surname,1,4)"),
        ("surname", "dob"),
        ("first_name", "dob"),
        ("postcode", "first_name"),
        ("postcode", "surname"),
        ("dob", "birth_place"),
        ("substr(postcode,1,3)", "dob"),
        ("substr(postcode,1,3)", "first_name"),
        ("substr(postcode,1,3)", "surname"),
        ("substr(first_name,1,2)", "substr(surname,1,2)", "substr(dob,1,4)"),
    ]
    sure = [("first_name", "surname", "dob"), ("dob", "postcode")]
    return ["records.csv"], comparisons, rules, sure, [("first_name", "surname"), ("dob",)]


def historical_people():
    files, comparisons, rules, *training = historical_people_as_in_tutorial()
    comparisons[:3] = [
        cl.NameComparison("first_name"),
        cl.NameComparison("surname"),
        frequent(cl.DamerauLevenshteinAtThresholds("dob", [1, 2])),
        frequent(cl.DamerauLevenshteinAtThresholds("postcode", [1, 2])),
    ]
    rules += [("postcode",), ("full_name",), ("surname", "birth_place")]
    rules += [("first_name", "birth_place"), ("surname", "occupation")]
    return files, comparisons, rules, *training


def febrl4():
    comparisons = [
        cl.NameComparison("given_name"),
        cl.NameComparison("surname"),
        cl.DateOfBirthComparison("date_of_birth", input_is_string=True, datetime_format="%Y%m%d"),
        cl.DamerauLevenshteinAtThresholds("soc_sec_id", [1, 2]),
        frequent(cl.ExactMatch("street_number")),
        frequent(cl.DamerauLevenshteinAtThresholds("postcode", [1, 2])),
        frequent(cl.JaroWinklerAtThresholds("address_1", [0.9])),
        frequent(cl.JaroWinklerAtThresholds("suburb", [0.9])),
    ]
    rules = [("given_name", "surname"), ("date_of_birth",), ("soc_sec_id",), ("postcode",)]
    rules += [("state", "address_1"), ("street_number", "address_1")]
    sure = [("soc_sec_id",), ("given_name", "surname", "date_of_birth")]
    tables = ["tableA.csv", "tableB.csv"]
    return tables, comparisons, rules, sure, [("date_of_birth",), ("postcode",)]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("out", type=Path)
    parser.add_argument("--labels", action="store_true")
    parser.add_argument("--tutorial", action="store_true")
    options = parser.parse_args()
    setups = {"historical-people": historical_people, "febrl4": febrl4}
    setup = historical_people_as_in_tutorial if options.tutorial else setups[options.folder.name]
    files, comparisons, rules, sure, passes = setup()

    labels = pd.read_csv(options.folder / "train.csv", dtype=str)
    database, tables = DuckDBAPI(), []
    for name in files:
        frame = pd.read_csv(options.folder / name, dtype=str).merge(labels, how="left", on="id")
        if "first_name" in frame:
            frame["both_names"] = frame["first_name"] + " " + frame["surname"]
        tables.append(database.register(frame, dataset_display_name=Path(name).stem))
    settings = SettingsCreator(
        link_type="dedupe_only" if len(files) == 1 else "link_only",
        unique_id_column_name="id",
        comparisons=comparisons,
        blocking_rules_to_generate_predictions=[block_on(*rule) for rule in rules],
    )
    linker = Linker(tables, settings, log_level="ERROR")
    training = linker.training
    training.estimate_probability_two_random_records_match([block_on(*r) for r in sure], 0.6)
    training.estimate_u_using_random_sampling(max_pairs=5e6, seed=0)
    if options.labels:
        training.estimate_m_from_label_column("entity")
    for rule in () if options.labels else passes:
        training.estimate_parameters_using_expectation_maximisation(
            block_on(*rule), estimate_without_term_frequencies=True
        )
    scores = linker.inference.predict(threshold_match_probability=min(THRESHOLDS))
    for threshold in THRESHOLDS:
        clusters = linker.clustering.cluster_pairwise_predictions_at_threshold(scores, threshold)
        entities = clusters.as_pandas_dataframe().rename(columns={"cluster_id": "entity_id"})
        entities[["id", "entity_id"]].to_csv(options.out / f"{threshold}.csv", index=False)
        if threshold == THRESHOLDS[0]:
            wall = time.time() - psutil.Process().create_time()
            (options.out / "seconds.json").write_text(json.dumps([wall, time.process_time()]))


if __name__ == "__main__":
    main()
