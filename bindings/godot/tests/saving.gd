# A game that is saved in mid-fight goes on after loading as it would have.
extends "res://lab.gd"


func reloaded(level):
	for node in level.find_children("*", "", true, false):
		node.owner = level
	var scene = PackedScene.new()
	scene.pack(level)
	ResourceSaver.save(scene, "user://saved.tscn")
	return (
		ResourceLoader.load("user://saved.tscn", "", ResourceLoader.CACHE_MODE_IGNORE).instantiate()
	)


# Gives the hits by the shells that were in the air, and the shots and the aim after that.
func play_on(level):
	var turret = level.get_node("Turret")
	var logs = [turret.hit, turret.fired].map(record)
	turret.holds_fire = true
	await seconds(5.0)
	turret.holds_fire = false
	turret.target = level.get_node("Other")
	var hits = logs[0].filter(func(it): return it[0] == level.get_node("Enemy")).size()
	await seconds(1.5)
	var result = [hits, logs[1].size(), forward(turret).snappedf(0.01)]
	level.free()
	return result


func test_shells_fly_on_and_arcs_stay_where_they_were():
	for projectile in [ball(), scene_of(make("Area")), scene_of(make("missile"))]:
		var level = add("Node")
		var at = func(angle):
			return v(cos(angle), sin(angle)) if flat else v(sin(angle), 0, -cos(angle))
		var enemy = add("Node", {name = "Enemy", position = at.call(0.5) * 30}, level)
		add("Node", {name = "Other", position = at.call(-0.8) * 30}, level)
		var settings = {name = "Turret", yaw_min = -1.2, yaw_max = 1.2, projectile = projectile}
		settings.projectile_parent = level
		add_turret(enemy, settings, level)
		await seconds(1.6)
		var copy = reloaded(level)
		var unsaved = await play_on(level)
		add_child(copy)
		var loaded = await play_on(copy)
		check(
			unsaved[0] > 1 and unsaved[1] > 1 and loaded == unsaved,
			"%s, not %s" % [loaded, unsaved]
		)


func test_a_follower_keeps_its_place_and_a_learner_what_it_knows():
	var level = add("Node")
	var car = add("follower", {name = "Car"}, level)
	car.follow(packed([v(10, 0), v(10, 10), v(0, 10), v(0, 30)]))
	add("learner", {name = "Learner"}, car)
	await seconds(3.0)
	var copy = reloaded(level)
	add_child(copy)
	var futures = [level, copy].map(func(it): return it.get_node("Car/Learner").get_futures(1.0))
	check(futures[0] == futures[1], "the learner has forgotten")
	await seconds(1.0)
	check_near(copy.get_node("Car").position, car.position, 0.001 * metre, "the car")


func test_damaged_state_is_refused():
	for kind in ["turret", "missile", "follower", "learner"]:
		add(kind)._state = PackedByteArray([1, 2, 3])
		check_error("damaged")
