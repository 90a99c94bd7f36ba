// Passes Phaser's own objects to trueshot, in a browser.
import Phaser from "phaser";
import { aim, facing, Missile, obstacle, positionAt, Turret } from "trueshot";

function measure(scene) {
  const tower = scene.add.sprite(0, 0).setZ(5);
  const arcade = scene.physics.add.sprite(100, 100).setVelocity(60, 0);
  const matter = scene.matter.add.sprite(100, 100).setVelocity(1, 0);
  const missile = new Missile({ speed: 100, turnRate: 2, hitRadius: 5 }, tower, { x: 1, y: 0 });
  const swings = Array.from(
    { length: 200 },
    () => missile.step({ position: { x: -500, y: 0 } }, 1 / 60).position.y,
  );
  const container = scene.add.container(150, 100, [scene.add.sprite(10, 0)]);
  const moved = scene.physics.add.sprite(700, 500).setPosition(160, 100);
  const stopped = scene.physics.add.sprite(160, 100).setVelocity(99, 0).disableBody();
  const tweened = scene.physics.add.sprite(700, 500);
  tweened.body.moves = false;
  tweened.setPosition(300, 300).body.preUpdate(true, 1 / 60);
  tweened.setPosition(160, 100);
  const pooled = scene.add.sprite(5, 0).setActive(false);
  const gun = { speed: 500 };
  const past = (y) =>
    obstacle(gun, aim(gun, [0, y], { position: [300, y] }), { allies: [arcade] })?.status ?? "clear";
  return {
    choosesTheLive: new Turret({ yawRate: 1 }, tower).choose(gun, [pooled, arcade]) === arcade,
    allies: [past(115), past(70)],
    origins: [container.first, moved.body].map((muzzle) => aim(gun, muzzle, tower).origin),
    facing: facing(tower, arcade),
    points: [
      arcade,
      arcade.body,
      matter,
      scene.add.container(160, 100),
      container.first,
      moved,
      stopped,
      tweened,
    ].map((target) => positionAt(target, 1)),
    velocity: aim({ speed: 500 }, tower, arcade).velocity,
    widestSwing: Math.max(...swings.map(Math.abs)),
  };
}

globalThis.found = new Promise((resolve) => {
  const scene = {
    physics: { arcade: {}, matter: {} },
    create() {
      resolve(measure(this));
    },
  };
  new Phaser.Game({ type: Phaser.CANVAS, scene });
});
