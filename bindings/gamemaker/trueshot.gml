// trueshot for GameMaker. Angles are in degrees, lengths in pixels and times in steps. Bad input throws.

/// The image_angle that faces one point from another, or undefined if they are the same point.
/// _art_direction is the way that the sprite is drawn pointing.
function trueshot_facing(_x1, _y1, _x2, _y2, _art_direction = 0) {
  var _angle = __trueshot_check(trueshot_gm_facing(_x1, _y1, _x2, _y2, _art_direction));
  return _angle < 0 ? undefined : _angle;
}

/// Turns an angle toward a goal the short way, by at most _max_step. A goal that is undefined turns nothing.
function trueshot_turn(_angle, _goal, _max_step) {
  return is_undefined(_goal) ? _angle : __trueshot_check(trueshot_gm_turn(_angle, _goal, _max_step));
}

/// Finds the shot from a point that meets a target: an instance, a struct with x and y, or the nearest of an object or array.
/// Returns a struct. Unless its status is "ok", it has only a direction to look along.
function trueshot_aim(_from_x, _from_y, _target, _shot_speed, _options = undefined) {
  __trueshot_begin(_target, _options);
  __trueshot_check(trueshot_gm_aim(_from_x, _from_y, _shot_speed));
  return __trueshot_shot();
}

/// When to drop a bomb from a carrier that holds its velocity. Returns the shot that it will drop, with the steps
/// to wait and the pixels that it will miss by.
function trueshot_bomb(_from_x, _from_y, _hspeed, _vspeed, _target, _options = undefined) {
  __trueshot_begin(_target, _options);
  __trueshot_check(trueshot_gm_bomb(_from_x, _from_y, _hspeed, _vspeed));
  var _shot = __trueshot_shot();
  _shot.wait = trueshot_gm_get("wait");
  _shot.miss = trueshot_gm_get("miss");
  return _shot;
}

/// Pushes this instance by the air and its motor for one step. Call it in a shell's Step event, with the options for
/// those that it was aimed with. A motor pushes along the image_angle that it has on the first call.
function trueshot_air(_options) {
  if (!variable_instance_exists(self, "trueshot_flight")) {
    self.trueshot_flight = { launch_direction: self.image_angle, age: 0 };
    // A shell that was made in a Step event has moved once before its own, so that step's push is made up for.
    if (self.speed > 0 && point_distance(self.xstart + self.hspeed, self.ystart + self.vspeed, self.x, self.y) < self.speed / 100) {
      __trueshot_push(_options, lengthdir_x(self.gravity, self.gravity_direction), lengthdir_y(self.gravity, self.gravity_direction));
      self.x += trueshot_gm_get("hspeed");
      self.y += trueshot_gm_get("vspeed");
    }
  }
  __trueshot_push(_options, 0, 0);
}

// Gives this instance one step's push, for the velocity that it had before it gained this much.
function __trueshot_push(_options, _gained_x, _gained_y) {
  var _flight = self.trueshot_flight;
  __trueshot_begin(undefined, _options);
  __trueshot_check(trueshot_gm_air(self.hspeed - _gained_x, self.vspeed - _gained_y, _flight.launch_direction, _flight.age));
  self.hspeed += trueshot_gm_get("hspeed");
  self.vspeed += trueshot_gm_get("vspeed");
  _flight.age += 1;
}

/// Flies this instance for one step toward a target, which may be noone, and round walls.
/// It sets x, y, direction and image_angle, and returns "flying", "hit", "hit_wall" or "expired".
/// The first call launches it along its direction, and fixes its settings.
function trueshot_home(_target, _missile_speed, _turn_rate, _walls = undefined, _options = undefined) {
  __trueshot_begin(_target, _options);
  __trueshot_claim();
  __trueshot_use_walls(_walls);
  return __trueshot_move(trueshot_gm_home(self.x, self.y, self.direction, _missile_speed, _turn_rate));
}

/// Drives this instance for one step along a route, and round walls. A route is a path, or an array of things with x and y.
/// It sets x, y, direction and image_angle, and returns "driving", "blocked" or "arrived".
function trueshot_drive(_points, _max_speed, _turn_radius, _walls = undefined, _options = undefined) {
  __trueshot_begin(undefined, _options);
  __trueshot_claim();
  __trueshot_use_walls(_walls);
  __trueshot_use_points(_points);
  return __trueshot_move(trueshot_gm_drive(self.x, self.y, self.direction, _max_speed, _turn_radius));
}

function __trueshot_move(_outcome) {
  __trueshot_check(_outcome);
  self.x = trueshot_gm_get("x");
  self.y = trueshot_gm_get("y");
  self.speed = 0;
  self.direction = trueshot_gm_get("direction");
  self.image_angle = trueshot_gm_get("direction");
  return trueshot_gm_get_word("status");
}

/// Turns this instance's image_angle for one step, toward the best of some targets. Returns a shot, whose status is "ok"
/// only if it should be fired now. It also has the target that was chosen, or noone, and all of this step's shots.
function trueshot_turret(_targets, _shot_speed, _turn_rate, _options = undefined) {
  // These call the game's own code, which may make calls of its own.
  var _scores = is_undefined(_options) ? undefined : __trueshot_judge(_targets, _options);
  __trueshot_begin(_targets, _options);
  var _claim = __trueshot_claim();
  for (var _i = 0; !is_undefined(_scores) && _i < array_length(_scores); _i += 2) {
    trueshot_gm_score(__trueshot_number(_scores[_i]), _scores[_i + 1]);
  }
  __trueshot_check(trueshot_gm_turret(self.x, self.y, self.image_angle, _shot_speed, _turn_rate));

  var _number = trueshot_gm_get("target");
  if (_number != _claim.number || _number < 0) {
    _claim.number = _number;
    _claim.target = __trueshot_find(_targets, _number);
  }
  var _orders = {
    status: trueshot_gm_get_word("status"), hold: trueshot_gm_get_word("hold"), target: _claim.target,
    direction: trueshot_gm_get("angle"), ready_in: trueshot_gm_get("ready_in"), shots: [],
    x: 0, y: 0, hspeed: 0, vspeed: 0, steps: 0, hit_x: 0, hit_y: 0, chance: 0
  };
  if (is_undefined(_options) || !variable_struct_exists(_options, "angle")) {
    self.image_angle = _orders.direction;
  }
  if (_orders.status == "ok") {
    __trueshot_add_shots(_orders, trueshot_gm_get("shots"));
  }
  return _orders;
}

// The orders are also their own first shot, but keep the barrel's direction.
function __trueshot_add_shots(_orders, _count) {
  for (var _i = 0; _i < _count; _i++) {
    trueshot_gm_fired(_i);
    array_push(_orders.shots, __trueshot_shot());
    _orders.shots[_i].muzzle = trueshot_gm_get("muzzle");
  }
  var _names = ["x", "y", "hspeed", "vspeed", "steps", "hit_x", "hit_y", "chance"];
  for (var _j = 0; _j < array_length(_names); _j++) {
    variable_struct_set(_orders, _names[_j], variable_struct_get(_orders.shots[0], _names[_j]));
  }
}

/// Tells this instance's turret whether a shot hit, so that it can keep to its hit_share. The options may have its key.
function trueshot_record(_has_hit, _options = undefined) {
  __trueshot_begin(undefined, _options);
  __trueshot_claim();
  __trueshot_check(trueshot_gm_record(real(_has_hit)));
}

/// Shares targets among instances that call trueshot_turret. Returns an array with a target, or noone, for each station.
/// A station is { turret, key, damage, ready_in, reload }, and a threat is { target, hp, incoming, time_left }.
function trueshot_share(_stations, _threats, _options = undefined) {
  __trueshot_begin(undefined, undefined);
  var _targets = [];
  for (var _i = 0; _i < array_length(_threats); _i++) {
    array_push(_targets, _threats[_i].target);
    __trueshot_use(_threats[_i].target, false);
    __trueshot_set(_threats[_i], "");
    __trueshot_check(trueshot_gm_threat());
  }
  for (var _j = 0; _j < array_length(_stations); _j++) {
    var _turret = _stations[_j].turret;
    __trueshot_set(_stations[_j], "");
    __trueshot_check(trueshot_gm_station(instance_exists(_turret) ? real(_turret.id) : 0));
  }
  __trueshot_set(_options, "");
  __trueshot_check(trueshot_gm_share());
  var _chosen = [];
  for (var _k = 0; _k < array_length(_stations); _k++) {
    array_push(_chosen, __trueshot_find(_targets, trueshot_gm_shared(_k)));
  }
  return _chosen;
}

/// Learns the habits of a player, which is an object or an instance, from now on. Every shot at it then goes by those.
/// An object's learner lasts through deaths and rooms. A move faster than _max_speed is a teleport.
function trueshot_learn(_player, _max_speed, _options = undefined) {
  __trueshot_begin(undefined, _options);
  var _is_object = __trueshot_is_object(_player);
  __trueshot_check(trueshot_gm_learn(real(_is_object), real(_is_object ? _player : _player.id), _max_speed));
  trueshot_watch(_is_object ? _player : _player.object_index);
}

/// Starts to watch how the instances of an object move. Any call that aims at one does so too, but its very first
/// shot cannot lead a target that is moved by code.
function trueshot_watch(_object) {
  var _watched = __trueshot_shared().watched;
  if (!array_contains(_watched, _object)) {
    array_push(_watched, _object);
  }
}

/// Names the variable in which this game's instances keep their health, if that is not "hp".
function trueshot_health_is(_name) {
  __trueshot_shared().health_name = _name;
}

/// Writes this instance's missile, vehicle and turrets into its variables that start with trueshot_, as text.
/// An instance that is given those variables goes on from there.
function trueshot_save() {
  __trueshot_begin(undefined, undefined);
  __trueshot_claim();
  var _count = __trueshot_check(trueshot_gm_save(real(self.id)));
  var _buffer = buffer_create(4096, buffer_fixed, 1);
  for (var _i = 0; _i < _count; _i++) {
    var _size = __trueshot_check(trueshot_gm_take_saved(buffer_get_address(_buffer), buffer_get_size(_buffer)));
    variable_instance_set(self, trueshot_gm_get_word("name"), buffer_base64_encode(_buffer, 0, _size));
  }
  buffer_delete(_buffer);
  self.trueshot_claim = undefined;
}
