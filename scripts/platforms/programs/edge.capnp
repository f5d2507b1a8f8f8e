# edge.mjs as a Cloudflare Worker, with no Node compatibility.
using Workerd = import "/workerd/workerd.capnp";

const config :Workerd.Config = (
  services = [(
    name = "main",
    worker = (modules = [(name = "main", esModule = embed "out/edge.mjs")], compatibilityDate = "2025-01-01"),
  )],
);
