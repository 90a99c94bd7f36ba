extends SkeletonModifier3D
## Has a face or a turret bend this skeleton, after its animation has played.

var mount: TrueshotNativeMount


func _process_modification() -> void:
	var skeleton := get_skeleton()
	var is_on_ticks := Engine.is_in_physics_frame()
	mount.pose_bones(
		skeleton.get_physics_process_delta_time() if is_on_ticks else get_process_delta_time()
	)
