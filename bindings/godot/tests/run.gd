# Runs every test in one dimension: godot --headless -s run.gd -- 2D|3D [PART OF A NAME]
extends SceneTree

const SUITES = [
	"scenarios",
	"shells",
	"turrets",
	"options",
	"bullets",
	"bones",
	"movers",
	"bodies",
	"senses",
	"games",
	"saving",
	"online",
	"calls",
	"mistakes",
	"stored"
]


class Log:
	extends Logger
	var errors = []

	func _log_error(_function, _file, _line, code, rationale, _notify, _type, _traces):
		# Jolt says this whenever a busy machine starves its threads.
		if not "maximum number of jobs" in code + rationale:
			errors.append(code + rationale)


func _initialize():
	var arguments = OS.get_cmdline_user_args()
	var logger = Log.new()
	OS.add_logger(logger)
	await physics_frame
	var passed = 0
	var failed = 0
	for suite in SUITES + (["examples"] if arguments[0] == "2D" else []):
		var script = load("res://%s.gd" % suite)
		for method in script.get_script_method_list():
			var title = "%s.%s" % [suite, method.name]
			if not method.name.begins_with("test_") or not arguments[-1] in arguments[0] + title:
				continue
			var lab = script.new()
			lab.open(arguments[0], logger.errors)
			root.add_child(lab)
			current_scene = lab
			await physics_frame
			await lab.call(method.name)
			var problems = lab.close()
			await physics_frame
			problems += logger.errors
			logger.errors.clear()
			passed += int(problems.is_empty())
			if problems:
				failed += 1
				print("FAILED %s: %s" % [title, problems.slice(0, 9)])
	print("%s: %d tests passed, and %d failed" % [arguments[0], passed, failed])
	OS.remove_logger(logger)
	quit(int(failed > 0 or passed == 0))
