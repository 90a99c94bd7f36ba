// In Phaser or three.js, battle.addCar(sprite, route, settings) does all of this.
import { Vehicle } from "trueshot";

const settings = { maxSpeed: 300, turnRadius: 60, acceleration: 150, grip: 180, routeEnd: "loop" };

export const buildCar = (position) => new Vehicle(settings, position, { x: 1, y: 0 });

// On each frame. The track is a list of points.
export function drive(car, sprite, track, dt) {
  const { position, direction } = car.step(track, dt);
  Object.assign(sprite, position);
  sprite.rotation = Math.atan2(direction.y, direction.x);
}
