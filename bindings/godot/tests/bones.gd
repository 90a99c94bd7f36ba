extends "res://lab.gd"

const BONES = ["Hips", "Spine", "Chest", "Arm", "Hand"]


# It walks, sways and swings its arm, on frames, as an animation would have it.
func add_soldier():
	var soldier = add("Node")
	var skeleton = add("Skeleton", {}, soldier)
	var offsets = [v(0, 1), v(0, 0.2), v(0, 0.25), v(0.2, 0.1), v(0, 0, -0.55)]
	for i in BONES.size():
		skeleton.add_bone(BONES[i])
		skeleton.set_bone_parent(i, i - 1)
		skeleton.set_bone_rest(i, Transform3D(Basis.IDENTITY, offsets[i]))
	skeleton.reset_bone_poses()
	var clock = [0.0]
	each_frame(
		func(delta):
			clock[0] += delta
			soldier.position.z -= 1.5 * delta
			for i in BONES.size():
				var sway = Vector3(0.15, 0.2, 0.1) * sin(7.0 * clock[0] + i)
				skeleton.set_bone_pose_rotation(i, Quaternion.from_euler(sway))
	)
	var hand = add("BoneAttachment", {bone_name = "Hand"}, skeleton)
	var muzzle = add("Marker", {position = v(0, 0.05, -0.4)}, hand)
	return {soldier = soldier, skeleton = skeleton, muzzle = muzzle, bones = BONES.slice(1, 4)}


func mount(kind, rig, properties):
	properties.merge({skeleton = rig.skeleton, muzzle = rig.muzzle, bones = rig.bones})
	return add(kind, properties, rig.soldier)


func test_a_muzzle_points_at_its_target_while_the_character_walks():
	if flat:
		return check("skeleton" not in add("face"), "it has a skeleton in 2D")
	var rig = add_soldier()
	var target = add_walker(v(-9, 4, -12), v(3, 0, 0))
	var face = mount("face", rig, {target = target, bone_limits = [0.2, 0.3, 3.0]})
	await seconds(1.0)
	var errors = []
	var on_posed = func():
		var hand = rig.skeleton.global_transform * rig.skeleton.get_bone_global_pose(4)
		var muzzle = hand * rig.muzzle.transform
		errors.append(rad_to_deg((-muzzle.basis.z).angle_to(target.position - muzzle.origin)))
	rig.skeleton.skeleton_updated.connect(on_posed)
	await seconds(3.0)
	print("  a muzzle on a walking character is off by at most %.4f degrees" % errors.max())
	check(errors.size() > 50 and errors.max() < 0.1, "it is off by %s" % errors.max())
	face.bones = ["Chest", "Spine", "Arm"]
	await seconds(0.1)
	check_error("under the one before")


func test_a_character_hits_from_its_hand():
	if flat:
		return check("bones" not in add("turret"), "it has bones in 2D")
	var rig = add_soldier()
	var target = add_walker(v(-9, 4, -22), v(3, 0, 0))
	var turret = mount("turret", rig, {target = target, projectile = ball(), reload = 0.3})
	var logs = [turret.fired, turret.hit].map(record)
	turret.fired.connect(
		func(shot, _shell): check_near(shot.origin, rig.muzzle.global_position, 0.06, "the start")
	)
	await seconds(4.0)
	turret.holds_fire = true
	await seconds(1.0)
	check(logs[0].size() > 9 and logs[1].size() == logs[0].size(), "%d hits" % logs[1].size())
