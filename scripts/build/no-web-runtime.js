// Stands in for onnxruntime-web, which @xenova/transformers imports but uses only in a browser.
export default {};
