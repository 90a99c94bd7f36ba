extends Node2D

@export var track: Path2D


func _ready() -> void:
	var car := TrueshotFollower2D.new()  # put your sprite under it
	car.path = track
	car.max_speed = 300.0
	car.turn_radius = 60.0
	car.acceleration = 150.0
	car.grip = 180.0
	car.route_end = TrueshotFollower2D.RouteEnd.LOOP
	add_child(car)
