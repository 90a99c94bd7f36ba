# What was saved with a release must open whole. Add files to stored/, and never change one.
extends "res://lab.gd"


func test_each_saved_value_is_read_back():
	var folder = "res://stored/%s/" % _dimension.to_lower()
	for file in DirAccess.get_files_at(folder):
		var loaded = load(folder + file)
		var objects = [loaded]
		if loaded is PackedScene:
			objects = [loaded.instantiate()]
			objects += objects[0].get_children()
		var text = FileAccess.get_file_as_string(folder + file)
		var sections = text.split("[node " if loaded is PackedScene else "[resource]").slice(1)
		check(sections.size() == objects.size(), "%s has lost a node" % file)
		for i in sections.size():
			for line in sections[i].split("\n").slice(1):
				if " = " in line:
					check_value(objects[i], line.get_slice(" = ", 0), line.get_slice(" = ", 1))
		if loaded is PackedScene:
			objects[0].free()


func check_value(object, key, saved):
	var value = object.get(key)
	if saved.begins_with("ExtResource") or saved.begins_with("NodePath"):
		check(value is Object and value != null, "%s is gone" % key)
	else:
		check(var_to_str(value) == var_to_str(str_to_var(saved)), "%s is %s" % [key, value])


func test_what_was_left_at_its_default_keeps_that():
	var nodes = load("res://stored/defaults_%s.tscn" % _dimension.to_lower()).instantiate()
	var gun = nodes.get_node("Turret").gun
	for node in nodes.get_children():
		check(not node.finds_walls and add(node.name.to_lower()).finds_walls, node.name)
	check(not gun.keeps_to_arc and make("gun").keeps_to_arc, "the gun's arcs")
	var preview = nodes.get_node("Preview")
	check(preview.seconds == 2.0 and preview.bounces == 0, "the preview")
	var assist = nodes.get_node("Assist")
	check([assist.cone, assist.max_rate, assist.follow] == [PI / 22.5, PI / 9, 0.0], "the assist")
	nodes.free()


func test_what_is_new_keeps_its_settings_when_it_is_saved():
	var scene = scene_of(make("turret"))
	ResourceSaver.save(scene, "user://new.tscn")
	# godot-rust's own checks refuse any call from another thread.
	if OS.has_environment("TRUESHOT_ONE_THREAD"):
		return check(add("turret").finds_walls, "it has no walls")
	ResourceLoader.load_threaded_request(
		"user://new.tscn", "", true, ResourceLoader.CACHE_MODE_IGNORE
	)
	var turret = ResourceLoader.load_threaded_get("user://new.tscn").instantiate()
	add_child(turret)
	check(turret.finds_walls and turret.gun.keeps_to_arc, "it lost a setting")
	check(turret.gun.aim(v(0), v(9, 0)) != v(0), "a gun from another thread does not aim")
