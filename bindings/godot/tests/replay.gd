# Replays the calls in calls.txt, which are described in checks/replay.
extends SceneTree

const DT = 0.03125
# The add-on has no call for these: its nodes do them from within.
const LEFT_OUT = ["home", "turret", "sense"]


func _initialize():
	await physics_frame
	var lines = FileAccess.get_file_as_string("res://calls.txt").split("\n", false)
	lines = Array(lines).filter(func(line): return line.get_slice(" ", 0) not in LEFT_OUT)
	var same = 0
	for line in lines:
		var name = line.get_slice(" ", 0)
		var sides = line.trim_prefix(name).split("=")
		var answer = PackedFloat32Array(call(name, Array(numbers(sides[0]))))
		if answer.to_byte_array() == numbers(sides[1]).to_byte_array():
			same += 1
		else:
			print("%s gave %s, not %s" % [name, answer, numbers(sides[1])])
	print("%d of %d calls gave the Rust library's bits" % [same, lines.size()])
	quit(int(same == 0 or same < lines.size()))


func numbers(text):
	var words = Array(text.split(" ", false)).map(func(word): return word.hex_to_int())
	return PackedInt32Array(words).to_byte_array().to_float32_array()


func single(number):
	return Vector2(number, 0).x


func vector(x, first):
	return Vector3(x[first], x[first + 1], x[first + 2])


func face(x):
	return [Trueshot2D.facing_rotation(Vector2(x[0], x[1]), Vector2(x[2], x[3]))]


func turn(x):
	return [Trueshot2D.turn_rotation(x[0], x[1], x[2] / 64)]


func flat_shot(x, trajectory):
	var gun = TrueshotGun2D.new()
	gun.speed = x[4]
	gun.gravity = Vector2(0, x[5])
	gun.tick = 1.0
	gun.lifetime = 0.0
	gun.trajectory = trajectory
	gun.lob_time = x[6]
	var shot = gun.solve(
		Vector2.ZERO, TrueshotTarget2D.at(Vector2(x[0], x[1]), Vector2(x[2], x[3]))
	)
	return [shot.velocity.x, shot.velocity.y, shot.time]


func aim(x):
	return flat_shot(x, int(x[6] > 0))


func lob(x):
	return flat_shot(x, TrueshotGun2D.Trajectory.LOB_TIME)


func cannon(speed):
	var gun = TrueshotGun3D.new()
	gun.speed = speed
	gun.gravity = Vector3(0, -9.75, 0)
	gun.tick = DT
	gun.lifetime = 0.0
	return gun


func aim3(x):
	var gun = cannon(x[6])
	gun.damping = x[7]
	gun.barrel = 0.5
	var shot = gun.solve(Vector3.ZERO, TrueshotTarget3D.at(vector(x, 0), vector(x, 3)))
	var velocity = gun.aim(Vector3.ZERO, vector(x, 0), vector(x, 3))
	return [shot.velocity.x, velocity.y, velocity.z, shot.time]


func turn3(x):
	var turned = Trueshot3D.turn_toward(vector(x, 0), vector(x, 3), x[6])
	return [turned.x, turned.y, turned.z]


func drive(x):
	var car = TrueshotFollower3D.new()
	car.max_speed = 30.0
	car.turn_radius = x[6]
	car.basis = Basis(Vector3.BACK, Vector3.UP, Vector3.LEFT)
	root.add_child(car)
	car.follow([vector(x, 0), vector(x, 3)])
	for step in 60:
		car._tick(DT)
	return [car.position.x, car.position.y, car.position.z]
