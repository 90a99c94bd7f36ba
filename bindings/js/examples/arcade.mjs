// Phaser's Arcade physics: a turret lobs shells at drones, and a silo sends missiles after them.
import Phaser from "phaser";
import { Missile, PreparedGun, Turret } from "trueshot";

const GRAVITY = 400;
const DRAG = 0.7;
const gun = new PreparedGun({
  speed: 700,
  gravity: [0, GRAVITY],
  damping: DRAG,
  engine: "phaserArcade",
  dt: 1 / 60,
});
const launcher = { speed: 320, turnRate: 4, hitRadius: 4, lifetime: 6 };

class Defence extends Phaser.Scene {
  score = { hits: 0, misses: 0 };
  rockets = new Map();
  reload = 0;

  create() {
    this.add.rectangle(400, 440, 800, 20, 0x35502f);
    this.silo = this.add.rectangle(680, 420, 24, 24, 0xd97b4a);
    this.barrel = this.add.rectangle(120, 420, 44, 10, 0xcfd8e3).setOrigin(0, 0.5);
    this.turret = new Turret(
      { yawRate: 2.5, yawRest: -1, muzzle: [44, 0] },
      this.add.circle(120, 420, 18, 0x6c8fc7),
    );
    this.label = this.add.text(12, 10, "");
    this.drones = this.physics.add.group({ allowGravity: false });
    this.shots = this.physics.add.group();
    this.physics.add.overlap(
      this.shots,
      this.drones,
      (shot, drone) => this.end(shot, drone),
      (shot, drone) => shot.mark === drone,
    );
    this.time.addEvent({ delay: 450, loop: true, callback: () => this.sendDrone() });
    this.time.addEvent({ delay: 1500, loop: true, callback: () => this.launchRocket() });
  }

  sendDrone() {
    const drone = this.add.circle(810, Phaser.Math.Between(60, 260), 12, 0xe8d44d);
    this.drones.add(drone);
    drone.body.setCircle(12).setVelocity(-Phaser.Math.Between(70, 130), Phaser.Math.Between(-10, 10));
  }

  freeDrones() {
    return this.drones.getChildren().filter((drone) => !drone.isMarked && drone.x < 640);
  }

  addShot(from, mark, colour) {
    const shot = Object.assign(this.add.circle(from.x, from.y, 4, colour), { mark });
    mark.isMarked = true;
    this.shots.add(shot);
    shot.body.setCircle(4);
    return shot;
  }

  launchRocket() {
    const [mark] = this.freeDrones();
    if (!mark) return;
    const rocket = this.addShot(this.silo, mark, 0xff6a3d);
    // The missile moves it, so its body only finds overlaps.
    rocket.body.moves = false;
    this.rockets.set(rocket, new Missile(launcher, this.silo, [0, -1]));
  }

  end(shot, drone) {
    this.score[drone ? "hits" : "misses"]++;
    document.title = `${this.score.hits} hits, ${this.score.misses} misses`;
    this.label.setText(document.title);
    this.rockets.delete(shot);
    shot.mark.destroy();
    shot.destroy();
  }

  update(_, milliseconds) {
    const dt = milliseconds / 1000;
    for (const [rocket, missile] of this.rockets) {
      if (missile.step(rocket.mark, dt, null, { position: rocket }).status === "expired") this.end(rocket);
    }
    for (const shot of [...this.shots.getChildren()]) if (shot.y > 600) this.end(shot);
    for (const drone of this.freeDrones()) if (drone.x < -20) drone.destroy();

    this.target = this.turret.choose(gun, this.freeDrones(), { current: this.target });
    this.barrel.rotation = (this.target ? this.turret.track(gun, this.target, dt) : this.turret.rest(dt)).yaw;
    this.reload -= dt;
    const shot = this.target && this.reload <= 0 && this.turret.wouldHit(gun, this.target, 4);
    if (!shot) return;
    this.reload = 0.4;
    const { body } = this.addShot(shot.origin, this.target, 0xffffff);
    body.setDamping(true).setDrag(DRAG).setVelocity(shot.velocity.x, shot.velocity.y);
  }
}

new Phaser.Game({
  width: 800,
  height: 450,
  backgroundColor: 0x1b2433,
  physics: { default: "arcade", arcade: { gravity: { y: GRAVITY } } },
  scene: Defence,
});
