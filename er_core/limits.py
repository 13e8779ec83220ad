"""Sizes past which input is refused."""

MAX_MESSAGE_BYTES = 1024 * 1024
MAX_VALUE_BYTES = 100_000
MAX_LINE_CHARACTERS = 20_000_000
# Three ids and a group's name must fit in one entry of a Postgres index.
MAX_ID_BYTES = 512
MAX_SOURCES = 100
MAX_COLUMNS = 1_000
MAX_TOP_K = 10_000
MAX_GROUPS = 10_000
MAX_ROUNDS = 20
MAX_MERGED_RECORDS = 10_000
