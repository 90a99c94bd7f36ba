@tool
extends RefCounted
## Gives what is newly made better settings than those that its script declares.
##
## A scene leaves out a setting that has its declared default, so those can never change.

const MARK: StringName = &"_trueshot_made"


## [param settings] has each one's path, with its declared value and its better one.
static func give(object: Object, settings: Dictionary) -> bool:
	_apply(object, settings, 1)
	# Loading sets the script on a plain object, and then the stored settings. new() does neither.
	object.script_changed.connect(_take_back.bind(weakref(object), settings), CONNECT_ONE_SHOT)
	return true


static func _apply(object: Object, settings: Dictionary, which: int) -> void:
	for path: String in settings:
		object.set_indexed(path, settings[path][which])


static func _take_back(weak: WeakRef, settings: Dictionary) -> void:
	var object: Object = weak.get_ref()
	_apply(object, settings, 0)
	if not Engine.is_editor_hint() or OS.get_thread_caller_id() != OS.get_main_thread_id():
		return
	if object is Node and not object.is_inside_tree():
		object.tree_entered.connect(_give_if_new.bind(weak, settings), CONNECT_ONE_SHOT)
	else:
		_give_if_new.call_deferred(weak, settings)


## The editor makes things as loading does, but they are in no file yet. A copy has the mark.
static func _give_if_new(weak: WeakRef, settings: Dictionary) -> void:
	var object: Object = weak.get_ref()
	if object == null or object.has_meta(MARK):
		return
	object.set_meta(MARK, true)
	if object is Resource and object.resource_path == "" and not object.resource_local_to_scene:
		_apply(object, settings, 1)
	elif object is Node and object.owner == null and object.scene_file_path == "":
		_apply(object, settings, 1)
