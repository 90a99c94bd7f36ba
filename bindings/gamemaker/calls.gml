
// A call is made in parts: its targets and options, then the call itself, and then its answer.

function __trueshot_begin(_targets, _options) {
  var _shared = __trueshot_shared();
  // These events come after this step's motion.
  _shared.is_late = event_type == ev_collision || event_type == ev_draw || (event_type == ev_step && event_number == ev_step_end);
  array_resize(_shared.structs, 0);
  trueshot_gm_begin(variable_instance_exists(self, "id") ? real(self.id) : 0, real(_shared.is_late));
  __trueshot_use(_targets, false);
  __trueshot_set(_options, "");
}

// The library refuses an option that the call does not use, so it is told of every name.
function __trueshot_set(_options, _prefix) {
  if (is_undefined(_options)) {
    return;
  }
  var _names = variable_struct_get_names(_options);
  for (var _i = 0; _i < array_length(_names); _i++) {
    var _name = _prefix + _names[_i];
    var _value = variable_struct_get(_options, _names[_i]);
    if (is_undefined(_value)) {
      continue;
    }
    switch (_name) {
      case "walls": __trueshot_use_walls(_value); break;
      case "allies": __trueshot_use(_value, true); break;
      case "route": case "muzzles": __trueshot_use_points(_value); break;
      case "launcher": __trueshot_set(_value, "launcher."); break;
      case "key": _value = string(_value); break;
    }
    if (is_numeric(_value)) {
      trueshot_gm_set(_name, real(_value));
    } else {
      trueshot_gm_set_word(_name, is_string(_value) ? _value : "");
    }
  }
}

function __trueshot_shot() {
  return {
    status: trueshot_gm_get_word("status"), direction: trueshot_gm_get("direction"), x: trueshot_gm_get("x"), y: trueshot_gm_get("y"),
    hspeed: trueshot_gm_get("hspeed"), vspeed: trueshot_gm_get("vspeed"), steps: trueshot_gm_get("steps"),
    hit_x: trueshot_gm_get("hit_x"), hit_y: trueshot_gm_get("hit_y"), chance: trueshot_gm_get("chance")
  };
}

function __trueshot_check(_outcome) {
  if (_outcome == -1) {
    throw "trueshot: " + trueshot_gm_get_word("message");
  }
  return _outcome;
}
