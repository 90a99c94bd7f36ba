// Phaser with Matter: a mortar drops shells on balloons, through Matter's own air friction.
import Phaser from "phaser";
import { aim, flightPoints } from "trueshot";

// Matter's default gravity and frictionAir.
const mortar = {
  speed: 1250,
  gravity: [0, 1000],
  damping: 0.01,
  engine: "matter",
  dt: 1 / 60,
  lob: "time",
  lobAmount: 1.3,
};

class Range extends Phaser.Scene {
  score = { hits: 0, misses: 0 };
  shells = new Set();

  create() {
    this.add.rectangle(400, 440, 800, 20, 0x35502f);
    this.mortar = this.add.circle(80, 420, 16, 0x6c8fc7);
    this.preview = this.add.graphics();
    this.label = this.add.text(12, 10, "");
    this.time.addEvent({ delay: 400, loop: true, callback: () => this.fire() });
  }

  addBall(x, y, radius, colour, options) {
    const ball = this.add.circle(x, y, radius, colour);
    return this.matter.add.gameObject(ball, {
      shape: { type: "circle", radius },
      isSensor: true,
      ...options,
    });
  }

  fire() {
    const { Between, FloatBetween } = Phaser.Math;
    const balloon = this.addBall(Between(450, 700), Between(300, 400), 12, 0xe8d44d, {
      frictionAir: 0,
      ignoreGravity: true,
    });
    balloon.setVelocity(FloatBetween(-1.5, 0.5), FloatBetween(-1.5, -0.5));
    const shot = aim(mortar, this.mortar, balloon);
    if (shot.status !== "ok") return balloon.destroy();

    const shell = Object.assign(this.addBall(shot.origin.x, shot.origin.y, 4, 0xffffff), { balloon });
    // Matter counts a velocity in pixels per 1/60 s.
    shell.setVelocity(shot.velocity.x / 60, shot.velocity.y / 60);
    shell.setOnCollideWith(balloon.body, () => Object.assign(shell, { hasHit: true }));
    this.shells.add(shell);
    this.preview.clear().lineStyle(1, 0x6c8fc7).strokePoints(flightPoints(mortar, shot));
  }

  update() {
    for (const shell of this.shells) {
      if (!shell.hasHit && shell.y < 600) continue;
      this.score[shell.hasHit ? "hits" : "misses"]++;
      document.title = `${this.score.hits} hits, ${this.score.misses} misses`;
      this.label.setText(document.title);
      this.shells.delete(shell);
      shell.balloon.destroy();
      shell.destroy();
    }
  }
}

new Phaser.Game({
  width: 800,
  height: 450,
  backgroundColor: 0x1b2433,
  physics: { default: "matter" },
  scene: Range,
});
