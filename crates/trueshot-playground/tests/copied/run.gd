extends SceneTree
## Runs the GDScript that the playground copies. It is in the same folder.


func _init() -> void:
	var files := Array(DirAccess.get_files_at("res://"))
	files = files.filter(
		func(file: String) -> bool: return file.ends_with(".gd") and file != "run.gd"
	)
	for file: String in files:
		var script: GDScript = load(file)
		for method in script.get_script_method_list():
			if method.name == "follow":
				assert(script.call("follow", 0.0, Vector2.ZERO, Vector2.DOWN, 0.1) > 0.1)
			else:
				try_out(script.call(method.name))
	print("the GDScript of %d scenes ran: tests passed" % files.size())
	quit()


func try_out(made: Object) -> void:
	if made is TrueshotGun2D:
		assert(made.aim(Vector2.ZERO, Vector2(9, 0)).x > 0)
	elif made is TrueshotGun3D:
		assert(made.aim(Vector3.ZERO, Vector3(9, 0, 0)).x > 0)
	elif made is Node:
		made.free()
