// trueshot for GameMaker. Angles are in degrees, lengths in pixels and times in steps. Bad input throws.

/// The image_angle that faces one point from another, or undefined if they are the same point.
/// _art_direction is the way that the sprite is drawn pointing.
function trueshot_facing(_x1, _y1, _x2, _y2, _art_direction = 0) {
  return __trueshot_rotation(trueshot_gm_facing(_x1, _y1, _x2, _y2, _art_direction));
}

/// Turns an angle toward a goal the short way, by at most _max_step. A goal that is undefined turns nothing.
function trueshot_turn(_angle, _goal, _max_step) {
  return is_undefined(_goal) ? _angle : __trueshot_rotation(trueshot_gm_turn(_angle, _goal, _max_step));
}

/// Finds the shot from a point that meets a target: an instance, a struct with x and y, or the nearest of an object or array.
/// Returns a struct. Unless its status is "ok", it has only a direction to look along.
function trueshot_aim(_from_x, _from_y, _target, _shot_speed, _options = {}) {
  var _request = { x: _from_x, y: _from_y, speed: _shot_speed, gravity_direction: 270, hit_radius: 8 };
  var _call = __trueshot_begin(__trueshot_aim_request(), _request, _options, __trueshot_aim_extras(), 0);
  var _found = __trueshot_mark(_target, _from_x, _from_y);
  if (is_undefined(_found)) {
    return __trueshot_no_target(__trueshot_aim_answer());
  }
  __trueshot_send_target(_call, _found, _options, true);
  __trueshot_send_line(_call, _options, [_found]);
  __trueshot_check(trueshot_gm_aim(buffer_get_address(_call.buffer), buffer_tell(_call.buffer)));
  return __trueshot_answer(_call, __trueshot_aim_answer(), __trueshot_status());
}

/// When to drop a bomb from a carrier that holds its velocity. Returns the shot that it will drop, with the steps
/// to wait and the pixels that it will miss by.
function trueshot_bomb(_from_x, _from_y, _hspeed, _vspeed, _target, _options = {}) {
  var _request = { x: _from_x, y: _from_y, shooter_hspeed: _hspeed, shooter_vspeed: _vspeed, inherit: 1, gravity_direction: 270 };
  var _call = __trueshot_begin(__trueshot_bomb_request(), _request, _options, __trueshot_target_extras(), 0);
  var _found = __trueshot_mark(_target, _from_x, _from_y);
  if (is_undefined(_found)) {
    return __trueshot_no_target(__trueshot_bomb_answer());
  }
  __trueshot_send_target(_call, _found, _options, false);
  __trueshot_check(trueshot_gm_bomb(buffer_get_address(_call.buffer), buffer_tell(_call.buffer)));
  return __trueshot_answer(_call, __trueshot_bomb_answer(), __trueshot_status());
}

/// Pushes this instance by the air and its motor for one step. Call it in a shell's Step event, with the options for
/// those that it was aimed with. A motor pushes along the image_angle that it has on the first call.
function trueshot_air(_options) {
  if (!variable_instance_exists(self, "trueshot_flight")) {
    self.trueshot_flight = { launch_direction: self.image_angle, age: 0 };
    // A shell that was made in a Step event has moved once before its own, so that step's push is made up for.
    if (self.speed > 0 && point_distance(self.xstart + self.hspeed, self.ystart + self.vspeed, self.x, self.y) < self.speed / 100) {
      var _missed = __trueshot_push(_options, lengthdir_x(self.gravity, self.gravity_direction), lengthdir_y(self.gravity, self.gravity_direction));
      self.x += _missed.x;
      self.y += _missed.y;
    }
  }
  __trueshot_push(_options, 0, 0);
}

// Gives this instance one step's push, for the velocity that it had before it gained this much. Returns the push.
function __trueshot_push(_options, _gained_x, _gained_y) {
  var _flight = self.trueshot_flight;
  var _request = { hspeed: self.hspeed - _gained_x, vspeed: self.vspeed - _gained_y, launch_direction: _flight.launch_direction, age: _flight.age };
  var _call = __trueshot_begin(__trueshot_air_request(), _request, _options, [], 0);
  __trueshot_check(trueshot_gm_air(buffer_get_address(_call.buffer), buffer_tell(_call.buffer)));
  var _slowed = __trueshot_answer(_call, __trueshot_air_answer(), __trueshot_status());
  var _push = { x: _slowed.hspeed - _request.hspeed, y: _slowed.vspeed - _request.vspeed };
  self.hspeed += _push.x;
  self.vspeed += _push.y;
  _flight.age += 1;
  return _push;
}

/// Flies this instance for one step toward a target, which may be noone, and round walls.
/// It sets x, y, direction and image_angle, and returns "flying", "hit", "hit_wall" or "expired".
/// The first call launches it along its direction, and fixes its settings.
function trueshot_home(_target, _missile_speed, _turn_rate, _walls = noone, _options = {}) {
  var _route = __trueshot_route(__trueshot_option(_options, "route", []));
  var _request = { x: self.x, y: self.y, direction: self.direction, speed: _missile_speed, turn_rate: _turn_rate };
  _request.has_target = true;
  _request.hit_radius = 8;
  _request.lifetime = 600;
  _request.restart = __trueshot_is_new_route(_route);
  var _call = __trueshot_begin(__trueshot_home_request(), _request, _options, __trueshot_home_extras(), __trueshot_missile_size());
  var _found = __trueshot_nearest(_target, self.x, self.y);
  if (!is_undefined(_found)) {
    __trueshot_send_target(_call, _found, _options, false);
  }
  __trueshot_send_walls(_call, _walls, [_found]);
  __trueshot_send_numbers(_call, "route", _route);
  __trueshot_load(_call, "trueshot_state");
  __trueshot_check(trueshot_gm_home(buffer_get_address(_call.buffer), _call.size));
  __trueshot_keep(_call, "trueshot_state");
  return __trueshot_move(__trueshot_answer(_call, __trueshot_home_answer(), __trueshot_missile_status()), _route);
}

/// Drives this instance for one step along a route, and round walls. A route is a path, or an array of things with x and y.
/// It sets x, y, direction and image_angle, and returns "driving", "blocked" or "arrived".
function trueshot_drive(_points, _max_speed, _turn_radius, _walls = noone, _options = {}) {
  var _route = __trueshot_route(_points);
  var _request = { x: self.x, y: self.y, direction: self.direction, max_speed: _max_speed, turn_radius: _turn_radius };
  _request.restart = __trueshot_is_new_route(_route);
  var _call = __trueshot_begin(__trueshot_drive_request(), _request, _options, [], __trueshot_missile_size());
  __trueshot_send_walls(_call, _walls, []);
  __trueshot_send_numbers(_call, "route", _route);
  __trueshot_load(_call, "trueshot_vehicle_state");
  __trueshot_check(trueshot_gm_drive(buffer_get_address(_call.buffer), _call.size));
  __trueshot_keep(_call, "trueshot_vehicle_state");
  return __trueshot_move(__trueshot_answer(_call, __trueshot_drive_answer(), __trueshot_drive_status()), _route);
}

/// Turns this instance's image_angle for one step, toward the best of some targets. Returns a shot, whose status is "ok"
/// only if it would hit when fired now. It also has the target that was chosen, or noone.
function trueshot_turret(_targets, _shot_speed, _turn_rate, _options = {}) {
  var _request = { x: self.x, y: self.y, angle: self.image_angle, speed: _shot_speed, turn_rate: _turn_rate };
  _request.gravity_direction = 270;
  _request.hit_radius = 8;
  var _call = __trueshot_begin(__trueshot_turret_request(), _request, _options, __trueshot_turret_extras(), __trueshot_missile_size());
  var _found = __trueshot_gather(_targets, []);
  var _key = __trueshot_key(_options);
  var _current = __trueshot_variable(self, "trueshot_target" + _key, noone);
  for (var _i = 0; _i < array_length(_found); _i++) {
    __trueshot_send_target(_call, _found[_i], { is_current: _found[_i] == _current }, true);
  }
  __trueshot_send_line(_call, _options, _found);
  __trueshot_load(_call, "trueshot_turret_state" + _key);
  __trueshot_check(trueshot_gm_turret(buffer_get_address(_call.buffer), _call.size));
  __trueshot_keep(_call, "trueshot_turret_state" + _key);

  var _shot = __trueshot_answer(_call, __trueshot_turret_answer(), __trueshot_status());
  _shot.target = _shot.target < 0 ? noone : _found[_shot.target];
  if (array_length(_found) == 0 || _shot.status == "nothing") {
    _shot.status = array_length(_found) == 0 ? "no_target" : "aiming";
  }
  variable_instance_set(self, "trueshot_target" + _key, _shot.target);
  if (!variable_struct_exists(_options, "angle")) {
    self.image_angle = _shot.direction;
  }
  return _shot;
}

/// Shares targets among instances that call trueshot_turret. Returns an array with a target, or noone, for each station.
/// A station is { turret, key, damage, ready_in, reload }, and a threat is { target, hp, incoming, time_left }.
function trueshot_share(_stations, _threats, _options = {}) {
  var _call = __trueshot_begin(__trueshot_share_request(), {}, _options, ["walls"], 8 * array_length(_stations));
  var _found = [];
  for (var _i = 0; _i < array_length(_threats); _i++) {
    __trueshot_check_names(_threats[_i], ["target", "hp", "incoming", "time_left"], []);
    var _target = __trueshot_first(_threats[_i].target);
    if (!is_undefined(_target)) {
      __trueshot_send_target(_call, _target, _threats[_i], false);
      array_push(_found, _target);
    }
  }
  __trueshot_send_walls(_call, __trueshot_option(_options, "walls", noone), _found);
  var _places = [];
  var _sent = 0;
  for (var _j = 0; _j < array_length(_stations); _j++) {
    array_push(_places, __trueshot_send_station(_call, _stations[_j], _found) ? _sent++ : -1);
  }
  __trueshot_check(trueshot_gm_share(buffer_get_address(_call.buffer), buffer_tell(_call.buffer)));
  var _chosen = [];
  for (var _k = 0; _k < array_length(_places); _k++) {
    var _index = _places[_k] < 0 ? -1 : buffer_peek(_call.buffer, _call.state_at + 8 * _places[_k], buffer_f64);
    array_push(_chosen, _index < 0 ? noone : _found[_index]);
  }
  return _chosen;
}

/// Learns the habits of a player, which is an object or an instance, from now on. Every shot at it then goes by those.
/// An object's learner lasts through deaths and rooms. A move faster than _max_speed is a teleport.
function trueshot_learn(_player, _max_speed, _options = {}) {
  __trueshot_check_names(_options, ["jumps", "gravity_direction"], []);
  __trueshot_add_learner(_player, _max_speed, _options);
}

/// Starts to watch how the instances of an object move. Any call that aims at one does so too, but its very first
/// shot cannot lead a target that is moved by code.
function trueshot_watch(_object) {
  var _watched = __trueshot_shared().watched;
  if (!array_contains(_watched, _object)) {
    array_push(_watched, _object);
  }
}
