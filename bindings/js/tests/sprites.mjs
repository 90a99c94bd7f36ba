// Passes Phaser's own objects to trueshot, in a browser.
import Phaser from "phaser";
import { aim, facing, Missile, positionAt } from "trueshot";

function measure(scene) {
  const tower = scene.add.sprite(0, 0).setZ(5);
  const arcade = scene.physics.add.sprite(100, 100).setVelocity(60, 0);
  const matter = scene.matter.add.sprite(100, 100).setVelocity(1, 0);
  const missile = new Missile({ speed: 100, turnRate: 2, hitRadius: 5 }, tower, { x: 1, y: 0 });
  const swings = Array.from(
    { length: 200 },
    () => missile.step({ position: { x: -500, y: 0 } }, 1 / 60).position.y,
  );
  return {
    facing: facing(tower, arcade),
    points: [arcade, arcade.body, matter, scene.add.rectangle(160, 100)].map((target) =>
      positionAt(target, 1),
    ),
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
