"""Exports a sentence-transformers model or a cross-encoder to a folder of ONNX that memlab can run.

    pip install torch sentence-transformers onnx onnxruntime
    python scripts/export-model.py sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2 models/multilingual

reference.json in the folder holds what the original model gives for a few texts. The export must agree with it.
"""

import argparse
import json
import shutil
import sys
import tempfile
from pathlib import Path

import numpy as np
import onnx
import onnxruntime
import torch
from huggingface_hub import hf_hub_download
from huggingface_hub.errors import EntryNotFoundError
from onnxruntime.quantization import QuantType, quantize_dynamic
from sentence_transformers import SentenceTransformer
from transformers import AutoConfig, AutoModelForSequenceClassification, AutoTokenizer

# onnxruntime-node 1.14 reads up to IR 8 and opset 18.
IR_VERSION = 8
OPSET = 14

SETTINGS = [
    "README.md",
    "config.json",
    "config_sentence_transformers.json",
    "modules.json",
    "sentence_bert_config.json",
    "tokenizer.json",
    "tokenizer_config.json",
    "1_Pooling/config.json",
]

QUESTION = "Where is the bicycle?"
TEXTS = [
    "My bicycle is in the shed, behind the ladder.",
    "The rent went up by 4.5% in March!",
    "Das Fahrrad steht im Keller.  Größe: 56 cm",
    "Велосипед стоит на балконе.",
    "自転車は駅の前にあります。",
    "साइकिल घर के पीछे है।",
    "الدراجة في الحديقة 🚲",
    "We rode along the river and stopped for lunch. " * 70,
]


class Graph(torch.nn.Module):
    """Gives the tracer positional inputs, and knows what the unmodified model says of TEXTS."""

    def __init__(self, model, tokenizer):
        super().__init__()
        self.model, self.tokenizer = model, tokenizer
        self.inputs = list(tokenizer(QUESTION))

    def forward(self, *inputs):
        return self.run(dict(zip(self.inputs, inputs)))


class Embedder(Graph):
    def __init__(self, source):
        model = SentenceTransformer(source, device="cpu", model_kwargs={"attn_implementation": "eager"}).float()
        super().__init__(model, model.tokenizer)
        # The second output has been through every module, such as a dense layer after the pooling.
        self.outputs = {"last_hidden_state": {0: "batch", 1: "length"}, "sentence_embedding": {0: "batch"}}

    def run(self, features):
        features = self.model(features)
        return features["token_embeddings"], features["sentence_embedding"]

    def encode(self, text):
        return self.tokenizer(text, truncation=True, max_length=self.model.max_seq_length, return_tensors="pt")

    def reference(self):
        return self.model.encode(TEXTS, prompt="", normalize_embeddings=True)

    def agreement(self, expected, found):
        """The lowest cosine."""
        return (np.sum(expected * found, axis=1) / np.linalg.norm(found, axis=1)).min()


class CrossEncoder(Graph):
    def __init__(self, source):
        model = AutoModelForSequenceClassification.from_pretrained(source, attn_implementation="eager").float()
        super().__init__(model, AutoTokenizer.from_pretrained(source))
        self.outputs = {"logits": {0: "batch"}}

    def run(self, features):
        return self.model(**features).logits

    def encode(self, text):
        return self.tokenizer(QUESTION, text, truncation=True, return_tensors="pt")

    def reference(self):
        return np.concatenate([self.run(self.encode(text)).numpy() for text in TEXTS])

    def agreement(self, expected, found):
        """The correlation of the scores."""
        return np.corrcoef(expected.ravel(), found.ravel())[0, 1]


def write_weights(graph, file, quantise):
    # A padded batch, or the tracer may leave the attention mask out as having no effect.
    sample = graph.tokenizer(TEXTS[:3], padding=True, return_tensors="pt")
    with tempfile.TemporaryDirectory() as scratch:
        traced = Path(scratch) / "model.onnx"
        torch.onnx.export(
            graph,
            tuple(sample[name] for name in graph.inputs),
            traced,
            input_names=graph.inputs,
            output_names=list(graph.outputs),
            dynamic_axes={**{name: {0: "batch", 1: "length"} for name in graph.inputs}, **graph.outputs},
            opset_version=OPSET,
            dynamo=False,
        )
        if quantise:
            # Weights of seven bits cannot overflow on a CPU without VNNI instructions.
            quantize_dynamic(traced, traced, weight_type=QuantType.QInt8, per_channel=True, reduce_range=True)
        model = onnx.load(traced)
    model.ir_version = min(model.ir_version, IR_VERSION)
    file.parent.mkdir(parents=True)
    onnx.save(model, file)


def run_weights(graph, file):
    session = onnxruntime.InferenceSession(file)
    feeds = [{given.name: graph.encode(text)[given.name].numpy() for given in session.get_inputs()} for text in TEXTS]
    return np.concatenate([session.run(None, feed)[-1] for feed in feeds])


def original_of(source, name):
    if Path(source).is_dir():
        return Path(source, name) if Path(source, name).exists() else None
    try:
        return hf_hub_download(source, name)
    except EntryNotFoundError:
        return None


def copy_settings(source, graph, folder):
    for name in SETTINGS:
        if original := original_of(source, name):
            (folder / name).parent.mkdir(exist_ok=True)
            shutil.copyfile(original, folder / name)
    if not (folder / "tokenizer.json").exists():
        graph.tokenizer.backend_tokenizer.save(str(folder / "tokenizer.json"))


def write_prompts(folder, prompts):
    """Some models, such as E5, need prefixes that only their card mentions."""
    file = folder / "config_sentence_transformers.json"
    settings = json.loads(file.read_text()) if file.exists() else {}
    settings["prompts"] = {**(settings.get("prompts") or {}), **prompts}
    file.write_text(json.dumps(settings, indent=2))


def export(source, folder, quantise):
    architectures = AutoConfig.from_pretrained(source).architectures or []
    scores_pairs = any(name.endswith("ForSequenceClassification") for name in architectures)
    graph = (CrossEncoder if scores_pairs else Embedder)(source).eval()
    expected = graph.reference()

    file = folder / "onnx" / ("model_quantized.onnx" if quantise else "model.onnx")
    write_weights(graph, file, quantise)
    copy_settings(source, graph, folder)
    reference = {"question": QUESTION, "texts": TEXTS, "outputs": expected.tolist()}
    (folder / "reference.json").write_text(json.dumps(reference))
    return graph.agreement(expected, run_weights(graph, file))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("model", help="a hub id, or a folder")
    parser.add_argument("folder", type=Path, help="a new or empty folder for the export")
    parser.add_argument("--float", action="store_true", help="keep 32-bit weights, which are four times as large")
    parser.add_argument("--query-prefix", help='what the model wants before a question, such as "query: "')
    parser.add_argument("--document-prefix", help='and before a memory, such as "passage: "')
    args = parser.parse_args()
    if args.folder.exists() and any(args.folder.iterdir()):
        sys.exit(f"{args.folder} is not empty, and a store may depend on the model in it. Name a new folder.")

    torch.set_grad_enabled(False)
    with tempfile.TemporaryDirectory() as draft:
        agreement = export(args.model, Path(draft), quantise=not args.float)
        if not agreement >= (0.9999 if args.float else 0.97):
            advice = "" if args.float else " Try --float."
            sys.exit(f"The export agrees with the original to only {agreement:.4f}, so it was not kept.{advice}")
        prefixes = {"query": args.query_prefix, "document": args.document_prefix}
        if prompts := {kind: prefix for kind, prefix in prefixes.items() if prefix}:
            write_prompts(Path(draft), prompts)
        args.folder.mkdir(parents=True, exist_ok=True)
        for part in Path(draft).iterdir():
            shutil.move(part, args.folder)
    print(f"Exported {args.model} to {args.folder}. It agrees with the original to {agreement:.4f}.")
