// A child process that runs the network for worker-session.ts, and answers in the order asked.
// It is plain JavaScript so that `node` can start it from the source as well as from the build.
import onnx from "onnxruntime-node";

const opening = onnx.InferenceSession.create(process.argv[2], { intraOpNumThreads: 1 });

process.on("message", async (inputs) => {
  const session = await opening;
  const feeds = Object.entries(inputs).map(([name, row]) => [name, new onnx.Tensor("int64", row, [1, row.length])]);
  const output = await session.run(Object.fromEntries(feeds));
  process.send(output.last_hidden_state.data);
});
