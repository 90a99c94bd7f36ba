@tool
extends RefCounted
## Keeps the other peers' copies of a turret pointing as the authority's does.
##
## A copy asks for the angles, since the authority cannot know when that has been spawned.

## A branch of the tree that has a MultiplayerAPI of its own puts its turrets in this group.
const GROUP: StringName = &"_trueshot_online"
const TICKS_APART: int = 3
## Angles that have not changed are sent again this seldom, in case the last were lost.
const TICKS_APART_AT_REST: int = 60

var listeners: Array[int] = []
var is_answered: bool = false
var _ticks: int = 0
var _next_request: int = 1
var _sent := Vector2.INF


static func is_online(node: Node) -> bool:
	var peer := node.multiplayer.multiplayer_peer
	return peer != null and peer.get_connection_status() != MultiplayerPeer.CONNECTION_DISCONNECTED


## Whether a MultiplayerSynchronizer under it moves it for another peer.
static func is_moved_from_afar(node: Node) -> bool:
	var is_remote := func(it: Node) -> bool: return not it.is_multiplayer_authority()
	var synchronizers := node.find_children("*", "MultiplayerSynchronizer", false, false)
	return not synchronizers.is_empty() and is_online(node) and synchronizers.any(is_remote)


func tick(turret: Node, angles: Vector2) -> void:
	var peers := turret.multiplayer.get_peers() if is_online(turret) else PackedInt32Array()
	if peers.is_empty():
		_ticks = 0
		_next_request = 1
		is_answered = false
		return
	_ticks += 1
	var authority := turret.get_multiplayer_authority()
	if authority in peers and not is_answered and _ticks >= _next_request:
		_next_request = 4 * _ticks + TICKS_APART_AT_REST
		turret.rpc_id(authority, &"_listen")
	var apart := TICKS_APART_AT_REST if angles == _sent else TICKS_APART
	if _ticks % apart == 0 and turret.is_multiplayer_authority():
		_sent = angles
		for peer: int in listeners.filter(func(it: int) -> bool: return it in peers):
			turret.rpc_id(peer, &"_show", angles)


func add_listener(peer: int) -> void:
	_sent = Vector2.INF
	if peer not in listeners:
		listeners.append(peer)
