// npm gives a project the better-sqlite3 that suits its Node, but a lockfile holds one version for all. So a clone has
// both, and the same node_modules serves every Node. Version 13 needs Node-API 10.
module.exports = Number(process.versions.napi) >= 10 ? require("better-sqlite3-13") : require("better-sqlite3-12");
