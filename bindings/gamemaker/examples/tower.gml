// The tower's Step event: shells of 10 pixels a step, and a turn of 3 degrees a step.
var _shot = trueshot_turret(obj_enemy, 10, 3, { range: 300, reload: 30, damage: 10 });
if (_shot.status == "ok") {
  instance_create_depth(_shot.x, _shot.y, depth, obj_shell, { hspeed: _shot.hspeed, vspeed: _shot.vspeed });
}
