# Plays checks/scenarios, with the engine's own areas counting the hits.
extends "res://lab.gd"

const RATE = 64
const AFTERWARD = 4.0
const WALLS = 1
const HITBOXES = 2
const PRIORITIES = ["soonest_hit", "nearest", "first", "last", "weakest", "strongest"]

var time
var outcome
var level
var targets


func test_each_has_the_outcome_of_the_core():
	Engine.physics_ticks_per_second = RATE
	for scenario in JSON.parse_string(FileAccess.get_file_as_string("res://scenarios.json")):
		await play(scenario)
		var want = scenario.expect
		var first_shot = want.get("first_shot", [-INF, INF])
		var holds = [
			outcome.hits >= want.hits,
			outcome.shots <= outcome.hits + want.get("misses", 0),
			outcome.shots <= want.get("shots", INF),
			outcome.others == 0,
			outcome.first_shot >= first_shot[0] and outcome.first_shot <= first_shot[1],
			outcome.first_target == want.get("first_target", outcome.first_target),
			"holds" not in want or StringName(want.holds) in outcome.holds,
		]
		check(false not in holds, "%s: %s" % [scenario.name, outcome])


func play(scenario):
	outcome = {shots = 0, hits = 0, others = 0, first_shot = -1.0, first_target = -1, holds = {}}
	time = 0.0
	level = add("Node")
	for box in scenario.get("walls", []):
		var middle = v(box[0] + box[2], box[1] + box[3]) / 2
		add_wall(middle, box[2] - box[0], box[3] - box[1], WALLS).reparent(level)
	targets = scenario.targets.map(add_body.bind("targets"))
	var bodies = targets + scenario.get("allies", []).map(add_body.bind("allies"))
	await get_tree().physics_frame
	var turrets = scenario.sentries.map(add_sentry)
	while time < scenario.seconds + AFTERWARD:
		await get_tree().physics_frame
		for turret in turrets:
			outcome.holds[turret.get_hold()] = true
			turret.holds_fire = time + 1.5 / RATE > scenario.seconds
		time += 1.0 / RATE
		for body in bodies:
			if is_instance_valid(body):
				move(body)
	level.free()


func place(script):
	var at = time
	if "frames_a_second" in script:
		at = floorf(time * script.frames_a_second) / script.frames_a_second
	var past = script["keys"].filter(func(key): return key[0] <= at)
	var point = v(past[-1][1], past[-1][2])
	if past.size() < script["keys"].size():
		var next = script["keys"][past.size()]
		point = point.lerp(v(next[1], next[2]), inverse_lerp(past[-1][0], next[0], at))
	if "circles" in script:
		var angle = script.circles.rate * at
		point += v(cos(angle), sin(angle)) * script.circles.radius
	if "jumps" in script:
		var flown = maxf(at - script.jumps.at, 0.0)
		point += v(0, maxf((script.jumps.speed - script.jumps.gravity * flown / 2) * flown, 0.0))
	return point


func move(body):
	var point = place(body.get_meta("script"))
	if body.get_parent() == level:
		body.position = point
	else:
		var follower = body.get_parent()
		follower.progress = follower.get_parent().curve.get_closest_offset(point)


func add_body(script, group):
	var body = scripted("CharacterBody", "var health = 1e9", {collision_layer = 0})
	body.health = script.get("health", body.health)
	body.velocity = v(script.claims[0], script.claims[1]) if "claims" in script else v(0)
	body.set_meta("script", script)
	body.add_to_group(group)
	var shape = CapsuleShape2D.new() if flat else CapsuleShape3D.new()
	shape.radius = script.radius * metre
	shape.height = 2 * (script.radius + script.get("half_height", 0)) * metre
	var hitbox = add("Area", {collision_layer = HITBOXES * int("is_hull" not in script)}, body)
	var offset = script.get("offset", [0, 0])
	add("CollisionShape", {shape = shape, position = v(offset[0], offset[1])}, hitbox)
	var parent = level
	if "shares_path" in script:
		var curve = Curve2D.new() if flat else Curve3D.new()
		for key in script["keys"]:
			curve.add_point(v(key[1], key[2]))
		parent = add("PathFollow", {loop = false}, add("Path", {curve = curve}, level))
	parent.add_child(body)
	move(body)
	return body


func add_sentry(tower):
	var turret = make("turret", {target_group = "targets", ally_group = "allies"})
	turret.position = v(tower.at[0], tower.at[1])
	if not flat:
		turret.basis = Basis.looking_at(Vector3.RIGHT, Vector3.BACK)
	turret.yaw_rate = deg_to_rad(tower.turn_rate)
	turret.muzzle = add("Marker", {}, turret)
	turret.muzzle.position = v(tower.get("barrel", 0)) if flat else v(0, 0, -tower.get("barrel", 0))
	turret.projectile_parent = level
	turret.reload = tower.reload
	turret.ready_in = tower.get("ready_in", 0)
	turret.burst = tower.get("burst", [1, 0])[0]
	turret.burst_interval = tower.get("burst", [1, 0])[1]
	turret.damage = tower.get("damage", 0)
	turret.priority = PRIORITIES.find(tower.get("priority", "soonest_hit"))
	turret.sight_range = tower.get("range", 0) * metre
	turret.splash = tower.get("splash", 0) * metre
	turret.drawn_lob = tower.get("drawn_lob", 0) * metre
	arm(turret, tower)
	turret.fired.connect(on_fired.bind(turret))
	level.add_child(turret)
	return turret


func arm(turret, tower):
	var weapon = tower.get("weapon", "gun")
	turret.is_beam = weapon == "beam"
	if weapon == "beam":
		return
	var shell = add_ball_shape(make("Area", {collision_layer = 0, collision_mask = 3}), 0.01)
	if weapon == "missiles":
		var missile = make("missile", {frees_itself = false})
		missile.launcher.speed = tower.speed * metre
		missile.launcher.turn_rate = PI
		missile.launcher.hit_radius = 0.4 * metre
		missile.add_child(shell)
		shell.owner = missile
		shell.get_child(0).owner = missile
		shell = missile
	var gravity = ProjectSettings.get_setting("physics/%dd/default_gravity" % (2 if flat else 3))
	turret.gun.speed = tower.speed * metre
	turret.gun.gravity_without_body = -tower.get("gravity", [0, 0])[1] * metre / gravity
	turret.gun.trajectory = int(tower.get("trajectory") == "high")
	turret.projectile = scene_of(shell)


func on_fired(shot, shell, turret):
	outcome.shots += 1
	if outcome.first_shot < 0.0:
		outcome.first_shot = time
		outcome.first_target = targets.find(turret.get_current_target())
	if turret.is_beam:
		var kind = PhysicsRayQueryParameters2D if flat else PhysicsRayQueryParameters3D
		var ray = kind.create(shot.origin, shot.origin + shot.direction * 100 * metre)
		ray.collide_with_areas = true
		var world = level.get_world_2d() if flat else level.get_world_3d()
		var found = world.direct_space_state.intersect_ray(ray)
		if found:
			strike(found.collider, null, turret)
	elif turret.splash > 0.0:
		shell.tree_exiting.connect(burst.bind(shell, turret.splash))
	else:
		var area = shell if shell.has_signal("area_entered") else shell.get_child(0)
		area.area_entered.connect(strike.bind(shell, turret))
		area.body_entered.connect(strike.bind(shell, turret))


func burst(shell, radius):
	for target in targets:
		outcome.hits += int(target.global_position.distance_to(shell.global_position) <= radius)


func strike(collider, shell, turret):
	if shell and shell.is_queued_for_deletion():
		return
	if shell:
		shell.queue_free()
	var body = collider.get_parent()
	if not body.is_in_group("targets"):
		outcome.others += 1
		return
	outcome.hits += 1
	body.health -= turret.damage
	if body.health <= 0:
		body.queue_free()
