"""What a failing disk, object store or source database is reported as."""

import errno
import json
import os
import socket
from contextlib import contextmanager
from pathlib import Path

import fsspec
import pytest
import s3fs
import sqlalchemy as sa
from hypothesis import given, settings
from hypothesis import strategies as st

from er_core.errors import UserError
from er_core.output import replacing
from er_core.records.files import read_table
from er_core.records.sql import read_sql
from er_core.storage_errors import StorageError, explained
from er_core.workflows import artifacts
from tests.system.cluster import object_storage


@pytest.fixture(scope="module")
def minio(tmp_path_factory):
    with object_storage(tmp_path_factory.mktemp("minio")) as variables:
        yield variables


@pytest.fixture
def client(minio, monkeypatch, tmp_path):
    """Makes S3's client anew, with some variables changed. It looks at nothing but those."""
    for name in [name for name in os.environ if name.startswith("AWS_")]:
        monkeypatch.delenv(name)
    nowhere = ("AWS_CONFIG_FILE", "AWS_SHARED_CREDENTIALS_FILE", "BOTO_CONFIG")
    usual = minio | dict.fromkeys(nowhere, str(tmp_path / "none")) | {"AWS_MAX_ATTEMPTS": "1"}
    assert usual["AWS_EC2_METADATA_DISABLED"] == "true"

    def change(**variables):
        for name, value in (usual | variables).items():
            monkeypatch.setenv(name, value)
        s3fs.S3FileSystem.clear_instance_cache()
        return fsspec.filesystem("s3")

    change().mkdirs("kept", exist_ok=True)
    yield change
    s3fs.S3FileSystem.clear_instance_cache()


def assert_every_use_fails(url, tmp_path, remedy, secret="no secret"):
    (source := tmp_path / "source").write_text("text")

    def open_folder():
        with artifacts.local_folder(url):
            pass

    for use in (
        lambda: artifacts.exists(url),
        lambda: artifacts.read_bytes(url),
        lambda: artifacts.write_bytes(url, b""),
        lambda: artifacts.files_in(url),
        lambda: artifacts.copy_file(str(source), url),
        lambda: artifacts.copy_file(url, str(tmp_path / "copy")),
        lambda: artifacts.remove(url),
        lambda: artifacts.try_out(url),
        open_folder,
    ):
        with pytest.raises(StorageError, match=f"^cannot .* {url}.*: .*; .*{remedy}") as error:
            use()
        assert secret not in str(error.value)


def test_a_sound_bucket_is_tried_out_and_left_empty(client):
    artifacts.try_out("s3://kept/er")
    assert artifacts.files_in("s3://kept/er") == []
    assert not artifacts.exists("s3://kept/er/file")
    with pytest.raises(StorageError, match=r"^s3://kept/er/file does not exist"):
        artifacts.read_bytes("s3://kept/er/file")


def test_a_missing_bucket_is_never_taken_for_a_missing_file(client, tmp_path):
    assert_every_use_fails("s3://mistyped/er/file", tmp_path, "create the bucket")


def test_missing_credentials(client, tmp_path):
    client(AWS_ACCESS_KEY_ID="", AWS_SECRET_ACCESS_KEY="")
    assert_every_use_fails("s3://kept/er/file", tmp_path, "set AWS_ACCESS_KEY_ID")


def test_wrong_credentials(client, tmp_path):
    client(AWS_SECRET_ACCESS_KEY="hunter2hunter2")
    assert_every_use_fails("s3://kept/er/file", tmp_path, "the credentials", "hunter2")


def test_a_refused_write_and_a_refused_deletion(client, monkeypatch):
    artifacts.write_bytes("s3://kept/open/file", b"text")
    statements = [
        {"Action": ["s3:ListBucket"], "Resource": ["arn:aws:s3:::kept"]},
        {"Action": ["s3:GetObject"], "Resource": ["arn:aws:s3:::kept/open/*"]},
    ]
    allowed = [s | {"Effect": "Allow", "Principal": {"AWS": ["*"]}} for s in statements]
    policy = json.dumps({"Version": "2012-10-17", "Statement": allowed})
    client().call_s3("put_bucket_policy", Bucket="kept", Policy=policy)
    monkeypatch.setitem(fsspec.config.conf, "s3", {"anon": True})
    assert artifacts.read_bytes("s3://kept/open/file") == b"text"
    with pytest.raises(StorageError, match=r"^cannot write s3://kept/open/.*Access Denied; .* put"):
        artifacts.try_out("s3://kept/open")
    with pytest.raises(StorageError, match=r"^cannot delete s3://kept/open: "):
        artifacts.remove("s3://kept/open")


@contextmanager
def closed_port():
    with socket.socket() as reserved:
        reserved.bind(("127.0.0.1", 0))
        yield reserved.getsockname()[1]


def test_an_endpoint_that_is_down(client, monkeypatch):
    monkeypatch.setattr(s3fs.S3FileSystem, "retries", 1)
    with closed_port() as port:
        client(AWS_ENDPOINT_URL=f"http://127.0.0.1:{port}")
        with pytest.raises(StorageError, match=r"^cannot write s3://kept/f: .*AWS_ENDPOINT_URL"):
            artifacts.write_bytes("s3://kept/f", b"")


def test_a_login_in_the_url_is_never_shown(client):
    with pytest.raises(StorageError, match=r"^cannot write s3://\*\*\*@kept/er") as error:
        artifacts.write_bytes("s3://key:hunter2/and+more@kept/er", b"")
    assert "hunter2" not in str(error.value)
    with pytest.raises(StorageError, match=r"postgresql:/\*\*\*@db/crm: No such file"):
        read_table(Path("postgresql://er:hunter2@db/crm"))


@settings(derandomize=True, database=None, deadline=None)
@given(st.lists(st.sampled_from([*"/:@?#&=+% é", "%2F", "XYZ"]), max_size=8), st.integers(0, 60))
def test_no_piece_of_a_password_is_shown_however_a_library_cuts_the_url(pieces, cut):
    url = f"sftp://ada:XYZ{''.join(pieces)}XYZ@host/er?token=XYZ"
    quoted = " ".join(url.replace("XYZ", " XYZ ", cut % 2).split("/")[: cut % 7])
    with pytest.raises(StorageError) as error, explained("read", url):
        raise OSError(f"bad address {quoted!r} in {url}")
    assert "XYZ" not in str(error.value)
    assert str(error.value).startswith("cannot read sftp://***@host/er?***: bad address")


@pytest.mark.parametrize("writing", [replacing, lambda path: artifacts.writing_folder(str(path))])
def test_a_disk_that_fills_up_halfway_is_named(tmp_path, writing):
    with (
        pytest.raises(StorageError, match=f"^cannot write {tmp_path}/out: No space.*; free some"),
        writing(tmp_path / "out"),
    ):
        raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))


def test_a_file_in_the_place_of_a_folder(tmp_path):
    (tmp_path / "file").touch()
    url = f"{tmp_path}/file/job"
    with pytest.raises(StorageError, match=f"^cannot read {url}: Not a directory"):
        artifacts.try_out(url)
    with pytest.raises(StorageError, match=f"^cannot write {url}"), artifacts.writing_folder(url):
        pass


def test_a_source_database_is_named_without_its_password():
    with closed_port() as port:
        url = f"postgresql+psycopg2://er:hunter2@127.0.0.1:{port}/crm?sslpassword=hunter2"
        with pytest.raises(UserError, match=f"'t' at postgresql://127.0.0.1:{port}/crm: ") as error:
            read_sql(sa.create_engine(url), "t")
    assert "hunter2" not in str(error.value)
