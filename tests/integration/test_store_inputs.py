"""What training reads from the store: streamed changes and people's answers."""

import pytest

from er_core.errors import UserError
from er_core.workflows.inputs.current import current_dataset
from tests.streams import delete, edited, make_job, record, rows, serve, write_batch


@pytest.mark.usefixtures("hash_models")
def test_training_keeps_the_serving_models_fields_until_the_job_names_others(engine, tmp_path):
    table = tmp_path / "people.csv"
    job = make_job(dedupe=True, left=table)

    def fields(text, **keys):
        table.write_text(text)
        return current_dataset(engine, edited(job, **keys)).tables.fields

    assert fields("id,v,w\na,1,2\n") == ("v", "w")
    assert rows(engine, "SELECT * FROM er.jobs") == []
    serve(engine, job, "first:v,w")
    wider = "id,v,w,updated_at\na,1,2,today\n"
    assert fields(wider) == ("v", "w")
    assert current_dataset(engine, job).new_columns == ("updated_at",)
    assert fields(wider, rename={"left": {"w": "x"}}) == ("v", "x")
    assert fields(wider, fields=["v", "updated_at"]) == ("v", "updated_at")
    with pytest.raises(UserError, match="matches on 'w', which the left table lacks"):
        fields("id,v\na,1\n")
    with pytest.raises(UserError, match="over the limit of 512 bytes"):
        fields(f"id,v,w\n{'é' * 300},1,2\n")


@pytest.mark.usefixtures("hash_models")
def test_a_deleted_record_stays_out_of_training_with_its_labels(engine, tmp_path):
    table, labels = tmp_path / "people.csv", tmp_path / "labels.csv"
    table.write_text("id,v\n" + "".join(f"{name},x\n" for name in "abcdef"))
    labels.write_text("left_id,right_id,label\nb,a,1\nb,c,1\nb,d,0\n")
    (valid := tmp_path / "valid.csv").write_text("left_id,right_id,label\nd,e,1\ne,f,0\n")
    job = make_job(dedupe=True, left=table, labels={"train": labels, "valid": valid})

    def read():
        data = current_dataset(engine, job)
        return "".join(sorted(data.tables.ids)), "".join(data.train["right_key"]).replace(
            "left:", ""
        )

    assert read() == ("abcdef", "acd")
    serve(engine, job)
    table.write_text(table.read_text().replace("a,x", "a,edited before the delete"))
    write_batch(engine, job, [(1, delete("left", "a"))])
    assert read() == read() == ("bcdef", "cd")
    table.write_text(table.read_text().replace("a,edited before the delete\n", ""))
    assert read() == read() == ("bcdef", "cd")
    table.write_text(table.read_text() + "a,entered anew\n")
    assert read() == ("bcdef", "cd")
    write_batch(engine, job, [(2, record("left", "a", "sent anew"))])
    assert read() == ("abcdef", "acd")
