# Each of the sentry's options reaches it. The scenarios have the rest.
extends "res://lab.gd"


func add_foe(place, health = 10):
	var foe = scripted("Node", "var health", {position = place, health = health})
	foe.add_to_group("foes")
	add_child(foe)
	return foe


func add_tower(properties):
	properties.merge({target_group = "foes", projectile = scene_of(make("Node")), yaw_rate = 99.0})
	return add_turret(null, properties)


func test_it_chooses_by_health_a_filter_or_a_score():
	var foes = [
		add_foe(v(5, 0), 5), add_foe(v(9, 1), 2), add_foe(v(12, -2), 9), add_foe(v(20, 3), 6)
	]
	var choices = [
		{priority = 1},
		{priority = 4},
		{priority = 5},
		{score = func(foe): return foe.position.x},
	]
	var towers = choices.map(add_tower)
	var picky = add_tower({filter = func(foe): return foe.health == 9})
	await seconds(1.0)
	check(towers.map(func(it): return it.get_current_target()) == foes, "a wrong choice")
	check(picky.get_current_target() == foes[2], "it passed its filter by")
	picky.health_property = "Stats:hp"
	picky.damage = 1.0
	await seconds(0.2)
	check_error('no number at "Stats:hp"')


func test_muzzles_fire_in_turn_and_a_spread_comes_from_its_seed():
	add_foe(v(20, 0))
	var twin = add_tower({muzzles = packed([v(0, 0.5), v(0, -0.5)])})
	var shots = record(twin.fired)
	var hits = record(twin.hit)
	var sprays = [1, 1, 2].map(
		func(it): return record(add_tower({spread = 0.1, dice_seed = it}).fired)
	)
	await seconds(2.0)
	check(shots.slice(0, 4).map(func(it): return it[0].muzzle) == [0, 1, 0, 1], "no turns")
	check_near(shots[0][0].origin, shots[1][0].origin * -1, 0.001 * metre, "the muzzles")
	check(hits.size() >= shots.size() - 2, "they did not converge")
	var ways = sprays.map(func(it): return it[2][0].direction)
	check(ways[0] == ways[1] and ways[0] != ways[2], "the dice gave %s" % [ways])


func test_a_cone_and_walls_limit_what_it_notices():
	var foe = add_foe(v(-9, 0) if flat else v(0, 0, 9))
	var blinkered = add_tower({cone = 1.0})
	await seconds(1.0)
	check(blinkered.get_current_target() == null, "it saw behind it")
	blinkered.free()
	foe.position = v(9, 0)
	add_wall(v(4, 0), 1, 400)
	await seconds(0.1)
	var towers = [0, 1].map(func(it): return add_tower({sight_through_walls = it}))
	var blind = add_tower({finds_walls = false})
	await seconds(1.0)
	check(towers.map(func(it): return it.get_current_target()) == [null, foe], "the wrong sight")
	check(towers[1].get_hold() == &"blocked", towers[1].get_hold())
	check(blind.get_status() == &"on_target", blind.get_status())


func test_it_lands_its_share():
	var foe = add_foe(v(15, 0))
	var tower = add_tower({hit_share = 0.4, reload = 0.1})
	var logs = [tower.fired, tower.hit].map(record)
	await seconds(15.0)
	check_near(float(logs[1].size()) / logs[0].size(), 0.4, 0.08, "the share")
	check(logs[1].all(func(it): return it[0] == foe), "it hit something else")


func test_it_aims_at_the_middle_of_the_hurtbox():
	var body = add("CharacterBody", {position = v(20, 0)})
	add_ball_shape(add("Area", {name = "Sight"}, body), 9.0)
	add_ball_shape(add("Area", {name = "Hurtbox", position = v(0, 1.2)}, body), 0.3)
	var turret = add_turret(body, {projectile = null})
	var shots = record(turret.fired)
	await seconds(2.0)
	check_near(shots[-1][0].point, v(20, 1.2), 0.01 * metre, "the aim")


func test_towers_shoot_over_each_other_and_their_own_base():
	add_foe(v(20, 0))
	var towers = [0, 5].map(
		func(x): return add_ball_shape(add("StaticBody", {position = v(x)}), 1.0)
	)
	var plain = scene_of(make("Node"))
	var rear = add_turret(null, {target_group = "foes", projectile = plain}, towers[0])
	add_turret(null, {target_group = "foes", projectile = plain}, towers[1])
	var hits = record(rear.hit)
	await seconds(2.0)
	check(hits and hits.all(func(it): return it[0].is_in_group("foes")), "%s" % [hits])
