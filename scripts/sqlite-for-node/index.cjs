// npm gives a project the better-sqlite3 that suits its Node, but a lockfile holds one version for all. So a clone has
// both, and the same node_modules serves every Node.
module.exports =
  Number.parseInt(process.versions.node, 10) >= 22 ? require("better-sqlite3-13") : require("better-sqlite3-12");
