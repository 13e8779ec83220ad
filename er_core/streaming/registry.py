"""A Schema Registry, and the keys and values that name their schema in it."""

import re
import time
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from functools import cached_property
from typing import TYPE_CHECKING, Any
from urllib.parse import unquote

from er_core import settings
from er_core.errors import UserError
from er_core.streaming.connect_types import readable
from er_core.streaming.parsing import BadMessageError, Cause, UnreadableError
from er_core.streaming.schemas import Format, avro_format, json_format

if TYPE_CHECKING:
    from confluent_kafka.schema_registry import Schema, SchemaRegistryClient

_DEFAULTS = {"timeout": 10}  # The client's own is to wait for ever.
_URL = re.compile(r"(?P<scheme>https?://)(?:(?P<login>.*)@)?(?P<place>[^@?\s]+)")
_FORMATS = {"AVRO": avro_format, "JSON": json_format}
# A registry's own codes for a schema that it lacks or may not show. A proxy's errors have none.
_NOT_TO_BE_HAD = (40301, 40401, 40402, 40403)
# A missing schema may be registered a moment later.
_MISSING_SECONDS = 5.0


class RegistryUnavailableError(UserError):
    """The Schema Registry can't be reached, or refuses us. No message is to blame."""


def schema_id(data: bytes | None) -> int | None:
    """The id that follows the zero byte at the start of a key or value, if it begins so."""
    if not data or data[0] or len(data) < 5:
        return None
    number = int.from_bytes(data[1:5], signed=True)
    return number if number > 0 else None


class Registry:
    """Reads Avro and JSON Schema. It looks for its settings only once a message needs them."""

    def __init__(
        self, find_settings: Callable[[], Mapping[str, Any]] = settings.schema_registry_config
    ) -> None:
        """`find_settings` gives those of confluent-kafka's client, or none for no registry."""
        self._find_settings = find_settings
        self._formats: dict[int, Format] = {}
        self._missing: dict[int, tuple[float, str]] = {}

    @property
    def address(self) -> str | None:
        """Its URL without any login, or None if no registry is set."""
        return self._settings.get("url")

    def check(self) -> str | None:
        """`address`, once the registry has answered."""
        if self.address:
            with self._asking():
                self._client.get_subjects(limit=1)
        return self.address

    def read(self, data: bytes) -> tuple[Any, bool]:
        """The content of data with a `schema_id`, and whether Kafka Connect wrote it."""
        number = schema_id(data)
        assert number
        parse, schema, from_connect = self._formats.get(number) or self._format(number)
        try:
            content = parse(data[5:])
        except Exception as error:  # fastavro raises many kinds, on anyone's bytes.
            detail = error if isinstance(error, BadMessageError) else type(error).__name__
            reason = f"it does not fit the schema {number} at {self.address}: {detail}"
            raise UnreadableError(reason, Cause.OTHER_REGISTRY) from None
        return readable(content, schema), from_connect

    def _format(self, number: int) -> Format:
        if not self.address:
            reason = (
                f"it was written with the schema {number} of a Schema Registry, and none is set"
            )
            raise UnreadableError(reason, Cause.NO_REGISTRY)
        registered, referenced = self._fetch(number)
        kind = registered.schema_type or "AVRO"
        if kind not in _FORMATS:
            reason = f"its schema {number} is of the type {kind[:40].title()!r}"
            raise UnreadableError(reason, Cause.OTHER_FORMAT)
        if _is_encrypted(registered):
            raise UnreadableError(f"its schema {number} has encrypted fields", Cause.OTHER_FORMAT)
        try:
            self._formats[number] = _FORMATS[kind](registered.schema_str or "", referenced)
        except Exception as error:  # The schema is anyone's text.
            reason = f"its schema {number} can't be read: {error!a:.200}"
            raise UnreadableError(reason, Cause.OTHER_FORMAT) from None
        return self._formats[number]

    def _fetch(self, number: int) -> tuple["Schema", dict[str, str]]:
        """A schema, and the texts of those that it needs."""
        from confluent_kafka.schema_registry.error import SchemaRegistryError

        until, answer = self._missing.get(number, (0.0, ""))
        if time.monotonic() >= until:
            with self._asking():
                try:
                    registered = self._client.get_schema(number)
                    if not registered.schema_str:
                        raise ValueError("the answer has no schema")
                    return registered, self._referenced(registered)
                except SchemaRegistryError as error:
                    if error.error_code not in _NOT_TO_BE_HAD:
                        raise
                    answer = "may not show" if error.http_status_code == 403 else "does not have"
            self._missing[number] = time.monotonic() + _MISSING_SECONDS, answer
        reason = f"the Schema Registry at {self.address} {answer} its schema {number}"
        raise UnreadableError(reason, Cause.OTHER_REGISTRY)

    def _referenced(self, schema: "Schema") -> dict[str, str]:
        texts: dict[str, str] = {}
        for reference in schema.references or ():
            subject, version = str(reference.subject), reference.version or -1
            other = self._client.get_version(subject, version, deleted=True).schema
            texts |= self._referenced(other) | {str(reference.name): other.schema_str or ""}
        return texts

    @contextmanager
    def _asking(self) -> Iterator[None]:
        from confluent_kafka.schema_registry.error import OAuthTokenError, SchemaRegistryError

        where = f"the Schema Registry at {self.address}"
        try:
            yield
        except UserError:
            raise
        except SchemaRegistryError as error:
            status = error.http_status_code
            remedy = "its login" if status in (401, 403) else "its URL, and that it is up"
            text = f"{where} answered with HTTP {status}; check {remedy}"
            raise RegistryUnavailableError(text) from None
        except OAuthTokenError:  # Its text quotes the token server's answer.
            raise RegistryUnavailableError(f"cannot get a token for {where}") from None
        except Exception as error:  # Of the network, or of an answer that is no registry's.
            detail = type(error).__name__ + _system_cause(error)
            raise RegistryUnavailableError(f"cannot reach {where}: {detail}") from None

    @cached_property
    def _settings(self) -> dict[str, Any]:
        """With any login moved out of the URL, which the HTTP client logs."""
        config = dict(self._find_settings())
        if not config:
            return config
        urls = [_URL.fullmatch(url.strip()) for url in str(config.get("url", "")).split(",")]
        if not all(urls):
            raise UserError("the Schema Registry's URL must be http(s)://HOST[:PORT][/PATH]")
        found = list(filter(None, urls))
        if login := found[0]["login"]:
            config.setdefault("basic.auth.user.info", unquote(login))
        return _DEFAULTS | config | {"url": ",".join(url["scheme"] + url["place"] for url in found)}

    @cached_property
    def _client(self) -> "SchemaRegistryClient":
        from confluent_kafka.schema_registry import SchemaRegistryClient

        try:
            return SchemaRegistryClient(self._settings)
        except (TypeError, ValueError, OSError) as error:
            raise UserError(f"the Schema Registry's settings are wrong: {error}") from None


def _is_encrypted(schema: "Schema") -> bool:
    rules = schema.rule_set
    every = (*(rules.domain_rules or ()), *(rules.encoding_rules or ())) if rules else ()
    return any(str(rule.type).startswith("ENCRYPT") for rule in every)


def _system_cause(error: BaseException | None) -> str:
    """What the system said, such as that a name is unknown. The client may quote a header."""
    while error and not isinstance(error, OSError):
        error = error.__cause__ or error.__context__
    return f" ({error})" if error else ""
