# A server and a client in one tree, joined on this machine's loopback.
extends "res://lab.gd"


func add_peer(title, peer, shell):
	var branch = add("Node", {name = title})
	var api = SceneMultiplayer.new()
	api.multiplayer_peer = peer
	get_tree().set_multiplayer(api, branch.get_path())
	var shells = add("Node", {name = "Shells"}, branch)
	var spawner = MultiplayerSpawner.new()
	spawner.name = "Spawner"
	spawner.spawn_path = "../Shells"
	spawner.add_spawnable_scene(shell.resource_path)
	branch.add_child(spawner)
	return add_turret(
		null, {name = "Turret", projectile = shell, projectile_parent = shells}, branch
	)


func test_only_the_authority_fires_and_the_others_see_it_turn():
	var shell = load(script_of("turret").resource_path.replace("turret.gd", "ball.tscn"))
	var peers = [ENetMultiplayerPeer.new(), ENetMultiplayerPeer.new()]
	peers[0].set_bind_ip("127.0.0.1")
	peers[0].create_server(0)
	peers[1].create_client("127.0.0.1", peers[0].host.get_local_port())
	var server = add_peer("Server", peers[0], shell)
	var client = add_peer("Client", peers[1], shell)
	each_tick(func(_delta): OS.delay_msec(1))
	var logs = [server.fired, client.fired, client.get_node("../Spawner").spawned].map(record)
	await seconds(0.5)
	server.target = add_walker(v(12, 5, 6), v(0, 1))
	client.target = add("Node", {position = v(-9, 0)})
	await seconds(2.0)
	server.holds_fire = true
	await seconds(0.5)
	check(logs[0].size() > 4 and logs[1].is_empty(), "the wrong peer fired")
	check(logs[2].size() == logs[0].size(), "%d shells were spawned" % logs[2].size())
	check_near(forward(client), forward(server), 0.02, "the client's aim")
	for turret in [client, server]:
		var path = turret.get_parent().get_path()
		turret.multiplayer.multiplayer_peer = OfflineMultiplayerPeer.new()
		turret.get_parent().free()
		get_tree().set_multiplayer(null, path)
