
// Targets and allies. An id or an asset is a handle, which only real() makes a number.

// The numbers of objects, instances and tile maps may overlap, and only a handle's text tells them apart.
function __trueshot_is_object(_thing) {
  return string_pos("ref object", string(_thing)) == 1;
}

// An instance's self is a struct too.
function __trueshot_is_struct(_thing) {
  return is_struct(_thing) && !variable_struct_exists(_thing, "object_index");
}

function __trueshot_use(_things, _are_allies) {
  if (is_array(_things)) {
    for (var _i = 0; _i < array_length(_things); _i++) {
      __trueshot_use(_things[_i], _are_allies);
    }
  } else if (__trueshot_is_struct(_things)) {
    var _hspeed = variable_struct_get(_things, "hspeed") ?? 0;
    var _vspeed = variable_struct_get(_things, "vspeed") ?? 0;
    __trueshot_check(trueshot_gm_use_struct(real(_are_allies), _things.x, _things.y, _hspeed, _vspeed));
    array_push(global.__trueshot.structs, _things);
  } else if (!is_undefined(_things)) {
    var _handle = is_struct(_things) ? _things.id : _things;
    var _is_object = __trueshot_is_object(_handle);
    if (trueshot_gm_use(real(_are_allies), real(_is_object), real(_handle), _is_object ? instance_number(_handle) : 0) > 0) {
      if (_is_object) {
        trueshot_watch(_handle);
      }
      with (_handle) {
        if (__trueshot_see() > 0 && !_is_object) {
          trueshot_watch(self.object_index);
        }
      }
    }
  }
}

// A shot that is fired before this step's motion flies beside it, whether or not its target's Step event has run yet.
// So until then an instance is seen where it started the step.
function __trueshot_see() {
  var _shared = global.__trueshot;
  if (self.path_speed != 0 && self.path_scale != 0 && path_exists(self.path_index) && path_get_length(self.path_index) > 0) {
    __trueshot_follow(self.path_index);
  }
  var _health = variable_instance_get(self, _shared.health_name);
  return __trueshot_check(trueshot_gm_see(
    real(self.id), _shared.is_late ? self.x : self.xprevious, _shared.is_late ? self.y : self.yprevious,
    self.phy_speed_x ?? self.hspeed, self.phy_speed_y ?? self.vspeed,
    (self.bbox_left + self.bbox_right) / 2 - self.x, (self.bbox_top + self.bbox_bottom) / 2 - self.y,
    self.bbox_right - self.bbox_left, self.bbox_bottom - self.bbox_top, is_numeric(_health) ? real(_health) : infinity));
}

// A path is sent when it is new or edited, as points that are about two pixels apart.
function __trueshot_follow(_path) {
  if (trueshot_gm_follow(real(_path), self.path_position, self.path_speed, self.path_scale, self.path_orientation, self.path_endaction) == 0) {
    return;
  }
  var _length = path_get_length(_path);
  var _sum = _length;
  for (var _i = 0; _i < path_get_number(_path); _i++) {
    _sum += (_i + 1) * (path_get_point_x(_path, _i) + 0.37 * path_get_point_y(_path, _i) + 0.11 * path_get_point_speed(_path, _i));
  }
  if (trueshot_gm_check_path(real(_path), _sum) > 0) {
    var _last = min(ceil(_length / 2), 8192);
    for (var _j = 0; _j <= _last; _j++) {
      var _at = _j / _last;
      trueshot_gm_path_point(real(_path), path_get_x(_path, _at), path_get_y(_path, _at), path_get_speed(_path, _at), _length * _at);
    }
  }
}

// Adds every struct and instance of some targets to an array.
function __trueshot_gather(_things, _found) {
  if (is_array(_things)) {
    for (var _i = 0; _i < array_length(_things); _i++) {
      __trueshot_gather(_things[_i], _found);
    }
  } else if (__trueshot_is_struct(_things)) {
    array_push(_found, _things);
  } else if (!is_undefined(_things)) {
    with (_things) {
      array_push(_found, self.id);
    }
  }
  return _found;
}

// The library's number for a target of this call. A struct's is below zero.
function __trueshot_number(_target) {
  return __trueshot_is_struct(_target) ? -1 - array_get_index(global.__trueshot.structs, _target) : real(_target);
}

function __trueshot_find(_targets, _number) {
  var _found = _number == 0 ? [] : __trueshot_gather(_targets, []);
  for (var _i = 0; _i < array_length(_found); _i++) {
    if (__trueshot_number(_found[_i]) == _number) {
      return _found[_i];
    }
  }
  return noone;
}

// Each target that a turret's filter allows, and then its score. It is undefined if there is neither function.
function __trueshot_judge(_targets, _options) {
  var _filter = variable_struct_get(_options, "filter");
  var _score = variable_struct_get(_options, "score");
  if (is_undefined(_filter) && is_undefined(_score)) {
    return undefined;
  }
  var _found = __trueshot_gather(_targets, []);
  var _scores = [];
  for (var _i = 0; _i < array_length(_found); _i++) {
    if (is_undefined(_filter) || _filter(_found[_i])) {
      array_push(_scores, _found[_i], is_undefined(_score) ? 0 : real(_score(_found[_i])));
    }
  }
  return _scores;
}
