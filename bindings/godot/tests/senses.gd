extends "res://lab.gd"


func test_a_learner_catches_a_player_who_zigzags():
	var hits = []
	var shots = []
	for learns in [false, true]:
		var player = add("Node", {position = v(20, 0)})
		var clock = [0.0]
		each_tick(
			func(delta):
				clock[0] += delta
				player.position += v(0, 6 if fmod(clock[0], 1.0) < 0.5 else -6) * delta
		)
		var learner = add("learner", {has_gravity = false}, player) if learns else null
		await seconds(8.0)
		var turret = add_turret(player, {reload = 0.3, hit_radius = 0.4 * metre})
		hits.append(record(turret.hit))
		shots.append(record(turret.fired))
		await seconds(10.0)
		turret.holds_fire = true
		await seconds(1.0)
		if learner:
			var chances = learner.get_futures(0.5).map(func(it): return it.chance)
			check_near(chances.reduce(func(sum, it): return sum + it), 1.0, 0.01, "the chances")
			check(learner.guess(turret.gun, v(0), 0.4 * metre).chance > 0.5, "it is unsure")
	print(
		(
			"  a dodger is hit by %d of %d, and with a learner by %d of %d"
			% [hits[0].size(), shots[0].size(), hits[1].size(), shots[1].size()]
		)
	)
	check(
		hits[1].size() > 2 * hits[0].size() and hits[1].size() > 0.8 * shots[1].size(), "no better"
	)


func test_a_learner_gives_volleys_hears_of_shots_and_keeps_to_the_level():
	var player = add("Node", {position = v(20, 0)})
	var learner = add("learner", {has_gravity = false}, player)
	var gun = add_turret(player, {holds_fire = true}).gun
	each_tick(func(delta): player.position += v(0, 3) * delta)
	await seconds(0.3)
	var radius = 0.1 * metre
	var volley = learner.volley(gun, v(0), radius, 3)
	check(volley.size() == 3 and volley[0].direction != volley[1].direction, "no fan")
	await seconds(2.0)
	var sure = learner.guess(gun, v(0), radius).chance
	for i in 30:
		var shot = learner.guess(gun, v(0), radius)
		learner.fired(gun, shot, radius)
		await seconds(0.05)
		# It cannot foresee this.
		player.position += v(0, 0.3 * (i % 3))
	await seconds(1.5)
	check(learner.guess(gun, v(0), radius).chance < 0.8 * sure, "its misses did not count")
	var wall = player.position + v(0, 1.5)
	add_wall(wall, 30, 1)
	await get_tree().physics_frame
	await get_tree().physics_frame
	var passes = func(it): return (it.points[-1] - wall).dot(v(0, 1)) > 0
	check(learner.get_futures(1.0).any(passes), "no future gets that far")
	check(not learner.get_futures(1.0, 1).any(passes), "a future goes through the wall")


func test_assist_helps_only_with_an_enemy_in_sight():
	var enemy = add_ball_shape(add("StaticBody", {position = v(20, 1)}), 0.5)
	enemy.add_to_group("enemies")
	var assist = add("assist", {wall_mask = 1})
	var stick = v(1, 0).normalized()
	var aim = stick
	for i in 60:
		await get_tree().physics_frame
		aim = assist.point(stick, 1.0 / 60)
	check_near(aim, enemy.position.normalized(), 0.005, "the aim")
	check(assist.get_enemy() == enemy, "it has no enemy")
	var moved = v(1, 0.002).normalized()
	check(absf(assist.turn(stick, moved, 1.0 / 60).y) > absf(moved.y), "it did not pull")
	add_wall(v(10, 0), 1, 9)
	await seconds(0.1)
	check_near(assist.turn(stick, moved, 1.0 / 60), moved, 0.00001, "the aim at a wall")
	check(assist.get_enemy() == null, "it sees through walls")


# A player who sees late, overshoots and shakes.
func share_of_hits(help, enemy):
	var dice = RandomNumberGenerator.new()
	dice.seed = 3
	var way = func(angle):
		return v(cos(angle), sin(angle)) if flat else v(cos(angle), 0, sin(angle))
	var dt = get_physics_process_delta_time()
	var run = {angle = 0.0, aim = 0.0, speed = 0.0, shake = 0.0, hits = 0}
	var seen = []
	var ticks = 60 * Engine.physics_ticks_per_second
	for tick in ticks:
		if dice.randf() < dt:
			run.speed = dice.randf_range(-0.45, 0.45)
		if dice.randf() < 8 * dt:
			run.shake = dice.randfn(0.0, 0.25)
		run.angle += run.speed * dt
		enemy.position = way.call(run.angle) * 15
		await get_tree().physics_frame
		seen.append(angle_difference(run.aim, run.angle))
		var stick = 4.0 * seen[maxi(0, tick - roundi(0.25 / dt))] + run.shake
		var aim = help.call(way.call(run.aim), way.call(run.aim + stick * dt), dt)
		run.aim = atan2(-aim.y if flat else aim.z, aim.x)
		run.hits += int(absf(angle_difference(run.aim, run.angle)) < 0.4 / 15)
	return float(run.hits) / ticks


func test_assist_helps_a_clumsy_player_as_much_as_a_pasted_magnet():
	var enemy = add("Node")
	enemy.add_to_group("enemies")
	var magnet = func(_before, after, dt):
		var is_near = absf(after.angle_to(enemy.position)) < deg_to_rad(10.0)
		return after.normalized().lerp(enemy.position.normalized(), 8.0 * dt) if is_near else after
	var shares = []
	for help in [func(_before, after, _dt): return after, magnet, add("assist").turn]:
		shares.append(roundi(100 * await share_of_hits(help, enemy)))
	print("  a clumsy player hits %d%%, with a magnet %d%%, and with assist %d%%" % shares)
	check(shares[2] >= shares[1] and shares[1] > shares[0], "it helps less")


func test_a_preview_shows_a_bounce():
	add_wall(v(0, -3), 400, 2)
	var rubber = PhysicsMaterial.new()
	rubber.bounce = 0.6
	# A smaller ball passes through floors, and spins faster than Jolt allows.
	var scene = scene_of(
		add_ball_shape(make("RigidBody", {physics_material_override = rubber}), 0.25)
	)
	var rotation = -0.5 if flat else Vector3(0.5, -PI / 2, 0)
	var preview = add("preview", {projectile = scene, rotation = rotation, bounces = 1})
	preview.gun.speed = 12.0 * metre
	await seconds(0.1)
	var shell = scene.instantiate()
	shell.linear_velocity = forward(preview) * preview.gun.speed
	add_child(shell)
	var landings = []
	var was_falling = false
	for tick in 4 * Engine.physics_ticks_per_second:
		await get_tree().physics_frame
		var is_falling = shell.linear_velocity.dot(v(0, 1)) < 0.0
		if was_falling and not is_falling:
			landings.append(shell.position)
		was_falling = is_falling
	# The line ends on the floor, and the ball's middle is its radius above that.
	var drawn = [preview.get_end() + v(0, 0.25), preview.get_points()[-1] + v(0, 0.25)]
	for i in 2:
		check_near(landings[i], drawn[i], [0.03, 0.08][i] * drawn[i].length(), "a landing")


func test_a_preview_ends_where_the_shell_lands():
	add_wall(v(0, -3), 400, 2)
	var scene = ball({linear_damp = 0.3})
	var rotation = -0.4 if flat else Vector3(0.4, -PI / 2, 0)
	var preview = add(
		"preview", {projectile = scene, wall_mask = 1, seconds = 5.0, rotation = rotation}
	)
	var turret = add_turret(null, {projectile = scene, gun = preview.gun, rotation = rotation})
	var hits = record(turret.hit)
	await seconds(0.1)
	turret.fire()
	await seconds(5.0)
	check_near(preview.get_end().y, v(0, -2).y, 0.001 * metre, "the height")
	check_near(hits[0][1], preview.get_end(), 0.4 * metre, "the landing")
	preview.hide()
	await seconds(0.1)
	check(preview.get_points().is_empty(), "it works while hidden")
