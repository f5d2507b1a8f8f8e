// Where a model's repository keeps things.

export const TOKENIZER_FILE = "tokenizer.json";

/** In order of preference. */
export const WEIGHTS_FILES = ["onnx/model_quantized.onnx", "onnx/model.onnx", "model_quantized.onnx", "model.onnx"];

/** A large graph keeps its tensors beside it. */
export const tensorFilesOf = (weights: string): string[] =>
  [".data", "_data", "_data_1", "_data_2", "_data_3"].map((suffix) => weights + suffix);

/** A model may lack any of these. */
export const SETTINGS_FILES = {
  network: "config.json",
  tokenizer: "tokenizer_config.json",
  modules: "modules.json",
  transformer: "sentence_bert_config.json",
  pooling: "1_Pooling/config.json",
  prompts: "config_sentence_transformers.json",
  card: "README.md",
};

export const EXPORT_IT = "memlab's scripts/export-model.py exports a model that has no ONNX files.";
