// The parts that the wasm is split into, so that a game downloads only what it imports.
// Each has the parts that it needs, and the names that users import. A function goes to the last part that all of its users need.
export const PARTS = {
  core: { needs: [], names: [] },
  // What a missile and the senses share, which aim can do without.
  futures: { needs: ["core"], names: [] },
  aim: { needs: ["core"], names: ["aim", "PreparedGun"] },
  grid: { needs: ["core"], names: ["Grid"] },
  steer: { needs: ["core", "futures"], names: ["Missile", "steer", "bank"] },
  drive: { needs: ["core", "futures", "steer"], names: ["Helm", "Traffic", "Vehicle"] },
  swarm: { needs: ["core", "futures", "steer"], names: ["stepBatch"] },
  shots: {
    needs: ["core", "aim"],
    names: [
      "fire",
      "flightAt",
      "flightPoints",
      "force",
      "landing",
      "lob",
      "maxRange",
      "obstacle",
      "positionAt",
      "release",
      "shellDrag",
      "stepProjectile",
      "sweep",
      "targetAfter",
      "wouldHit",
    ],
  },
  volley: { needs: ["core", "aim", "shots"], names: ["aimBatch"] },
  turret: { needs: ["core", "aim", "shots"], names: ["Turret", "shareTargets"] },
  senses: {
    needs: ["core", "futures", "aim", "shots"],
    names: ["aimAssist", "Crosshair", "Gunner", "Learner", "Marksman", "Tracker", "Watcher"],
  },
  sentry: {
    needs: ["core", "futures", "aim", "steer", "shots", "turret", "senses"],
    names: ["Scene", "Sentry"],
  },
};
