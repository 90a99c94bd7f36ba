# All of this can be set in the Inspector instead. In 3D, use the 3D nodes, and count in metres.
extends Node2D

@export var bullet: PackedScene  # your own


func _ready() -> void:
	var turret := TrueshotTurret2D.new()  # put your barrel's sprite under it
	turret.projectile = bullet
	turret.target_group = &"enemies"
	turret.gun.speed = 600.0
	turret.yaw_rate = deg_to_rad(180.0)
	turret.sight_range = 300.0
	turret.reload = 0.5
	turret.damage = 10.0  # it reads each enemy's health, and wastes no shot
	add_child(turret)
