"""The pages without Airflow: a host whose users and DAG runs a test can steer."""

import html
import json
import re
import socket
import threading
from contextlib import contextmanager
from urllib.parse import parse_qs, urlsplit

import uvicorn
from fastapi import FastAPI, HTTPException, Request
from fastapi.testclient import TestClient

from er_core.keys import for_display
from er_core.streaming import Broker
from er_core.web.app import create_app
from er_core.web.host import DeployedJob, Run
from er_core.web.permissions import GRANTS

KINDS = ("debias", "stream", "resolve", "replay", "promote", "review")
PERMISSIONS = {
    "stranger": (),
    "auditor": ("figures",),
    "viewer": ("figures", "records"),
    "steward": ("figures", "records", "answer"),
    "approver": ("figures", "promote"),
}


class Host:
    """The cookie `user` names the user, who may do all unless `PERMISSIONS` says otherwise.

    `ada#1` and `ada#2` are two users of one name.
    """

    def __init__(self, engine, *names, kafka=None):
        self._engine, self._kafka = engine, kafka
        self.jobs = [DeployedJob(name, "er", dict.fromkeys(KINDS, False)) for name in names]
        self.runs = {}

    async def authenticate(self, request: Request):
        if "user" not in request.cookies:
            raise HTTPException(401)
        return request.cookies["user"]

    def name_of(self, user):
        return user.partition("#")[0]

    def id_of(self, user):
        return user

    def readable_jobs(self, user):
        return [job for job in self.jobs if self.may(user, job, "figures")]

    def may(self, user, job, permission):
        return permission in PERMISSIONS.get(user, GRANTS)

    def engine(self, job):
        return self._engine

    def broker(self, job):
        return Broker({"bootstrap.servers": self._kafka})

    def trigger(self, user, dag_id, conf):
        run_id = f"run{len(self.runs.setdefault(dag_id, []))}"
        self.runs[dag_id].append(Run(run_id, "running", json.loads(json.dumps(conf))))
        return run_id

    def last_run(self, dag_id):
        return self.runs.get(dag_id, [None])[-1]

    def end(self, dag_id, state="success"):
        run = self.runs[dag_id][-1]
        self.runs[dag_id][-1] = Run(run.run_id, state, run.conf)


def mounted(host):
    airflow = FastAPI()
    airflow.mount("/er", create_app(host))
    return airflow


@contextmanager
def served(app):
    """The address of a server on loopback, for a browser."""
    with socket.create_server(("127.0.0.1", 0)) as listener:
        server = uvicorn.Server(uvicorn.Config(app, log_level="warning"))
        thread = threading.Thread(target=server.run, args=([listener],))
        thread.start()
        try:
            yield f"http://127.0.0.1:{listener.getsockname()[1]}"
        finally:
            server.should_exit = True
            thread.join()


class Visitor:
    """Requests about the host's first job, as the pages' script would make them."""

    def __init__(self, host, user="ada"):
        self.job = host.jobs[0].name
        self.client = TestClient(mounted(host), cookies={"user": user} if user else {})

    def get(self, path, **query):
        return self.client.get(f"/er/{path}", params={"job": self.job, **query})

    def text(self, path, **query):
        response = self.get(path, **query)
        assert response.status_code == 200, response.text
        return response.text

    def post(self, path, headers=None, **body):
        headers = {"X-ER-Page": "1"} if headers is None else headers
        return self.client.post(f"/er/{path}", params={"job": self.job}, json=body, headers=headers)


def ranked(page):
    """The pairs in a page's table, each record as `SOURCE:ID` or, without `sources`, its id."""
    addresses = re.findall(r'data-open="([^"]*)"', page)
    queries = (parse_qs(urlsplit(html.unescape(address)).query) for address in addresses)
    return [(for_display(query["left"][0]), for_display(query["right"][0])) for query in queries]


def words(page):
    """A page as a person reads it."""
    return " ".join(html.unescape(re.sub(r"<[^>]*>", " ", page)).split())


def later(page, attribute="data-load"):
    """The addresses that the page's script would go on to fetch."""
    return [html.unescape(address) for address in re.findall(f'{attribute}="([^"]*)"', page)]


def buttons(page):
    """What each key would post."""
    found = re.findall(r"data-key=\"(.)\"[^>]*data-body='([^']*)'", page)
    return {key: json.loads(body) for key, body in found}
