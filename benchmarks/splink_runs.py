"""Splink's whole run on a benchmark, in a process of its own, for other scripts to compare.

    python benchmarks/splink_runs.py FOLDER OUT [--labels] [--setup NAME]

Comparisons and blocking rules are written for each benchmark, with term frequencies. Those for
historical-people are the best of six setups on its validation entities; `tutorial` is the one
nearest to Splink's tutorial. With --labels the m probabilities come from the training entities, and
otherwise from EM. OUT gets the entities at each of several thresholds, and the time that the run
took up to the first of them. The setup is the one named as FOLDER is, unless --setup names another.
"""

import argparse
import json
import time
from pathlib import Path

import duckdb
import psutil
import splink.comparison_level_library as cll
import splink.comparison_library as cl
from splink import DuckDBAPI, Linker, SettingsCreator, block_on

THRESHOLDS = (0.9, 0.1, 0.5, 0.7, 0.8, 0.95, 0.99, 0.999, 0.9999)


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


def decisive(column, *conditions):
    """A comparison whose failure rules a match out. Left to itself, EM takes twins for matches."""
    failing = cll.ElseLevel().configure(m_probability=1e-15, fix_m_probability=True)
    exact = cll.ExactMatchLevel(column, term_frequency_adjustments=True)
    levels = [cll.NullLevel(column), exact, *map(cll.CustomLevel, conditions), failing]
    return cl.CustomComparison(levels, column)


def people():
    """For generated_tables.py. Some clerks spell by ear, or swap the names."""
    near = "levenshtein(given_name_l, given_name_r) <= 1"
    by_ear = "levenshtein(given_sound_l, given_sound_r) = 0"
    swapped = "given_name_l = family_name_r OR given_name_r = family_name_l"
    comparisons = [
        decisive("given_name", near, by_ear, swapped),
        decisive("born", "levenshtein(born_l, born_r) <= 1"),
        frequent(cl.LevenshteinAtThresholds("family_name", [1])),
        frequent(cl.LevenshteinAtThresholds("street", [1])),
        frequent(cl.LevenshteinAtThresholds("postcode", [1])),
        frequent(cl.LevenshteinAtThresholds("town", [1])),
        frequent(cl.ExactMatch("region")),
    ]
    rules = [("given_name", "family_name"), ("street",), ("family_name", "born")]
    rules += [("given_sound", "born"), ("postcode", "born"), ("postcode", "town"), ("town", "born")]
    rules += [("postcode", "family_name"), ("postcode", "given_sound")]
    sure = [("given_name", "family_name", "born")]
    passes = [("given_name", "born"), ("family_name", "postcode")]
    return ["people.csv"], comparisons, rules, sure, passes


def firms():
    """For generated_tables.py."""
    comparisons = [
        frequent(cl.LevenshteinAtThresholds("company", [2])),
        frequent(cl.LevenshteinAtThresholds("street", [2])),
        frequent(cl.LevenshteinAtThresholds("zip", [1])),
        cl.LevenshteinAtThresholds("phone", [1]),
    ]
    rules = [("company",), ("phone",), ("website",), ("street", "zip"), ("street", "city")]
    rules += [("substr(company,1,6)", "zip")]
    passes = [("phone",), ("company", "city")]
    return ["customers.csv", "suppliers.csv"], comparisons, rules, [("phone",)], passes


HISTORICAL = "*, first_name || ' ' || surname AS both_names"
PEOPLE = """
    * REPLACE (
        coalesce(strftime(try_strptime(born, '%d.%m.%y'), '%y-%m-%d'), substr(born, 3)) AS born),
    translate(lower(given_name), 'csaeiouyh', 'kz') AS given_sound
"""
FIRMS = r"""
    * REPLACE (
        regexp_replace(lower(company), ' (inc\w*|l.?l.?c.?|ltd|limited|corp\w*)$', '') AS company,
        regexp_replace(street, ' \w+$', '') AS street,
        regexp_replace(phone, '\D', '', 'g') AS phone)
"""
SETUPS = {
    "historical-people": (historical_people, HISTORICAL),
    "tutorial": (historical_people_as_in_tutorial, HISTORICAL),
    "febrl4": (febrl4, "*"),
    "people": (people, PEOPLE),
    "firms": (firms, FIRMS),
}
"""Each with the SQL that cleans its columns."""


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("out", type=Path)
    parser.add_argument("--labels", action="store_true")
    parser.add_argument("--setup", choices=SETUPS)
    options = parser.parse_args()
    setup, columns = SETUPS[options.setup or options.folder.name]
    files, comparisons, rules, sure, passes = setup()

    def read(name):
        return duckdb.read_csv(str(options.folder / name), all_varchar=True)

    database, tables = DuckDBAPI(), []
    for name in files:
        rows = read(name).project(columns)
        if options.labels:
            rows = rows.join(read("train.csv").set_alias("labels"), "id", "left")
        tables.append(
            database.register(rows.to_arrow_table(), dataset_display_name=Path(name).stem)
        )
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
        entities = clusters.as_duckdbpyrelation().project("id, cluster_id AS entity_id")
        entities.to_csv(str(options.out / f"{threshold}.csv"))
        if threshold == THRESHOLDS[0]:
            wall = time.time() - psutil.Process().create_time()
            (options.out / "seconds.json").write_text(json.dumps([wall, time.process_time()]))


if __name__ == "__main__":
    main()
