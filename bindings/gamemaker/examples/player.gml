// The player's Create event. Over 10 pixels a step is a teleport.
trueshot_learn(obj_player, 10);

// An enemy's Step event, as for any tower.
var _shot = trueshot_turret(obj_player, 10, 6, { reload: 30 });
if (_shot.status == "ok") {
  instance_create_depth(_shot.x, _shot.y, depth, obj_shell, { hspeed: _shot.hspeed, vspeed: _shot.vspeed });
}
