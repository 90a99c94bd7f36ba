import { pin } from "./internal/pinned.js";

export * from "./assist.js";
export * from "./batch.js";
export * from "./flight.js";
export type * from "./generated-types.js";
export * from "./learner.js";
export * from "./missile.js";
export { type AnyGun, PreparedGun } from "./prepared.js";
export * from "./senses.js";
export * from "./sharing.js";
export * from "./shots.js";
export type { Saved, StateBytes } from "./state.js";
export * from "./targets.js";
export * from "./turning.js";
export * from "./turret.js";
export type * from "./types.js";
// These add to the generated types of the same names.
export type { Gun } from "./types.js";
export type { VehiclePose } from "./vehicle.js";
export * from "./vehicle.js";

pin();
