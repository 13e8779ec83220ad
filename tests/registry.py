"""A Schema Registry's reading API on loopback, which a test can make fail."""

import base64
import io
import json
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import fastavro

from er_core.streaming.registry import Registry

LOGIN = "ann:se cr@t/word"


class LoopbackRegistry(ThreadingHTTPServer):
    """Demands `LOGIN`. While `failure` is set, that is the status and body of every answer."""

    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.schemas, self.requests, self.failure = [], [], None

    def __enter__(self):
        threading.Thread(target=self.serve_forever, args=[0.01], daemon=True).start()
        return self

    def __exit__(self, *_):
        self.shutdown()
        self.server_close()

    @property
    def settings(self):
        return {"url": self.url, "basic.auth.user.info": LOGIN, "max.retries": 0}

    def client(self):
        return Registry(lambda: self.settings)

    def add(self, schema, kind="AVRO", references=None, **more):
        """Register a schema, and return the start of its messages. `references` are such starts."""
        named = [
            {"name": name, "subject": str(int.from_bytes(start)), "version": 1}
            for name, start in (references or {}).items()
        ]
        entry = {"schema": json.dumps(schema), "schemaType": kind, "references": named}
        self.schemas.append(entry | more)
        return len(self.schemas).to_bytes(5)

    def avro(self, schema):
        """Register a schema, and return the function that writes its messages."""
        start = self.add(schema)
        return lambda content: start + avro_bytes(schema, content)


def avro_bytes(schema, content):
    written = io.BytesIO()
    fastavro.schemaless_writer(written, schema, content)
    return written.getvalue()


def avro_record(name, /, **fields):
    listed = [{"name": field, "type": kind} for field, kind in fields.items()]
    return {"type": "record", "name": name, "fields": listed}


class _Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        self.server.requests.append(self.path)
        status, body = self.server.failure or self._answer()
        data = body if isinstance(body, bytes) else json.dumps(body).encode()
        self.send_response(status)
        self.send_header("Content-Length", str(len(data)))
        self.end_headers()
        self.wfile.write(data)

    def _answer(self):
        if self.headers["Authorization"] != f"Basic {base64.b64encode(LOGIN.encode()).decode()}":
            return 401, {"error_code": 401, "message": "Unauthorized"}
        match self.path.partition("?")[0].split("/")[1:]:
            case ["subjects"]:
                return 200, []
            case ["schemas", "ids", number] | ["subjects", number, "versions", "1"]:
                if int(number) > len(self.server.schemas):
                    return 404, {"error_code": 40403, "message": "Schema not found"}
                place = {"id": int(number), "subject": number, "version": 1}
                return 200, self.server.schemas[int(number) - 1] | place
        return 404, {"error_code": 404, "message": "HTTP 404 Not Found"}

    def log_message(self, *_):
        pass
