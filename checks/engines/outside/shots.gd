# Flies launches in Godot 3. The formats are described in src/outside.rs.
# Gravity is in project.godot, where a game sets it.
extends SceneTree

var is_3d: bool = OS.get_environment("DIMENSIONS") == "3"
var numbers: PoolRealArray
var bodies: Array = []
# Godot 3 gives a new 3D body no gravity or damping in its first tick, so the bodies wait for one.
var tick: int = -1


func _initialize() -> void:
	var file := File.new()
	if file.open(OS.get_environment("LAUNCHES"), File.READ) != OK:
		quit(1)
		return
	numbers = file.get_as_text().split_floats(" ")
	for i in range(4, numbers.size(), 4):
		var body: Node = RigidBody.new() if is_3d else RigidBody2D.new()
		body.linear_damp = numbers[i + 3]
		body.gravity_scale = 0
		if is_3d:
			body.translation = Vector3(0, numbers[3], 0)
		else:
			body.position = Vector2(0, numbers[3])
		root.add_child(body)
		bodies.append(body)


func launch(body: Node, velocity: Vector3) -> void:
	body.gravity_scale = 1
	if is_3d:
		body.linear_velocity = velocity
	else:
		body.linear_velocity = Vector2(velocity.x, velocity.y)


# This runs before each tick.
func _iteration(_delta: float) -> bool:
	for i in range(bodies.size()):
		var body: Node = bodies[i]
		if tick == 0:
			launch(body, Vector3(numbers[4 * i + 4], numbers[4 * i + 5], numbers[4 * i + 6]))
		elif tick > 0:
			var at: Vector3 = (
				body.translation
				if is_3d
				else Vector3(body.position.x, body.position.y, 0)
			)
			print("at %.9f %.9f %.9f" % [at.x, at.y, at.z])
	tick += 1
	if tick > int(numbers[1]):
		quit()
	return false
