// Times calls beside pasted GML. Node has its compiler off for this, since GameMaker's usual runtime interprets.
// The argument is the unpacked package.
import { runInContext } from "node:vm";
import { start, walker } from "./support.mjs";

const PASTED_LEAD = `
  var _dx = _it.x - self.x, _dy = _it.y - self.y, _vx = _it.x - _it.xprevious, _vy = _it.y - _it.yprevious;
  var _a = _vx * _vx + _vy * _vy - 81, _b = _dx * _vx + _dy * _vy, _c = _dx * _dx + _dy * _dy;
  var _time = _c / (sqrt(_b * _b - _a * _c) - _b);
  var _aim = point_direction(0, 0, _dx + _vx * _time, _dy + _vy * _time);`;
const PASTED_TURN = "self.image_angle += clamp(angle_difference(_aim, self.image_angle), -4, 4);";
const ROWS = {
  lead: [
    "trueshot_aim(self.x, self.y, obj_enemy, 9);",
    `var _it = instance_nearest(self.x, self.y, obj_enemy); ${PASTED_LEAD}
     self.shot = { hspeed: lengthdir_x(9, _aim), vspeed: lengthdir_y(9, _aim) };`,
  ],
  tower: [
    "trueshot_turret(obj_enemy, 9, 4, { reload: 30 });",
    `var _it = instance_nearest(self.x, self.y, obj_enemy); ${PASTED_LEAD} ${PASTED_TURN}
     if (--self.reload <= 0 && abs(angle_difference(_aim, self.image_angle)) < 2) self.reload = 30;`,
  ],
  missile: [
    "trueshot_home(obj_enemy, 1, 4);",
    `var _it = instance_nearest(self.x, self.y, obj_enemy), _aim = point_direction(self.x, self.y, _it.x, _it.y); ${PASTED_TURN}
     self.x += lengthdir_x(1, self.image_angle); self.y += lengthdir_y(1, self.image_angle);`,
  ],
};
const [USERS, ENEMIES, STEPS] = [50, 10, 200];

/** The microseconds that a step takes for each user. */
function cost(code) {
  const { game, room } = start();
  const obj_enemy = room.object("obj_enemy");
  const enemies = Array.from({ length: ENEMIES }, (_, i) =>
    room.add({ x: 900, y: 40 * i, step: walker(0, 1) }, obj_enemy),
  );
  // GameMaker does these in native code, so here they do next to nothing.
  Object.assign(game, {
    obj_enemy,
    instance_nearest: () => enemies[0],
    instance_number: () => ENEMIES,
    weak_ref_alive: () => true,
    sqrt: Math.sqrt,
    abs: Math.abs,
    clamp: (value, low, high) => Math.min(high, Math.max(low, value)),
    point_direction: (x1, y1, x2, y2) => (Math.atan2(y1 - y2, x2 - x1) * 180) / Math.PI,
    angle_difference: (a, b) => ((a - b + 540) % 360) - 180,
  });
  const step = runInContext(`() => { ${code} }`, game);
  for (let i = 0; i < USERS; i++) room.add({ y: 10 * i, reload: 0, step });
  const started = performance.now();
  room.run(STEPS);
  return ((performance.now() - started) * 1000) / STEPS / USERS;
}

const best = (code) => Math.min(...[0, 1, 2].map(() => cost(code)));
const idle = best("");
for (const [name, codes] of Object.entries(ROWS)) {
  const [ours, pasted] = codes.map((code) => best(code) - idle);
  console.log(`${name}: ${ours.toFixed(1)} µs, which is ${(ours / pasted).toFixed(1)} times the pasted code`);
}
