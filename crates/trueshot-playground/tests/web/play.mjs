// Plays the playground as a user would. A `user` has hands, and sees the playground's own report.
import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";

const distance = (a, b) => Math.hypot(a[0] - b[0], a[1] - b[1]);

export async function until(user, what, holds) {
  let state;
  for (const deadline = Date.now() + 120_000; Date.now() < deadline; await sleep(10)) {
    state = await user.see();
    assert.equal(state?.error ?? null, null);
    if (state && (await holds(state))) return state;
  }
  assert.fail(`never saw ${what}: ${JSON.stringify(state)}`);
}

/** Waits for the playground to take in what was just done. */
export async function settle(user, seconds = 0.25) {
  const { clock } = await user.see();
  return until(user, "time pass", (state) => state.clock > clock + seconds);
}

export async function drag(user, ...points) {
  for (const [i, point] of points.entries()) {
    await user.point(point);
    await settle(user);
    if (i === 0) {
      await user.button(true);
      await settle(user);
    }
  }
  await user.button(false);
  return settle(user);
}

/** `hold(true)` must move the target along `way`. */
export async function moves(user, what, way, hold) {
  await hold(true);
  const { target } = await until(user, `${what} take the target`, (state) => state.target);
  const gone = (state) => (state.target[0] - target[0]) * way[0] + (state.target[1] - target[1]) * way[1];
  await until(user, `${what} move the target`, (state) => gone(state) > 5);
  await hold(false);
  return settle(user);
}

async function getsHit(user) {
  // By then, no hit from before the move is still on show.
  await settle(user, 1);
  await until(
    user,
    "a hit on the target's new place",
    (state) => state.nearest_hit !== null && state.nearest_hit < 3,
  );
}

export async function play(user, scene) {
  const { start } = await until(
    user,
    `${scene} running`,
    (state) => state.scene === scene && state.clock > 0,
  );
  const before = await moves(user, "a key", [0, 1], (isDown) =>
    user.key(scene.length % 2 ? "w" : "ArrowUp", isDown),
  );
  await getsHit(user);
  await drag(user, [start[0] + 18, start[1] + 12]);
  await until(user, "the pointer move the target", (state) => distance(state.target, before.target) > 2);
  await getsHit(user);
}
