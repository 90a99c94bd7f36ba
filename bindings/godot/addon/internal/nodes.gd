@tool
extends RefCounted
## Checking the game's nodes.

# The order within a tick. Turrets and missiles run before all of these.
const MOVING: int = -900
const DRAWING: int = 1000


## It takes a Variant, since a freed node is not a Node.
static func is_there(node: Variant) -> bool:
	return is_instance_valid(node) and node.is_inside_tree() and not node.is_queued_for_deletion()


static func require(value: Object, what: String) -> bool:
	if value == null:
		push_error("trueshot: %s must not be null" % what)
	return value != null


static func require_in_tree(node: Node, caller: String) -> bool:
	if node == null or not node.is_inside_tree():
		push_error("trueshot: %s needs a node that is in the tree" % caller)
		return false
	return true


## Pushes each problem that is not yet in [param said]. True if there is any.
static func complain(node: Node, problems: PackedStringArray, said: Dictionary) -> bool:
	for problem: String in problems:
		if not said.has(problem):
			said[problem] = true
			push_error("trueshot: %s: %s" % [node.name, problem])
	return not problems.is_empty()


static func without_blanks(lines: PackedStringArray) -> PackedStringArray:
	return Array(lines).filter(func(line: String) -> bool: return not line.is_empty())


## Starts a node's ticks in a running game, in this order unless the user has set one.
static func run(node: Node, order: int) -> void:
	if not Engine.is_editor_hint():
		if node.process_physics_priority == 0:
			node.process_physics_priority = order
		node.set_physics_process_internal(true)


## Has a node's [code]_state[/code] saved with a game in play.
static func store_state(property: Dictionary) -> void:
	if property.name == "_state" and not Engine.is_editor_hint():
		property.usage |= PROPERTY_USAGE_STORAGE
