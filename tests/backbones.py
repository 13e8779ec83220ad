"""Tiny encoders with random weights, which train in seconds and need no download."""

import string

import torch
import transformers
from tokenizers import Tokenizer, models, normalizers, pre_tokenizers

SIZES = {"hidden_size": 32, "num_hidden_layers": 2, "num_attention_heads": 2}


def tiny_backbone(folder, family="bert", **sizes):
    """Write an encoder that reads character by character, and return its folder as text."""
    characters = string.ascii_lowercase + string.digits + string.punctuation
    special = {name: f"[{name[:3].upper()}]" for name in ("pad", "unk", "cls", "sep")}
    pieces = [*special.values(), "col", "val", *characters, *(f"##{c}" for c in characters)]
    tokenizer = Tokenizer(models.WordPiece({p: n for n, p in enumerate(pieces)}, unk_token="[UNK]"))
    tokenizer.normalizer = normalizers.BertNormalizer()
    tokenizer.pre_tokenizer = pre_tokenizers.BertPreTokenizer()
    transformers.PreTrainedTokenizerFast(
        tokenizer_object=tokenizer, **{f"{name}_token": text for name, text in special.items()}
    ).save_pretrained(folder)
    sizes = SIZES | sizes
    inner = "hidden_dim" if family == "distilbert" else "intermediate_size"
    sizes |= {inner: 2 * sizes["hidden_size"], "vocab_size": len(pieces), "pad_token_id": 0}
    if family == "electra":
        sizes["embedding_size"] = sizes["hidden_size"]
    with torch.random.fork_rng():
        torch.manual_seed(0)
        config = transformers.AutoConfig.for_model(family, **sizes)
        transformers.AutoModel.from_config(config).save_pretrained(folder)
    return str(folder)
