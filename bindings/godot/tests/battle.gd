# A big battle for the benchmark: towers, as many creeps and as many friendly soldiers, at the
# density of the one in checks/peers. The kind of tower is the add-on's, GDScript's, or none.
extends Node2D

const COUNT = 1000
const METRE = 20.0
const RANGE = 15.0 * METRE
const SPEED = 30.0 * METRE

var width := sqrt(COUNT * 70.0) * METRE
var walkers: Array[Walker] = []
var cells := {}
var needs_cells := false
var tick := 0
# The creeps that shots will get to, by the tick.
var landing := {}


class Walker:
	extends Node2D
	var velocity: Vector2
	var health := 100.0


class Tower:
	extends Node2D
	var cooldown := 0.0
	@onready var battle := get_parent()

	func _physics_process(delta: float) -> void:
		cooldown -= delta
		var creep: Walker = battle.nearest(position)
		if creep == null:
			return
		var offset := creep.position - position
		var a := creep.velocity.length_squared() - SPEED * SPEED
		var b := offset.dot(creep.velocity)
		var time := (-b - sqrt(b * b - a * offset.length_squared())) / a
		var angle := (offset + creep.velocity * time).angle()
		rotation = rotate_toward(rotation, angle, 3.0 * delta)
		if cooldown <= 0.0 and absf(angle_difference(rotation, angle)) < 0.05:
			cooldown = 0.5
			battle.fire(creep, time)


func _init(kind) -> void:
	seed(34)
	needs_cells = kind == Tower
	for i in 2 * COUNT:
		var walker := Walker.new()
		walker.position = Vector2(randf(), randf()) * width
		walker.velocity = Vector2.from_angle(randf() * TAU) * randf_range(2, 4) * METRE
		walker.add_to_group(&"creeps" if i < COUNT else &"soldiers")
		walkers.append(walker)
		add_child(walker)
	for i in COUNT if kind else 0:
		var tower = kind.new()
		tower.position = Vector2(randf(), randf()) * width
		if kind == TrueshotTurret2D:
			arm(tower)
		add_child(tower)


func _physics_process(delta: float) -> void:
	tick += 1
	for walker in walkers:
		walker.position += walker.velocity * delta
		if not Rect2(0, 0, width, width).has_point(walker.position):
			walker.velocity = -walker.velocity
	for creep: Walker in landing.get(tick, []):
		creep.health = creep.health - 10.0 if creep.health > 10.0 else 100.0
	landing.erase(tick)
	cells.clear()
	for i in COUNT if needs_cells else 0:
		add_to(cells, Vector2i(walkers[i].position / RANGE), walkers[i])


func arm(turret: TrueshotTurret2D) -> void:
	turret.target_group = &"creeps"
	turret.ally_group = &"soldiers"
	turret.gun.speed = SPEED
	turret.yaw_rate = 3.0
	turret.reload = 0.5
	turret.sight_range = RANGE
	turret.damage = 10.0
	turret.fired.connect(func(shot, _spawned): fire(turret.get_current_target(), shot.time))


func nearest(place: Vector2) -> Walker:
	var best: Walker
	var least := RANGE * RANGE
	var own := Vector2i(place / RANGE)
	for y in range(own.y - 1, own.y + 2):
		for x in range(own.x - 1, own.x + 2):
			for creep: Walker in cells.get(Vector2i(x, y), []):
				var distance := creep.position.distance_squared_to(place)
				if distance < least:
					best = creep
					least = distance
	return best


func fire(creep: Walker, seconds: float) -> void:
	add_to(landing, tick + 1 + int(seconds * 60.0), creep)


func add_to(lists: Dictionary, key, creep: Walker) -> void:
	if key in lists:
		lists[key].append(creep)
	else:
		lists[key] = [creep]
