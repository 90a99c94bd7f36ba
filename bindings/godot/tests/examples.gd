# The manual's examples, which are 2D. The engine's own areas count the hits.
extends "res://lab.gd"

const SIDE_STEP = """
var ticks = 0
func _physics_process(delta):
	position.y += delta * (120 if ticks % 70 < 35 else -120)
	ticks += 1
"""
const CREEP = """
var health = 30
func _physics_process(delta):
	position.y += 80 * delta
"""


func example(title, properties = {}):
	var node = load("res://examples/%s.gd" % title).new()
	for key in properties:
		node.set(key, properties[key])
	add_child(node)
	return node


func enemy(source, place):
	var area = add_ball_shape(scripted("Area", source, {position = place}), 0.2)
	area.add_to_group(&"enemies")
	add_child(area)
	return area


func bullet():
	return scene_of(add_ball_shape(make("Area"), 0.05))


func test_the_tower_kills_a_creep_with_no_shot_to_spare():
	var creep = enemy(CREEP, Vector2(200, -160))
	creep.area_entered.connect(func(_bullet): creep.health -= 10)
	var fired = record(example("tower", {bullet = bullet()}).get_child(0).fired)
	await seconds(4)
	check(creep.health == 0 and fired.size() == 3, "%s after %s" % [creep.health, fired.size()])


func test_the_grenade_lands_on_its_enemy():
	var creep = enemy(CREEP, Vector2(400, -100))
	var hits = record(creep.body_entered)
	example("lob", {grenade = ball()}).throw_at(creep, Vector2(0, 80))
	await seconds(1.6)
	check(hits.size() == 1, "it missed")


func test_the_missile_hits_inside_its_turning_circle():
	var creep = enemy("", Vector2(-40, 100))
	example("missile").launch_at(creep)
	await seconds(4)
	check(not is_instance_valid(creep), "it missed")


func test_the_car_laps_its_track():
	var track = add("Path", {curve = Curve2D.new()})
	for point in [Vector2.ZERO, Vector2(600, 0), Vector2(600, 450), Vector2(0, 450)]:
		track.curve.add_point(point)
	var car = example("car", {track = track}).get_child(0)
	var passed = 0
	for tick in 20 * Engine.physics_ticks_per_second:
		await get_tree().physics_frame
		passed += int(car.position.distance_to(track.curve.get_point_position(passed % 4)) < 62)
	check(passed >= 6, "it passed %d corners" % passed)


func test_most_shots_hit_a_player_who_turns_back_before_they_arrive():
	Engine.physics_ticks_per_second = 60
	var player = enemy(SIDE_STEP, Vector2(400, 0))
	var hits = record(player.area_entered)
	example("player", {player = player, bullet = bullet()})
	await seconds(20)
	check(hits.size() >= 28, "%d hit" % hits.size())
