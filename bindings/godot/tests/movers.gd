extends "res://lab.gd"

const DUNGEON = [
	"########################",
	"#.......#.......#......#",
	"#.......#.......#......#",
	"#..S....#..............#",
	"#.......#..............#",
	"#.......#.......#......#",
	"#...............#......#",
	"#...............#..T...#",
	"#.......#.......#......#",
	"########################",
]


func add_tiles():
	var tiles = TileSet.new()
	tiles.tile_size = Vector2i(48, 48)
	tiles.add_physics_layer()
	var atlas = TileSetAtlasSource.new()
	atlas.texture = ImageTexture.create_from_image(Image.create(16, 16, false, Image.FORMAT_L8))
	tiles.add_source(atlas, 0)
	atlas.create_tile(Vector2i.ZERO)
	var tile = atlas.get_tile_data(Vector2i.ZERO, 0)
	tile.add_collision_polygon(0)
	tile.set_collision_polygon_points(
		0, 0, [Vector2(-24, -24), Vector2(24, -24), Vector2(24, 24), Vector2(-24, 24)]
	)
	var layer = TileMapLayer.new()
	layer.tile_set = tiles
	for y in DUNGEON.size():
		for x in DUNGEON[y].length():
			if DUNGEON[y][x] == "#":
				layer.set_cell(Vector2i(x, y), 0, Vector2i.ZERO)
	add_child(layer)
	return layer


func test_missiles_get_through_a_dungeon_of_tiles():
	if not flat:
		add_wall(v(10, 0), 1, 12)
	var layer = add_tiles() if flat else null
	var start = layer.map_to_local(Vector2i(3, 3)) if flat else v(0)
	var place = layer.map_to_local(Vector2i(19, 7)) if flat else v(20, 0)
	var target = add_ball_shape(add("StaticBody", {position = place}), 0.8)
	var shooter = add_ball_shape(add("StaticBody", {position = start}), 0.6)
	await seconds(0.1)
	var ends = []
	var missiles = []
	for i in 8:
		var missile = add(
			"missile", {target = target, shooter = shooter, wall_mask = 1, position = start}
		)
		missile.rotation = i * TAU / 8 if flat else Vector3(0, i * TAU / 8, 0)
		add_ball_shape(add("StaticBody", {}, missile), 0.05)
		missile.hit.connect(func(what): ends.append(what))
		missiles.append(missile)
	for tick in 15 * Engine.physics_ticks_per_second:
		await get_tree().physics_frame
		for missile in missiles.filter(func(it): return flat and is_instance_valid(it)):
			check(layer.get_cell_source_id(layer.local_to_map(missile.position)) < 0, "in a wall")
	check(ends.size() == 8 and ends.all(func(it): return it == target), "%d hit" % ends.size())


func add_voxels():
	var map = GridMap.new()
	map.mesh_library = MeshLibrary.new()
	map.mesh_library.create_item(0)
	map.mesh_library.set_item_shapes(0, [BoxShape3D.new(), Transform3D.IDENTITY])
	map.set_cell_item(Vector3i(0, 0, 0), 0)
	add_child(map)
	return map


func test_a_map_in_the_walls_group_is_read_cell_by_cell_as_it_changes():
	var map = add_tiles() if flat else add_voxels()
	map.add_to_group("trueshot_walls")
	var cell = Vector2i(40, 0) if flat else Vector3i(40, 0, 0)
	map.position = v(9, 0) - map.map_to_local(cell)
	var half = 24.0 if flat else 1.0
	var ends = []
	for is_closed in [false, true]:
		if is_closed and flat:
			map.set_cell(cell, 0, Vector2i.ZERO)
		elif is_closed:
			map.set_cell_item(cell, 0)
		await seconds(0.1)
		var turned = 0.0 if flat else Vector3(0, -PI / 2, 0)
		var missile = add("missile", {position = v(7, 0), rotation = turned})
		missile.launcher.turn_rate = 0.001
		missile.launcher.lifetime = 1.0
		missile.launcher.clearance = 0.0
		missile.hit_wall.connect(func(what): ends.append([what, missile.position.x + half]))
		await seconds(1.1)
	check(
		ends.size() == 1 and ends[0][0] == map and absf(ends[0][1] - v(9, 0).x) < v(0.1).x,
		str(ends)
	)


func test_a_missile_inherits_the_velocity_of_its_shooter():
	var ship = add_ball_shape(add("CharacterBody", {velocity = v(0, 9)}), 1.0)
	var target = add("Node", {position = v(30, 0)})
	var turned = 0.0 if flat else Vector3(0, -PI / 2, 0)
	var missile = add(
		"missile", {target = target, shooter = ship, position = v(2, 0), rotation = turned}
	)
	var hits = record(missile.hit)
	await seconds(0.04)
	check(missile.get_velocity().y / v(0, 9).y > 0.7, str(missile.get_velocity()))
	await seconds(8)
	check(hits.size() == 1, "it hits")


func test_a_missile_gets_past_a_ferry():
	var ferry = add_ball_shape(add("AnimatableBody", {position = v(15, 7)}), 4.0)
	each_tick(func(dt): ferry.position += v(0, -6) * dt)
	var target = add("Node", {position = v(35, 0)})
	var turned = 0.0 if flat else Vector3(0, -PI / 2, 0)
	var hits = record(add("missile", {target = target, rotation = turned}).hit)
	await seconds(10)
	check(hits.size() == 1, "it hits")


func test_a_launcher_says_whether_a_missile_would_get_there():
	var launcher = make("launcher", {speed = v(10).x, hit_radius = v(1).x, lifetime = 3.0})
	var near = script_of("target").at(v(21, 0))
	check_near(launcher.time_to_hit(v(0), v(1, 0), near), 2.0, 0.01, "the time")
	check(launcher.time_to_hit(v(0), v(1, 0), script_of("target").at(v(40, 0))) == INF, "too far")


func test_a_missile_says_how_it_ended():
	var wall = add_wall(v(0.5, 0), 0.2, 90)
	await seconds(0.1)
	var doomed = add("missile", {wall_mask = 1, rotation = 0.0 if flat else Vector3(0, -PI / 2, 0)})
	doomed.launcher.turn_rate = 0.1
	var crashes = record(doomed.hit_wall)
	var target = add("Node", {position = v(-90, 0)})
	var stray = add("missile", {target = target, frees_itself = false, finds_walls = false})
	stray.launcher.lifetime = 1.0
	var lost = record(stray.target_lost)
	var expired = record(stray.expired)
	await seconds(0.5)
	target.free()
	await seconds(1.0)
	check(crashes == [[wall, null]] and not is_instance_valid(doomed), "crashes: %s" % [crashes])
	check(lost.size() == 1 and expired.size() == 1, "%s and %s" % [lost, expired])
	var hits = record(stray.hit)
	stray.position = v(0)
	stray.target = add("Node", {position = v(-2, 0)})
	stray.restart()
	await seconds(1.0)
	check(hits.size() == 1, "it did not fly again")


func test_a_missile_takes_the_next_of_a_group_and_keeps_its_shape():
	var first = add("Node", {position = v(9, 0)})
	var second = add_walker(v(-12, 3, 4), v(0, 1))
	first.add_to_group("prey")
	second.add_to_group("prey")
	var hull = add("Node", {scale = Vector2(2, -2) if flat else Vector3(-2, 2, 2)})
	var missile = add("missile", {target_group = "prey"}, hull)
	var size = func():
		return (missile.global_transform if flat else missile.global_basis).determinant()
	var before = size.call()
	var hits = record(missile.hit)
	await seconds(0.3)
	check_near(size.call(), before, 0.001, "the size")
	check_near(forward(missile), missile.get_velocity().normalized(), 0.001, "the nose")
	first.queue_free()
	await seconds(5.0)
	check(hits == [[second, null]], "it hit %s" % [hits])


func test_a_missile_follows_a_route_through_a_maze():
	add_wall(v(10, 0), 1, 60)
	await seconds(0.1)
	var missile = add("missile", {target = add("Node", {position = v(20, 0)}), wall_mask = 1})
	missile.follow(packed([v(5, -15), v(5, -33), v(15, -33), v(15, -15)]))
	var hits = record(missile.hit)
	await seconds(13.0)
	check(hits.size() == 1, "it never arrived")


func test_a_follower_drives_a_path_round_a_crate():
	var curve = Curve2D.new() if flat else Curve3D.new()
	for corner in [v(0), v(20, 0), v(20, 10, 5)]:
		curve.add_point(corner)
	var path = add("Path", {curve = curve, position = v(1, 0)})
	var crate = add_ball_shape(add("StaticBody", {position = v(12, 0)}), 1.0)
	var car = add("follower", {path = path, wall_mask = 1, clearance = 0.3 * metre})
	add_ball_shape(add("AnimatableBody", {}, car), 0.3)
	each_tick(func(_delta): check(car.position.distance_to(crate.position) > 1.25 * metre, "crash"))
	var arrivals = record(car.arrived)
	await seconds(1.0)
	car.max_speed = 4.0 * metre
	await seconds(0.2)
	check(car.get_speed() <= 4.0 * metre, "it kept its old speed")
	await seconds(14.0)
	check(arrivals.size() == 1, "%d arrivals" % arrivals.size())
	check_near(car.position, v(21, 10, 5), 0.01 * metre, "the end")
	car.position = v(40, 0)
	car.follow(packed([v(50, 0)]))
	await seconds(5.0)
	check(arrivals.size() == 2, "it did not take the new route")


func test_a_follower_navigates_to_a_node():
	var ground = func(x, y): return Vector2(x, y) * metre if flat else Vector3(x, 0, y)
	var mesh = NavigationPolygon.new() if flat else NavigationMesh.new()
	var corners = [[-3, -3], [23, -3], [17, 3], [-3, 3], [23, 23], [17, 23]]
	mesh.vertices = packed(corners.map(func(it): return ground.call(it[0], it[1])))
	mesh.add_polygon([0, 1, 2, 3])
	mesh.add_polygon([1, 4, 5, 2])
	add("NavigationRegion").set("navigation_polygon" if flat else "navigation_mesh", mesh)
	var goal = add("Node", {position = ground.call(20, 20)})
	var car = add("follower", {destination = goal})
	each_tick(func(_delta): check(car.position.distance_to(ground.call(10, 10)) > 4 * metre, "off"))
	for i in 100:
		# The map is built on a thread, in real time.
		OS.delay_msec(1)
		await seconds(0.12)
	check_near(car.position, goal.position, 0.01 * metre, "the end")
	goal.position = ground.call(20, 10)
	await seconds(6.0)
	check_near(car.position, goal.position, 0.01 * metre, "the new end")


func test_a_missile_pauses_and_takes_up_walls_in_flight():
	add_wall(v(30, 0), 1, 6)
	var missile = add(
		"missile", {target = add("Node", {position = v(40, 0)}), frees_itself = false}
	)
	var hits = record(missile.hit)
	await seconds(0.5)
	for stop in [
		[get_tree(), "paused", true], [missile, "process_mode", 4], [Engine, "time_scale", 0]
	]:
		var usual = stop[0].get(stop[1])
		stop[0].set(stop[1], stop[2])
		await seconds(0.1)
		var place = missile.position
		await seconds(0.2)
		check(missile.position == place, "it flew on, despite " + stop[1])
		stop[0].set(stop[1], usual)
		await seconds(0.1)
		check(missile.position != place, "it did not fly on after " + stop[1])
	missile.wall_mask = 1
	each_tick(func(_delta): check(missile.position.distance_to(v(30, 0)) > metre, "a ghost"))
	await seconds(9.0)
	check(hits.size() == 1, "it never arrived")
