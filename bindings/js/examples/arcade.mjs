// Phaser's Arcade physics: a tower lobs shells at tweened drones, a silo sends missiles round a wall, and a car patrols.
import Phaser from "phaser";
import { Battle } from "trueshot/phaser";

const score = { hits: 0, misses: 0 };

function create() {
  this.add.rectangle(400, 440, 800, 20, 0x35502f);
  const label = this.add.text(12, 10, "");
  const count = (what) => {
    score[what]++;
    document.title = `${score.hits} hits, ${score.misses} misses`;
    label.setText(document.title);
  };
  const walls = this.physics.add.staticGroup([this.add.rectangle(660, 320, 140, 16, 0x55606e)]);
  const drones = this.physics.add.group({ allowGravity: false });
  const shots = this.physics.add.group();
  this.physics.add.overlap(shots, drones, (shot, drone) => {
    shot.destroy();
    drone.destroy();
    count("hits");
  });

  let sent = 0;
  const sendDrone = () => {
    const drone = this.add.circle(810, 60 + ((sent++ * 77) % 180), 12, 0xe8d44d);
    drones.add(Object.assign(drone, { health: 1 }));
    this.tweens.add({
      targets: drone,
      x: -20,
      duration: 8000,
      onComplete: () => drone.active && count("misses"),
    });
  };
  this.time.addEvent({ delay: 450, loop: true, callback: sendDrone });
  const addShot = (colour) => {
    const shot = this.add.circle(0, 0, 4, colour);
    shots.add(shot);
    return shot;
  };

  const battle = new Battle(this, { targets: drones, walls });
  this.add.circle(120, 420, 18, 0x6c8fc7);
  battle.addTower(this.add.rectangle(120, 420, 44, 10, 0xcfd8e3).setOrigin(0, 0.5), {
    gun: { speed: 700, barrel: 44 },
    turret: { yawRate: 2.5 },
    reload: 0.5,
    damage: 1,
    onFire() {
      const shell = addShot(0xffffff);
      shell.body.setDamping(true).setDrag(0.7);
      return shell;
    },
  });
  battle.addTower(this.add.rectangle(680, 416, 24, 24, 0xd97b4a), {
    launcher: { speed: 320, turnRate: 5, hitRadius: 4, clearance: 6 },
    sightThroughWalls: true,
    reload: 1.5,
    damage: 1,
    onFire: () => addShot(0xff6a3d),
  });
  const patrol = [
    [500, 380],
    [250, 380],
  ];
  battle.addCar(this.add.rectangle(250, 380, 26, 12, 0x7fb069), patrol, {
    maxSpeed: 120,
    turnRadius: 20,
    routeEnd: "loop",
  });
}

new Phaser.Game({
  width: 800,
  height: 450,
  backgroundColor: 0x1b2433,
  physics: { default: "arcade", arcade: { gravity: { y: 400 } } },
  scene: { create },
});
