"""Exports the reader to ONNX from its publisher's weights. Needs: pip install torch transformers onnx

The graph takes position ids and a key/value cache, and returns only the new keys and values, so the caller owns the
cache and nothing large is copied per step. reference.json holds what the unmodified model says on three prompts, for
check-reader.ts to compare with.
"""

import json
import os
import shutil
from pathlib import Path

import torch
from huggingface_hub import hf_hub_download
from transformers import AutoModelForCausalLM, AutoTokenizer
from transformers.models.llama.modeling_llama import apply_rotary_pos_emb

MODEL = "HuggingFaceTB/SmolLM2-135M-Instruct"
FOLDER = Path(os.environ.get("MEMLAB_READER", Path.home() / ".cache" / "agent-memlab" / "reader"))
HIDDEN = -1e30


class Reader(torch.nn.Module):
    def __init__(self, llama):
        super().__init__()
        self.llama = llama
        self.heads = llama.config.num_attention_heads
        self.groups = llama.config.num_key_value_heads
        self.width = llama.config.hidden_size // self.heads

    def forward(self, tokens, positions, cached, first_logit, *cache):
        """`cached` counts the filled slots of each row's cache. Logits start at the token `first_logit`."""
        model = self.llama.model
        length = tokens.shape[1]
        state = model.embed_tokens(tokens)
        angles = positions[:, :, None].float() * model.rotary_emb.inv_freq.repeat(2)
        rotation = angles.cos(), angles.sin()

        # The masks follow the order of the tokens, never their position ids.
        unfilled = torch.arange(cache[0].shape[2]) >= cached[:, None]
        ahead = torch.arange(length) > torch.arange(length)[:, None]
        masks = unfilled[:, None, None, :].float() * HIDDEN, ahead.repeat(self.heads // self.groups, 1).float() * HIDDEN

        fresh = []
        for layer, keys, values in zip(model.layers, cache[0::2], cache[1::2]):
            attended, *entries = self.attend(layer.self_attn, layer.input_layernorm(state), rotation, masks, keys, values)
            state = state + attended
            state = state + layer.mlp(layer.post_attention_layernorm(state))
            fresh += entries
        return self.llama.lm_head(model.norm(state[:, first_logit[0] :])), torch.stack(fresh)

    def attend(self, attention, state, rotation, masks, old_keys, old_values):
        batch, length, _ = state.shape

        def split(projection, heads):
            return projection(state).view(batch, length, heads, self.width).transpose(1, 2)

        queries, keys = split(attention.q_proj, self.heads), split(attention.k_proj, self.groups)
        queries, keys = apply_rotary_pos_emb(queries, keys, *rotation)
        values = split(attention.v_proj, self.groups)

        # Heads that share keys are stacked as extra rows, which spares a copy of the keys for each.
        queries = queries.reshape(batch, self.groups, -1, self.width) * self.width**-0.5
        scores = queries @ old_keys.transpose(2, 3) + masks[0], queries @ keys.transpose(2, 3) + masks[1]
        weights = torch.cat(scores, dim=-1).softmax(dim=-1)
        slots = old_keys.shape[2]
        mixed = weights[..., :slots] @ old_values + weights[..., slots:] @ values
        mixed = mixed.reshape(batch, self.heads, length, self.width).transpose(1, 2).reshape(batch, length, -1)
        return attention.o_proj(mixed), keys, values


def export(llama):
    reader = Reader(llama).eval()
    caches = [f"cache{index}" for index in range(2 * llama.config.num_hidden_layers)]
    tokens = torch.ones(2, 5, dtype=torch.long)
    cache = [torch.zeros(2, reader.groups, 7, reader.width) for _ in caches]
    torch.onnx.export(
        reader,
        (tokens, tokens.cumsum(1), torch.tensor([3, 7]), torch.tensor([1]), *cache),
        FOLDER / "model.onnx",
        input_names=["tokens", "positions", "cached", "firstLogit", *caches],
        output_names=["logits", "fresh"],
        dynamic_axes={
            "tokens": {0: "batch", 1: "length"},
            "positions": {0: "batch", 1: "length"},
            "cached": {0: "batch"},
            "logits": {0: "batch", 1: "scored"},
            "fresh": {1: "batch", 3: "length"},
            **{name: {0: "batch", 2: "slots"} for name in caches},
        },
        opset_version=14,
        dynamo=False,
    )


def reference(llama, tokenizer, text, gap):
    """Scores one answer and writes another, with `gap` unused positions after every eighth token."""
    tokens, gold = tokenizer.encode(text), tokenizer.encode(" the old harbour in Porto")
    positions = [index + gap * (index // 8) for index in range(len(tokens))]

    def logits(more):
        ids = torch.tensor([tokens + more])
        at = torch.tensor([positions + [positions[-1] + 1 + step for step in range(len(more))]])
        # Without a mask, transformers takes a jump in position ids for the start of another sequence.
        return llama(ids, position_ids=at, attention_mask=torch.ones_like(ids)).logits[0, len(tokens) - 1 :]

    written = []
    for _ in range(6):
        written.append(int(logits(written)[-1].argmax()))
    log_probability = float(logits(gold).log_softmax(-1)[range(len(gold)), gold].mean())
    return dict(text=text, tokens=tokens, positions=positions, gold=gold, logProbability=log_probability, written=written)


if __name__ == "__main__":
    torch.set_grad_enabled(False)
    FOLDER.mkdir(parents=True, exist_ok=True)
    llama = AutoModelForCausalLM.from_pretrained(MODEL, dtype=torch.float32, attn_implementation="eager")
    tokenizer = AutoTokenizer.from_pretrained(MODEL)
    export(llama)
    for name in ("config.json", "tokenizer.json"):
        shutil.copyfile(hf_hub_download(MODEL, name), FOLDER / name)

    chat = "<|im_start|>user\n12 March 2024\nInês: I've moved to Porto 🎉, near the old harbour.\nTom: Lovely!\n\n"
    # The last is long enough that reader.ts reads it in several chunks.
    days = "".join(f"Tom: On day {day} I walked to work.\n" for day in range(30))
    question = "Where does Inês live? She lives near"
    cases = [(chat + "Inês lives near", 0), (chat + question, 300), (chat + days + question, 40)]
    (FOLDER / "reference.json").write_text(json.dumps([reference(llama, tokenizer, *case) for case in cases]))
    print(f"Exported {MODEL} to {FOLDER}")
