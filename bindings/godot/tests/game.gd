# The main scene of the exported game: plays each demo, and then the benchmark if that is asked for.
extends Node


func _ready():
	var has_played = true
	for name in ["tower_defence", "arena"]:
		var demo = load("res://%s/%s.tscn" % [name, name]).instantiate()
		add_child(demo)
		await get_tree().create_timer(30.0).timeout
		print("%s: %d hits" % [name, demo.hits])
		has_played = has_played and demo.hits >= 20
		for child in get_children():
			child.free()
	if "bench" in OS.get_cmdline_user_args():
		var bench = load("res://bench.gd").new()
		add_child(bench)
		await bench.run()
	get_tree().quit(int(not has_played))
