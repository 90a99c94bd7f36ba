# The editor both makes and loads a node by setting a script. Only a new one gets better defaults.
extends SceneTree


func _initialize():
	await create_timer(1.0).timeout
	var turret = Node3D.new()
	turret.set_script(TrueshotTurret3D)
	root.add_child(turret)
	var gun = Resource.new()
	gun.set_script(TrueshotGun3D)
	var old = load("res://stored/defaults_3d.tscn").instantiate()
	root.add_child(old)
	await process_frame
	var are_better = turret.finds_walls and turret.gun.keeps_to_arc and gun.keeps_to_arc
	var copy = old.get_node("Turret").duplicate()
	root.add_child(copy)
	await process_frame
	var are_kept = [old.get_node("Turret"), copy].all(
		func(it): return not (it.finds_walls or it.gun.keeps_to_arc)
	)
	print(
		(
			"  a new node has the better defaults: %s, and an old one its own: %s"
			% [are_better, are_kept]
		)
	)
	for node in [turret, old, copy]:
		node.free()
	quit(int(not (are_better and are_kept)))
