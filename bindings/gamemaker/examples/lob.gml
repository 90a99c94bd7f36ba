// The thrower's alarm. The grenade lands on the enemy in 90 steps, unless that takes a speed of over 9.
var _shot = trueshot_aim(x, y, obj_enemy, 9, { gravity: 0.1, lob_steps: 90 });
if (_shot.status == "ok") {
  instance_create_depth(_shot.x, _shot.y, depth, obj_shell, { hspeed: _shot.hspeed, vspeed: _shot.vspeed, gravity: 0.1 });
}
