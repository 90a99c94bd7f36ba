// The missile's Step event: 6 pixels a step, and a turn of 3 degrees a step. It goes round obj_wall.
var _status = trueshot_home(obj_enemy, 6, 3, obj_wall);
if (_status != "flying") instance_destroy();
