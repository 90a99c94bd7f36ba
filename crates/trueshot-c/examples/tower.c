// A 2D tower shoots two creeps, and is saved and loaded on the way.
#include "trueshot.h"
#include <stdio.h>

enum { CREEPS = 2 };

static int fail(void) {
  char message[256];
  trueshot_last_message(message, sizeof message);
  puts(message);
  return 1;
}

static TrueshotStatus build_tower(TrueshotSentry *tower) {
  TrueshotGun cannon = trueshot_default_gun();
  cannon.speed = 30;
  TrueshotTurretSettings swivel = trueshot_default_turret_settings();
  swivel.yaw_rate = 3;
  TrueshotPreparedGun gun;
  TrueshotTurret turret;
  if (trueshot_gun_prepare(&cannon, &gun) ||
      trueshot_turret_init(&swivel, &turret)) {
    return TRUESHOT_STATUS_INVALID;
  }
  TrueshotSentrySettings settings = trueshot_default_sentry_settings();
  settings.ignored_axis = TRUESHOT_AXIS_Z;
  settings.gun = &gun;
  settings.turret = &turret;
  settings.reload = 0.25F;
  settings.damage = 10;
  return trueshot_sentry_init(&settings, tower);
}

int main(void) {
  const float dt = 1.0F / 60;
  TrueshotSentry tower;
  TrueshotWatcher watchers[CREEPS];
  if (build_tower(&tower) || trueshot_watcher_init(0, &watchers[0]) ||
      trueshot_watcher_init(1, &watchers[1])) {
    return fail();
  }

  uint32_t fired = 0;
  for (int frame = 0; frame < 55; frame++) {
    TrueshotWatched room[CREEPS];
    TrueshotScene scene = trueshot_default_scene();
    scene.room = room;
    scene.capacity = CREEPS;
    for (int i = 0; i < CREEPS; i++) {
      TrueshotSighting creep = trueshot_default_sighting();
      creep.position =
          (TrueshotVec3){30 + 5 * (float)i, 2 * dt * (float)frame, 0};
      creep.radius = 0.5F;
      creep.health = 10;
      if (trueshot_scene_add(&scene, &watchers[i], &creep, dt)) {
        return fail();
      }
    }

    TrueshotOrders orders;
    TrueshotFired shots[1];
    if (trueshot_sentry_update(&tower, &scene, dt, &orders) ||
        trueshot_sentry_shots(&tower, shots, 1)) {
      return fail();
    }
    for (uint32_t i = 0; i < orders.shot_count; i++, fired++) {
      printf("spawn a bullet with velocity (%g, %g)\n",
             shots[i].shot.velocity.x, shots[i].shot.velocity.y);
    }

    unsigned char saved[sizeof tower];
    uint32_t size = 0;
    if (trueshot_sentry_save(&tower, saved, sizeof saved, &size) ||
        trueshot_sentry_load(saved, size, &tower)) {
      return fail();
    }
  }
  // One shot kills each, so it fires no more.
  return fired != CREEPS;
}
