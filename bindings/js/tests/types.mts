import { Group, Mesh, Vector3 } from "three";
import type { Gun, Launcher, Lob, Ray, Shot, Status, Target, Vector } from "trueshot";
import {
  aim,
  facing,
  Grid,
  Learner,
  Missile,
  PreparedGun,
  positionAt,
  Scene,
  Sentry,
  shareTargets,
  Turret,
} from "trueshot";
import { Battle as InPhaser } from "trueshot/phaser";
import { Battle as InThree } from "trueshot/three";

const here = { x: 0, y: 0 };
const there = { position: here };
const gun = { speed: 1 };

// As a program for the first release may have it.
class Enemy implements Target {
  position = here;
  health = 3;
}
const shootAt = <T extends Target>(weapon: Gun, from: Vector, target: T) => aim(weapon, from, target);
shootAt({ speed: 1, engine: "rapier", dt: 1 }, [0, 0], new Enemy());
const anyTarget: Target = { position: here, path: [here], pathSpeed: 1 };
const launcher: Launcher = { speed: 1, turnRate: 1, hitRadius: 1, guidance: "lead" };
const missile: Missile<number[]> = new Missile(launcher, [0, 0, 0], [1, 0, 0]);
missile.step(anyTarget, 1, (ray: Ray<number[]>) => ray.origin[2]).position[2].toFixed();
missile.state = missile.state.slice();
positionAt(there, 1).x.toFixed();

export const named: [Shot<typeof here>, Status, Lob] = [aim(gun, here, anyTarget), "ok", "apex"];
aim(new PreparedGun(gun), new Vector3(), new Enemy(), () => [{ distance: 1 }], {
  velocity: new Vector3(),
}).point.z.toFixed();
aim(gun, here, { position: here, path: [here], pathSpeed: 1 }, () => false);
const turret = new Turret({ yawRate: 1 }, here);
turret.choose(gun, [new Enemy()])?.health.toFixed();
shareTargets([{ turret, gun, damage: 1 }], [new Enemy()])[0]?.health.toFixed();
Learner.from(structuredClone(new Learner({ maxSpeed: 1 }))).observe(here, 1);

declare const sprite: import("phaser").Physics.Arcade.Sprite;
facing(sprite, sprite);
new Missile(launcher, sprite, here).step(sprite, 1, null, { position: sprite });
// @ts-expect-error: a sprite gives 2D answers.
aim(gun, sprite, sprite).velocity.z;
// @ts-expect-error: so does a 2D muzzle.
aim(gun, here, there).velocity.z;
// @ts-expect-error: there is no such engine.
aim({ speed: 1, engine: "source" }, here, there);
// @ts-expect-error: a slip.
aim(gun, here, { position: here, velocty: here });
// @ts-expect-error: a path needs its speed.
aim(gun, here, { position: here, path: [here] });
// @ts-expect-error: for a missile too.
missile.step({ position: here, path: [here] }, 1);
// @ts-expect-error: a tick needs an engine.
aim({ speed: 1, dt: 1 }, here, there);
// @ts-expect-error: so do substeps.
aim({ speed: 1, substeps: 4 }, here, there);
// @ts-expect-error: a launcher needs a turn rate.
new Missile({ speed: 1, hitRadius: 1 }, here, here);
// @ts-expect-error: this says nothing of how far the wall is.
aim(gun, here, there, () => ({ body: 1 }));
// @ts-expect-error: nor does this.
aim(gun, here, there, () => true);

declare const stage: import("phaser").Scene;
const scene = new Scene<Enemy>({
  terrain: new Grid({ tiles: ["#"], tileSize: 1, isSolid: (it) => it === "#" }),
});
const sentry = new Sentry<Enemy>({ gun, turret: { yawRate: 1 }, score: (it) => it.health }, here);
sentry.update(scene, 1).shots[0].target.health.toFixed();
const battle = new InPhaser(stage, { targets: stage.add.group(), walls: stage.physics.add.staticGroup() });
battle.addTower(sprite, { gun, bullets: stage.physics.add.group(), artFacing: "up" }).orders.yaw.toFixed();
battle.addMissile(sprite, stage.add.group(), { ...launcher, onHit: (target) => target.destroy() });
battle.addCar(sprite, stage.add.path(0, 0), { maxSpeed: 1, turnRadius: 1 });
const mesh = new Mesh();
new InThree({ targets: new Group() }).addTower(mesh, { gun, forward: "-z", onFire: () => new Mesh() });
aim(gun, mesh, mesh).velocity.z.toFixed();
// @ts-expect-error: a slip.
new Sentry({ gun, relaod: 1 }, here);
