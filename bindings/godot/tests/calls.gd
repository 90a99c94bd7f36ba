extends "res://lab.gd"


func cannon(properties = {}):
	properties.merge({speed = 20.0 * metre, gravity = v(0, -10)})
	return make("gun", properties)


func at(place, velocity = v(0)):
	return script_of("target").at(place, velocity)


func test_each_kind_of_target_is_met():
	for target in [
		at(v(20, 1), v(1, 2, 3)),
		at(v(20, 1), v(1, 2, 3)).with_acceleration(v(0, -10), 0.2).with_floor(v(0)),
		at(v(20, 1), v(1, 2, 3)).with_turn_rate(1.0),
		at(v(20, 1)).with_path_ahead(packed([v(22, 1), v(22, 9)]), 4.0 * metre),
	]:
		var shot = cannon().solve(v(0), target)
		var parabola = shot.velocity * shot.time + v(0, -5) * shot.time ** 2
		check_near(parabola, target.position_at(shot.time), 0.001 * metre, "the shell")
		check_near(cannon().position_at(shot, shot.time), parabola, 0.001 * metre, "its position")
		check_near(cannon().flight(shot)[-1], parabola, 0.001 * metre, "its flight")
		check(cannon().would_hit(v(0), shot.direction, target, 0.01 * metre), "it would miss")


func test_no_shot_is_not_an_error():
	var shot = cannon().solve(v(0), at(v(90, 0)))
	check(shot.reason == &"out_of_reach" and shot.direction.is_normalized(), shot.reason)
	check(cannon().aim(v(0), v(90, 0)) == v(0) and cannon().flight(shot).is_empty(), "a shot")
	check_near(cannon().max_range(), 40.0 * metre, 0.01 * metre, "the range")


func test_a_lob_and_a_bomb():
	check_near(
		cannon({trajectory = 2, lob_time = 2.0}).aim(v(0), v(12, 0)), v(6, 10), 0.001, "the lob"
	)
	var bomb = cannon({speed = 0.0, shooter_velocity = v(30, 0)})
	check_near(bomb.landing(v(0, 20), v(0)).point, v(60, 0), 0.01 * metre, "the landing")
	check_near(bomb.release(v(0, 20), at(v(90, 0))).wait, 1.0, 0.001, "the wait")


func test_a_clear_shot_goes_over_a_wall():
	add_wall(v(10, 0), 1, 8)
	var shooter = add("Node")
	var target = add("Node", {position = v(20, 0)})
	await seconds(0.1)
	check(cannon().solve_clear(shooter, target, 1).reason == &"blocked", "it left its arc")
	var howitzer = cannon({keeps_to_arc = false})
	check(howitzer.solve_clear(shooter, target, 1).time > 3.0, "it took the low arc")
	check(howitzer.solve_clear(shooter, target, 2).time < 2.0, "it took the high arc")


func test_choosing():
	var targets = Array(
		[at(v(90, 0)), at(v(10, 0), v(9, 0)), at(v(-14, 0), v(9, 0))],
		TYPE_OBJECT,
		&"RefCounted",
		script_of("target")
	)
	check(cannon().choose(v(0), targets) == 2, "not the soonest")
	check(cannon().choose(v(0), targets, -1, 1) == 1, "not the nearest")
	check(cannon().choose(v(0), targets.slice(0, 1)) == -1, "one out of reach")


func test_batches_give_the_answers_of_single_calls():
	var calls = script_of("calls")
	var zeros = packed(range(100).map(func(_i): return v(0)))
	var places = packed(range(100).map(func(i): return v(i + 1, 2, 3)))
	var ways = packed(range(100).map(func(i): return v(-1, i / 20.0 - 2, 1)))
	var launches = cannon().aim_batch(zeros, places, ways)
	var facings = calls.facing_batch(zeros, places)
	var turned = calls.turn_toward_batch(ways, places, 0.1)
	check(launches[0] != v(0) and launches[-1] == v(0), "they all hit or all missed")
	for i in 100:
		check(launches[i] == cannon().aim(v(0), places[i], ways[i]), "aim %d" % i)
		check(facings[i] == calls.facing(v(0), places[i]), "facing %d" % i)
		check(turned[i] == calls.turn_toward(ways[i], places[i], 0.1), "turn %d" % i)
	check(calls.sweep(v(0), v(100, 0), v(51, -3), v(51, 3), metre) == 0.5, "the sweep")
	check(calls.turn_toward(v(1, 0), v(-1, 0), 1.0).is_normalized(), "a half turn left the plane")


func test_a_swarm_hits():
	var swarm = make("swarm")
	for i in 200:
		swarm.launch(v(i / 10.0, 0), v(cos(i), sin(i)))
	var hits = 0
	for tick in 600:
		swarm.step(packed([v(0, 10)]), packed([v(0)]), 1.0 / 60)
		var row = swarm.get_statuses().find(swarm.Status.HIT)
		if row >= 0:
			check_near(swarm.get_positions()[row], v(0, 10), 0.501 * metre, "a hit")
		hits += swarm.get_statuses().count(swarm.Status.HIT)
		swarm.remove_ended()
	check(hits == 200 and swarm.get_directions().is_empty(), "%d hits" % hits)
