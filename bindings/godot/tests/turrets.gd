extends "res://lab.gd"


func scaled(x, y, z):
	return Vector2(x, y) if flat else Vector3(x, y, z)


func add_model(turret):
	var ahead = v(1, 0.2) if flat else v(0.3, 0.1, -1.5)
	turret.yaw_node = add("Node", {position = v(0, 0.5)}, turret)
	var barrel = turret.yaw_node
	if not flat:
		barrel = add("Node", {position = v(0, 0.4, -0.2), rotation = Vector3(1, 0, 0)}, barrel)
		turret.pitch_node = barrel
	turret.muzzle = add("Marker", {}, barrel)
	turret.muzzle.global_transform = turret.global_transform.translated_local(ahead)


func test_the_model_points_where_it_fires_under_any_parent():
	for scale in [scaled(1, 1, 1), scaled(2, 2, 2), scaled(-1, 1, 1), scaled(1, -2, 0.5)]:
		var hull = add("Node", {scale = scale, rotation = 0.3 if flat else Vector3(0.2, 1, 0)})
		var target = add_walker(v(25, 4, 12), v(-2, 1, 3))
		var turret = add_turret(target, {}, hull)
		add_model(turret)
		turret.fired.connect(
			func(shot, _shell):
				check_near(forward(turret.muzzle), shot.direction, 0.001, "the barrel")
				if absf(scale.y) == absf(scale.x):
					check_near(
						turret.muzzle.global_position, shot.origin, 0.003 * metre, "the muzzle"
					)
		)
		await check_hits(turret, target)
		hull.free()


func test_a_flip_in_play_mirrors_the_arc():
	var hull = add("Node")
	var right = add("Node", {position = v(10, -3) if flat else v(-10, 0, -3)})
	var face = add("face", {target = right, yaw_min = 0.0, yaw_max = 1.5}, hull)
	await seconds(1.0)
	check(face.get_status() == &"on_target", "it is %s" % face.get_status())
	hull.scale.x = -1.0
	await seconds(1.0)
	check(face.get_status() == &"outside_limits", "it is %s" % face.get_status())
	right.position.x *= -1.0
	await seconds(1.0)
	check_near(forward(face), right.position.normalized(), 0.001, "the mirrored aim")


func test_facing_keeps_to_its_rate_and_returns_to_rest():
	var target = add("Node", {position = v(0, -5) if flat else v(-5, 0, 0)})
	var face = add("face", {target = target, yaw_rate = 1.0, scale = scaled(2, 3, 4)})
	var start = forward(face)
	await seconds(1.0)
	check_near(start.angle_to(forward(face)), 1.0, 0.03, "the turn")
	await seconds(1.0)
	check_near(forward(face), target.position.normalized(), 0.0001, "the aim")
	check_near(face.scale, scaled(2, 3, 4), 0.0001, "the scale")
	var lost = record(face.target_lost)
	target.free()
	await seconds(2.0)
	check(lost.size() == 1 and face.get_status() == &"no_target", "it kept a freed target")
	check_near(forward(face), start, 0.0001, "the rest")


func test_signals_tell_of_each_shell():
	var target = add_ball_shape(add("StaticBody", {position = v(20, 2)}), 1.0)
	var tank = add_ball_shape(add("StaticBody"), 2.0)
	var turret = add_turret(target, {reload = 0.05, wall_mask = 1}, tank)
	var acquired = record(turret.target_acquired)
	var shots = record(turret.fired)
	var hits = record(turret.hit)
	await seconds(2.0)
	turret.holds_fire = true
	await seconds(1.0)
	check(acquired == [[target, null]], "it acquired %s" % [acquired])
	check(shots.size() > 15 and hits.size() == shots.size(), "%d hits" % hits.size())
	check(hits.all(func(it): return it[0] == target), "a shell struck something else")
	check(not shots.any(func(it): return is_instance_valid(it[1])), "a shell was left")
	var misses = record(turret.missed)
	turret.gun.lifetime = 1.0
	target.free()
	await seconds(0.1)
	turret.fire()
	await seconds(1.2)
	check(misses.size() == 1, "%d misses" % misses.size())


func test_with_no_scene_it_says_when_to_fire():
	var target = add("Node", {position = v(20, 2)})
	var turret = add_turret(target, {projectile = null})
	var shots = record(turret.fired)
	await seconds(1.0)
	check(shots[0][1] == null, "it spawned something")
	check_near(shots[0][0].direction, target.position.normalized(), 0.0001, "the aim")


func test_a_wall_holds_its_fire_or_raises_its_arc():
	var target = add("Node", {position = v(20, 0)})
	var wall = add_wall(v(10, 0), 0.2, 8, 2)
	var turret = add_turret(target, {wall_mask = 2, projectile = ball({collision_mask = 3})})
	turret.gun.speed = 30.0 * metre
	var shots = record(turret.fired)
	var hits = record(turret.hit)
	await seconds(1.5)
	check(shots.is_empty() and turret.get_status() == &"blocked", turret.get_status())
	turret.fire()
	await seconds(1.0)
	check(hits.size() == 1 and hits[0][0] == wall, "the shell went through the wall")
	turret.gun.keeps_to_arc = false
	await check_hits(turret, target)


func test_it_chooses_from_a_group_as_creeps_die():
	var creeps = []
	for place in [v(8, 1), v(-12, 3), v(16, 2), v(60, 0)]:
		creeps.append(add_walker(place, v(0, 0.5)))
		creeps[-1].add_to_group("creeps")
	var turret = add_turret(null, {target_group = "creeps", priority = 1, reload = 1.0})
	turret.gun.ring = 20.0 * metre
	var order = []
	turret.hit.connect(
		func(what, _point):
			order.append(creeps.find(what))
			what.queue_free()
	)
	await seconds(8.0)
	check(order == [0, 1, 2], "it hit %s" % [order])
	check(turret.get_current_target() == null, "it took one outside its ring")


func test_a_gunner_has_faults():
	var target = add_walker(v(20, 0), v(0, 3))
	var gunner = TrueshotGunner.new()
	var turret = add_turret(target, {gunner = gunner})
	await check_hits(turret, target)
	for fault in [["lead", 0.5], ["spread", 0.2]]:
		turret.gunner = TrueshotGunner.new()
		turret.gunner.set(fault[0], fault[1])
		var miss = await worst_miss(turret, target)
		check(miss > 0.2 and miss < 8.0, "%s missed by %s" % [fault, miss])
	turret.gunner.reaction = 1.0
	turret.target = add("Node", {position = target.position})
	var shots = record(turret.fired)
	await seconds(0.9)
	check(shots.is_empty(), "it reacted at once")
	await seconds(1.0)
	check(not shots.is_empty(), "it never reacted")


func test_it_fires_missiles():
	var target = add_walker(v(20, 5), v(0, 3))
	var turret = add_turret(target, {projectile = scene_of(make("missile")), reload = 9.0})
	var hits = record(turret.hit)
	await seconds(6.0)
	check(hits.size() == 1 and hits[0][0] == target, "%s" % [hits])


func test_a_script_can_extend_it():
	var script = GDScript.new()
	script.source_code = 'extends "%s"\n' % script_of("turret").resource_path
	script.source_code += "func _ready(): pass\nfunc _physics_process(_delta): pass"
	script.reload()
	var turret = script.new()
	turret.target = add("Node", {position = v(8, 2)})
	turret.projectile = load(script_of("turret").resource_path.replace("turret.gd", "ball.tscn"))
	add_child(turret)
	await check_hits(turret, turret.target)


func test_a_speed_cap_is_read():
	var turret = add_turret(add("Node", {position = v(90, 2)}))
	turret.gun.speed = 600.0 * metre
	await seconds(1.5)
	var is_jolt = not flat and "Jolt" in ProjectSettings.get_setting("physics/3d/physics_engine")
	check(
		turret.get_status() == (&"speed_capped" if is_jolt else &"on_target"), turret.get_status()
	)
