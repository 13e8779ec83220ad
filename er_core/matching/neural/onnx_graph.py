"""An encoder as an ONNX graph, built from its config and weights.

The graph reads one sequence, so it needs no padding and no other sequence can move its result.
"""

from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from er_core.matching.arrays import Matrix
from er_core.matching.neural.families import Family
from er_core.matching.neural.onnx_format import TYPES, Graph, Operand
from er_core.matching.neural.sequences import SEGMENT, TOKEN
from er_core.matching.neural.stored import StoredNetwork

INPUT = "rows"
_DISTILBERT_EPSILON = 1e-12
_LEVELS = 127

Bytes = type[np.int8] | type[np.uint8]


class EncoderGraph:
    """From the rows of a sequence to its first token's vector.

    `tag_tables` names the weights that embed the columns after the token and the segment. With
    `bytes`, the linear layers multiply in 8 bits.
    """

    def __init__(
        self, network: StoredNetwork, family: Family, tag_tables: Sequence[str], bytes: Bytes | None
    ) -> None:
        self._network, self._family, self._bytes, self._node = network, family, bytes, Graph()
        x = self._norm(self._embedded(tag_tables), "embeddings.LayerNorm")
        for number in range(layers := network.config[family.layers]):
            x = self._layer(x, f"{family.layer}.{number}", is_last=number == layers - 1)
        self.model, self.weights = self._node.model(INPUT, x), self._node.weights

    def _embedded(self, tag_tables: Sequence[str]) -> str:
        node, weights = self._node, self._network.weights

        def embedding(table: NDArray[Any], column: int) -> str:
            return node("Gather", table, node("Gather", INPUT, column, axis=1))

        table = "encoder.model.embeddings.{}_embeddings.weight"
        parts = [node("Cast", embedding(weights[table.format("word")], TOKEN), to=TYPES["float32"])]
        for column, name in enumerate(tag_tables, SEGMENT + 1):
            parts.append(embedding(weights[name].astype(np.float32), column))
        if (segments := weights.get(table.format("token_type"))) is not None:
            both = segments.take([0, 1], axis=0, mode="clip")  # RoBERTa has one type for both.
            parts.append(embedding(both.astype(np.float32), SEGMENT))
        positions = weights[table.format("position")].astype(np.float32)
        if self._family.positions_follow_padding:
            positions = positions[self._network.config["pad_token_id"] + 1 :]
        return node("Sum", *parts, node("Slice", positions, [0], node("Shape", INPUT, end=1)))

    def _layer(self, x: str, layer: str, *, is_last: bool) -> str:
        node, names, width = self._node, self._family, self._network.width
        heads = self._network.config[names.heads]

        def by_head(source: str, name: str, order: list[int], times: float = 1.0) -> str:
            projected = self._linear(source, f"{layer}.{name}", times)
            return node("Transpose", node("Reshape", projected, [0, heads, -1]), perm=order)

        keys, values = by_head(x, names.key, [1, 2, 0]), by_head(x, names.value, [1, 0, 2])
        if is_last:  # Only the first token is read from here on.
            x = node("Slice", x, [0], [1])
        queries = by_head(x, names.query, [1, 0, 2], (width // heads) ** -0.5)
        attention = node("Softmax", node("MatMul", queries, keys))
        mixed = node("Transpose", node("MatMul", attention, values), perm=[1, 0, 2])
        added = self._linear(node("Reshape", mixed, [0, width]), f"{layer}.{names.attended}")
        x = self._norm(node("Add", added, x), f"{layer}.{names.attended_norm}")
        wide = node("Gelu", self._linear(x, f"{layer}.{names.widened}"))
        added = self._linear(wide, f"{layer}.{names.narrowed}", by_token=True)
        return self._norm(node("Add", added, x), f"{layer}.{names.narrowed_norm}")

    def _norm(self, x: str, name: str) -> str:
        epsilon = float(self._network.config.get("layer_norm_eps", _DISTILBERT_EPSILON))
        return self._node("LayerNormalization", x, *self._parameters(name), epsilon=epsilon)

    def _linear(self, x: str, name: str, times: float = 1.0, *, by_token: bool = False) -> str:
        node, (weight, bias) = self._node, (part * times for part in self._parameters(name))
        if not self._bytes:
            return node("Add", node("MatMul", x, weight.T), bias)
        if not by_token:
            return in_bytes(node, x, weight, self._bytes, bias)
        # A few tokens have values so large that on one scale the others' would all be 0.
        size = node("Max", node("ReduceMax", x, [1]), np.ones(1, np.float32))
        product = in_bytes(node, node("Div", x, size), weight, self._bytes)
        return node("Add", node("Mul", product, size), bias)

    def _parameters(self, name: str) -> tuple[Matrix, Matrix]:
        weights, name = self._network.weights, f"encoder.model.{name}"
        return weights[f"{name}.weight"].astype("f"), weights[f"{name}.bias"].astype("f")


def in_bytes(node: Graph, x: str, weight: Matrix, bytes: Bytes, bias: Operand = "") -> str:
    """A linear layer in 8 bits, with a scale for `x` and one for each output."""
    steps = np.abs(weight).max(axis=1).clip(min=1e-8) / _LEVELS
    zero = np.array([np.iinfo(bytes).max - _LEVELS], bytes)
    levels = (np.rint(weight / steps[:, None]) + zero).astype(bytes)
    return node("com.microsoft.DynamicQuantizeMatMul", x, levels.T, steps, zero, bias)
