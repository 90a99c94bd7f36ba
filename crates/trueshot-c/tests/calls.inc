// Written by `cargo run -p trueshot-generate`. Do not edit.
// clang-format off
START(AssistSettings, trueshot_default_assist_settings)
START(Link, trueshot_default_link)
START(Grid, trueshot_default_grid)
START(Gun, trueshot_default_gun)
START(HelmSettings, trueshot_default_helm_settings)
START(BodyMotion, trueshot_default_body_motion)
START(LineOfFire, trueshot_default_line_of_fire)
START(Launcher, trueshot_default_launcher)
START(GunnerSettings, trueshot_default_gunner_settings)
START(Scene, trueshot_default_scene)
START(SentrySettings, trueshot_default_sentry_settings)
START(Sighting, trueshot_default_sighting)
START(Target, trueshot_default_target)
START(Convention, trueshot_default_convention)
START(TurretSettings, trueshot_default_turret_settings)
START(Station, trueshot_default_station)
START(Threat, trueshot_default_threat)
START(VehicleSettings, trueshot_default_vehicle_settings)
START(Trip, trueshot_default_trip)
CALL(trueshot_shell_drag, *(float *)a[0], *(float *)a[1], *(float *)a[2], *(float *)a[3], a[4])
CALL(trueshot_projectile_step, a[0], a[1], a[2], *(float *)a[3])
CALL(trueshot_projectile_force, a[0], a[1], a[2], *(float *)a[3], a[4])
CALL(trueshot_bomb_landing, a[0], a[1], *(TrueshotVec3 *)a[2], *(TrueshotVec3 *)a[3], a[4])
CALL(trueshot_bomb_release, a[0], a[1], *(TrueshotVec3 *)a[2], a[3], a[4], a[5])
CALL(trueshot_aim_assist, *(TrueshotRadians *)a[0], *(TrueshotRadians *)a[1], *(TrueshotVec3 *)a[2], *(TrueshotVec3 *)a[3], *(TrueshotVec3 *)a[4], *(float *)a[5], a[6])
CALL(trueshot_assist_leads, a[0], a[1], *(TrueshotVec3 *)a[2], a[3], *(uint32_t *)a[4], a[5], a[6])
CALL(trueshot_crosshair_init, a[0])
CALL(trueshot_crosshair_turn, a[0], a[1], *(TrueshotVec3 *)a[2], *(TrueshotVec3 *)a[3], a[4], *(uint32_t *)a[5], *(float *)a[6], a[7])
CALL(trueshot_crosshair_point, a[0], a[1], *(TrueshotVec3 *)a[2], a[3], *(uint32_t *)a[4], *(float *)a[5], a[6])
CALL(trueshot_crosshair_target, a[0], a[1])
CALL(trueshot_gun_aim_batch, a[0], *(uint32_t *)a[1], a[2], a[3], a[4], a[5], a[6], a[7], a[8])
CALL(trueshot_facing_batch, a[0], *(uint32_t *)a[1], a[2], a[3], a[4], a[5])
CALL(trueshot_turn_toward_batch, a[0], *(uint32_t *)a[1], a[2], a[3], *(float *)a[4], a[5])
CALL(trueshot_direction_facing_batch, *(uint32_t *)a[0], a[1], a[2], a[3], a[4])
CALL(trueshot_direction_turn_toward_batch, *(uint32_t *)a[0], a[1], a[2], *(TrueshotRadians *)a[3], a[4])
CALL(trueshot_launcher_step_batch, a[0], *(uint32_t *)a[1], a[2], *(float *)a[3], a[4])
CALL(trueshot_chain_aim, a[0], *(uint32_t *)a[1], *(TrueshotVec3 *)a[2], *(TrueshotVec3 *)a[3], *(TrueshotVec3 *)a[4], *(TrueshotVec3 *)a[5], a[6], a[7])
CALL(trueshot_grid_cast, a[0], *(TrueshotVec3 *)a[1], *(TrueshotVec3 *)a[2], *(float *)a[3], a[4])
CALL(trueshot_grid_ray_cast, a[0], a[1])
CALL(trueshot_gun_prepare, a[0], a[1])
CALL(trueshot_gun_set_shooter_velocity, a[0], *(TrueshotVec3 *)a[1], *(float *)a[2])
CALL(trueshot_gun_aim, a[0], *(TrueshotVec3 *)a[1], a[2], a[3])
CALL(trueshot_gun_aim_clear, a[0], *(TrueshotVec3 *)a[1], a[2], *(TrueshotRayCast *)a[3], *(void **)a[4], a[5])
CALL(trueshot_gun_lob, a[0], *(TrueshotVec3 *)a[1], a[2], *(TrueshotLob *)a[3], *(float *)a[4], a[5])
CALL(trueshot_gun_would_hit, a[0], *(TrueshotVec3 *)a[1], *(TrueshotVec3 *)a[2], a[3], *(float *)a[4], a[5])
CALL(trueshot_gun_fire, a[0], *(TrueshotVec3 *)a[1], *(TrueshotVec3 *)a[2], *(float *)a[3], a[4])
CALL(trueshot_gun_max_range, a[0], *(float *)a[1], a[2])
CALL(trueshot_flight_at, a[0], a[1], *(float *)a[2], a[3], a[4])
CALL(trueshot_flight_points, a[0], a[1], a[2], *(uint32_t *)a[3], a[4])
CALL(trueshot_helm_init, a[0], a[1])
CALL(trueshot_helm_face, a[0], a[1], *(TrueshotVec3 *)a[2], *(float *)a[3], a[4])
CALL(trueshot_learner_init, *(float *)a[0], *(TrueshotVec3 *)a[1], a[2])
CALL(trueshot_learner_set_bounds, a[0], *(TrueshotVec3 *)a[1], *(TrueshotVec3 *)a[2])
CALL(trueshot_learner_save, a[0], a[1], *(uint32_t *)a[2], a[3])
CALL(trueshot_learner_load, a[0], *(uint32_t *)a[1], a[2])
CALL(trueshot_learner_observe, a[0], *(TrueshotVec3 *)a[1], *(float *)a[2], *(float *)a[3])
CALL(trueshot_learner_aim, a[0], a[1], *(TrueshotVec3 *)a[2], *(float *)a[3], a[4], a[5])
CALL(trueshot_line_guess, a[0], a[1], a[2], *(TrueshotVec3 *)a[3], *(float *)a[4], a[5], a[6])
CALL(trueshot_line_volley, a[0], a[1], a[2], *(TrueshotVec3 *)a[3], *(float *)a[4], a[5], *(uint32_t *)a[6], a[7])
CALL(trueshot_line_fired, a[0], a[1], a[2], a[3], *(float *)a[4])
CALL(trueshot_learner_futures, a[0], *(float *)a[1], *(float *)a[2], a[3], *(uint32_t *)a[4], a[5])
CALL(trueshot_line_futures, a[0], a[1], *(float *)a[2], *(float *)a[3], a[4], *(uint32_t *)a[5], a[6])
CALL(trueshot_marksman_init, *(float *)a[0], a[1])
CALL(trueshot_marksman_aim, a[0], a[1], a[2], *(TrueshotVec3 *)a[3], *(float *)a[4], *(float *)a[5], *(float *)a[6], a[7], a[8])
CALL(trueshot_marksman_record, a[0], *(TrueshotFlag *)a[1])
CALL(trueshot_line_aim, a[0], a[1], *(TrueshotVec3 *)a[2], a[3], a[4])
CALL(trueshot_line_check, a[0], a[1], a[2], a[3])
CALL(trueshot_missile_launch, a[0], *(TrueshotVec3 *)a[1], *(TrueshotVec3 *)a[2], a[3])
CALL(trueshot_missile_pose, a[0], a[1])
CALL(trueshot_missile_step, a[0], a[1], *(float *)a[2], *(TrueshotRayCast *)a[3], *(void **)a[4], a[5])
CALL(trueshot_missile_step_with_moving_walls, a[0], a[1], *(float *)a[2], *(TrueshotRayCast *)a[3], *(void **)a[4], a[5], a[6])
CALL(trueshot_missile_set_shooter, a[0], *(TrueshotVec3 *)a[1], *(TrueshotVec3 *)a[2], *(float *)a[3])
CALL(trueshot_missile_heed, a[0], a[1])
CALL(trueshot_missile_time_to_hit, a[0], a[1], a[2])
CALL(trueshot_missile_set_motion, a[0], *(TrueshotVec3 *)a[1], *(TrueshotVec3 *)a[2], a[3])
CALL(trueshot_missile_follow, a[0], a[1], *(uint32_t *)a[2])
CALL(trueshot_missile_head_for, a[0], *(uint32_t *)a[1])
CALL(trueshot_launcher_steer, a[0], *(TrueshotVec3 *)a[1], *(TrueshotVec3 *)a[2], a[3], *(float *)a[4], a[5])
CALL(trueshot_crosshair_save, a[0], a[1], *(uint32_t *)a[2], a[3])
CALL(trueshot_crosshair_load, a[0], *(uint32_t *)a[1], a[2])
CALL(trueshot_gunner_save, a[0], a[1], *(uint32_t *)a[2], a[3])
CALL(trueshot_gunner_load, a[0], *(uint32_t *)a[1], a[2])
CALL(trueshot_marksman_save, a[0], a[1], *(uint32_t *)a[2], a[3])
CALL(trueshot_marksman_load, a[0], *(uint32_t *)a[1], a[2])
CALL(trueshot_missile_save, a[0], a[1], *(uint32_t *)a[2], a[3])
CALL(trueshot_missile_load, a[0], *(uint32_t *)a[1], a[2])
CALL(trueshot_tracker_save, a[0], a[1], *(uint32_t *)a[2], a[3])
CALL(trueshot_tracker_load, a[0], *(uint32_t *)a[1], a[2])
CALL(trueshot_turret_save, a[0], a[1], *(uint32_t *)a[2], a[3])
CALL(trueshot_turret_load, a[0], *(uint32_t *)a[1], a[2])
CALL(trueshot_vehicle_save, a[0], a[1], *(uint32_t *)a[2], a[3])
CALL(trueshot_vehicle_load, a[0], *(uint32_t *)a[1], a[2])
CALL(trueshot_helm_save, a[0], a[1], *(uint32_t *)a[2], a[3])
CALL(trueshot_helm_load, a[0], *(uint32_t *)a[1], a[2])
CALL(trueshot_tracker_init, *(float *)a[0], *(float *)a[1], a[2])
CALL(trueshot_tracker_observe, a[0], *(TrueshotVec3 *)a[1], *(float *)a[2])
CALL(trueshot_tracker_observe_aged, a[0], *(TrueshotVec3 *)a[1], *(float *)a[2], *(float *)a[3])
CALL(trueshot_tracker_target, a[0], *(TrueshotPrediction *)a[1], a[2])
CALL(trueshot_gunner_init, a[0], a[1])
CALL(trueshot_gunner_perceive, a[0], a[1], *(float *)a[2], a[3])
CALL(trueshot_gunner_scatter, a[0], *(TrueshotVec3 *)a[1], *(float *)a[2], *(float *)a[3], a[4])
CALL(trueshot_tracker_reset, a[0])
CALL(trueshot_gunner_forget, a[0])
CALL(trueshot_sentry_init, a[0], a[1])
CALL(trueshot_sentry_configure, a[0], a[1])
CALL(trueshot_sentry_update, a[0], a[1], *(float *)a[2], a[3])
CALL(trueshot_sentry_set_base, a[0], *(TrueshotVec3 *)a[1], *(TrueshotVec3 *)a[2], *(TrueshotVec3 *)a[3])
CALL(trueshot_sentry_turret, a[0], a[1])
CALL(trueshot_sentry_set_turret, a[0], a[1])
CALL(trueshot_sentry_set_gun, a[0], a[1])
CALL(trueshot_sentry_set_shooter_velocity, a[0], *(TrueshotVec3 *)a[1], *(float *)a[2])
CALL(trueshot_sentry_set_ready_in, a[0], *(float *)a[1])
CALL(trueshot_sentry_record, a[0], *(TrueshotFlag *)a[1])
CALL(trueshot_sentry_save, a[0], a[1], *(uint32_t *)a[2], a[3])
CALL(trueshot_sentry_load, a[0], *(uint32_t *)a[1], a[2])
CALL(trueshot_watcher_save, a[0], a[1], *(uint32_t *)a[2], a[3])
CALL(trueshot_watcher_load, a[0], *(uint32_t *)a[1], a[2])
CALL(trueshot_sentry_shots, a[0], a[1], *(uint32_t *)a[2])
CALL(trueshot_sentry_missile, a[0], *(uint32_t *)a[1], a[2])
CALL(trueshot_scene_add, a[0], a[1], a[2], *(float *)a[3])
CALL(trueshot_scene_index, a[0], *(void **)a[1], *(uint32_t *)a[2])
CALL(trueshot_watcher_init, *(uint64_t *)a[0], a[1])
CALL(trueshot_watcher_observe, a[0], a[1], *(float *)a[2], a[3], a[4])
CALL(trueshot_watcher_aim, a[0], a[1], a[2], *(TrueshotVec3 *)a[3], a[4], a[5])
CALL(trueshot_target_position_at, a[0], *(float *)a[1], a[2])
CALL(trueshot_target_advance, a[0], *(float *)a[1])
CALL(trueshot_sweep, *(TrueshotVec3 *)a[0], *(TrueshotVec3 *)a[1], *(TrueshotVec3 *)a[2], *(TrueshotVec3 *)a[3], *(float *)a[4], a[5])
CALL(trueshot_facing, a[0], *(TrueshotVec2 *)a[1], *(TrueshotVec2 *)a[2], a[3])
CALL(trueshot_turn_toward, a[0], *(float *)a[1], *(float *)a[2], *(float *)a[3], a[4])
CALL(trueshot_turn_within, *(TrueshotRadians *)a[0], *(TrueshotRadians *)a[1], *(TrueshotRadians *)a[2], *(TrueshotRadians *)a[3], *(TrueshotRadians *)a[4], a[5])
CALL(trueshot_ease_toward, *(TrueshotRadians *)a[0], *(TrueshotRadians *)a[1], *(float *)a[2], *(float *)a[3], a[4])
CALL(trueshot_angle_to, *(TrueshotRadians *)a[0], *(TrueshotRadians *)a[1], a[2])
CALL(trueshot_yaw_pitch, *(TrueshotAxes *)a[0], *(TrueshotVec3 *)a[1], *(TrueshotVec3 *)a[2], a[3])
CALL(trueshot_direction_facing, *(TrueshotVec3 *)a[0], *(TrueshotVec3 *)a[1], a[2])
CALL(trueshot_direction_turn_toward, *(TrueshotVec3 *)a[0], *(TrueshotVec3 *)a[1], *(TrueshotRadians *)a[2], *(TrueshotFlag *)a[3], a[4])
CALL(trueshot_direction_ease_toward, *(TrueshotVec3 *)a[0], *(TrueshotVec3 *)a[1], *(float *)a[2], *(float *)a[3], *(TrueshotFlag *)a[4], a[5])
CALL(trueshot_direction_bank, *(TrueshotVec3 *)a[0], *(TrueshotVec3 *)a[1], *(TrueshotVec3 *)a[2], *(TrueshotVec3 *)a[3], *(float *)a[4], a[5])
CALL(trueshot_turret_track_clear, a[0], a[1], a[2], a[3], *(float *)a[4], a[5])
CALL(trueshot_turret_would_hit_clear, a[0], a[1], a[2], *(float *)a[3], a[4], a[5], a[6])
CALL(trueshot_turret_plan_clear, a[0], a[1], a[2], a[3], a[4], a[5])
CALL(trueshot_turret_choose_clear, a[0], a[1], a[2], *(uint32_t *)a[3], a[4], *(int32_t *)a[5], *(TrueshotPriority *)a[6], a[7])
CALL(trueshot_turret_choose_by, a[0], a[1], a[2], *(uint32_t *)a[3], a[4], *(int32_t *)a[5], *(float *)a[6], *(TrueshotPlanScore *)a[7], *(void **)a[8], a[9])
CALL(trueshot_turret_add_blind_spot, a[0], *(TrueshotRadians *)a[1], *(TrueshotRadians *)a[2], *(TrueshotRadians *)a[3], *(TrueshotRadians *)a[4])
CALL(trueshot_turret_set_angles, a[0], *(TrueshotRadians *)a[1], *(TrueshotRadians *)a[2])
CALL(trueshot_turret_stop, a[0])
CALL(trueshot_turret_heading, a[0], a[1], a[2], a[3])
CALL(trueshot_turret_init, a[0], a[1])
CALL(trueshot_turret_set_base, a[0], *(TrueshotVec3 *)a[1], *(TrueshotVec3 *)a[2], *(TrueshotVec3 *)a[3])
CALL(trueshot_turret_track, a[0], a[1], a[2], *(float *)a[3], a[4])
CALL(trueshot_turret_face, a[0], *(TrueshotVec3 *)a[1], *(float *)a[2], a[3])
CALL(trueshot_turret_rest, a[0], *(float *)a[1], a[2])
CALL(trueshot_turret_would_hit, a[0], a[1], a[2], *(float *)a[3], a[4])
CALL(trueshot_turret_fire, a[0], a[1], *(float *)a[2], a[3])
CALL(trueshot_turret_plan, a[0], a[1], a[2], a[3], a[4])
CALL(trueshot_turret_time_to_face, a[0], *(TrueshotVec3 *)a[1], a[2])
CALL(trueshot_turret_choose, a[0], a[1], a[2], *(uint32_t *)a[3], *(int32_t *)a[4], *(TrueshotPriority *)a[5], a[6])
CALL(trueshot_share_targets, a[0], a[1], a[2], *(uint32_t *)a[3], a[4], a[5], *(uint32_t *)a[6], a[7], *(void **)a[8], *(uint32_t *)a[9], a[10])
CALL(trueshot_vehicle_init, a[0], *(TrueshotVec3 *)a[1], *(TrueshotVec3 *)a[2], a[3])
CALL(trueshot_vehicle_step, a[0], a[1], *(uint32_t *)a[2], *(float *)a[3], a[4])
CALL(trueshot_vehicle_step_with_walls, a[0], a[1], *(uint32_t *)a[2], *(float *)a[3], *(TrueshotRayCast *)a[4], *(void **)a[5], a[6], a[7])
CALL(trueshot_vehicle_flee, a[0], *(TrueshotVec3 *)a[1], *(float *)a[2], a[3])
CALL(trueshot_vehicle_head_for, a[0], *(uint32_t *)a[1])
CALL(trueshot_vehicle_racing_line, a[0], a[1], *(uint32_t *)a[2], a[3], *(uint32_t *)a[4], a[5], *(uint32_t *)a[6], a[7])
CALL(trueshot_vehicle_as_neighbour, a[0], a[1])
CALL(trueshot_traffic_sort, a[0], *(uint32_t *)a[1])
CALL(trueshot_vehicle_travel, a[0], a[1], *(float *)a[2], a[3], a[4])
CALL(trueshot_vehicle_drive, a[0], a[1], a[2], *(float *)a[3], a[4])
static const Function functions[] = {
{"trueshot_shell_drag", call_trueshot_shell_drag, {{"mass", "f32", Value, "f", NULL}, {"calibre", "f32", Value, "f", NULL}, {"drag_coefficient", "f32", Value, "f", NULL}, {"density", "f32", Value, "f", NULL}, {"drag", "f32", Out, "f", NULL}}},
{"trueshot_projectile_step", call_trueshot_projectile_step, {{"gun", "PreparedGun", In, "zzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzz", NULL}, {"line", "LineOfFire", In, "snxxxxunarqp", start_LineOfFire}, {"projectile", "Projectile", InOut, "ffffffffff", NULL}, {"dt", "f32", Value, "x", NULL}}},
{"trueshot_projectile_force", call_trueshot_projectile_force, {{"gun", "PreparedGun", In, "zzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzz", NULL}, {"line", "LineOfFire", In, "snxxxxunarqp", start_LineOfFire}, {"projectile", "Projectile", In, "ffffffffff", NULL}, {"mass", "f32", Value, "f", NULL}, {"force", "Vec3", Out, "fff", NULL}}},
{"trueshot_bomb_landing", call_trueshot_bomb_landing, {{"gun", "PreparedGun", In, "zzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzz", NULL}, {"line", "LineOfFire", In, "snxxxxunarqp", start_LineOfFire}, {"position", "Vec3", Value, "fff", NULL}, {"ground", "Vec3", Value, "fff", NULL}, {"shot", "Shot", Out, "Pfffffffffffff", NULL}}},
{"trueshot_bomb_release", call_trueshot_bomb_release, {{"gun", "PreparedGun", In, "zzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzz", NULL}, {"line", "LineOfFire", In, "snxxxxunarqp", start_LineOfFire}, {"position", "Vec3", Value, "fff", NULL}, {"target", "Target", In, "sfffffffffffffffnpffffff0p", start_Target}, {"release", "Release", Out, "ffff", NULL}, {"shot", "Shot", Out, "Pfffffffffffff", NULL}}},
{"trueshot_aim_assist", call_trueshot_aim_assist, {{"cone", "Radians", Value, "f", NULL}, {"max_rate", "Radians", Value, "f", NULL}, {"before", "Vec3", Value, "fff", NULL}, {"after", "Vec3", Value, "fff", NULL}, {"lead", "Vec3", Value, "fff", NULL}, {"dt", "f32", Value, "x", NULL}, {"aim", "Vec3", Out, "fff", NULL}}},
{"trueshot_assist_leads", call_trueshot_assist_leads, {{"settings", "AssistSettings", In, "sffhfhff", start_AssistSettings}, {"gun", "PreparedGun", In, "zzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzz", NULL}, {"muzzle", "Vec3", Value, "fff", NULL}, {"targets", "Target", Items, "sfffffffffffffffnpffffff0p", start_Target}, {"count", "u32", Value, "n", NULL}, {"enemies", "Enemy", ItemsMut, "ufff", NULL}, {"enemy_count", "u32", Out, "n", NULL}}},
{"trueshot_crosshair_init", call_trueshot_crosshair_init, {{"crosshair", "Crosshair", Out, "zzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzz", NULL}}},
{"trueshot_crosshair_turn", call_trueshot_crosshair_turn, {{"crosshair", "Crosshair", InOut, "zzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzz", NULL}, {"settings", "AssistSettings", In, "sffhfhff", start_AssistSettings}, {"before", "Vec3", Value, "fff", NULL}, {"after", "Vec3", Value, "fff", NULL}, {"enemies", "Enemy", Items, "ufff", NULL}, {"count", "u32", Value, "n", NULL}, {"dt", "f32", Value, "x", NULL}, {"aim", "Vec3", Out, "fff", NULL}}},
{"trueshot_crosshair_point", call_trueshot_crosshair_point, {{"crosshair", "Crosshair", InOut, "zzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzz", NULL}, {"settings", "AssistSettings", In, "sffhfhff", start_AssistSettings}, {"stick", "Vec3", Value, "fff", NULL}, {"enemies", "Enemy", Items, "ufff", NULL}, {"count", "u32", Value, "n", NULL}, {"dt", "f32", Value, "x", NULL}, {"aim", "Vec3", Out, "fff", NULL}}},
{"trueshot_crosshair_target", call_trueshot_crosshair_target, {{"crosshair", "Crosshair", In, "zzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzz", NULL}, {"id", "u32", Out, "u", NULL}}},
{"trueshot_gun_aim_batch", call_trueshot_gun_aim_batch, {{"gun", "PreparedGun", In, "zzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzz", NULL}, {"count", "u32", Value, "n", NULL}, {"muzzles", "Vec3", Items, "fff", NULL}, {"target_positions", "Vec3", Items, "fff", NULL}, {"target_velocities", "Vec3", Items, "fff", NULL}, {"directions", "Vec3", ItemsMut, "fff", NULL}, {"velocities", "Vec3", ItemsMut, "fff", NULL}, {"times", "f32", ItemsMut, "f", NULL}, {"statuses", "Status", ItemsMut, "P", NULL}}},
{"trueshot_facing_batch", call_trueshot_facing_batch, {{"convention", "Convention", In, "sDff", start_Convention}, {"count", "u32", Value, "n", NULL}, {"from", "Vec2", Items, "ff", NULL}, {"to", "Vec2", Items, "ff", NULL}, {"rotations", "f32", ItemsMut, "f", NULL}, {"statuses", "Status", ItemsMut, "P", NULL}}},
{"trueshot_turn_toward_batch", call_trueshot_turn_toward_batch, {{"convention", "Convention", In, "sDff", start_Convention}, {"count", "u32", Value, "n", NULL}, {"rotations", "f32", ItemsMut, "f", NULL}, {"goals", "f32", Items, "f", NULL}, {"max_step", "f32", Value, "f", NULL}, {"statuses", "Status", ItemsMut, "P", NULL}}},
{"trueshot_direction_facing_batch", call_trueshot_direction_facing_batch, {{"count", "u32", Value, "n", NULL}, {"from", "Vec3", Items, "fff", NULL}, {"to", "Vec3", Items, "fff", NULL}, {"directions", "Vec3", ItemsMut, "fff", NULL}, {"statuses", "Status", ItemsMut, "P", NULL}}},
{"trueshot_direction_turn_toward_batch", call_trueshot_direction_turn_toward_batch, {{"count", "u32", Value, "n", NULL}, {"directions", "Vec3", ItemsMut, "fff", NULL}, {"goals", "Vec3", Items, "fff", NULL}, {"max_step", "Radians", Value, "f", NULL}, {"statuses", "Status", ItemsMut, "P", NULL}}},
{"trueshot_launcher_step_batch", call_trueshot_launcher_step_batch, {{"launcher", "Launcher", In, "sfffffufEfffCffufui", start_Launcher}, {"count", "u32", Value, "n", NULL}, {"missiles", "MissileRow", ItemsMut, "Effffffffuffffff", NULL}, {"dt", "f32", Value, "x", NULL}, {"statuses", "Status", ItemsMut, "P", NULL}}},
{"trueshot_chain_aim", call_trueshot_chain_aim, {{"links", "Link", Items, "sfffff", start_Link}, {"count", "u32", Value, "n", NULL}, {"muzzle", "Vec3", Value, "fff", NULL}, {"direction", "Vec3", Value, "fff", NULL}, {"up", "Vec3", Value, "fff", NULL}, {"point", "Vec3", Value, "fff", NULL}, {"turns", "LinkTurn", ItemsMut, "ffff", NULL}, {"bend", "Bend", Out, "ffffffu", NULL}}},
{"trueshot_grid_cast", call_trueshot_grid_cast, {{"grid", "Grid", In, "snnnfffggguw", start_Grid}, {"origin", "Vec3", Value, "fff", NULL}, {"direction", "Vec3", Value, "fff", NULL}, {"length", "f32", Value, "f", NULL}, {"distance", "f32", Out, "f", NULL}}},
{"trueshot_grid_ray_cast", call_trueshot_grid_ray_cast, {{"grid", "Grid", In, "snnnfffggguw", start_Grid}, {"cast", "RayCast", Out, "r", NULL}}},
{"trueshot_gun_prepare", call_trueshot_gun_prepare, {{"settings", "Gun", In, "sfffffCffffffffiffQxufuHHHfuFfufffffff", start_Gun}, {"gun", "PreparedGun", Out, "zzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzz", NULL}}},
{"trueshot_gun_set_shooter_velocity", call_trueshot_gun_set_shooter_velocity, {{"gun", "PreparedGun", InOut, "zzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzz", NULL}, {"velocity", "Vec3", Value, "fff", NULL}, {"inherit", "f32", Value, "f", NULL}}},
{"trueshot_gun_aim", call_trueshot_gun_aim, {{"gun", "PreparedGun", In, "zzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzz", NULL}, {"muzzle", "Vec3", Value, "fff", NULL}, {"target", "Target", In, "sfffffffffffffffnpffffff0p", start_Target}, {"shot", "Shot", Out, "Pfffffffffffff", NULL}}},
{"trueshot_gun_aim_clear", call_trueshot_gun_aim_clear, {{"gun", "PreparedGun", In, "zzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzz", NULL}, {"muzzle", "Vec3", Value, "fff", NULL}, {"target", "Target", In, "sfffffffffffffffnpffffff0p", start_Target}, {"cast", "RayCast", Value, "r", NULL}, {"user", "User", Value, "p", NULL}, {"shot", "Shot", Out, "Pfffffffffffff", NULL}}},
{"trueshot_gun_lob", call_trueshot_gun_lob, {{"gun", "PreparedGun", In, "zzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzz", NULL}, {"muzzle", "Vec3", Value, "fff", NULL}, {"target", "Target", In, "sfffffffffffffffnpffffff0p", start_Target}, {"lob", "Lob", Value, "F", NULL}, {"amount", "f32", Value, "f", NULL}, {"shot", "Shot", Out, "Pfffffffffffff", NULL}}},
{"trueshot_gun_would_hit", call_trueshot_gun_would_hit, {{"gun", "PreparedGun", In, "zzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzz", NULL}, {"muzzle", "Vec3", Value, "fff", NULL}, {"direction", "Vec3", Value, "fff", NULL}, {"target", "Target", In, "sfffffffffffffffnpffffff0p", start_Target}, {"radius", "f32", Value, "f", NULL}, {"shot", "Shot", Out, "Pfffffffffffff", NULL}}},
{"trueshot_gun_fire", call_trueshot_gun_fire, {{"gun", "PreparedGun", In, "zzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzz", NULL}, {"muzzle", "Vec3", Value, "fff", NULL}, {"direction", "Vec3", Value, "fff", NULL}, {"seconds", "f32", Value, "f", NULL}, {"shot", "Shot", Out, "Pfffffffffffff", NULL}}},
{"trueshot_gun_max_range", call_trueshot_gun_max_range, {{"gun", "PreparedGun", In, "zzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzz", NULL}, {"height", "f32", Value, "f", NULL}, {"range", "MaxRange", Out, "fff", NULL}}},
{"trueshot_flight_at", call_trueshot_flight_at, {{"gun", "PreparedGun", In, "zzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzz", NULL}, {"shot", "Shot", In, "Pfffffffffffff", NULL}, {"time", "f32", Value, "f", NULL}, {"position", "Vec3", Out, "fff", NULL}, {"velocity", "Vec3", Out, "fff", NULL}}},
{"trueshot_flight_points", call_trueshot_flight_points, {{"gun", "PreparedGun", In, "zzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzz", NULL}, {"shot", "Shot", In, "Pfffffffffffff", NULL}, {"points", "Vec3", ItemsMut, "fff", NULL}, {"capacity", "u32", Value, "c", NULL}, {"count", "u32", Out, "n", NULL}}},
{"trueshot_helm_init", call_trueshot_helm_init, {{"settings", "HelmSettings", In, "sffifff", start_HelmSettings}, {"helm", "Helm", Out, "zzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzz", NULL}}},
{"trueshot_helm_face", call_trueshot_helm_face, {{"helm", "Helm", InOut, "zzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzz", NULL}, {"body", "BodyMotion", In, "sfffffffffuffffff", start_BodyMotion}, {"goal", "Vec3", Value, "fff", NULL}, {"dt", "f32", Value, "x", NULL}, {"torque", "Vec3", Out, "fff", NULL}}},
{"trueshot_learner_init", call_trueshot_learner_init, {{"max_speed", "f32", Value, "f", NULL}, {"up", "Vec3", Value, "fff", NULL}, {"learner", "Learner", Out, "bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzu", NULL}}},
{"trueshot_learner_set_bounds", call_trueshot_learner_set_bounds, {{"learner", "Learner", InOut, "bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzu", NULL}, {"min", "Vec3", Value, "fff", NULL}, {"max", "Vec3", Value, "fff", NULL}}},
{"trueshot_learner_save", call_trueshot_learner_save, {{"learner", "Learner", In, "bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzu", NULL}, {"bytes", "u8", ItemsMut, "v", NULL}, {"capacity", "u32", Value, "c", NULL}, {"size", "u32", Out, "y", NULL}}},
{"trueshot_learner_load", call_trueshot_learner_load, {{"bytes", "u8", Items, "v", NULL}, {"size", "u32", Value, "y", NULL}, {"learner", "Learner", Out, "bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzu", NULL}}},
{"trueshot_learner_observe", call_trueshot_learner_observe, {{"learner", "Learner", InOut, "bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzu", NULL}, {"position", "Vec3", Value, "fff", NULL}, {"age", "f32", Value, "f", NULL}, {"dt", "f32", Value, "x", NULL}}},
{"trueshot_learner_aim", call_trueshot_learner_aim, {{"learner", "Learner", In, "bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzu", NULL}, {"gun", "PreparedGun", In, "zzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzz", NULL}, {"muzzle", "Vec3", Value, "fff", NULL}, {"radius", "f32", Value, "f", NULL}, {"shot", "Shot", Out, "Pfffffffffffff", NULL}, {"guess", "Guess", Out, "fffffff", NULL}}},
{"trueshot_line_guess", call_trueshot_line_guess, {{"line", "LineOfFire", In, "snxxxxunarqp", start_LineOfFire}, {"learner", "Learner", In, "bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzu", NULL}, {"gun", "PreparedGun", In, "zzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzz", NULL}, {"muzzle", "Vec3", Value, "fff", NULL}, {"radius", "f32", Value, "f", NULL}, {"shot", "Shot", Out, "Pfffffffffffff", NULL}, {"guess", "Guess", Out, "fffffff", NULL}}},
{"trueshot_line_volley", call_trueshot_line_volley, {{"line", "LineOfFire", In, "snxxxxunarqp", start_LineOfFire}, {"learner", "Learner", In, "bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzu", NULL}, {"gun", "PreparedGun", In, "zzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzz", NULL}, {"muzzle", "Vec3", Value, "fff", NULL}, {"radius", "f32", Value, "f", NULL}, {"shots", "VolleyShot", ItemsMut, "Pffffffffffffffffffff", NULL}, {"capacity", "u32", Value, "c", NULL}, {"total", "u32", Out, "u", NULL}}},
{"trueshot_line_fired", call_trueshot_line_fired, {{"line", "LineOfFire", In, "snxxxxunarqp", start_LineOfFire}, {"learner", "Learner", InOut, "bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzu", NULL}, {"gun", "PreparedGun", In, "zzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzz", NULL}, {"shot", "Shot", In, "Pfffffffffffff", NULL}, {"radius", "f32", Value, "f", NULL}}},
{"trueshot_learner_futures", call_trueshot_learner_futures, {{"learner", "Learner", In, "bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzu", NULL}, {"seconds", "f32", Value, "f", NULL}, {"time", "f32", Value, "f", NULL}, {"futures", "Forecast", ItemsMut, "ffff", NULL}, {"capacity", "u32", Value, "c", NULL}, {"total", "u32", Out, "u", NULL}}},
{"trueshot_line_futures", call_trueshot_line_futures, {{"line", "LineOfFire", In, "snxxxxunarqp", start_LineOfFire}, {"learner", "Learner", In, "bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzu", NULL}, {"seconds", "f32", Value, "f", NULL}, {"time", "f32", Value, "f", NULL}, {"futures", "Forecast", ItemsMut, "ffff", NULL}, {"capacity", "u32", Value, "c", NULL}, {"total", "u32", Out, "u", NULL}}},
{"trueshot_marksman_init", call_trueshot_marksman_init, {{"hit_share", "f32", Value, "x", NULL}, {"marksman", "Marksman", Out, "zzzzzzzzzzzzzzzz", NULL}}},
{"trueshot_marksman_aim", call_trueshot_marksman_aim, {{"marksman", "Marksman", In, "zzzzzzzzzzzzzzzz", NULL}, {"learner", "Learner", In, "bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzu", NULL}, {"gun", "PreparedGun", In, "zzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzz", NULL}, {"muzzle", "Vec3", Value, "fff", NULL}, {"radius", "f32", Value, "f", NULL}, {"first_random", "f32", Value, "x", NULL}, {"second_random", "f32", Value, "x", NULL}, {"shot", "Shot", Out, "Pfffffffffffff", NULL}, {"guess", "Guess", Out, "fffffff", NULL}}},
{"trueshot_marksman_record", call_trueshot_marksman_record, {{"marksman", "Marksman", InOut, "zzzzzzzzzzzzzzzz", NULL}, {"has_hit", "Flag", Value, "u", NULL}}},
{"trueshot_line_aim", call_trueshot_line_aim, {{"line", "LineOfFire", In, "snxxxxunarqp", start_LineOfFire}, {"gun", "PreparedGun", In, "zzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzz", NULL}, {"muzzle", "Vec3", Value, "fff", NULL}, {"target", "Target", In, "sfffffffffffffffnpffffff0p", start_Target}, {"shot", "Shot", Out, "Pfffffffffffff", NULL}}},
{"trueshot_line_check", call_trueshot_line_check, {{"line", "LineOfFire", In, "snxxxxunarqp", start_LineOfFire}, {"gun", "PreparedGun", In, "zzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzz", NULL}, {"shot", "Shot", In, "Pfffffffffffff", NULL}, {"obstacle", "Obstacle", Out, "ufff", NULL}}},
{"trueshot_missile_launch", call_trueshot_missile_launch, {{"launcher", "Launcher", In, "sfffffufEfffCffufui", start_Launcher}, {"position", "Vec3", Value, "fff", NULL}, {"direction", "Vec3", Value, "fff", NULL}, {"missile", "Missile", Out, "bbbbbbbb", NULL}}},
{"trueshot_missile_pose", call_trueshot_missile_pose, {{"missile", "Missile", In, "bbbbbbbb", NULL}, {"pose", "MissilePose", Out, "Effffffffffu", NULL}}},
{"trueshot_missile_step", call_trueshot_missile_step, {{"missile", "Missile", InOut, "bbbbbbbb", NULL}, {"target", "Target", In, "sfffffffffffffffnpffffff0p", start_Target}, {"dt", "f32", Value, "x", NULL}, {"cast", "RayCast", Value, "r", NULL}, {"user", "User", Value, "p", NULL}, {"pose", "MissilePose", Out, "Effffffffffu", NULL}}},
{"trueshot_missile_step_with_moving_walls", call_trueshot_missile_step_with_moving_walls, {{"missile", "Missile", InOut, "bbbbbbbb", NULL}, {"target", "Target", In, "sfffffffffffffffnpffffff0p", start_Target}, {"dt", "f32", Value, "x", NULL}, {"cast", "RayCast", Value, "r", NULL}, {"user", "User", Value, "p", NULL}, {"wall_velocity", "Vec3", In, "fff", NULL}, {"pose", "MissilePose", Out, "Effffffffffu", NULL}}},
{"trueshot_missile_set_shooter", call_trueshot_missile_set_shooter, {{"missile", "Missile", InOut, "bbbbbbbb", NULL}, {"position", "Vec3", Value, "fff", NULL}, {"velocity", "Vec3", Value, "fff", NULL}, {"radius", "f32", Value, "f", NULL}}},
{"trueshot_missile_heed", call_trueshot_missile_heed, {{"missile", "Missile", InOut, "bbbbbbbb", NULL}, {"learner", "Learner", In, "bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzu", NULL}}},
{"trueshot_missile_time_to_hit", call_trueshot_missile_time_to_hit, {{"missile", "Missile", In, "bbbbbbbb", NULL}, {"target", "Target", In, "sfffffffffffffffnpffffff0p", start_Target}, {"time", "f32", Out, "f", NULL}}},
{"trueshot_missile_set_motion", call_trueshot_missile_set_motion, {{"missile", "Missile", InOut, "bbbbbbbb", NULL}, {"position", "Vec3", Value, "fff", NULL}, {"velocity", "Vec3", Value, "fff", NULL}, {"pose", "MissilePose", Out, "Effffffffffu", NULL}}},
{"trueshot_missile_follow", call_trueshot_missile_follow, {{"missile", "Missile", InOut, "bbbbbbbb", NULL}, {"route", "Vec3", Items, "fff", NULL}, {"count", "u32", Value, "n", NULL}}},
{"trueshot_missile_head_for", call_trueshot_missile_head_for, {{"missile", "Missile", InOut, "bbbbbbbb", NULL}, {"index", "u32", Value, "u", NULL}}},
{"trueshot_launcher_steer", call_trueshot_launcher_steer, {{"launcher", "Launcher", In, "sfffffufEfffCffufui", start_Launcher}, {"position", "Vec3", Value, "fff", NULL}, {"velocity", "Vec3", Value, "fff", NULL}, {"target", "Target", In, "sfffffffffffffffnpffffff0p", start_Target}, {"dt", "f32", Value, "x", NULL}, {"steering", "Steering", Out, "fffffffff", NULL}}},
{"trueshot_crosshair_save", call_trueshot_crosshair_save, {{"crosshair", "Crosshair", In, "zzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzz", NULL}, {"bytes", "u8", ItemsMut, "v", NULL}, {"capacity", "u32", Value, "c", NULL}, {"size", "u32", Out, "y", NULL}}},
{"trueshot_crosshair_load", call_trueshot_crosshair_load, {{"bytes", "u8", Items, "v", NULL}, {"size", "u32", Value, "y", NULL}, {"crosshair", "Crosshair", Out, "zzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzz", NULL}}},
{"trueshot_gunner_save", call_trueshot_gunner_save, {{"gunner", "Gunner", In, "bzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzz", NULL}, {"bytes", "u8", ItemsMut, "v", NULL}, {"capacity", "u32", Value, "c", NULL}, {"size", "u32", Out, "y", NULL}}},
{"trueshot_gunner_load", call_trueshot_gunner_load, {{"bytes", "u8", Items, "v", NULL}, {"size", "u32", Value, "y", NULL}, {"gunner", "Gunner", Out, "bzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzz", NULL}}},
{"trueshot_marksman_save", call_trueshot_marksman_save, {{"marksman", "Marksman", In, "zzzzzzzzzzzzzzzz", NULL}, {"bytes", "u8", ItemsMut, "v", NULL}, {"capacity", "u32", Value, "c", NULL}, {"size", "u32", Out, "y", NULL}}},
{"trueshot_marksman_load", call_trueshot_marksman_load, {{"bytes", "u8", Items, "v", NULL}, {"size", "u32", Value, "y", NULL}, {"marksman", "Marksman", Out, "zzzzzzzzzzzzzzzz", NULL}}},
{"trueshot_missile_save", call_trueshot_missile_save, {{"missile", "Missile", In, "bbbbbbbb", NULL}, {"bytes", "u8", ItemsMut, "v", NULL}, {"capacity", "u32", Value, "c", NULL}, {"size", "u32", Out, "y", NULL}}},
{"trueshot_missile_load", call_trueshot_missile_load, {{"bytes", "u8", Items, "v", NULL}, {"size", "u32", Value, "y", NULL}, {"missile", "Missile", Out, "bbbbbbbb", NULL}}},
{"trueshot_tracker_save", call_trueshot_tracker_save, {{"tracker", "Tracker", In, "b", NULL}, {"bytes", "u8", ItemsMut, "v", NULL}, {"capacity", "u32", Value, "c", NULL}, {"size", "u32", Out, "y", NULL}}},
{"trueshot_tracker_load", call_trueshot_tracker_load, {{"bytes", "u8", Items, "v", NULL}, {"size", "u32", Value, "y", NULL}, {"tracker", "Tracker", Out, "b", NULL}}},
{"trueshot_turret_save", call_trueshot_turret_save, {{"turret", "Turret", In, "bzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzz", NULL}, {"bytes", "u8", ItemsMut, "v", NULL}, {"capacity", "u32", Value, "c", NULL}, {"size", "u32", Out, "y", NULL}}},
{"trueshot_turret_load", call_trueshot_turret_load, {{"bytes", "u8", Items, "v", NULL}, {"size", "u32", Value, "y", NULL}, {"turret", "Turret", Out, "bzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzz", NULL}}},
{"trueshot_vehicle_save", call_trueshot_vehicle_save, {{"vehicle", "Vehicle", In, "bbbzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzz", NULL}, {"bytes", "u8", ItemsMut, "v", NULL}, {"capacity", "u32", Value, "c", NULL}, {"size", "u32", Out, "y", NULL}}},
{"trueshot_vehicle_load", call_trueshot_vehicle_load, {{"bytes", "u8", Items, "v", NULL}, {"size", "u32", Value, "y", NULL}, {"vehicle", "Vehicle", Out, "bbbzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzz", NULL}}},
{"trueshot_helm_save", call_trueshot_helm_save, {{"helm", "Helm", In, "zzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzz", NULL}, {"bytes", "u8", ItemsMut, "v", NULL}, {"capacity", "u32", Value, "c", NULL}, {"size", "u32", Out, "y", NULL}}},
{"trueshot_helm_load", call_trueshot_helm_load, {{"bytes", "u8", Items, "v", NULL}, {"size", "u32", Value, "y", NULL}, {"helm", "Helm", Out, "zzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzz", NULL}}},
{"trueshot_tracker_init", call_trueshot_tracker_init, {{"smoothing", "f32", Value, "f", NULL}, {"max_speed", "f32", Value, "f", NULL}, {"tracker", "Tracker", Out, "b", NULL}}},
{"trueshot_tracker_observe", call_trueshot_tracker_observe, {{"tracker", "Tracker", InOut, "b", NULL}, {"position", "Vec3", Value, "fff", NULL}, {"dt", "f32", Value, "x", NULL}}},
{"trueshot_tracker_observe_aged", call_trueshot_tracker_observe_aged, {{"tracker", "Tracker", InOut, "b", NULL}, {"position", "Vec3", Value, "fff", NULL}, {"age", "f32", Value, "f", NULL}, {"dt", "f32", Value, "x", NULL}}},
{"trueshot_tracker_target", call_trueshot_tracker_target, {{"tracker", "Tracker", In, "b", NULL}, {"prediction", "Prediction", Value, "D", NULL}, {"target", "Target", Out, "sfffffffffffffffnpffffff0p", start_Target}}},
{"trueshot_gunner_init", call_trueshot_gunner_init, {{"settings", "GunnerSettings", In, "sfffi", start_GunnerSettings}, {"gunner", "Gunner", Out, "bzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzz", NULL}}},
{"trueshot_gunner_perceive", call_trueshot_gunner_perceive, {{"gunner", "Gunner", InOut, "bzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzz", NULL}, {"target", "Target", In, "sfffffffffffffffnpffffff0p", start_Target}, {"dt", "f32", Value, "x", NULL}, {"seen", "Target", Out, "sfffffffffffffffnpffffff0p", start_Target}}},
{"trueshot_gunner_scatter", call_trueshot_gunner_scatter, {{"gunner", "Gunner", In, "bzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzz", NULL}, {"aim", "Vec3", Value, "fff", NULL}, {"first_random", "f32", Value, "x", NULL}, {"second_random", "f32", Value, "x", NULL}, {"scattered", "Vec3", Out, "fff", NULL}}},
{"trueshot_tracker_reset", call_trueshot_tracker_reset, {{"tracker", "Tracker", InOut, "b", NULL}}},
{"trueshot_gunner_forget", call_trueshot_gunner_forget, {{"gunner", "Gunner", InOut, "bzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzz", NULL}}},
{"trueshot_sentry_init", call_trueshot_sentry_init, {{"settings", "SentrySettings", In, "siufuffuffxuxfuGffDfffnpk0000", start_SentrySettings}, {"sentry", "Sentry", Out, "bbbbbb", NULL}}},
{"trueshot_sentry_configure", call_trueshot_sentry_configure, {{"sentry", "Sentry", InOut, "bbbbbb", NULL}, {"settings", "SentrySettings", In, "siufuffuffxuxfuGffDfffnpk0000", start_SentrySettings}}},
{"trueshot_sentry_update", call_trueshot_sentry_update, {{"sentry", "Sentry", InOut, "bbbbbb", NULL}, {"scene", "Scene", In, "scnnunlarq00p0", start_Scene}, {"dt", "f32", Value, "x", NULL}, {"orders", "Orders", Out, "uuuffnfMPuffffff", NULL}}},
{"trueshot_sentry_set_base", call_trueshot_sentry_set_base, {{"sentry", "Sentry", InOut, "bbbbbb", NULL}, {"position", "Vec3", Value, "fff", NULL}, {"forward", "Vec3", Value, "fff", NULL}, {"up", "Vec3", Value, "fff", NULL}}},
{"trueshot_sentry_turret", call_trueshot_sentry_turret, {{"sentry", "Sentry", In, "bbbbbb", NULL}, {"turret", "Turret", Out, "bzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzz", NULL}}},
{"trueshot_sentry_set_turret", call_trueshot_sentry_set_turret, {{"sentry", "Sentry", InOut, "bbbbbb", NULL}, {"turret", "Turret", In, "bzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzz", NULL}}},
{"trueshot_sentry_set_gun", call_trueshot_sentry_set_gun, {{"sentry", "Sentry", InOut, "bbbbbb", NULL}, {"gun", "PreparedGun", In, "zzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzz", NULL}}},
{"trueshot_sentry_set_shooter_velocity", call_trueshot_sentry_set_shooter_velocity, {{"sentry", "Sentry", InOut, "bbbbbb", NULL}, {"velocity", "Vec3", Value, "fff", NULL}, {"inherit", "f32", Value, "f", NULL}}},
{"trueshot_sentry_set_ready_in", call_trueshot_sentry_set_ready_in, {{"sentry", "Sentry", InOut, "bbbbbb", NULL}, {"seconds", "f32", Value, "f", NULL}}},
{"trueshot_sentry_record", call_trueshot_sentry_record, {{"sentry", "Sentry", InOut, "bbbbbb", NULL}, {"has_hit", "Flag", Value, "u", NULL}}},
{"trueshot_sentry_save", call_trueshot_sentry_save, {{"sentry", "Sentry", In, "bbbbbb", NULL}, {"bytes", "u8", ItemsMut, "v", NULL}, {"capacity", "u32", Value, "c", NULL}, {"size", "u32", Out, "y", NULL}}},
{"trueshot_sentry_load", call_trueshot_sentry_load, {{"bytes", "u8", Items, "v", NULL}, {"size", "u32", Value, "y", NULL}, {"sentry", "Sentry", Out, "bbbbbb", NULL}}},
{"trueshot_watcher_save", call_trueshot_watcher_save, {{"watcher", "Watcher", In, "bbbb", NULL}, {"bytes", "u8", ItemsMut, "v", NULL}, {"capacity", "u32", Value, "c", NULL}, {"size", "u32", Out, "y", NULL}}},
{"trueshot_watcher_load", call_trueshot_watcher_load, {{"bytes", "u8", Items, "v", NULL}, {"size", "u32", Value, "y", NULL}, {"watcher", "Watcher", Out, "bbbb", NULL}}},
{"trueshot_sentry_shots", call_trueshot_sentry_shots, {{"sentry", "Sentry", In, "bbbbbb", NULL}, {"shots", "Fired", ItemsMut, "uuPfffffffffffffuf", NULL}, {"capacity", "u32", Value, "c", NULL}}},
{"trueshot_sentry_missile", call_trueshot_sentry_missile, {{"sentry", "Sentry", In, "bbbbbb", NULL}, {"index", "u32", Value, "u", NULL}, {"missile", "Missile", Out, "bbbbbbbb", NULL}}},
{"trueshot_scene_add", call_trueshot_scene_add, {{"scene", "Scene", InOut, "scnnunlarq00p0", start_Scene}, {"watcher", "Watcher", InOut, "bbbb", NULL}, {"sighting", "Sighting", In, "sfffffffffffffffffffffffffffffffnp00", start_Sighting}, {"dt", "f32", Value, "x", NULL}}},
{"trueshot_scene_index", call_trueshot_scene_index, {{"scene", "Scene", InOut, "scnnunlarq00p0", start_Scene}, {"workspace", "User", Value, "w", NULL}, {"workspace_size", "u32", Value, "y", NULL}}},
{"trueshot_watcher_init", call_trueshot_watcher_init, {{"id", "u64", Value, "uu", NULL}, {"watcher", "Watcher", Out, "bbbb", NULL}}},
{"trueshot_watcher_observe", call_trueshot_watcher_observe, {{"watcher", "Watcher", InOut, "bbbb", NULL}, {"sighting", "Sighting", In, "sfffffffffffffffffffffffffffffffnp00", start_Sighting}, {"dt", "f32", Value, "x", NULL}, {"target", "Target", Out, "sfffffffffffffffnpffffff0p", start_Target}, {"report", "WatcherReport", Out, "uffffff", NULL}}},
{"trueshot_watcher_aim", call_trueshot_watcher_aim, {{"watcher", "Watcher", In, "bbbb", NULL}, {"sighting", "Sighting", In, "sfffffffffffffffffffffffffffffffnp00", start_Sighting}, {"gun", "PreparedGun", In, "zzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzz", NULL}, {"muzzle", "Vec3", Value, "fff", NULL}, {"shot", "Shot", Out, "Pfffffffffffff", NULL}, {"guess", "Guess", Out, "fffffff", NULL}}},
{"trueshot_target_position_at", call_trueshot_target_position_at, {{"target", "Target", In, "sfffffffffffffffnpffffff0p", start_Target}, {"time", "f32", Value, "f", NULL}, {"position", "Vec3", Out, "fff", NULL}}},
{"trueshot_target_advance", call_trueshot_target_advance, {{"target", "Target", InOut, "sfffffffffffffffnpffffff0p", start_Target}, {"time", "f32", Value, "f", NULL}}},
{"trueshot_sweep", call_trueshot_sweep, {{"shot_from", "Vec3", Value, "fff", NULL}, {"shot_to", "Vec3", Value, "fff", NULL}, {"target_from", "Vec3", Value, "fff", NULL}, {"target_to", "Vec3", Value, "fff", NULL}, {"radius", "f32", Value, "f", NULL}, {"contact", "Contact", Out, "ffff", NULL}}},
{"trueshot_facing", call_trueshot_facing, {{"convention", "Convention", In, "sDff", start_Convention}, {"from", "Vec2", Value, "ff", NULL}, {"to", "Vec2", Value, "ff", NULL}, {"rotation", "f32", Out, "f", NULL}}},
{"trueshot_turn_toward", call_trueshot_turn_toward, {{"convention", "Convention", In, "sDff", start_Convention}, {"rotation", "f32", Value, "f", NULL}, {"goal", "f32", Value, "f", NULL}, {"max_step", "f32", Value, "f", NULL}, {"turned", "f32", Out, "f", NULL}}},
{"trueshot_turn_within", call_trueshot_turn_within, {{"angle", "Radians", Value, "f", NULL}, {"goal", "Radians", Value, "f", NULL}, {"max_step", "Radians", Value, "f", NULL}, {"center", "Radians", Value, "f", NULL}, {"half_width", "Radians", Value, "f", NULL}, {"turned", "Radians", Out, "f", NULL}}},
{"trueshot_ease_toward", call_trueshot_ease_toward, {{"angle", "Radians", Value, "f", NULL}, {"goal", "Radians", Value, "f", NULL}, {"half_life", "f32", Value, "f", NULL}, {"dt", "f32", Value, "x", NULL}, {"turned", "Radians", Out, "f", NULL}}},
{"trueshot_angle_to", call_trueshot_angle_to, {{"angle", "Radians", Value, "f", NULL}, {"goal", "Radians", Value, "f", NULL}, {"gap", "Radians", Out, "f", NULL}}},
{"trueshot_yaw_pitch", call_trueshot_yaw_pitch, {{"axes", "Axes", Value, "D", NULL}, {"from", "Vec3", Value, "fff", NULL}, {"to", "Vec3", Value, "fff", NULL}, {"look", "YawPitch", Out, "ff", NULL}}},
{"trueshot_direction_facing", call_trueshot_direction_facing, {{"from", "Vec3", Value, "fff", NULL}, {"to", "Vec3", Value, "fff", NULL}, {"direction", "Vec3", Out, "fff", NULL}}},
{"trueshot_direction_turn_toward", call_trueshot_direction_turn_toward, {{"direction", "Vec3", Value, "fff", NULL}, {"goal", "Vec3", Value, "fff", NULL}, {"max_step", "Radians", Value, "f", NULL}, {"is_2d", "Flag", Value, "u", NULL}, {"turned", "Vec3", Out, "fff", NULL}}},
{"trueshot_direction_ease_toward", call_trueshot_direction_ease_toward, {{"direction", "Vec3", Value, "fff", NULL}, {"goal", "Vec3", Value, "fff", NULL}, {"half_life", "f32", Value, "f", NULL}, {"dt", "f32", Value, "x", NULL}, {"is_2d", "Flag", Value, "u", NULL}, {"turned", "Vec3", Out, "fff", NULL}}},
{"trueshot_direction_bank", call_trueshot_direction_bank, {{"up", "Vec3", Value, "fff", NULL}, {"before", "Vec3", Value, "fff", NULL}, {"after", "Vec3", Value, "fff", NULL}, {"sky", "Vec3", Value, "fff", NULL}, {"dt", "f32", Value, "x", NULL}, {"banked", "Vec3", Out, "fff", NULL}}},
{"trueshot_turret_track_clear", call_trueshot_turret_track_clear, {{"turret", "Turret", InOut, "bzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzz", NULL}, {"gun", "PreparedGun", In, "zzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzz", NULL}, {"target", "Target", In, "sfffffffffffffffnpffffff0p", start_Target}, {"line", "LineOfFire", In, "snxxxxunarqp", start_LineOfFire}, {"dt", "f32", Value, "x", NULL}, {"pose", "TurretPose", Out, "ffffffffuP", NULL}}},
{"trueshot_turret_would_hit_clear", call_trueshot_turret_would_hit_clear, {{"turret", "Turret", In, "bzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzz", NULL}, {"gun", "PreparedGun", In, "zzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzz", NULL}, {"target", "Target", In, "sfffffffffffffffnpffffff0p", start_Target}, {"radius", "f32", Value, "f", NULL}, {"line", "LineOfFire", In, "snxxxxunarqp", start_LineOfFire}, {"shot", "Shot", Out, "Pfffffffffffff", NULL}, {"obstacle", "Obstacle", Out, "ufff", NULL}}},
{"trueshot_turret_plan_clear", call_trueshot_turret_plan_clear, {{"turret", "Turret", In, "bzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzz", NULL}, {"gun", "PreparedGun", In, "zzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzz", NULL}, {"target", "Target", In, "sfffffffffffffffnpffffff0p", start_Target}, {"line", "LineOfFire", In, "snxxxxunarqp", start_LineOfFire}, {"wait", "f32", Out, "f", NULL}, {"shot", "Shot", Out, "Pfffffffffffff", NULL}}},
{"trueshot_turret_choose_clear", call_trueshot_turret_choose_clear, {{"turret", "Turret", In, "bzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzz", NULL}, {"gun", "PreparedGun", In, "zzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzz", NULL}, {"targets", "Target", Items, "sfffffffffffffffnpffffff0p", start_Target}, {"count", "u32", Value, "n", NULL}, {"line", "LineOfFire", In, "snxxxxunarqp", start_LineOfFire}, {"current", "i32", Value, "u", NULL}, {"priority", "Priority", Value, "G", NULL}, {"chosen", "u32", Out, "u", NULL}}},
{"trueshot_turret_choose_by", call_trueshot_turret_choose_by, {{"turret", "Turret", In, "bzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzz", NULL}, {"gun", "PreparedGun", In, "zzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzz", NULL}, {"targets", "Target", Items, "sfffffffffffffffnpffffff0p", start_Target}, {"count", "u32", Value, "n", NULL}, {"line", "LineOfFire", In, "snxxxxunarqp", start_LineOfFire}, {"current", "i32", Value, "u", NULL}, {"margin", "f32", Value, "f", NULL}, {"score", "PlanScore", Value, "0", NULL}, {"user", "User", Value, "p", NULL}, {"chosen", "u32", Out, "u", NULL}}},
{"trueshot_turret_add_blind_spot", call_trueshot_turret_add_blind_spot, {{"turret", "Turret", InOut, "bzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzz", NULL}, {"yaw_low", "Radians", Value, "f", NULL}, {"yaw_high", "Radians", Value, "f", NULL}, {"pitch_low", "Radians", Value, "f", NULL}, {"pitch_high", "Radians", Value, "f", NULL}}},
{"trueshot_turret_set_angles", call_trueshot_turret_set_angles, {{"turret", "Turret", InOut, "bzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzz", NULL}, {"yaw", "Radians", Value, "f", NULL}, {"pitch", "Radians", Value, "f", NULL}}},
{"trueshot_turret_stop", call_trueshot_turret_stop, {{"turret", "Turret", InOut, "bzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzz", NULL}}},
{"trueshot_turret_heading", call_trueshot_turret_heading, {{"turret", "Turret", In, "bzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzz", NULL}, {"gun", "PreparedGun", In, "zzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzz", NULL}, {"target", "Target", In, "sfffffffffffffffnpffffff0p", start_Target}, {"heading", "Heading", Out, "ffffff", NULL}}},
{"trueshot_turret_init", call_trueshot_turret_init, {{"settings", "TurretSettings", In, "sDfffffgffffffffffffffffu", start_TurretSettings}, {"turret", "Turret", Out, "bzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzz", NULL}}},
{"trueshot_turret_set_base", call_trueshot_turret_set_base, {{"turret", "Turret", InOut, "bzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzz", NULL}, {"position", "Vec3", Value, "fff", NULL}, {"forward", "Vec3", Value, "fff", NULL}, {"up", "Vec3", Value, "fff", NULL}}},
{"trueshot_turret_track", call_trueshot_turret_track, {{"turret", "Turret", InOut, "bzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzz", NULL}, {"gun", "PreparedGun", In, "zzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzz", NULL}, {"target", "Target", In, "sfffffffffffffffnpffffff0p", start_Target}, {"dt", "f32", Value, "x", NULL}, {"pose", "TurretPose", Out, "ffffffffuP", NULL}}},
{"trueshot_turret_face", call_trueshot_turret_face, {{"turret", "Turret", InOut, "bzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzz", NULL}, {"point", "Vec3", Value, "fff", NULL}, {"dt", "f32", Value, "x", NULL}, {"pose", "TurretPose", Out, "ffffffffuP", NULL}}},
{"trueshot_turret_rest", call_trueshot_turret_rest, {{"turret", "Turret", InOut, "bzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzz", NULL}, {"dt", "f32", Value, "x", NULL}, {"pose", "TurretPose", Out, "ffffffffuP", NULL}}},
{"trueshot_turret_would_hit", call_trueshot_turret_would_hit, {{"turret", "Turret", In, "bzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzz", NULL}, {"gun", "PreparedGun", In, "zzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzz", NULL}, {"target", "Target", In, "sfffffffffffffffnpffffff0p", start_Target}, {"radius", "f32", Value, "f", NULL}, {"shot", "Shot", Out, "Pfffffffffffff", NULL}}},
{"trueshot_turret_fire", call_trueshot_turret_fire, {{"turret", "Turret", In, "bzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzz", NULL}, {"gun", "PreparedGun", In, "zzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzz", NULL}, {"seconds", "f32", Value, "f", NULL}, {"shot", "Shot", Out, "Pfffffffffffff", NULL}}},
{"trueshot_turret_plan", call_trueshot_turret_plan, {{"turret", "Turret", In, "bzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzz", NULL}, {"gun", "PreparedGun", In, "zzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzz", NULL}, {"target", "Target", In, "sfffffffffffffffnpffffff0p", start_Target}, {"wait", "f32", Out, "f", NULL}, {"shot", "Shot", Out, "Pfffffffffffff", NULL}}},
{"trueshot_turret_time_to_face", call_trueshot_turret_time_to_face, {{"turret", "Turret", In, "bzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzz", NULL}, {"point", "Vec3", Value, "fff", NULL}, {"time", "f32", Out, "f", NULL}}},
{"trueshot_turret_choose", call_trueshot_turret_choose, {{"turret", "Turret", In, "bzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzz", NULL}, {"gun", "PreparedGun", In, "zzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzz", NULL}, {"targets", "Target", Items, "sfffffffffffffffnpffffff0p", start_Target}, {"count", "u32", Value, "n", NULL}, {"current", "i32", Value, "u", NULL}, {"priority", "Priority", Value, "G", NULL}, {"chosen", "u32", Out, "u", NULL}}},
{"trueshot_share_targets", call_trueshot_share_targets, {{"turrets", "Turret", Items, "bzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzz", NULL}, {"guns", "PreparedGun", Items, "zzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzz", NULL}, {"stations", "Station", Items, "sfffuuxxun", start_Station}, {"station_count", "u32", Value, "n", NULL}, {"targets", "Target", Items, "sfffffffffffffffnpffffff0p", start_Target}, {"threats", "Threat", Items, "sufff", start_Threat}, {"threat_count", "u32", Value, "n", NULL}, {"line", "LineOfFire", In, "snxxxxunarqp", start_LineOfFire}, {"workspace", "User", Value, "w", NULL}, {"workspace_size", "u32", Value, "y", NULL}, {"chosen", "i32", ItemsMut, "u", NULL}}},
{"trueshot_vehicle_init", call_trueshot_vehicle_init, {{"settings", "VehicleSettings", In, "sfffffDifffuEf", start_VehicleSettings}, {"position", "Vec3", Value, "fff", NULL}, {"direction", "Vec3", Value, "fff", NULL}, {"vehicle", "Vehicle", Out, "bbbzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzz", NULL}}},
{"trueshot_vehicle_step", call_trueshot_vehicle_step, {{"vehicle", "Vehicle", InOut, "bbbzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzz", NULL}, {"route", "Vec3", Items, "fff", NULL}, {"count", "u32", Value, "n", NULL}, {"dt", "f32", Value, "x", NULL}, {"pose", "VehiclePose", Out, "fffffffuu", NULL}}},
{"trueshot_vehicle_step_with_walls", call_trueshot_vehicle_step_with_walls, {{"vehicle", "Vehicle", InOut, "bbbzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzz", NULL}, {"route", "Vec3", Items, "fff", NULL}, {"count", "u32", Value, "n", NULL}, {"dt", "f32", Value, "x", NULL}, {"cast", "RayCast", Value, "r", NULL}, {"user", "User", Value, "p", NULL}, {"pose", "VehiclePose", Out, "fffffffuu", NULL}, {"is_blocked", "Flag", Out, "u", NULL}}},
{"trueshot_vehicle_flee", call_trueshot_vehicle_flee, {{"vehicle", "Vehicle", InOut, "bbbzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzz", NULL}, {"threat", "Vec3", Value, "fff", NULL}, {"dt", "f32", Value, "x", NULL}, {"pose", "VehiclePose", Out, "fffffffuu", NULL}}},
{"trueshot_vehicle_head_for", call_trueshot_vehicle_head_for, {{"vehicle", "Vehicle", InOut, "bbbzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzz", NULL}, {"index", "u32", Value, "u", NULL}}},
{"trueshot_vehicle_racing_line", call_trueshot_vehicle_racing_line, {{"vehicle", "Vehicle", In, "bbbzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzz", NULL}, {"centre", "Vec3", Items, "fff", NULL}, {"count", "u32", Value, "n", NULL}, {"widths", "Widths", Items, "ff", NULL}, {"width_count", "u32", Value, "n", NULL}, {"line", "Vec3", ItemsMut, "fff", NULL}, {"capacity", "u32", Value, "c", NULL}, {"total", "u32", Out, "u", NULL}}},
{"trueshot_vehicle_as_neighbour", call_trueshot_vehicle_as_neighbour, {{"vehicle", "Vehicle", In, "bbbzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzz", NULL}, {"neighbour", "Neighbour", Out, "fffffffffffffu", NULL}}},
{"trueshot_traffic_sort", call_trueshot_traffic_sort, {{"neighbours", "Neighbour", ItemsMut, "fffffffffffffu", NULL}, {"count", "u32", Value, "n", NULL}}},
{"trueshot_vehicle_travel", call_trueshot_vehicle_travel, {{"vehicle", "Vehicle", InOut, "bbbzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzz", NULL}, {"trip", "Trip", In, "spnuffffffffffrp0n", start_Trip}, {"dt", "f32", Value, "x", NULL}, {"pose", "VehiclePose", Out, "fffffffuu", NULL}, {"is_blocked", "Flag", Out, "u", NULL}}},
{"trueshot_vehicle_drive", call_trueshot_vehicle_drive, {{"vehicle", "Vehicle", InOut, "bbbzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzz", NULL}, {"body", "BodyMotion", In, "sfffffffffuffffff", start_BodyMotion}, {"trip", "Trip", In, "spnuffffffffffrp0n", start_Trip}, {"dt", "f32", Value, "x", NULL}, {"controls", "Controls", Out, "fffffffffffuuu", NULL}}},
};
