"""Avro schemas and JSON Schemas, as readers of the messages that were written with them.

Each is put in the form that `connect_types` takes, so that every format's values read alike.
"""

import io
import json
from collections.abc import Callable, Mapping
from typing import Any, NamedTuple
from urllib.parse import unquote

from er_core.streaming.connect_types import Schema
from er_core.streaming.parsing import parse_json

_AVRO_TYPES = {
    "int": "int32",
    "long": "int64",
    "record": "struct",
    "enum": "string",
    "fixed": "bytes",
}
_CONNECT_TYPES: Mapping[object, str] = {
    "bytes": "bytes",
    "map": "map",
    "float32": "float",
    "float64": "double",
}
_JSON_TYPES = {"integer": "int64", "object": "struct"}


class Format(NamedTuple):
    """How the messages of one registered schema are read."""

    parse: Callable[[bytes], Any]
    schema: Schema
    from_connect: bool
    """Whether a converter of Kafka Connect made the schema, so that a message is a table's row."""


def avro_format(text: str, referenced: Mapping[str, str]) -> Format:
    """`referenced` has the texts of the schemas that this one needs, each after those it needs."""
    import fastavro

    named: dict[str, Any] = {}
    for other in referenced.values():
        fastavro.parse_schema(_load_avro(other), named)
    # A record of one field is written as that field, and only a record carries the named types.
    fields = [{"name": "message", "type": _load_avro(text)}]
    holder: Any = fastavro.parse_schema({"type": "record", "name": "_", "fields": fields}, named)

    def parse(data: bytes) -> Any:
        stream = io.BytesIO(data)
        content: Any = fastavro.schemaless_reader(stream, holder)
        if stream.tell() < len(data):
            raise ValueError("bytes are left over")
        return content["message"]

    schema = _from_avro(holder["fields"][0]["type"], named, {})
    return Format(parse, schema, from_connect='"connect.name"' in text)


def _load_avro(text: str) -> Any:
    """Without what fastavro would refuse: infinity in a logical type, or a sloppy default."""

    def plain(members: dict[str, Any]) -> dict[str, Any]:
        members.pop("default", None)
        if "logicalType" in members:
            members["logical"] = members.pop("logicalType")
        return members

    return json.loads(text, object_hook=plain)


def _from_avro(avro: Any, named: Mapping[str, Any], records: dict[str, Schema]) -> Schema:
    """`records` has those already begun, which a record may hold again."""
    if isinstance(avro, list):
        return _union([_from_avro(branch, named, records) for branch in avro])
    if isinstance(avro, str):
        avro = named.get(avro, {"type": avro})
    if avro.get("name") in records:
        return records[avro["name"]]
    schema = {"type": _AVRO_TYPES.get(avro["type"], avro["type"]), **_connect_members(avro)}
    if "connect.name" in avro:
        schema["name"] = avro["connect.name"]
    elif "logical" in avro:
        schema |= {"name": f"avro.{avro['logical']}", "scale": avro.get("scale", 0)}
    for part in avro.keys() & {"items", "values"}:
        schema[part] = _from_avro(avro[part], named, records)
    if "fields" in avro:
        records[avro["name"]], schema["fields"] = schema, []
        for field in avro["fields"]:
            inner = _from_avro(field["type"], named, records)
            schema["fields"].append({**inner, "field": field["name"]})
    return schema


def json_format(text: str, referenced: Mapping[str, str]) -> Format:
    """Messages are not validated: what a record needs is checked as for any JSON."""
    documents = {name: json.loads(other) for name, other in {**referenced, "": text}.items()}
    schema = _JsonSchemas(documents).convert(documents[""], "")
    return Format(parse_json, schema, from_connect='"connect.index"' in text)


class _JsonSchemas:
    """A JSON Schema and those that it references, by name. Nothing else is ever fetched."""

    def __init__(self, documents: Mapping[str, Any]) -> None:
        self._documents = documents
        self._begun: dict[int, dict[str, Any]] = {}

    def convert(self, node: Any, document: str) -> Schema:
        if not isinstance(node, dict):
            return {}
        if id(node) in self._begun:
            return self._begun[id(node)]
        if "$ref" in node:
            return self.convert(*self._find(node["$ref"], document))
        schema = self._begun[id(node)] = {"fields": [], **_connect_members(node)}
        if branches := node.get("oneOf") or node.get("anyOf"):
            branches = [self.convert(branch, document) for branch in branches]
            if "properties" not in node:
                schema.update(_union(branches))
                return schema
        kinds = node.get("type", "object")
        kind = kinds if isinstance(kinds, str) else next((k for k in kinds if k != "null"), "null")
        schema["type"] = _CONNECT_TYPES.get(node.get("connect.type")) or _JSON_TYPES.get(kind, kind)
        if "format" in node and kinds in ("string", ["string", "null"], ["null", "string"]):
            schema["name"] = f"format.{node['format']}"
        elif "title" in node:
            schema["name"] = node["title"]
        schema["items"] = self.convert(node.get("items"), document)
        schema["values"] = self.convert(node.get("additionalProperties"), document)
        for name, inner in node.get("properties", {}).items():
            schema["fields"].append({**self.convert(inner, document), "field": name})
        for part in node.get("allOf", ()):
            schema["fields"] += self.convert(part, document).get("fields", ())
        return schema

    def _find(self, reference: str, document: str) -> tuple[object, str]:
        name, _, pointer = reference.partition("#")
        node = self._documents.get(name or document)
        for step in pointer.split("/")[1:]:
            key = unquote(step).replace("~1", "/").replace("~0", "~")
            node = node.get(key) if isinstance(node, dict) else None
        return node, name or document


def _connect_members(node: Mapping[str, Any]) -> dict[str, Any]:
    return {"parameters": node["connect.parameters"]} if "connect.parameters" in node else {}


def _union(branches: list[Schema]) -> Schema:
    filled = [branch for branch in branches if branch.get("type") != "null"]
    return filled[0] if len(filled) == 1 else {"type": "union", "branches": filled}
