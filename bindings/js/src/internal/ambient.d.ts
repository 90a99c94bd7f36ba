// The build writes these modules. It fails if the wasm lacks a function that is used.
declare module "*/exports.js";
declare module "*/wasm/angles.js";
declare module "*/wasm/directions.js";
declare module "*/wasm/turning.js";
declare module "*/wasm/unpacker.js";
