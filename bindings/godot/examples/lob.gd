extends Node2D

@export var grenade: PackedScene  # a RigidBody2D

var arm := TrueshotGun2D.new()


# From _physics_process. The grenade lands on the enemy in 1.5 s, unless that is too far to throw.
func throw_at(enemy: Node2D, enemy_velocity: Vector2) -> void:
	arm.speed = 1000.0
	arm.trajectory = TrueshotGun2D.Trajectory.LOB_TIME
	arm.lob_time = 1.5
	arm.read_engine(self, grenade)  # its gravity and damping
	var shot := arm.solve(
		global_position, TrueshotTarget2D.at(enemy.global_position, enemy_velocity)
	)
	if shot.is_ok():
		var thrown: Node2D = grenade.instantiate()
		get_parent().add_child(thrown)
		arm.launch(thrown, shot, self)
