// What a web developer would write by hand, for 2D, with no checks.
const TAU = 2 * Math.PI;

/** The seconds until a straight shot meets a steady target, or NaN. */
function meeting(speed, dx, dy, vx, vy) {
  const closing = dx * vx + dy * vy;
  const gap = dx * dx + dy * dy;
  return gap / (Math.sqrt(closing * closing + (speed * speed - vx * vx - vy * vy) * gap) - closing);
}

export function lead(speed, muzzle, { position, velocity }) {
  const dx = position.x - muzzle.x;
  const dy = position.y - muzzle.y;
  const time = meeting(speed, dx, dy, velocity.x, velocity.y);
  return time > 0 ? { time, velocity: { x: velocity.x + dx / time, y: velocity.y + dy / time } } : null;
}

export function leadRows(speed, muzzles, targets, { status, time, velocity: { x: outX, y: outY } }) {
  const [fromX, fromY, x, y, vx, vy] = [muzzles, targets.position, targets.velocity].flatMap(Object.values);
  for (let i = 0; i < status.length; i++) {
    const dx = x[i] - fromX[i];
    const dy = y[i] - fromY[i];
    const seconds = meeting(speed, dx, dy, vx[i], vy[i]);
    status[i] = seconds > 0 ? 0 : 1;
    time[i] = seconds;
    outX[i] = vx[i] + dx / seconds;
    outY[i] = vy[i] + dy / seconds;
  }
}

const found = { time: 0.5, x: 0.5, y: 0.5 };

/** Flies Godot's ticks until the ring of places that a shot can be passes the target. */
function throwAt({ speed, gravity, damping, dt }, x, y, vx, vy) {
  const kept = 1 - damping * dt;
  let carry = speed;
  let sink = 0;
  let radius = 0;
  for (let tick = 0; tick < 600; tick++) {
    carry *= kept;
    sink = sink * kept + gravity.y * dt;
    const stepX = vx * dt;
    const stepY = (vy - sink) * dt;
    const growth = carry * dt;
    const after = (x + stepX) ** 2 + (y + stepY) ** 2 - (radius + growth) ** 2;
    if (after <= 0) {
      const before = x * x + y * y - radius * radius;
      const part = before / (before - after);
      const scale = speed / (radius + growth * part);
      found.time = (tick + part) * dt;
      found.x = (x + stepX * part) * scale;
      found.y = (y + stepY * part) * scale;
      return true;
    }
    x += stepX;
    y += stepY;
    radius += growth;
  }
  return false;
}

export function ballistic(gun, muzzle, { position, velocity }) {
  const hits = throwAt(gun, position.x - muzzle.x, position.y - muzzle.y, velocity.x, velocity.y);
  return hits ? { time: found.time, velocity: { x: found.x, y: found.y } } : null;
}

export function ballisticRows(gun, muzzles, { position, velocity }, shots) {
  for (let i = 0; i < shots.status.length; i++) {
    const x = position.x[i] - muzzles.x[i];
    const y = position.y[i] - muzzles.y[i];
    shots.status[i] = throwAt(gun, x, y, velocity.x[i], velocity.y[i]) ? 0 : 1;
    shots.time[i] = found.time;
    shots.velocity.x[i] = found.x;
    shots.velocity.y[i] = found.y;
  }
}

export const facing = (from, to) => Math.atan2(to.y - from.y, to.x - from.x);

export function turnToward(angle, goal, step) {
  const gap = goal - angle;
  return angle + Math.min(step, Math.max(-step, gap - TAU * Math.round(gap / TAU)));
}

/** Turns toward the lead, and flies straight. */
export function home({ speed, turnRate }, missile, { position, velocity }, dt) {
  const dx = position.x - missile.x;
  const dy = position.y - missile.y;
  const time = meeting(speed, dx, dy, velocity.x, velocity.y);
  const goal = Math.atan2(dy + velocity.y * time, dx + velocity.x * time);
  missile.angle = turnToward(missile.angle, goal, turnRate * dt);
  missile.x += Math.cos(missile.angle) * speed * dt;
  missile.y += Math.sin(missile.angle) * speed * dt;
  return missile;
}

export function homeRows(
  { speed, turnRate, hitRadius },
  { x, y, angle, status },
  { position, velocity },
  dt,
) {
  for (let i = 0; i < x.length; i++) {
    const dx = position.x[i] - x[i];
    const dy = position.y[i] - y[i];
    const time = meeting(speed, dx, dy, velocity.x[i], velocity.y[i]);
    const goal = Math.atan2(dy + velocity.y[i] * time, dx + velocity.x[i] * time);
    angle[i] = turnToward(angle[i], goal, turnRate * dt);
    x[i] += Math.cos(angle[i]) * speed * dt;
    y[i] += Math.sin(angle[i]) * speed * dt;
    status[i] = dx * dx + dy * dy < hitRadius * hitRadius ? 1 : 0;
  }
}

/** Turns toward the lead of the nearest creep in range, and says whether it fires. */
export function runTower(tower, creeps, dt) {
  let [nearest, least] = [null, 200];
  for (const creep of creeps) {
    const gap = Math.sqrt((creep.position.x - tower.x) ** 2 + (creep.position.y - tower.y) ** 2);
    if (gap < least) {
      nearest = creep;
      least = gap;
    }
  }
  tower.readyIn -= dt;
  const shot = nearest && lead(400, tower, nearest);
  if (!shot) return false;
  const goal = Math.atan2(shot.velocity.y, shot.velocity.x);
  tower.angle = turnToward(tower.angle, goal, 4 * dt);
  if (tower.readyIn > 0 || Math.abs(turnToward(tower.angle, goal, 1) - tower.angle) > 0.05) return false;
  tower.readyIn = 1;
  return true;
}

/** How far a whisker reaches, by steps of a quarter of a tile. */
function feel(from, angle, length, tiles, tileSize) {
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  for (let distance = 0; distance < length; distance += tileSize / 4) {
    const row = tiles[Math.floor((from.y + sin * distance) / tileSize)];
    if (row?.[Math.floor((from.x + cos * distance) / tileSize)]) return distance;
  }
  return length;
}

/** Turns away from whichever of three whiskers touches, or else toward the target. */
export function homeByWhiskers({ speed, turnRate }, missile, { position }, tiles, tileSize, dt) {
  const length = (2 * speed) / turnRate;
  const left = feel(missile, missile.angle - 0.5, length, tiles, tileSize);
  const ahead = feel(missile, missile.angle, length, tiles, tileSize);
  const right = feel(missile, missile.angle + 0.5, length, tiles, tileSize);
  const isClear = Math.min(left, ahead, right) === length;
  const goal = isClear ? facing(missile, position) : missile.angle + (left > right ? -1 : 1);
  missile.angle = turnToward(missile.angle, goal, turnRate * dt);
  missile.x += Math.cos(missile.angle) * speed * dt;
  missile.y += Math.sin(missile.angle) * speed * dt;
}
