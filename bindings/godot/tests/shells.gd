# The engine flies each shell, and it must pass within a millimetre of the target.
extends "res://lab.gd"


func walker():
	return add_walker(v(30, 4, -12), v(-2, 1, 3))


func add_follower(loops):
	var curve = Curve2D.new() if flat else Curve3D.new()
	for corner in [v(20, 0), v(26, 0, 2), v(26, 6, 2), v(18, 7), v(20, 0)]:
		curve.add_point(corner)
	var path = add(
		"Path", {curve = curve, position = v(2, 1), scale = v(1.25, -1.25, 1.25).abs() / metre}
	)
	return add("PathFollow", {loop = loops, cubic_interp = false}, path)


func test_a_node_that_a_script_moves():
	var target = walker()
	print("  a walker is missed by %.3f mm" % (1000 * await check_hits(add_turret(target), target)))


func test_a_rigid_body_that_coasts():
	var target = add(
		"RigidBody", {position = v(30, 4, -12), gravity_scale = 0.0, linear_velocity = v(-2, 3, 6)}
	)
	await check_hits(add_turret(target), target)


func test_a_rigid_body_that_falls():
	var target = add(
		"RigidBody", {position = v(20, 10, -9), gravity_scale = 0.3, linear_velocity = v(-1, 8, 3)}
	)
	await check_hits(add_turret(target), target)


func test_a_rigid_body_that_a_script_drives():
	var target = add("RigidBody", {position = v(30, 4, -12), gravity_scale = 0.0})
	each_tick(func(_delta): target.linear_velocity = v(-2, 1, 3))
	await check_hits(add_turret(target), target)


func test_the_chest_of_a_character():
	var body = add(
		"CharacterBody",
		{position = v(30, 4, -12), velocity = v(-2, 1, 3), collision_layer = 0, collision_mask = 0}
	)
	add_ball_shape(body, 0.4)
	each_tick(func(_delta): body.move_and_slide())
	var chest = add("Marker", {position = v(0, 1)}, body)
	await check_hits(add_turret(chest), chest)


func test_a_character_that_is_moved_without_its_velocity():
	var body = add("CharacterBody", {position = v(30, 4), velocity = v(9, 9)})
	each_tick(func(delta): body.position += v(-2, 1, 3) * delta)
	await check_hits(add_turret(body), body)


# A tick that cuts a corner is off the path, so these get a tick's travel at a corner.
func test_a_creep_round_the_bends_of_a_path():
	for speed in [5.0, -5.0]:
		var follower = add_follower(true)
		each_tick(func(delta): follower.progress += speed * metre * delta)
		var creep = add("Node", {}, follower)
		var turret = add_turret(creep, {reload = 0.7})
		check(await worst_miss(turret, creep, 9) < 0.02, "it missed on a bend")
		turret.free()


# Such a target moves in jumps, so it gets the length of one, once it has been watched for a while.
func test_a_node_that_moves_on_frames_or_by_a_tween():
	var runner = add("Node", {position = v(30, 4)})
	each_frame(func(delta): runner.position += v(0, 3, 2) * delta)
	var glider = add("Node", {position = v(-30, 4)})
	create_tween().tween_property(glider, "position", v(-30, 64, 30), 20.0)
	for target in [runner, glider]:
		await check_hits(
			add_turret(target, {ready_in = 0.4}), target, 3.6 * get_process_delta_time()
		)


func test_a_car_on_a_circle():
	var hub = add("Node", {position = v(25, 5)})
	var car = add("Node", {position = v(6, 0)}, hub)
	each_tick(func(delta): hub.call("rotate" if flat else "rotate_y", delta))
	await seconds(0.1)
	await check_hits(add_turret(car), car, 0.05)


func test_a_shell_with_settings_of_its_own():
	for properties in [
		{gravity_scale = 0.4, linear_damp = 0.2},
		{linear_damp = 0.05, linear_damp_mode = 1},
		{mass = 3.0, constant_force = v(4, 2, 1)},
	]:
		var target = walker()
		var turret = add_turret(target, {projectile = ball(properties)})
		await check_hits(turret, target)
		turret.free()


func test_arcs_lobs_air_and_rockets():
	for properties in [
		{trajectory = 1, speed = 32.0 * metre},
		{trajectory = 2},
		{trajectory = 3, lob_apex = 12.0 * metre},
		{trajectory = 4},
		{trajectory = 5, lob_ground_speed = 20.0 * metre},
		{trajectory = 6},
		{quadratic_drag = 0.004 / metre, linear_drag = 0.05, wind = v(-4, 0, 6)},
		{speed = 20.0 * metre, thrust = 30.0 * metre, barrel = 0.5 * metre},
	]:
		var target = add_walker(v(20, 1, -8), v(-0.5, 0.25, 1))
		var turret = add_turret(target, {projectile = ball({mass = 2.5})})
		for key in properties:
			turret.gun.set(key, properties[key])
		var miss = await worst_miss(turret, target)
		check(miss < 0.001, "%s missed by %s m" % [properties, miss])
		turret.free()


func test_a_projectile_with_no_body():
	var target = walker()
	var turret = add_turret(target, {projectile = scene_of(make("Area"))})
	await check_hits(turret, target)
	turret.gun.gravity_without_body = 1.0
	var shots = record(turret.fired)
	await check_hits(turret, target)
	check(shots[-1][0].direction.angle_to(shots[-1][0].point - shots[-1][0].origin), "no arc")


func test_another_time_scale():
	var target = walker()
	var turret = add_turret(target)
	await seconds(0.5)
	for scale in [0.5, 0.0, 2.0]:
		Engine.time_scale = scale
		await seconds(0.3)
		if scale > 0.0:
			await check_hits(turret, target)


func test_a_pause():
	var target = walker()
	var turret = add_turret(target)
	var shots = record(turret.fired)
	await seconds(1.0)
	get_tree().paused = true
	var fired = shots.size()
	await seconds(1.0)
	check(shots.size() == fired, "it fired in the pause")
	get_tree().paused = false
	await check_hits(turret, target)


func test_a_target_that_teleports():
	var target = walker()
	var turret = add_turret(target, {reload = 0.0, yaw_rate = 100.0})
	await seconds(1.0)
	target.position += v(-6, 3)
	await check_hits(turret, target)


func test_from_a_hull_that_sails_and_rolls():
	var hull = add_walker(v(0), v(3, 0, 2))
	each_tick(func(delta): hull.call("rotate" if flat else "rotate_z", 0.2 * delta))
	var target = walker()
	await check_hits(add_turret(target, {position = v(0, 1)}, hull), target)


func test_a_shell_that_a_script_aims():
	var target = walker()
	var shooter = add("Node")
	var scene = ball({linear_damp = 0.2})
	var gun = make("gun", {speed = 50.0 * metre, quadratic_drag = 0.002 / metre})
	script_of("target").of(target)
	await seconds(0.5)
	var turret = add("turret", {holds_fire = true})
	var runner = Runner.new()
	runner.process_physics_priority = -1
	runner.on_tick = func(_delta):
		gun.read_engine(shooter, scene)
		var shot = gun.solve(shooter.global_position, script_of("target").of(target))
		var shell = scene.instantiate()
		add_child(shell)
		gun.launch(shell, shot, shooter)
		turret.fired.emit(shot, shell)
	add_child(runner)
	await check_hits(turret, target)
