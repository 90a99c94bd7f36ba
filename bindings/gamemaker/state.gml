
// What is kept between steps. A time source runs once a step, before the Step events.

function __trueshot_shared() {
  if (!variable_global_exists("__trueshot")) {
    global.__trueshot = { clock: undefined, is_late: false, health_name: "hp", watched: [], structs: [], claims: ds_map_create() };
  }
  var _shared = global.__trueshot;
  // A restart of the game ends the time source.
  if (is_undefined(_shared.clock) || !time_source_exists(_shared.clock)) {
    _shared.clock = time_source_create(time_source_global, 1, time_source_units_frames, __trueshot_tick, [], -1);
    time_source_start(_shared.clock);
    trueshot_gm_tick(game_get_speed(gamespeed_fps));
  }
  return _shared;
}

function __trueshot_tick() {
  var _shared = global.__trueshot;
  _shared.is_late = false;
  if (trueshot_gm_tick(game_get_speed(gamespeed_fps)) % 60 == 0) {
    __trueshot_forget_the_dead(_shared.claims);
  }
  __trueshot_use(_shared.watched, false);
}

// The library keeps an instance's state for as long as the instance holds its claim, even while it is deactivated.
// One with no claim is new, a copy or loaded, and starts from the state that it has in its variables, if any.
function __trueshot_claim() {
  var _claims = global.__trueshot.claims;
  var _claim = variable_instance_get(self, "trueshot_claim");
  var _known = ds_map_find_value(_claims, real(self.id));
  if (!is_undefined(_known) && weak_ref_alive(_known) && _known.ref == _claim) {
    return _claim;
  }
  trueshot_gm_forget(real(self.id));
  var _names = variable_instance_get_names(self);
  var _loaded = [];
  for (var _i = 0; _i < array_length(_names); _i++) {
    if (string_pos("trueshot_", _names[_i]) == 1 && __trueshot_load(_names[_i], variable_instance_get(self, _names[_i]))) {
      array_push(_loaded, _names[_i]);
    }
  }
  for (var _j = 0; _j < array_length(_loaded); _j++) {
    variable_instance_set(self, _loaded[_j], "");
  }
  self.trueshot_claim = { number: 0, target: noone };
  ds_map_set(_claims, real(self.id), weak_ref_create(self.trueshot_claim));
  return self.trueshot_claim;
}

function __trueshot_load(_name, _text) {
  if (!is_string(_text) || _text == "") {
    return false;
  }
  var _buffer = buffer_base64_decode(_text);
  var _outcome = trueshot_gm_load(_name, buffer_get_address(_buffer), buffer_get_size(_buffer));
  buffer_delete(_buffer);
  return __trueshot_check(_outcome) > 0;
}

function __trueshot_forget_the_dead(_claims) {
  var _numbers = ds_map_keys_to_array(_claims) ?? [];
  for (var _i = 0; _i < array_length(_numbers); _i++) {
    if (!weak_ref_alive(ds_map_find_value(_claims, _numbers[_i]))) {
      ds_map_delete(_claims, _numbers[_i]);
      trueshot_gm_forget(_numbers[_i]);
    }
  }
}
