// A game's minifier moves a function that is used once into its caller, as a closure that is made on every call. That
// would be garbage, so this is a second use of each.
import * as calls from "./generated-calls.js";
import * as structs from "./generated-structs.js";
import * as phaser from "./phaser.js";
import * as review from "./review.js";
import * as slips from "./slips.js";
import * as values from "./values.js";
import * as vectors from "./vectors.js";
import { hooks } from "./wasm.js";

export const pin = (): unknown =>
  Object.assign(hooks, { pinned: [calls, structs, phaser, review, slips, values, vectors] });
