"""A record's key: the name of its source and its id there, written `SOURCE:ID`."""

RecordKey = str
KeyPair = tuple[RecordKey, RecordKey]

SIDES = ("left", "right")
"""The two ends of a pair. They are also the sources' names in a job file without `sources`."""


def make_key(source: str, record_id: str) -> RecordKey:
    """The key of a source's record."""
    return f"{source}:{record_id}"


def split_key(key: RecordKey) -> tuple[str, str]:
    """The source and the id. A source's name has no colon, and an id may have any.

    >>> split_key("crm:urn:17")
    ('crm', 'urn:17')
    """
    source, _, record_id = key.partition(":")
    return source, record_id


def source_of(key: RecordKey) -> str:
    """The name of the record's source."""
    return key.partition(":")[0]


def in_order(one: RecordKey, other: RecordKey) -> KeyPair:
    """A pair as it is stored: by the sources' names, and within a source by id."""
    return (one, other) if one.partition(":") <= other.partition(":") else (other, one)


def tie_order(left: RecordKey, right: RecordKey) -> tuple[str, str, str, str]:
    """Sorts pairs as the database's indexes do: by both ids, and then by both sources."""
    (left_source, _, left_id), (right_source, _, right_id) = (
        left.partition(":"),
        right.partition(":"),
    )
    return left_id, right_id, left_source, right_source


def for_display(key: RecordKey) -> str:
    """A key as users write it: the id alone, unless the job has named its sources."""
    source, record_id = split_key(key)
    return record_id if source in SIDES else key
