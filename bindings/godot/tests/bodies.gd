# Followers and faces on physics bodies.
extends "lab.gd"


func ground(x, y):
	return Vector2(x, y) * metre if flat else Vector3(x, 0, y)


func add_drone(place, properties = {}):
	var drone = add_ball_shape(add("RigidBody", {position = place, mass = 30.0}), 0.5)
	return [drone, add("follower", properties, drone)]


func add_car(place, friction_slip, properties):
	var floor_body = add("StaticBody", {position = Vector3.DOWN * 5.7})
	var slab = BoxShape3D.new()
	slab.size = Vector3(1000, 10, 1000)
	add("CollisionShape", {shape = slab}, floor_body)
	var car = make("VehicleBody", {position = place, mass = 1000.0})
	# The project's damping would set its top speed.
	car.linear_damp_mode = RigidBody3D.DAMP_MODE_REPLACE
	car.linear_damp = 0.1
	var box = BoxShape3D.new()
	box.size = Vector3(1.8, 0.5, 4.0)
	add("CollisionShape", {shape = box}, car)
	for corner in [Vector2(1, 1), Vector2(-1, 1), Vector2(1, -1), Vector2(-1, -1)]:
		var wheel = {
			position = Vector3(0.85 * corner.x, -0.2, 1.35 * corner.y), wheel_radius = 0.35
		}
		wheel.merge({use_as_steering = corner.y > 0, use_as_traction = corner.y < 0})
		wheel.merge({suspension_stiffness = 60.0, wheel_friction_slip = friction_slip})
		add("VehicleWheel", wheel, car)
	add_child(car)
	return [car, add("follower", properties, car)]


func circuit():
	var points = []
	for i in 160:
		var angle = TAU * i / 160
		var radius = 80.0 * (1.0 + 0.25 * sin(2 * angle) + 0.12 * sin(3 * angle + 1))
		points.append(Vector3(radius * cos(angle), 0, radius * sin(angle)))
	return points


func test_a_follower_flies_a_rigid_body_and_recovers_from_a_shove():
	for chassis in [0, 3]:
		var made = add_drone(v(0, 60 * chassis), {chassis = chassis, max_speed = 8.0 * metre})
		var end = v(20, 15 + 60 * chassis, 6)
		made[1].follow(packed([v(20, 60 * chassis), end]))
		var arrivals = record(made[1].arrived)
		await seconds(1.5)
		made[0].apply_impulse(v(-5, 6) * 30.0, v(0.3))
		await seconds(14.0)
		check(arrivals.size() == 1, "%d arrivals" % arrivals.size())
		check_near(made[0].position, end, 0.3 * metre, "the end")


func test_a_follower_races_a_vehicle_body_and_stays_on_the_road():
	if flat:
		check(true, "")
		return
	var points = circuit()
	var settings = {route_end = 1, max_speed = 40.0, turn_radius = 5.0, clearance = 2.0}
	settings.road_width = 12.0
	var made = add_car(points[0], 1.2, settings)
	var car = made[0]
	car.look_at(points[1], Vector3.UP, true)
	made[1].follow(packed(points))
	var got = {driven = 0.0, widest = 0.0}
	each_tick(
		func(delta):
			got.driven += car.linear_velocity.length() * delta
			var at = car.position * Vector3(1, 0, 1)
			var i = posmod(floori(atan2(at.z, at.x) / TAU * 160), 160)
			var gaps = range(i - 4, i + 5).map(
				func(it):
					var leg = [points[posmod(it, 160)], points[posmod(it + 1, 160)]]
					return at.distance_to(
						Geometry3D.get_closest_point_to_segment(at, leg[0], leg[1])
					)
			)
			got.widest = maxf(got.widest, gaps.min())
	)
	await seconds(90.0)
	check(got.widest < 6.0 and got.driven > 1500.0, str(got))


func test_a_vehicle_body_turns_round_and_parks_with_a_heading():
	if flat:
		check(true, "")
		return
	var made = add_car(Vector3.ZERO, 10.5, {final_heading = Vector3.LEFT, turn_radius = 4.5})
	made[1].follow(packed([ground(6, -9)]))
	var arrivals = record(made[1].arrived)
	await seconds(25.0)
	check(arrivals.size() == 1, "%d arrivals" % arrivals.size())
	check_near(made[0].position * Vector3(1, 0, 1), ground(6, -9), 0.6, "the place")
	check_near(made[0].global_basis.z, Vector3.LEFT, 0.15, "the nose")


func test_a_game_s_own_car_and_tank_take_its_controls():
	var source = """
var speed = 0.0
func steer(steering, throttle, brake):
	var delta = get_physics_process_delta_time()
	speed = move_toward(speed + 10 * throttle * delta, 0, 15 * brake * delta)
	go(speed, steering * speed / 2)
func roll(left, right):
	go(5 * (left + right), 1.5 * (left - right))
func go(pace, rate):
	TURN(rate * get_physics_process_delta_time())
	velocity = AHEAD * pace * METRE
	move_and_slide()
"""
	for chassis in [1, 2]:
		var body = scripted(
			"CharacterBody", source.replace("TURN", "rotate" if flat else "rotate_y")
		)
		add_child(body)
		var driver = add("follower", {chassis = chassis, turn_radius = 2.0 * metre}, body)
		driver.max_speed = 8.0 * metre
		driver.steered.connect(body.steer)
		driver.tracks_set.connect(body.roll)
		driver.follow(packed([ground(20, 0), ground(20, 20)]))
		await seconds(14.0)
		check_near(body.position, ground(20, 20), 0.3 * metre, "the end")
	add("follower", {chassis = 1}).follow(packed([v(9)]))
	await seconds(0.1)
	check_error("needs a body")


func test_followers_in_traffic_pass_each_other_and_the_player():
	var player = add_walker(ground(10, -8), ground(0, 1))
	player.add_to_group("road")
	var cars = []
	for side in [0, 20]:
		var settings = {position = ground(side, 0), traffic_group = "road", clearance = 0.6 * metre}
		settings.merge({max_speed = 4.0 * metre, acceleration = 8.0 * metre})
		cars.append(add("follower", settings))
		cars[-1].follow(packed([ground(20 - side, 0)]))
	each_tick(
		func(_delta):
			for pair in [cars, [cars[0], player], [cars[1], player]]:
				check(pair[0].position.distance_to(pair[1].position) > 1.2 * metre, "they touch")
	)
	await seconds(16.0)
	check_near(cars[0].position, ground(20, 0), 0.01 * metre, "the end")
	check_near(cars[1].position, ground(0, 0), 0.01 * metre, "the other end")


func test_a_follower_keeps_up_with_a_leader():
	var leader = add_walker(ground(5, 5), ground(2, 0))
	var tail = add("follower", {leader = leader, gap = 3.0 * metre})
	await seconds(10.0)
	check_near(tail.position.distance_to(leader.position), 3.0 * metre, 0.3 * metre, "the gap")


func test_a_face_turns_a_rigid_body_in_the_least_time_with_no_overshoot():
	var hull = add_ball_shape(add("RigidBody", {gravity_scale = 0.0, mass = 50.0}), 1.0)
	var side = v(0, 9) if flat else v(9)
	var settings = {target = add("Node", {position = side}), yaw_node = hull}
	settings.merge({yaw_rate = 9.0, yaw_acceleration = TAU})
	var start = forward(hull)
	var face = add("face", settings)
	each_tick(func(_delta): check(forward(hull).dot(start) > -0.002, "it overshoots"))
	await seconds(0.5)
	check(face.get_status() == &"turning" and forward(hull).dot(start) > 0.6, "it has jumped")
	await seconds(0.8)
	check_near(forward(hull), side.normalized(), 0.005, "its nose")
	check(face.get_status() == &"on_target", face.get_status())


func test_a_hull_turns_so_that_its_fixed_gun_hits():
	var hull = add_ball_shape(add("RigidBody", {gravity_scale = 0.0, mass = 50.0}), 1.0)
	hull.collision_layer = 0
	hull.collision_mask = 0
	var target = add_walker(v(-20, 9, 5), v(2, -1, 3))
	var muzzle = add("Node", {position = forward(hull) * 1.5 * metre}, hull)
	var turret = add_turret(target, {yaw_node = hull, muzzle = muzzle, yaw_acceleration = 6.0})
	turret.hit_radius = 0.3 * metre
	await check_hits(turret, target, 0.3)
