extends Node2D


func launch_at(enemy: Node2D) -> void:
	var missile := TrueshotMissile2D.new()  # put your sprite under it
	missile.target = enemy
	missile.launcher.speed = 400.0
	missile.launcher.turn_rate = deg_to_rad(180.0)
	missile.hit.connect(func(what: Node) -> void: what.queue_free())
	get_parent().add_child(missile)
	missile.global_transform = global_transform
