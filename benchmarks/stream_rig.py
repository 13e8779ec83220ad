"""What the stream's benchmarks share: services of their own, and a model that serves."""

import json
import multiprocessing
import os
import signal
import sys
import time
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory

from sqlalchemy import Engine

from er_core.cli.app import main
from er_core.local.kafka import Kafka
from er_core.local.postgres import Postgres, settings_for_large_jobs
from er_core.local.stack import Stack
from er_core.matching import model_digest, train_model
from er_core.records import Examples
from er_core.store import connect
from er_core.streaming import Broker
from er_core.workflows.debias import promotion
from er_core.workflows.inputs.loading import load_dataset

# Commands are forked with the libraries imported, which saves seconds each time that one is killed.
_PROCESSES = multiprocessing.get_context("forkserver")
_PROCESSES.set_forkserver_preload(
    ["er_core.cli.app", "er_core.workflows.stream.draining", "lightgbm"]
)


def _er(arguments, environment, output):
    os.environ.update(environment)
    sys.argv[1:] = arguments
    with open(output, "a") as file:
        for stream in (sys.stdout, sys.stderr):
            os.dup2(file.fileno(), stream.fileno())
    main()


@dataclass
class Rig:
    folder: Path
    postgres: Postgres
    engine: Engine
    kafka: Kafka | None
    broker: Broker | None

    def er(self, *arguments, output):
        """Start the `er` command against these services, appending all it prints to `output`."""
        addresses = {
            "ER_DATABASE_URL": self.postgres.url("er"),
            "ER_KAFKA_CONFIG": json.dumps(self.kafka.client_config),
        }
        process = _PROCESSES.Process(target=_er, args=([*map(str, arguments)], addresses, output))
        process.start()
        return process

    def processor_seconds(self):
        """Of this process, Postgres and Kafka so far. Other load hardly changes them."""
        servers = (server.daemon.processes() for server in (self.postgres, self.kafka) if server)
        return time.process_time(), *(sum(sum(p.cpu_times()[:4]) for p in own) for own in servers)

    def register(self, job, model_folder):
        """Give a model folder a version."""
        digests = {"model_digest": model_digest(model_folder), "data_digest": "", "job_digest": ""}
        report = {"verdict": "not_requested", **digests}
        return promotion.register(self.engine, job, str(model_folder.absolute()), report).version

    def serve(self, job, model_folder):
        promotion.promote(self.engine, job, self.register(job, model_folder), who="benchmark")


@contextmanager
def services(*, with_kafka=True, keep=None):
    """Postgres and Kafka as `er up` starts them. Their data stays in `keep`."""
    signal.signal(signal.SIGTERM, lambda *_: sys.exit(1))  # Or a timeout would leave them running.
    with ExitStack() as stack:
        folder = keep or stack.enter_context(TemporaryDirectory(prefix="er-benchmark-"))
        folder = Path(folder).absolute()
        postgres = Postgres(folder / "postgres", settings=settings_for_large_jobs())
        stack.callback(postgres.stop if keep else postgres.destroy)
        postgres.start()
        engine = connect(postgres.create_database("er"))
        stack.callback(engine.dispose)
        kafka = broker = None
        if with_kafka:
            kafka = Kafka(folder / "kafka")
            stack.callback(kafka.stop, crash=not keep)
            kafka.start()
            broker = stack.enter_context(Broker(kafka.client_config))
        yield Rig(folder, postgres, engine, kafka, broker)


@contextmanager
def own_stack():
    """What `er up` manages, in a folder that this process and its commands use alone."""
    signal.signal(signal.SIGTERM, lambda *_: sys.exit(1))
    with TemporaryDirectory(prefix="er-benchmark-") as folder:
        # A benchmark must not write to services that the user's shell points at.
        for name in [name for name in os.environ if name.startswith("ER_") and name != "ER_CACHE"]:
            del os.environ[name]
        stack = Stack(Path(folder, "home"))
        os.environ["ER_HOME"] = str(stack.home)
        try:
            yield stack, Path(folder)
        finally:
            stack.down()
            stack.postgres.destroy()


def train(job, folder):
    """Train once, without the debiasing loop, into `folder`."""
    data = load_dataset(job)
    examples = (Examples.of(data.tables, pairs) for pairs in (data.train, data.valid))
    train_model(job, data.tables, *examples).save(folder)
    return folder
