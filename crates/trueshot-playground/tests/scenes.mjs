import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";

// From the command, so that a new scene cannot be left out.
const help = execFileSync("cargo", ["run", "-q", "--locked", "--profile", "test", "--", "demo", "--help"], {
  encoding: "utf8",
});

export const scenes = [...help.matchAll(/^ +- ([\w-]+):/gm)].map((match) => match[1]);
assert(scenes.includes("swarm"), help);
