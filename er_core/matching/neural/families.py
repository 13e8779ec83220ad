"""The encoders that ONNX Runtime can run, and what transformers calls their parts."""

from dataclasses import dataclass, replace
from typing import Any


@dataclass(frozen=True)
class Family:
    """Keys of the config, and then the names of a layer's weights."""

    layers: str = "num_hidden_layers"
    heads: str = "num_attention_heads"
    activation: str = "hidden_act"
    layer: str = "encoder.layer"
    query: str = "attention.self.query"
    key: str = "attention.self.key"
    value: str = "attention.self.value"
    attended: str = "attention.output.dense"
    attended_norm: str = "attention.output.LayerNorm"
    widened: str = "intermediate.dense"
    narrowed: str = "output.dense"
    narrowed_norm: str = "output.LayerNorm"
    positions_follow_padding: bool = False
    """Whether the first position is the one after the padding token's number."""


_FAMILIES = {
    "bert": Family(),
    "roberta": replace(Family(), positions_follow_padding=True),
    "xlm-roberta": replace(Family(), positions_follow_padding=True),
    "distilbert": Family(
        layers="n_layers",
        heads="n_heads",
        activation="activation",
        layer="transformer.layer",
        query="attention.q_lin",
        key="attention.k_lin",
        value="attention.v_lin",
        attended="attention.out_lin",
        attended_norm="sa_layer_norm",
        widened="ffn.lin1",
        narrowed="ffn.lin2",
        narrowed_norm="output_layer_norm",
    ),
}


def family_of(config: dict[str, Any]) -> Family | None:
    """None for another kind of encoder, and for one of these with an unusual part."""
    family = _FAMILIES.get(config["model_type"])
    usual = config.get("position_embedding_type", "absolute") == "absolute"
    if family and usual and config[family.activation] == "gelu" and not config.get("is_decoder"):
        return family
    return None
