"""Scoring on the processor with ONNX Runtime, a sequence to a thread."""

import os
from collections.abc import Callable, Sequence
from functools import cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

from er_core.matching.arrays import Matrix
from er_core.matching.interface import Floats
from er_core.matching.neural.families import Family
from er_core.matching.neural.onnx_format import TYPES, Graph
from er_core.matching.neural.onnx_graph import INPUT, Bytes, EncoderGraph, in_bytes
from er_core.matching.neural.sequences import Sequences
from er_core.matching.neural.stored import StoredNetwork
from er_core.parallel import in_threads, shares

_SEQUENCES_IN_A_TURN = 4
_ERRORS_ONLY = 3


class OnnxRunner:
    """A network prepared for scoring in float32 or int8."""

    def __init__(
        self, network: StoredNetwork, family: Family, tag_tables: Sequence[str], precision: str
    ) -> None:
        self.precision, self._width = precision, network.width
        self._head, self._bias = (network.weights[f"head.{p}"][0] for p in ("weight", "bias"))
        bytes = _exact_bytes() if precision == "int8" else None
        graph = EncoderGraph(network, family, tag_tables, bytes)
        self._session = _session(graph.model, graph.weights)

    def encodings(self, sequences: Sequences) -> Matrix:
        return self._run(
            sequences, lambda x: x, np.zeros((len(sequences), self._width), np.float32)
        )

    def logits(self, sequences: Sequences) -> Floats:
        head, bias = self._head.astype(np.float64), float(self._bias)
        return self._run(sequences, lambda x: (x * head).sum() + bias, np.zeros(len(sequences)))

    def _run(
        self, sequences: Sequences, finish: Callable[[Matrix], Any], results: NDArray[Any]
    ) -> NDArray[Any]:
        rows, starts = np.ascontiguousarray(sequences.rows, np.int32), sequences.starts

        def read(chosen: NDArray[np.intp]) -> None:
            for n in chosen:
                (first,) = self._session.run(None, {INPUT: rows[starts[n] : starts[n + 1]]})
                results[n] = finish(first[0])

        in_threads(read, shares(len(sequences), 1, _SEQUENCES_IN_A_TURN))
        return results


def _session(model: bytes, weights: dict[str, NDArray[Any]]) -> Any:
    # Otherwise it reports to its makers, starting before any call could tell it not to.
    os.environ["ORT_DISABLE_TELEMETRY"] = "1"
    import onnxruntime

    onnxruntime.disable_telemetry_events()
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads, options.log_severity_level = 1, _ERRORS_ONLY
    values = list(map(onnxruntime.OrtValue.ortvalue_from_numpy, weights.values()))
    options.add_external_initializers(list(weights), values)  # The session copies them.
    return onnxruntime.InferenceSession(model, options, ["CPUExecutionProvider"])


@cache
def _exact_bytes() -> Bytes:
    """The faster type of weights that this processor multiplies exactly. Both give one result.

    Without VNNI, x86 adds two products with signed bytes in 16 bits, which large ones overflow.
    """
    node, ones = Graph(), np.ones((64, 64), np.float32)
    product = in_bytes(node, node("Cast", INPUT, to=TYPES["float32"]), ones, np.int8)
    session = _session(node.model(INPUT, product), node.weights)
    (sums,) = session.run(None, {INPUT: ones.astype(np.int32)})
    return np.int8 if np.allclose(sums, len(ones)) else np.uint8
