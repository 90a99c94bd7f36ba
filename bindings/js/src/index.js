export * from "./missile.js";
export * from "./shots.js";
export * from "./turning.js";

/** @typedef {import("./generated.js").Convention} Convention */
/** @typedef {import("./generated.js").Gun} Gun */
/** @typedef {import("./generated.js").Launcher} Launcher */
/** @typedef {import("./generated.js").Target} Target */
/** @typedef {import("./vectors.js").Vector} Vector */
