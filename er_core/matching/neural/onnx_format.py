"""Writing an ONNX graph. The numbers of the fields are those of `onnx.proto`.

The `onnx` package could do this, but importing it takes longer than the rest of loading a model.
"""

import struct
from typing import Any

import numpy as np
from numpy.typing import NDArray

Operand = str | int | list[int] | NDArray[Any]
"""The name of an input or output, or whole numbers, or weights. "" leaves out an optional one."""

TYPES = {"float32": 1, "uint8": 2, "int8": 3, "int32": 6, "int64": 7, "float16": 10}
_IR_VERSION, _OPSETS = 9, {"": 20, "com.microsoft": 1}
_EXTERNAL = 1


class Graph:
    """The model holds only the shapes and types of `weights`, since protobuf is limited to 2 GB."""

    def __init__(self) -> None:
        self.weights: dict[str, NDArray[Any]] = {}
        self._nodes: list[bytes] = []
        self._constants: list[bytes] = []

    def __call__(self, operator: str, *operands: Operand, **attributes: float | list[int]) -> str:
        """Adds an operator, with its domain before a dot if it has one, and names its output."""
        domain, _, kind = operator.rpartition(".")
        inputs = [each if isinstance(each, str) else self._constant(each) for each in operands]
        output, settings = f"node {len(self._nodes)}", list(map(_attribute, attributes.items()))
        self._nodes.append(_message({1: inputs, 2: output, 4: kind, 5: settings, 7: domain}))
        return output

    def _constant(self, value: int | list[int] | NDArray[Any]) -> str:
        name, data = f"constant {len(self._constants)}", dict[int, Any]()
        if isinstance(value, np.ndarray):
            self.weights[name] = np.ascontiguousarray(value)
            data = {13: _message({1: "location", 2: "memory"}), 14: _EXTERNAL}
        else:
            value = np.array(value, "<i8")
            data = {9: value.tobytes()}
        tensor = {1: list(value.shape), 2: TYPES[value.dtype.name], 8: name} | data
        self._constants.append(_message(tensor))
        return name

    def model(self, integers: str, floats: str) -> bytes:
        """The model from the input of this name, in int32, to that output, in float32."""
        first, last = (
            _message({1: name, 2: _message({1: _message({1: TYPES[kind]})})})
            for name, kind in ((integers, "int32"), (floats, "float32"))
        )
        graph = _message({1: self._nodes, 2: "graph", 5: self._constants, 11: first, 12: last})
        opsets = [_message({1: domain, 2: version}) for domain, version in _OPSETS.items()]
        return _message({1: _IR_VERSION, 7: graph, 8: opsets})


def _attribute(named: tuple[str, float | list[int]]) -> bytes:
    name, value = named
    field, kind = {float: (2, 1), int: (3, 2), list: (8, 7)}[type(value)]
    return _message({1: name, field: value, 20: kind})


def _message(fields: dict[int, Any]) -> bytes:
    """Protobuf's encoding. A list is a repeated field, and no integer is negative.

    >>> _message({1: 150, 2: ["ab"]}).hex(" ")
    '08 96 01 12 02 61 62'
    """
    parts = []
    for number, values in fields.items():
        for value in values if isinstance(values, list) else [values]:
            if isinstance(value, int):
                parts += [_varint(number << 3), _varint(value)]
            elif isinstance(value, float):
                parts += [_varint(number << 3 | 5), struct.pack("<f", value)]
            else:
                data = value.encode() if isinstance(value, str) else value
                parts += [_varint(number << 3 | 2), _varint(len(data)), data]
    return b"".join(parts)


def _varint(number: int) -> bytes:
    return bytes([number]) if number < 128 else bytes([number & 127 | 128]) + _varint(number >> 7)
