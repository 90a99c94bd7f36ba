// A physics body, in the shape that wasm takes.
import type { BodyMotion } from "../helm.js";
import { object } from "./checks.js";

export function withSpinInSpace(body: BodyMotion): object {
  object(body, "body");
  const spin = body.angularVelocity;
  return typeof spin === "number" ? { ...body, angularVelocity: [0, 0, spin] } : body;
}
