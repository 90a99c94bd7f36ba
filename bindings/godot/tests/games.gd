# The ways in which real games are put together.
extends "res://lab.gd"


func test_a_marker_stands_for_its_body_which_the_stock_ball_does_not_shove():
	add_wall(v(0, -1), 200, 1)
	var enemy = add_ball_shape(add("CharacterBody", {position = v(15, 0.5)}), 0.9)
	each_tick(
		func(_delta):
			enemy.velocity = v(0, -1)
			enemy.move_and_slide()
	)
	var stock = load(script_of("turret").resource_path.replace("turret.gd", "ball.tscn"))
	var chest = add("Marker", {position = v(0, 0.2)}, enemy)
	var hits = record(add_turret(chest, {projectile = stock, position = v(0, 2)}).hit)
	await seconds(5.0)
	check(hits.size() > 12 and hits.all(func(it): return it[0] == enemy), "%s" % [hits])
	check_near(enemy.position.x, 15.0 * metre, 0.01 * metre, "the enemy")


func test_hitboxes_notice_every_bullet_and_each_is_reported_once():
	for size in [0.1, 2.0]:
		var enemy = add_walker(v(15, 0), v(0, 1))
		var hitbox = add_ball_shape(add("Area", {}, enemy), size)
		var wounds = record(hitbox.area_entered)
		hitbox.area_entered.connect(func(bullet): bullet.queue_free())
		var turret = add_turret(enemy, {projectile = scene_of(add_ball_shape(make("Area"), 0.05))})
		var shots = record(turret.fired)
		var hits = record(turret.hit)
		await seconds(3.0)
		turret.holds_fire = true
		await seconds(1.0)
		check(shots.size() > 6 and wounds.size() == shots.size(), "%d wounds" % wounds.size())
		check(hits.map(func(it): return it[0]) == shots.map(func(_it): return enemy), "%s" % [hits])
		enemy.free()


func test_an_enemy_in_a_pool_is_left_alone():
	for retire in [["set_process_mode", PROCESS_MODE_DISABLED], ["remove_from_group", "foes"]]:
		var pooled = add("Node", {position = v(0, 20)})
		var live = add("Node", {position = v(25, 0)})
		pooled.add_to_group("foes")
		live.add_to_group("foes")
		var turret = add_turret(null, {target_group = "foes", priority = 1, yaw_rate = 99.0})
		var missile = add("missile", {target_group = "foes"})
		var struck = record(missile.hit)
		await seconds(0.7)
		pooled.call(retire[0], retire[1])
		var hits = record(turret.hit)
		await seconds(7.0)
		check(hits and hits.all(func(it): return it[0] == live), "a shell hit the pool")
		check(struck == [[live, null]], "the missile hit %s" % [struck])
		for node in [pooled, live, turret]:
			node.free()


func test_a_creep_in_a_lane_is_hit_in_the_bends():
	var curve = Curve2D.new() if flat else Curve3D.new()
	for i in 9:
		var handle = Vector2(2, 0) * metre if flat else v(2, 0)
		var side = 3 * (i % 2)
		curve.add_point(
			v(5 * i - 20, 12 + side) if flat else v(5 * i - 20, 0, 12 + side), -handle, handle
		)
	var follower = add("PathFollow", {loop = false}, add("Path", {curve = curve}))
	follower.set("v_offset" if flat else "h_offset", 0.6 * metre)
	each_tick(func(delta): follower.progress += 3.0 * metre * delta)
	var miss = await worst_miss(add_turret(follower, {reload = 0.6}), follower, 12)
	check(miss < 0.05, "it missed by %s" % miss)


func test_a_character_in_a_jump_is_hit():
	add_wall(v(0, -1), 200, 1)
	var hero = add_ball_shape(add("CharacterBody", {position = v(15, 0.1)}), 0.5)
	each_tick(
		func(delta):
			hero.velocity += v(0, -6) * delta
			hero.move_and_slide()
	)
	var ghost = ball({collision_layer = 0, collision_mask = 0})
	var turret = add_turret(hero, {projectile = ghost, holds_fire = true})
	await seconds(1.0)
	hero.velocity = v(1, 6)
	await seconds(0.2)
	turret.holds_fire = false
	var miss = await worst_miss(turret, hero, 5)
	check(miss < 0.01, "it missed by %s" % miss)


func test_the_status_says_why_it_holds_fire():
	var far = add_walker(v(9000, 0), v(0, 1))
	far.add_to_group("foes")
	var turret = add_turret(null, {target_group = "foes", least_chance = 1.0})
	await seconds(0.5)
	check(turret.get_status() == &"none_in_reach", turret.get_status())
	turret.target = add("Node", {position = v(20, 0)})
	add("learner", {}, turret.target)
	await seconds(1.0)
	check(turret.get_status() in [&"unsure", &"on_target"], turret.get_status())
	var dice = RandomNumberGenerator.new()
	dice.seed = 1
	each_tick(func(_delta): turret.target.position += v(0, dice.randfn(0.0, 0.2)))
	await seconds(6.0)
	check(turret.get_hold() == &"unlikely", turret.get_hold())


func test_missiles_are_fired_whatever_the_gun_and_the_walls():
	add_wall(v(10, 0), 1, 6)
	var rocket = make("missile")
	rocket.launcher.speed = 15.0 * metre
	var target = add_walker(v(25, 0), v(3, 0))
	var level = add("Node", {position = v(3, 3)})
	var turret = add_turret(
		target, {projectile = scene_of(rocket), wall_mask = 1, projectile_parent = level}
	)
	turret.gun.speed = 1.0
	turret.fired.connect(func(_shot, it): check(it.get_parent() == level, "it has another parent"))
	var hits = record(turret.hit)
	await seconds(6.0)
	check(hits and hits.all(func(it): return it[0] == target), "%s" % [hits])


func test_a_follower_with_nowhere_to_go_stands():
	var car = add("follower", {destination = add("Node", {position = v(9, 0)})})
	var blocks = record(car.blocked)
	for i in 20:
		OS.delay_msec(1)
		await seconds(0.1)
	check(blocks.size() == 1, "it said nothing of having no map")
	check(add("assist").point(v(0), 0.1) == v(0), "a stick at rest")
