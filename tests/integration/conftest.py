import pytest


@pytest.fixture
def engine(database_url):
    """A migrated, empty match database."""
    from er_core.store import connect

    engine = connect(database_url)
    yield engine
    engine.dispose()


@pytest.fixture
def broker(kafka_bootstrap):
    from er_core.streaming import Broker

    with Broker({"bootstrap.servers": kafka_bootstrap}) as broker:
        yield broker


@pytest.fixture
def hash_models(monkeypatch):
    """Every registered URL opens as a `HashModel`, whose context needs no tables."""
    from tests.streams import HashModel

    # In this order: a module that is first imported after the other is patched keeps the patch.
    monkeypatch.setattr("er_core.workflows.resolve.steps.open_model", HashModel)
    monkeypatch.setattr("er_core.workflows.serving.registered.open_model", HashModel)
    monkeypatch.setattr(
        "er_core.workflows.serving.bound_model.BoundModel.context",
        property(lambda bound: "context" if bound.uses_context else None),
    )


@pytest.fixture
def copy_of_database(engine):
    """Gives an engine for a copy of a database that a module's tests have filled once."""
    from er_core.store import connect

    copies = []

    def copy(url):
        name = f"{engine.url.database}_{len(copies)}"
        with engine.connect().execution_options(isolation_level="AUTOCOMMIT") as connection:
            connection.exec_driver_sql(f"CREATE DATABASE {name} TEMPLATE {url.database}")
        copies.append(connect(url.set(database=name)))
        return copies[-1]

    yield copy
    for each in copies:
        each.dispose()
