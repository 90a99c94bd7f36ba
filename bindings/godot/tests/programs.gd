# Runs each program that the playground copies. Each counts its own hits.
extends SceneTree


func _initialize():
	await physics_frame
	var files = Array(DirAccess.get_files_at("res://programs"))
	files = files.filter(func(file): return file.ends_with(".gd"))
	for file in files:
		var game = load("res://programs/" + file).new()
		var enough = (
			FileAccess.get_file_as_string("res://programs/" + file.replace(".gd", ".hits")).to_int()
		)
		root.add_child(game)
		current_scene = game
		for tick in 1200:
			if game.hits < enough:
				await physics_frame
		if enough == 0 or game.hits < enough:
			push_error("%s hit %d times" % [file, game.hits])
		game.free()
	print("%d programs: tests passed" % files.size())
	quit(int(files.size() < 16))
