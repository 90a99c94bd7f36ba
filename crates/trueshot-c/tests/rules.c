// The header's rules: defaults, refusals, saved state, callbacks, and no
// allocation.
#include "trueshot.h"
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define CHECK(holds)                                                           \
  ((holds) ? (void)0 : (printf("line %d: %s\n", __LINE__, #holds), exit(1)))
#define OK(call) CHECK((call) == TRUESHOT_STATUS_OK)
#define REFUSED(call, text)                                                    \
  CHECK((call) == TRUESHOT_STATUS_INVALID && says(text))

static const float DT = 0.03125F;
static const TrueshotVec3 ZERO = {0, 0, 0};
static const TrueshotVec3 AHEAD = {1, 0, 0};

static int says(const char *text) {
  char message[256];
  trueshot_last_message(message, sizeof message);
  return strstr(message, text) == message;
}

static TrueshotPreparedGun gun_of(float speed) {
  TrueshotGun settings = trueshot_default_gun();
  TrueshotPreparedGun gun;
  settings.speed = speed;
  OK(trueshot_gun_prepare(&settings, &gun));
  return gun;
}

static TrueshotTarget at(float x, float y) {
  TrueshotTarget target = trueshot_default_target();
  target.position = (TrueshotVec3){x, y, 0};
  return target;
}

static TrueshotLauncher rockets(void) {
  TrueshotLauncher launcher = trueshot_default_launcher();
  launcher.speed = 10;
  launcher.turn_rate = 3;
  launcher.hit_radius = 0.5F;
  launcher.ignored_axis = TRUESHOT_AXIS_Z;
  return launcher;
}

#define GUN_REFUSES(field, value, text)                                        \
  (settings = trueshot_default_gun(), settings.field = (value),                \
   REFUSED(trueshot_gun_prepare(&settings, &gun), text))
#define LAUNCHER_REFUSES(field, value, text)                                   \
  (launcher = rockets(), launcher.field = (value),                             \
   REFUSED(trueshot_missile_launch(&launcher, ZERO, AHEAD, &missile), text))

static void a_setting_with_no_effect_is_refused(void) {
  TrueshotGun settings = {0};
  TrueshotPreparedGun gun;
  REFUSED(trueshot_gun_prepare(&settings, &gun),
          "gun must start from trueshot_default_gun()");
  GUN_REFUSES(dt, DT, "gun.dt needs an engine");
  GUN_REFUSES(second_phase, TRUESHOT_PHASE_MOVE, "gun.second_phase needs");
  GUN_REFUSES(final_speed, 1, "gun.final_speed needs");
  GUN_REFUSES(lob_amount, 1, "gun.lob_amount needs");
  GUN_REFUSES(wind, AHEAD, "gun.wind needs");
  TrueshotLauncher launcher;
  TrueshotMissile missile;
  LAUNCHER_REFUSES(guidance_amount, 2, "launcher.guidance_amount needs");
  LAUNCHER_REFUSES(weave_seed, 2, "launcher.weave_seed needs");
  LAUNCHER_REFUSES(max_speed, 20, "launcher.max_speed needs");
  LAUNCHER_REFUSES(ignored_axis, trueshot_default_launcher().ignored_axis,
                   "ignored_axis must be set");
}

static void what_is_left_out_has_its_plain_meaning(void) {
  const TrueshotVec3 road[] = {{8, 99, 0}};
  TrueshotPreparedGun gun = gun_of(10);
  TrueshotTarget creep = at(8, 0);
  TrueshotShot shot;
  creep.velocity.y = 6;
  creep.path = road;
  creep.path_length = 1;
  OK(trueshot_gun_aim_clear(&gun, ZERO, &creep, NULL, NULL, &shot));
  CHECK(fabsf(shot.time - 1) < 1e-4F);
  OK(trueshot_line_aim(NULL, &gun, ZERO, &creep, &shot));

  TrueshotTurretSettings settings = trueshot_default_turret_settings();
  TrueshotTurret turret;
  TrueshotTurretPose pose;
  settings.axes = TRUESHOT_AXES_GODOT;
  settings.yaw_rate = settings.pitch_rate = 2;
  OK(trueshot_turret_init(&settings, &turret));
  OK(trueshot_turret_set_base(&turret, ZERO, AHEAD, ZERO));
  OK(trueshot_turret_face(&turret, (TrueshotVec3){9, 0, 9}, 2, &pose));
  CHECK(pose.is_on_target && fabsf(pose.pitch) < 1e-5F);
  CHECK(trueshot_default_gunner_settings().lead == 1);
}

static void bad_input_changes_nothing(void) {
  TrueshotPreparedGun gun = gun_of(-1);
  TrueshotTarget target = at(1, 0);
  TrueshotShot shot;
  REFUSED(trueshot_gun_aim(&gun, ZERO, &target, &shot),
          "speed must be positive");
  gun = gun_of(1);
  REFUSED(trueshot_gun_aim(NULL, ZERO, &target, &shot), "gun must not be null");
  REFUSED(trueshot_gun_aim(&gun, ZERO, &target, NULL), "shot must not be null");
  REFUSED(trueshot_gun_lob(&gun, ZERO, &target, 99, 1, &shot),
          "lob is not one of its choices");

  TrueshotLauncher launcher = rockets();
  TrueshotMissile missile = {{0}};
  TrueshotMissilePose pose;
  REFUSED(trueshot_missile_step(&missile, NULL, DT, NULL, NULL, &pose),
          "missile was never set up");
  OK(trueshot_missile_launch(&launcher, ZERO, AHEAD, &missile));
  REFUSED(trueshot_missile_step(&missile, NULL, DT, NULL, NULL, NULL),
          "pose must not be null");
  REFUSED(trueshot_missile_step(&missile, NULL, NAN, NULL, NULL, &pose),
          "dt must be finite");
  REFUSED(trueshot_missile_step(&missile, NULL, 16.67F, NULL, NULL, &pose),
          "dt must be in seconds");
  REFUSED(trueshot_missile_follow(&missile, NULL, 3), "route must not be null");
  OK(trueshot_missile_step(&missile, NULL, 2, NULL, NULL, &pose));
  CHECK(pose.age == 2);

  char small[6];
  CHECK(trueshot_last_message(small, sizeof small) == 5 &&
        !strcmp(small, "route"));
  CHECK(trueshot_last_message(NULL, 9) == 0);
  CHECK(!strcmp(trueshot_status_message(TRUESHOT_STATUS_OUT_OF_REACH),
                "the target is out of reach"));
}

static void saved_bytes_are_loaded_and_not_used_as_they_are(void) {
  TrueshotLauncher launcher = rockets();
  TrueshotMissile missile;
  TrueshotMissile saved;
  TrueshotMissilePose pose;
  TrueshotVehicle car;
  uint32_t size = 0;
  OK(trueshot_missile_launch(&launcher, AHEAD, AHEAD, &missile));
  REFUSED(trueshot_missile_save(&missile, &saved, 99, &size), "capacity");
  OK(trueshot_missile_save(&missile, &saved, sizeof saved, &size));
  REFUSED(trueshot_missile_pose(&saved, &pose), "missile was never set up");
  REFUSED(trueshot_missile_load(&saved, size / 2, &missile), "missile");
  REFUSED(trueshot_vehicle_load(&saved, size, &car), "vehicle");
  missile = (TrueshotMissile){{0}};
  OK(trueshot_missile_load(&saved, size, &missile));
  OK(trueshot_missile_pose(&missile, &pose));
  CHECK(pose.position.x == 1);
}

static void rise(void *user, float time, TrueshotVec3 *out) {
  *out = (TrueshotVec3){8, *(float *)user * time, 0};
}

static float furthest(void *user, uint32_t index, float wait,
                      const TrueshotShot *shot) {
  (void)user, (void)index, (void)wait;
  return shot->time;
}

static void callbacks_move_and_score(void) {
  float speed = 6;
  TrueshotPreparedGun gun = gun_of(10);
  TrueshotTarget targets[] = {trueshot_default_target(), at(40, 30)};
  TrueshotShot shot;
  targets[0].mover = rise;
  targets[0].user = &speed;
  OK(trueshot_gun_aim(&gun, ZERO, targets, &shot));
  CHECK(fabsf(shot.time - 1) < 1e-4F);

  // It gets to (8, 6) just as a shot at the second target does.
  TrueshotAlly ally = trueshot_default_ally();
  TrueshotLineOfFire line = trueshot_default_line_of_fire();
  ally.radius = 1;
  ally.motion = targets;
  line.allies = &ally;
  line.ally_count = 1;
  CHECK(trueshot_line_aim(&line, &gun, ZERO, &targets[1], &shot) ==
        TRUESHOT_STATUS_ALLY_IN_THE_WAY);

  TrueshotTurretSettings settings = trueshot_default_turret_settings();
  TrueshotTurret turret;
  uint32_t chosen = 0;
  settings.yaw_rate = 9;
  OK(trueshot_turret_init(&settings, &turret));
  OK(trueshot_turret_choose_by(&turret, &gun, targets, 2, NULL, -1, 0, furthest,
                               NULL, &chosen));
  CHECK(chosen == 1);
}

static TrueshotFlag is_odd(void *user, uint64_t id) {
  (void)user;
  return id % 2;
}

static void a_sentry_launches_at_what_its_filter_allows(void) {
  TrueshotLauncher launcher = rockets();
  TrueshotSentrySettings settings = trueshot_default_sentry_settings();
  TrueshotSentry sentry;
  TrueshotWatcher watchers[2];
  TrueshotOrders orders = {0};
  settings.ignored_axis = TRUESHOT_AXIS_Z;
  REFUSED(trueshot_sentry_init(&settings, &sentry), "sentry needs just one");
  settings.launcher = &launcher;
  OK(trueshot_sentry_init(&settings, &sentry));
  OK(trueshot_watcher_init(0, &watchers[0]));
  OK(trueshot_watcher_init(1, &watchers[1]));
  for (int frame = 0; frame < 30 && !orders.shot_count; frame++) {
    TrueshotWatched room[2];
    TrueshotScene scene = trueshot_default_scene();
    TrueshotSighting seen = trueshot_default_sighting();
    scene.room = room;
    scene.capacity = 2;
    scene.filter = is_odd;
    seen.position.x = 5;
    OK(trueshot_scene_add(&scene, &watchers[0], &seen, DT));
    seen.position.x = -20;
    OK(trueshot_scene_add(&scene, &watchers[1], &seen, DT));
    REFUSED(trueshot_scene_add(&scene, &watchers[1], &seen, DT),
            "scene.capacity");
    OK(trueshot_sentry_update(&sentry, &scene, DT, &orders));
  }
  CHECK(orders.shot_count == 1 && orders.target == 1);
  REFUSED(trueshot_sentry_shots(&sentry, NULL, 0), "capacity");

  TrueshotMissile missile;
  TrueshotMissilePose pose;
  TrueshotTarget target = at(-20, 0);
  REFUSED(trueshot_sentry_missile(&sentry, 1, &missile), "index");
  OK(trueshot_sentry_missile(&sentry, 0, &missile));
  OK(trueshot_missile_step(&missile, &target, 2.5F, NULL, NULL, &pose));
  CHECK(pose.status == TRUESHOT_MISSILE_STATUS_HIT);
}

static void a_sentry_keeps_its_reload_through_new_settings(void) {
  TrueshotSentrySettings settings = trueshot_default_sentry_settings();
  TrueshotSentry sentry;
  TrueshotWatcher watcher;
  TrueshotWatched room;
  TrueshotOrders orders;
  TrueshotScene scene = trueshot_default_scene();
  TrueshotSighting seen = trueshot_default_sighting();
  TrueshotTarget known = at(20, 0);
  settings.ignored_axis = TRUESHOT_AXIS_Z;
  settings.is_beam = 1;
  scene.room = &room;
  scene.capacity = 1;
  seen.motion = &known;
  OK(trueshot_sentry_init(&settings, &sentry));
  OK(trueshot_watcher_init(4, &watcher));
  seen.position.x = 1;
  REFUSED(trueshot_scene_add(&scene, &watcher, &seen, DT), "sighting.motion");
  seen.position.x = 0;
  OK(trueshot_scene_add(&scene, &watcher, &seen, DT));
  OK(trueshot_sentry_update(&sentry, &scene, DT, &orders));
  CHECK(orders.shot_count == 1);

  settings.reload = -1;
  REFUSED(trueshot_sentry_configure(&sentry, &settings), "reload");
  settings.reload = 0;
  OK(trueshot_sentry_configure(&sentry, &settings));
  OK(trueshot_sentry_update(&sentry, &scene, DT, &orders));
  CHECK(orders.hold == TRUESHOT_HOLD_RELOADING && orders.target == 4);
}

static void an_index_changes_no_decision(void) {
  enum { COUNT = 200 };
  static TrueshotWatcher watchers[COUNT];
  static TrueshotWatched room[COUNT];
  static TrueshotAlly allies[COUNT];
  static char workspace[200 * COUNT];
  uint32_t size = trueshot_scene_workspace_size(COUNT, COUNT);
  TrueshotSentrySettings settings = trueshot_default_sentry_settings();
  TrueshotScene plain = trueshot_default_scene();
  int blocked = 0;
  CHECK(size <= sizeof workspace);
  settings.ignored_axis = TRUESHOT_AXIS_Z;
  settings.is_beam = 1;
  settings.range = 4;
  plain.room = room;
  plain.allies = allies;
  plain.capacity = plain.ally_count = COUNT;
  for (int i = 0; i < COUNT; i++) {
    TrueshotSighting seen = trueshot_default_sighting();
    TrueshotTarget known = at(10 * (float)i, 3);
    seen.motion = &known;
    OK(trueshot_watcher_init(i, &watchers[i]));
    OK(trueshot_scene_add(&plain, &watchers[i], &seen, DT));
    // Every other one is behind a friend.
    allies[i] = trueshot_default_ally();
    allies[i].position = (TrueshotVec3){10 * (float)i, i % 2 ? 2 : -2, 0};
    allies[i].radius = 0.5F;
  }
  TrueshotScene indexed = plain;
  REFUSED(trueshot_scene_index(&indexed, workspace, size - 1), "workspace");
  OK(trueshot_scene_index(&indexed, workspace, size));
  for (int i = 0; i < COUNT; i++) {
    TrueshotSentry sentries[2];
    TrueshotOrders orders[2];
    OK(trueshot_sentry_init(&settings, sentries));
    OK(trueshot_sentry_set_base(sentries, at(10 * (float)i, 0).position, AHEAD,
                                (TrueshotVec3){0, 0, 1}));
    sentries[1] = sentries[0];
    OK(trueshot_sentry_update(&sentries[0], &plain, DT, &orders[0]));
    OK(trueshot_sentry_update(&sentries[1], &indexed, DT, &orders[1]));
    CHECK(orders[0].hold == orders[1].hold);
    CHECK(i % 2 || (orders[1].shot_count && orders[1].target == (uint64_t)i));
    blocked += orders[1].shot_count == 0;
  }
  CHECK(blocked == COUNT / 2);
}

static void a_missile_goes_round_tiles(void) {
  static const uint8_t cells[] = {0, 0, 0, 0, 1, 0, 0, 0, 0};
  TrueshotGrid grid = trueshot_default_grid();
  TrueshotLauncher launcher = rockets();
  TrueshotTarget target = at(28, 0);
  TrueshotMissile missile;
  TrueshotMissilePose pose;
  TrueshotRayCast cast;
  float widest = 0;
  grid.width = grid.height = 3;
  grid.cells = cells;
  grid.corner.y = -15;
  REFUSED(trueshot_grid_ray_cast(&grid, &cast), "tile_size");
  grid.tile_size = (TrueshotVec3){10, 10, 0};
  OK(trueshot_grid_ray_cast(&grid, &cast));
  OK(trueshot_missile_launch(&launcher, ZERO, AHEAD, &missile));
  do {
    OK(trueshot_missile_step(&missile, &target, DT, cast, &grid, &pose));
    widest = fabsf(pose.position.y) > widest ? fabsf(pose.position.y) : widest;
  } while (pose.status == TRUESHOT_MISSILE_STATUS_FLYING);
  CHECK(pose.status == TRUESHOT_MISSILE_STATUS_HIT && widest > 5);
}

// It prints nothing, so that valgrind can count the library's allocations.
int main(void) {
  a_setting_with_no_effect_is_refused();
  what_is_left_out_has_its_plain_meaning();
  bad_input_changes_nothing();
  saved_bytes_are_loaded_and_not_used_as_they_are();
  callbacks_move_and_score();
  a_sentry_launches_at_what_its_filter_allows();
  a_sentry_keeps_its_reload_through_new_settings();
  an_index_changes_no_decision();
  a_missile_goes_round_tiles();
  return 0;
}
