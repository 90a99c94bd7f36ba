# Builds scenes in 2D or 3D from one description, in metres with y up.
extends Node

var flat
var metre
var _dimension
var _errors
var _failures = []
var _checks = 0


class Runner:
	extends Node
	var on_tick
	var on_frame

	func _physics_process(delta):
		if on_tick:
			on_tick.call(delta)

	func _process(delta):
		if on_frame:
			on_frame.call(delta)


func open(dimension, errors):
	_dimension = dimension
	_errors = errors
	flat = dimension == "2D"
	metre = 50.0 if flat else 1.0


func close():
	Engine.time_scale = 1.0
	Engine.physics_ticks_per_second = ProjectSettings.get_setting(
		"physics/common/physics_ticks_per_second"
	)
	get_tree().paused = false
	queue_free()
	return _failures if _checks > 0 else ["it checked nothing"]


func check(holds, what):
	_checks += 1
	if not holds:
		_failures.append(what)


func check_near(got, wanted, slack, what):
	var gap = absf(got - wanted) if got is float else got.distance_to(wanted)
	check(gap <= slack, "%s is %s, not %s" % [what, got, wanted])


# There has been just one error since the last call, with these words in it.
func check_error(words):
	check(_errors.size() == 1 and words in _errors[0], "wanted %s, got %s" % [words, _errors])
	_errors.clear()


func v(x, y = 0.0, z = 0.0):
	return Vector2(x, -y) * metre if flat else Vector3(x, y, z)


func packed(vectors):
	return PackedVector2Array(vectors) if flat else PackedVector3Array(vectors)


func script_of(kind):
	return load("res://addons/trueshot/%s/%s.gd" % [_dimension.to_lower(), kind])


# An engine class such as "RigidBody", or one of the add-on's such as "turret".
func make(kind, properties = {}):
	var is_ours = kind == kind.to_lower()
	var made = script_of(kind).new() if is_ours else ClassDB.instantiate(kind + _dimension)
	for key in properties:
		check(key in made, "%s has no %s" % [kind, key])
		made.set(key, properties[key])
	return made


func add(kind, properties = {}, parent = self):
	var node = make(kind, properties)
	parent.add_child(node)
	return node


func add_ball_shape(body, radius):
	var shape = CircleShape2D.new() if flat else SphereShape3D.new()
	shape.radius = radius * metre
	add("CollisionShape", {shape = shape}, body).owner = body
	return body


func add_wall(place, width, height, layer = 1):
	var shape = RectangleShape2D.new() if flat else BoxShape3D.new()
	shape.size = v(width, height, 200).abs()
	var wall = add("StaticBody", {position = place, collision_layer = layer})
	add("CollisionShape", {shape = shape}, wall)
	return wall


func scene_of(node):
	var scene = PackedScene.new()
	scene.pack(node)
	node.free()
	return scene


# A script for an engine class, with "_D" for the dimension, and AHEAD for the way that it points.
func scripted(kind, source, properties = {}):
	var script = GDScript.new()
	source = "extends %s_D\n%s" % [kind, source]
	source = source.replace("AHEAD", "global_transform.x" if flat else "-global_basis.z")
	source = source.replace("DOWN", "Vector2.DOWN" if flat else "Vector3.DOWN")
	source = source.replace("METRE", str(metre)).replace("_D", _dimension)
	script.source_code = source.replace("Vector_", "Vector" + _dimension[0])
	script.reload()
	var node = script.new()
	for key in properties:
		node.set(key, properties[key])
	return node


func ball(properties = {}):
	return scene_of(add_ball_shape(make("RigidBody", properties), 0.1))


func add_turret(target, properties = {}, parent = self):
	var usual = {target = target, projectile = ball(), reload = 0.25}
	usual.gun = make("gun", {speed = 45.0 * metre})
	usual.merge(properties, true)
	return add("turret", usual, parent)


func each_tick(work):
	var runner = Runner.new()
	runner.on_tick = work
	add_child(runner)


func each_frame(work):
	var runner = Runner.new()
	runner.on_frame = work
	add_child(runner)


func add_walker(place, velocity):
	var walker = add("Node", {position = place})
	var id = walker.get_instance_id()
	each_tick(
		func(delta):
			if is_instance_id_valid(id):
				instance_from_id(id).position += velocity * delta
	)
	return walker


func seconds(time):
	for i in roundi(time * Engine.physics_ticks_per_second):
		await get_tree().physics_frame


# The arguments of each emission, as they come.
func record(emitted):
	var log = []
	emitted.connect(func(first = null, second = null): log.append([first, second]))
	return log


func forward(node):
	return (node.global_transform.x if flat else -node.global_basis.z).normalized()


# How near to the target the engine flies each of the next shells, in metres, at worst.
func worst_miss(turret, target, count = 4):
	turret.frees_projectiles = false
	# It also fires while it is still coming round, if that would hit.
	var shots = []
	turret.fired.connect(
		func(shot, shell):
			if turret.get_status() != &"turning":
				shots.append([shot, shell])
	)
	var flights = []
	for i in 12 * Engine.physics_ticks_per_second:
		await get_tree().physics_frame
		if flights.size() < mini(count, shots.size()):
			flights.append({shot = shots[flights.size()], least = INF, age = 0.0})
		for flight in flights:
			var gap = flight.shot[1].global_position - target.global_position
			var way = gap - flight.get("gap", gap)
			var back = clampf(gap.dot(way) / maxf(way.length_squared(), 1e-20), 0.0, 1.0)
			flight.least = minf(flight.least, (gap - way * back).length() / metre)
			flight.gap = gap
			flight.age += get_physics_process_delta_time()
		if flights.size() == count and flights.all(func(it): return it.age > it.shot[0].time + 0.2):
			return flights.map(func(it): return it.least).max()
	return INF


func check_hits(turret, target, slack = 0.001):
	var miss = await worst_miss(turret, target)
	check(miss < slack, "missed by %s m, with the status %s" % [miss, turret.get_status()])
	return miss
