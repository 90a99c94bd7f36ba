// Errors, in JavaScript's names.
import * as wasm from "./exports.js";
import { bytes, push } from "./memory.js";

/** The library's names that differ by more than their case. */
const NAMES: Record<string, string> = {
  air: "linearDrag or quadraticDrag",
  "air.linear": "linearDrag",
  "air.quadratic": "quadraticDrag",
  "air.wind": "wind",
  "ally.motion": "an ally's position, velocity, acceleration and turnRate",
  "base.position": "position",
  "burst.count": "burst",
  "burst.interval": "burstInterval",
  drift: "drifts",
  falloff: "falloffNear to falloffFar",
  guidance: "guidanceAmount",
  "joint.acceleration": "yawAcceleration or pitchAcceleration",
  "joint.maxRate": "yawRate or pitchRate",
  "joint.rest": "yawRest or pitchRest",
  "lob.angle": "the lob's amount",
  "lob.groundSpeed": "the lob's amount",
  "lob.height": "the lob's amount",
  "lob.time": "the lob's amount",
  "physics.dt": "gun.dt",
  "physics.maxSpeed": "gun.maxSpeed",
  "physics.phases": "firstPhase, secondPhase and thirdPhase",
  "physics.substeps": "gun.substeps",
  "sector.center": "the arc's center, or its low and high",
  "sector.halfWidth": "the arc's halfWidth, or its high less its low,",
  "target.floor": "target.floorPoint and floorNormal",
  "target.motion": "the target's motion",
  "target.speed": "target.pathSpeed",
  "thrust.seconds": "thrustSeconds",
  "weave.amplitude": "weaveAmplitude",
  "weave.period": "weavePeriod",
};

const OK = 0;
const INVALID = 1;
const INTERNAL = 11;

/** What one of the game's functions threw. An exception must not cross wasm, so it waits here. */
export const thrown: unknown[] = [];

export let lastStatus = OK;

/** Whether a call found an answer. It throws if the input was bad. */
export function check(status: number): boolean {
  if (thrown.length > 0 || status === INVALID || status === INTERNAL) fail();
  lastStatus = status;
  return status === OK;
}

function fail(): never {
  throw thrown.length > 0 ? thrown.pop() : new RangeError(lastMessage());
}

export function lastMessage(): string {
  const at = 4 * push(64);
  const length = wasm.trueshot_last_message(at, 256);
  return String.fromCharCode(...bytes.subarray(at, at + length))
    .replace(/_([a-z])/g, (_, letter: string) => letter.toUpperCase())
    .replace(/^\S+/, (name) => NAMES[name] ?? name);
}
