// The stand-in's instances, paths and tile maps, and the order of a step.

const counts = { instance: 100000 };

/** As in the new runtime, only `real` makes a number of it. Each kind has numbers of its own. */
export class Handle {
  constructor(kind, name, number) {
    counts[kind] = (counts[kind] ?? 0) + 1;
    this.number = number ?? counts[kind];
    this.text = `ref ${kind} ${name ?? this.number}`;
  }

  [Symbol.toPrimitive]() {
    throw new Error(`${this.text} is not a number`);
  }
}

const NOONE = new Handle("instance", -4, -4);
const NO_PATH = new Handle("path", -1, -1);
const EVENTS = { ev_create: 0, ev_step: 3, ev_collision: 4, ev_draw: 8, ev_step_normal: 0, ev_step_end: 2 };

class Instance extends Handle {
  constructor(object, fields) {
    super("instance");
    Object.assign(this, { id: this, object_index: object, x: 0, y: 0, hspeed: 0, vspeed: 0, gravity: 0 });
    Object.assign(this, {
      direction: 0,
      image_angle: 0,
      path_index: NO_PATH,
      path_speed: 0,
      path_position: 0,
    });
    Object.assign(this, { path_scale: 1, path_orientation: 0, path_endaction: 0, half: 8 });
    Object.assign(this, { gravity_direction: 270 }, fields);
    Object.assign(this, { xprevious: this.x, yprevious: this.y, xstart: this.x, ystart: this.y });
  }

  get speed() {
    return Math.hypot(this.hspeed, this.vspeed);
  }

  set speed(speed) {
    const factor = speed / (this.speed || 1);
    [this.hspeed, this.vspeed] = [this.hspeed * factor, this.vspeed * factor];
  }

  move() {
    if (this.path_index !== NO_PATH) return this.followPath();
    const down = (this.gravity_direction * Math.PI) / 180;
    this.hspeed += this.gravity * Math.cos(down);
    this.vspeed -= this.gravity * Math.sin(down);
    this.x += this.phy_speed_x ?? this.hspeed;
    this.y += this.phy_speed_y ?? this.vspeed;
  }

  /** The path is relative to where it was made. */
  followPath() {
    const path = this.path_index;
    const offset = (position) => {
      const [x, y] = [0, 1].map((axis) => (path.at(position)[axis] - path.at(0)[axis]) * this.path_scale);
      const turn = (this.path_orientation * Math.PI) / 180;
      return [x * Math.cos(turn) + y * Math.sin(turn), y * Math.cos(turn) - x * Math.sin(turn)];
    };
    const pace = path.at(this.path_position)[2] / 100 / this.path_scale / path.length;
    this.path_position += this.path_speed * pace;
    const laps = this.path_position < 0 ? -1 : Number(this.path_position >= 1);
    if (laps && this.path_endaction === 0) {
      [this.path_position, this.path_index] = [Math.max(laps, 0), NO_PATH];
    } else if (laps && this.path_endaction === 3) {
      [this.path_position, this.path_speed] = [laps + 1 - this.path_position, -this.path_speed];
    } else if (laps) {
      this.path_position -= laps;
      const [x, y] = this.path_endaction === 2 ? offset(1) : [0, 0];
      [this.xstart, this.ystart] = [this.xstart + laps * x, this.ystart + laps * y];
    }
    const [x, y] = offset(this.path_position);
    [this.x, this.y] = [this.xstart + x, this.ystart + y];
  }
}

for (const [side, axis, sign] of [
  ["left", "x", -1],
  ["top", "y", -1],
  ["right", "x", 1],
  ["bottom", "y", 1],
]) {
  Object.defineProperty(Instance.prototype, `bbox_${side}`, {
    get() {
      return this.box?.[side] ?? this[axis] + sign * this.half;
    },
  });
}

/** Straight lines through points, each an x, a y and a speed. */
export class Path extends Handle {
  constructor(points) {
    super("path");
    this.points = points.map(([x, y, speed = 100]) => [x, y, speed]);
  }

  get legs() {
    return this.points.slice(1).map(([x, y], i) => Math.hypot(x - this.points[i][0], y - this.points[i][1]));
  }

  get length() {
    return this.legs.reduce((sum, leg) => sum + leg);
  }

  at(position) {
    let [left, i] = [position * this.length, 0];
    const legs = this.legs;
    for (; i < legs.length - 1 && left > legs[i]; i++) left -= legs[i];
    return this.points[i].map((from, axis) => from + ((this.points[i + 1][axis] - from) * left) / legs[i]);
  }
}

/** Rows of text, in which a # is a tile of 32 pixels. */
export class Tilemap extends Handle {
  constructor(rows, layer = { x: 0, y: 0 }) {
    super("background");
    Object.assign(this, { rows, layer });
  }
}

export class Room {
  instances = [];
  deactivated = [];
  clocks = [];
  speed = 60;

  constructor(game) {
    const find = (thing) => this.instances.filter((it) => it === thing || it.object_index === thing);
    this.game = Object.assign(game, EVENTS, {
      self: {},
      noone: NOONE,
      room: new Handle("room"),
      event_type: EVENTS.ev_step,
      event_number: EVENTS.ev_step_normal,
      *each(thing) {
        const outer = game.self;
        yield* find(thing);
        game.self = outer;
      },
      instance_exists: (thing) => find(thing).length > 0,
      instance_number: (object) => find(object).length,
      // The collector is as quick as it could be.
      weak_ref_create: (ref) => ({ ref }),
      weak_ref_alive: ({ ref }) =>
        game.self.trueshot_claim === ref ||
        [...this.instances, ...this.deactivated].some((it) => it.trueshot_claim === ref),
      gamespeed_fps: 0,
      game_get_speed: () => this.speed,
      time_source_global: 0,
      time_source_units_frames: 1,
      time_source_create: (_parent, _period, _units, callback) => callback,
      time_source_start: (clock) => this.clocks.push(clock),
      time_source_exists: (clock) => this.clocks.includes(clock),
      path_exists: (path) => path instanceof Path,
      path_get_length: (path) => path.length,
      path_get_number: (path) => path.points.length,
      path_get_x: (path, position) => path.at(position)[0],
      path_get_y: (path, position) => path.at(position)[1],
      path_get_speed: (path, position) => path.at(position)[2],
      path_get_point_x: (path, i) => path.points[i][0],
      path_get_point_y: (path, i) => path.points[i][1],
      path_get_point_speed: (path, i) => path.points[i][2],
      layerelementtype_tilemap: 5,
      // An object's number may be a tile map's too.
      layer_get_element_type: () => 5,
      layer_get_element_layer: (map) => map.layer,
      layer_get_x: (layer) => layer.x,
      layer_get_y: (layer) => layer.y,
      tilemap_get_x: () => 0,
      tilemap_get_y: () => 0,
      tilemap_get_width: (map) => map.rows[0].length,
      tilemap_get_height: (map) => map.rows.length,
      tilemap_get_tile_width: () => 32,
      tilemap_get_tile_height: () => 32,
      // An erased tile can keep its flags.
      tilemap_get: (map, column, row) => 0x10000000 + Number(map.rows[row][column] === "#"),
      tile_get_index: (tile) => tile & 0x7ffff,
    });
  }

  /** Reading a variable of an object reads its first instance's, and is an error if it has none. */
  object(name) {
    return new Proxy(new Handle("object", name), {
      get: (handle, key, object) =>
        key in handle ? handle[key] : this.instances.find((it) => it.object_index === object)[key],
    });
  }

  /** Its `step` is its Step event. */
  add(fields = {}, object = this.object()) {
    this.instances.push(new Instance(object, fields));
    return this.instances.at(-1);
  }

  destroy(instance) {
    this.instances = this.instances.filter((it) => it !== instance);
  }

  as(instance, work) {
    this.game.self = instance;
    return work(instance);
  }

  run(steps, afterStep = () => {}) {
    for (let step = 0; step < steps; step++) {
      for (const it of this.instances) [it.xprevious, it.yprevious] = [it.x, it.y];
      for (const clock of this.clocks) clock();
      for (const it of [...this.instances]) if (it.step) this.as(it, it.step);
      for (const it of this.instances) it.move();
      afterStep(step);
    }
  }
}
