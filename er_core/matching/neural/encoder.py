"""A pretrained encoder, and the network that classifies with it."""

from typing import Any, Self

import torch
import transformers
from torch import Tensor, nn

from er_core.errors import UserError
from er_core.matching.arrays import Ints
from er_core.matching.neural.pretrained import load_pretrained
from er_core.matching.neural.sequences import SEGMENT, TOKEN, Sequences
from er_core.matching.neural.stored import StoredNetwork, Tokens


def default_device() -> torch.device:
    return torch.device("cuda" if torch.cuda.is_available() else "cpu")


class Encoder(nn.Module):
    """A Hugging Face encoder with its tokenizer. It returns the first token's vector."""

    def __init__(self, model: Any, tokens: Tokens) -> None:
        super().__init__()
        self.model, self.tokens = model, tokens
        if getattr(model, "pooler", None) is not None:
            model.pooler = None

    @property
    def width(self) -> int:
        return int(self.model.config.hidden_size)

    @classmethod
    def pretrained(cls, name: str, layers: int | None = None) -> Self:
        """From a hub name or a folder, keeping only the first `layers`."""
        model, tokenizer = load_pretrained(name, key="matcher.backbone", layers=layers)
        if tokenizer.cls_token_id is None or tokenizer.sep_token_id is None:
            raise UserError(f"matcher.backbone: {name!r} is not an encoder of the BERT family")
        special = tokenizer.cls_token_id, tokenizer.sep_token_id
        return cls(model, Tokens(tokenizer.backend_tokenizer, *special))

    def forward(self, rows: Tensor, mask: Tensor, added: Tensor | None = None) -> Tensor:
        embedded = self.model.get_input_embeddings()(rows[..., TOKEN])
        inputs = {"inputs_embeds": embedded if added is None else embedded + added}
        if getattr(self.model.config, "type_vocab_size", 0) > 1:
            inputs["token_type_ids"] = rows[..., SEGMENT]
        first: Tensor = self.model(**inputs, attention_mask=mask).last_hidden_state[:, 0]
        return first


class Network(nn.Module):
    """An encoder and a linear classifier."""

    def __init__(self, encoder: Encoder) -> None:
        super().__init__()
        self.encoder = encoder
        self.head = nn.Linear(encoder.width, 1)
        # A few thousand pairs say little about 30,000 tokens, and updating them is slow.
        encoder.model.get_input_embeddings().requires_grad_(False)

    @property
    def device(self) -> torch.device:
        return self.head.weight.device

    def encode(self, rows: Tensor, mask: Tensor) -> Tensor:
        encoded: Tensor = self.encoder(rows, mask)
        return encoded

    def read(self, sequences: Sequences, chosen: Ints, width: int = 0) -> Tensor:
        """`encode` for the chosen sequences, padded to `width` or to the longest."""
        rows, mask = (torch.from_numpy(a).to(self.device) for a in sequences.batch(chosen, width))
        return self.encode(rows.long(), mask)

    def classify(self, encoded: Tensor) -> Tensor:
        """Always in float32: half precision would make logits tie."""
        with torch.autocast(encoded.device.type, enabled=False):
            logits: Tensor = self.head(encoded.float())
        return logits.squeeze(-1)

    def stored(self) -> StoredNetwork:
        """A copy with the weights in float16."""
        config = self.encoder.model.config.to_dict() | {"_name_or_path": ""}
        weights = {name: w.detach().half().cpu().numpy() for name, w in self.named_parameters()}
        return StoredNetwork(config, self.encoder.tokens, weights)

    @classmethod
    def of(cls, stored: StoredNetwork) -> Self:
        config = transformers.AutoConfig.for_model(**stored.config)
        # The random weights that it starts with must not use up a seeded caller's numbers.
        with torch.random.fork_rng(devices=[]), torch.no_grad():
            model = transformers.AutoModel.from_config(config, dtype=torch.float32)
            network = cls(Encoder(model, stored.tokens))
            for name, parameter in network.named_parameters():
                parameter.copy_(torch.tensor(stored.weights[name]))
        return network.to(default_device()).eval()
