# All of this can be set in the Inspector instead.
extends Node2D

@export var player: Node2D
@export var bullet: PackedScene  # your own


func _ready() -> void:
	player.add_child(TrueshotLearner2D.new())  # once, for all enemies

	var enemy := TrueshotTurret2D.new()
	enemy.projectile = bullet
	enemy.target = player
	enemy.gun.speed = 600.0
	enemy.reload = 0.5
	add_child(enemy)
