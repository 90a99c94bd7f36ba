
// Walls and routes.

// Walls are what collision_line takes: an object, an instance, a tile map, or an array of those.
function __trueshot_use_walls(_walls) {
  if (is_array(_walls)) {
    for (var _i = 0; _i < array_length(_walls); _i++) {
      __trueshot_use_walls(_walls[_i]);
    }
  } else if (!is_undefined(_walls) && _walls != noone) {
    var _handle = is_struct(_walls) ? _walls.id : _walls;
    var _is_object = __trueshot_is_object(_handle);
    if (!_is_object && __trueshot_is_tilemap(_handle)) {
      __trueshot_use_tiles(_handle);
    } else if (trueshot_gm_use_walls(real(_is_object), real(_handle), _is_object ? instance_number(_handle) : 0) > 0) {
      with (_handle) {
        trueshot_gm_box(real(self.id), self.bbox_left, self.bbox_top, self.bbox_right, self.bbox_bottom);
      }
    }
  }
}

function __trueshot_is_tilemap(_thing) {
  return is_handle(_thing) && string_pos("ref instance", string(_thing)) != 1 && layer_get_element_type(_thing) == layerelementtype_tilemap;
}

function __trueshot_use_tiles(_map) {
  var _layer = layer_get_element_layer(_map);
  var _columns = tilemap_get_width(_map);
  var _rows = tilemap_get_height(_map);
  var _count = __trueshot_check(trueshot_gm_use_tiles(
    real(_map), real(room), layer_get_x(_layer) + tilemap_get_x(_map), layer_get_y(_layer) + tilemap_get_y(_map),
    tilemap_get_tile_width(_map), tilemap_get_tile_height(_map), _columns, _rows));
  var _first = trueshot_gm_get("cell");
  for (var _i = _first; _i < _first + _count; _i++) {
    trueshot_gm_tile(tile_get_index(tilemap_get(_map, _i % _columns, floor(_i / _columns) % _rows)));
  }
}

function __trueshot_use_points(_points) {
  if (is_array(_points)) {
    for (var _i = 0; _i < array_length(_points); _i++) {
      trueshot_gm_point(_points[_i].x, _points[_i].y);
    }
  } else if (path_exists(_points)) {
    for (var _j = 0; _j < path_get_number(_points); _j++) {
      trueshot_gm_point(path_get_point_x(_points, _j), path_get_point_y(_points, _j));
    }
  } else {
    throw "trueshot: a route must be a path, or an array of things with x and y";
  }
}
