# The game's own bullets, which move, hurt and end by their own scripts.
extends "res://lab.gd"

const HURTS = """
func _ready():
	area_entered.connect(hurt)
func hurt(box):
	box.set_meta('wounds', box.get_meta('wounds') + 1)
	queue_free()
"""
const MOVES = {
	"along its nose": "func _physics_process(d): position += AHEAD * 22.0 * METRE * d",
	"on frames": "func _process(d): position += AHEAD * 22.0 * METRE * d",
	"by a direction":
	"var direction: Vector_\nfunc _physics_process(d): position += direction * 17.0 * METRE * d",
	"by a velocity": "var velocity: Vector_\nfunc _physics_process(d): position += velocity * d",
	"by a unit velocity":
	"var velocity: Vector_\nfunc _physics_process(d): position += velocity * 25.0 * METRE * d",
	"in a fall":
	"""var velocity: Vector_
func _physics_process(d):
	velocity += DOWN * 8.0 * METRE * d
	position += velocity * d""",
	"ever faster":
	"""var speed = 10.0 * METRE
func _physics_process(d):
	speed += 20.0 * METRE * d
	position += AHEAD * speed * d""",
	"too fast for an area": "func _physics_process(d): position += AHEAD * 300.0 * METRE * d",
	"not at all": "",
}
const BODIES = {
	"CharacterBody":
	"""
func _physics_process(d):
	var struck = move_and_collide(AHEAD * 24.0 * METRE * d)
	if struck:
		struck.get_collider().set_meta('wounds', struck.get_collider().get_meta('wounds') + 1)
		queue_free()""",
	"RigidBody":
	"""
var speed = 28.0 * METRE
func _ready():
	contact_monitor = true
	max_contacts_reported = 1
	continuous_cd = 1
	linear_velocity = AHEAD * speed
	body_entered.connect(hurt)
func hurt(body):
	body.set_meta('wounds', body.get_meta('wounds') + 1)
	queue_free()""",
}


func add_enemy(kind):
	var box = add("Area" if kind == "Area" else "CharacterBody", {collision_layer = 2})
	box.position = v(16, -6)
	box.set_meta("wounds", 0)
	each_tick(func(delta): box.position += v(0, 3) * delta)
	return add_ball_shape(box, 0.5)


func bullet(kind, source):
	return add_ball_shape(scripted(kind, source, {collision_layer = 0, collision_mask = 2}), 0.1)


func check_each_hurts(title, kind, properties):
	var enemy = add_enemy(kind)
	properties.merge({target = enemy, reload = 0.3})
	var turret = add("turret", properties)
	var logs = [turret.fired, turret.hit, turret.missed].map(record)
	await seconds(3.0)
	turret.holds_fire = true
	await seconds(2.5)
	var counts = logs.map(func(it): return it.size())
	var wounds = enemy.get_meta("wounds")
	check(wounds >= 8 and counts == [wounds, wounds, 0], "%s: %d of %s" % [title, wounds, counts])
	check(logs[1].all(func(it): return it[0] == enemy), "%s hit something else" % title)
	turret.free()
	enemy.position = v(900, 0)


func test_an_area_hurts_however_it_moves():
	for way in MOVES:
		var scene = scene_of(bullet("Area", MOVES[way] + HURTS))
		await check_each_hurts(way, "Area", {projectile = scene})


func test_a_body_hurts():
	for kind in BODIES:
		await check_each_hurts(kind, kind, {projectile = scene_of(bullet(kind, BODIES[kind]))})


func test_a_pool_lends_its_bullets_and_none_is_freed():
	var source = (
		MOVES["along its nose"]
		+ HURTS.replace("queue_free()", "hide(); set_physics_process(false); position *= -9")
	)
	var bullets = range(4).map(func(_i): return bullet("Area", source))
	for it in bullets:
		add_child(it)
		it.hide()
		it.set_physics_process(false)
	var take = func():
		for it in bullets:
			if not it.visible:
				it.show()
				it.set_physics_process(true)
				return it
	await check_each_hurts("a pool", "Area", {pool = take})
	check(bullets.all(is_instance_valid), "one was freed")


func test_the_game_sets_it_up_before_it_is_ready():
	var source = "var power = 0\nvar seen\nfunc _ready(): seen = [power, global_position]"
	var turret = add("turret", {target = add_enemy("Area"), position = v(1, 2)})
	turret.projectile = scene_of(bullet("Area", source))
	turret.launching.connect(func(_shot, it): it.power = 7)
	var shell = (await turret.fired)[1]
	check(shell.seen[0] == 7, "it was set up too late")
	check_near(shell.seen[1], v(1, 2), 0.001 * metre, "its start")


func test_one_that_its_script_stops_stays_put_and_one_that_it_frees_has_missed():
	var sticks = (
		MOVES["along its nose"] + HURTS.replace("queue_free()", "set_physics_process(false)")
	)
	var enemy = add_enemy("Area")
	var turret = add("turret", {target = enemy, projectile = scene_of(bullet("Area", sticks))})
	var arrow = (await turret.fired)[1]
	await turret.hit
	await seconds(0.1)
	var place = arrow.position
	await seconds(11.0)
	check(is_instance_valid(arrow) and arrow.position == place, "the arrow did not stay")
	var fizzles = """var age = 0.0
func _physics_process(d):
	position += AHEAD * 9.0 * METRE * d
	age += d
	if age > 0.3: queue_free()"""
	turret.target = add("Node", {position = v(9, 0)})
	turret.projectile = scene_of(bullet("Area", fizzles))
	await turret.fired
	var misses = record(turret.missed)
	await seconds(0.5)
	check(misses.size() == 1, "%d misses" % misses.size())


func test_one_that_pierces_tells_of_each_victim():
	var source = MOVES["along its nose"] + HURTS.replace("queue_free()", "pass")
	var foes = [add_enemy("Area"), add_enemy("Area")]
	foes[1].position.x += 0.3 * metre
	for foe in foes:
		foe.add_to_group("foes")
	var turret = add(
		"turret", {target_group = "foes", projectile = scene_of(bullet("Area", source))}
	)
	var hits = record(turret.hit)
	await seconds(3.5)
	for foe in foes:
		var count = hits.filter(func(it): return it[0] == foe).size()
		check(count > 1 and count == foe.get_meta("wounds"), "%d hits" % count)


func test_it_learns_how_long_a_bullet_lasts_and_leaves_a_corpse_alone():
	var source = (
		MOVES["along its nose"]
		+ "\nfunc _ready(): create_tween().tween_callback(queue_free).set_delay(0.5)"
	)
	var foe = add_ball_shape(add("Area", {position = v(20, 0), collision_layer = 2}), 0.5)
	foe.add_to_group("foes")
	var settings = {target_group = "foes", reload = 0.3}
	settings.projectile = scene_of(bullet("Area", source))
	var shots = record(add("turret", settings).fired)
	await seconds(5.0)
	check(shots.size() in range(2, 6), "%d shots fell short" % shots.size())
	foe.position = v(6, 0)
	await seconds(3.0)
	check(shots.size() > 9, "it did not fire at what it could reach")
	foe.get_child(0).disabled = true
	await seconds(0.1)
	shots.clear()
	await seconds(2.0)
	check(shots.is_empty(), "it fired at a corpse")


func test_a_bullet_that_moves_on_frames_from_a_ship_that_turns():
	var ship = add("Node")
	var way = [0.0]
	each_tick(
		func(delta):
			way[0] += delta
			ship.position += v(cos(way[0]), sin(way[0])) * 3.0 * delta
	)
	var enemy = add_enemy("Area")
	var scene = scene_of(bullet("Area", MOVES["on frames"] + HURTS))
	add("turret", {target = enemy, projectile = scene, reload = 0.2}, ship).gun.speed = 22.0 * metre
	await seconds(5.0)
	check(enemy.get_meta("wounds") >= 18, "%d wounds" % enemy.get_meta("wounds"))


func test_a_trigger_that_it_does_not_listen_for_is_no_hit():
	var source = MOVES["along its nose"].replace(
		": position", ":\n\tif position.x > 6 * METRE: queue_free()\n\tposition"
	)
	source += "\nfunc _ready(): body_entered.connect(print)"
	add_ball_shape(add("Area", {position = v(11.2, 0), collision_layer = 2}), 5.0)
	var turret = add("turret", {target = add("Node", {position = v(20, 0)})})
	turret.projectile = scene_of(bullet("Area", source))
	var logs = [turret.hit, turret.missed].map(record)
	await seconds(2.5)
	check(logs[0].is_empty() and logs[1].size() > 1, "%s" % [logs])
