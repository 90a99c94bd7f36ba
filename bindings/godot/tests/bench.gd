# Times the add-on beside the GDScript that it replaces, in one run. Each time is the best of five.
extends Node

const COUNT = 1000
const Battle = preload("battle.gd")


class Pursuit2D:
	extends Node2D
	var target: Node2D

	func _physics_process(delta: float) -> void:
		var to := target.global_position - global_position
		if to.length() < 12.0:
			queue_free()
		rotation = rotate_toward(rotation, to.angle(), TAU * delta)
		position += transform.x * 300.0 * delta


class Pursuit3D:
	extends Node3D
	var target: Node3D
	var heading := Vector3.FORWARD

	func _physics_process(delta: float) -> void:
		var to := target.global_position - global_position
		if to.length() < 0.5:
			queue_free()
		heading = heading.move_toward(to.normalized(), TAU * delta).normalized()
		global_position += heading * 15.0 * delta
		look_at(global_position + heading)


class Shell:
	extends Node3D
	var target: Node3D
	var velocity: Vector3

	func _physics_process(delta: float) -> void:
		global_position += velocity * delta
		if global_position.distance_to(target.global_position) < 0.5:
			queue_free()


class Turret:
	extends Node3D
	var target: CharacterBody3D
	var projectile: PackedScene
	var cooldown := 0.0

	func _physics_process(delta: float) -> void:
		var offset := target.global_position - global_position
		var a := target.velocity.length_squared() - 1600.0
		var b := offset.dot(target.velocity)
		var time := (-b - sqrt(b * b - a * offset.length_squared())) / a
		var way := (offset + target.velocity * time).normalized()
		rotation.y = rotate_toward(rotation.y, atan2(-way.x, -way.z), PI * delta)
		rotation.x = rotate_toward(rotation.x, asin(way.y), PI * delta)
		cooldown -= delta
		if cooldown <= 0.0 and way.angle_to(-global_basis.z) < 0.01:
			cooldown = 1.0
			var shell: Shell = projectile.instantiate()
			shell.target = target
			shell.velocity = way * 40.0
			shell.position = global_position
			get_parent().add_child(shell)


class Whiskers:
	extends Pursuit3D

	func _physics_process(delta: float) -> void:
		var space := get_world_3d().direct_space_state
		for angle: float in [-0.5, 0.0, 0.5]:
			var tip := global_position + heading.rotated(Vector3.UP, angle) * 6.0
			var wall := space.intersect_ray(
				PhysicsRayQueryParameters3D.create(global_position, tip)
			)
			if wall:
				heading += wall.normal * 2.0 * TAU * delta
		super(delta)


func lead(muzzle: Vector3, place: Vector3, velocity: Vector3, speed: float) -> Vector3:
	var offset := place - muzzle
	var a := velocity.length_squared() - speed * speed
	var b := 2.0 * offset.dot(velocity)
	var c := offset.length_squared()
	var discriminant := b * b - 4.0 * a * c
	if discriminant < 0.0:
		return Vector3.ZERO
	var time := (-b - sqrt(discriminant)) / (2.0 * a)
	if time < 0.0:
		return Vector3.ZERO
	return (offset + velocity * time).normalized() * speed


func time_aims(is_ours: bool) -> int:
	var gun := TrueshotGun3D.new()
	var place := Vector3(30, 4, -12)
	var velocity := Vector3(-2, 1, 3)
	var start := Time.get_ticks_usec()
	if is_ours:
		for i in 100 * COUNT:
			gun.aim(Vector3.ZERO, place, velocity)
	else:
		for i in 100 * COUNT:
			lead(Vector3.ZERO, place, velocity, 40.0)
	return Time.get_ticks_usec() - start


func time_level(level, ticks, on_tick, warming = 3):
	add_child(level)
	for tick in warming:
		await get_tree().physics_frame
	var start = Time.get_ticks_usec()
	for tick in ticks:
		on_tick.call()
		await get_tree().physics_frame
	var time = Time.get_ticks_usec() - start
	level.free()
	return time


func add_many(level, kind, count, target):
	level.add_child(target)
	for i in count:
		var node = kind.new()
		node.target = target
		node.position.x = 20.0 * i / count - 10.0
		level.add_child(node)
	return level.get_children().slice(-count)


func time_missiles(kind, is_flat):
	var level = Node.new()
	var target = Node2D.new() if is_flat else Node3D.new()
	target.position = Vector2(900, 900) if is_flat else Vector3(40, 10, 30)
	add_many(level, kind, COUNT, target)
	return await time_level(level, 60, func(): target.position.y += 0.05)


func time_among_pillars(kind):
	var level = Node.new()
	for i in 12:
		var pillar = CSGBox3D.new()
		pillar.size = Vector3(2, 30, 2)
		pillar.position = Vector3(i * 7 % 24 - 12, 0, -12 - 3 * i)
		pillar.use_collision = true
		level.add_child(pillar)
	var target = Node3D.new()
	target.position.z = -60
	add_many(level, kind, 200, target)
	return await time_level(level, 150, func(): target.position.x += 0.03)


func time_turrets(kind, shell):
	var level = Node.new()
	var scene = PackedScene.new()
	var sample = shell.new()
	scene.pack(sample)
	sample.free()
	var target = CharacterBody3D.new()
	target.position.z = -30
	target.velocity.x = 3
	for turret in add_many(level, kind, 200, target):
		turret.projectile = scene
	return await time_level(level, 180, target.move_and_slide)


# What its towers add to a battle's tick, once they are all firing.
func time_battle(kind):
	var times = []
	for battle in [Battle.new(kind), Battle.new(null)]:
		times.append(await time_level(battle, 30, func(): pass, 60))
	return times[0] - times[1]


func compare(title, ours, theirs):
	var times = [INF, INF]
	for round in 5:
		times = [minf(times[0], await ours.call()), minf(times[1], await theirs.call())]
	print("%s takes %.2f of the time of GDScript" % [title, times[0] / times[1]])


func run():
	await compare("aim", time_aims.bind(true), time_aims.bind(false))
	await compare(
		"a 2D missile",
		time_missiles.bind(TrueshotMissile2D, true),
		time_missiles.bind(Pursuit2D, true)
	)
	await compare(
		"a 3D missile",
		time_missiles.bind(TrueshotMissile3D, false),
		time_missiles.bind(Pursuit3D, false)
	)
	await compare(
		"a missile among pillars",
		time_among_pillars.bind(TrueshotMissile3D),
		time_among_pillars.bind(Whiskers)
	)
	await compare(
		"a turret", time_turrets.bind(TrueshotTurret3D, Node3D), time_turrets.bind(Turret, Shell)
	)
	await compare(
		"a battle of 1,000", time_battle.bind(TrueshotTurret2D), time_battle.bind(Battle.Tower)
	)
