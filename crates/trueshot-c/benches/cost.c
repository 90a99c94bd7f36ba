// The nanoseconds of some calls through C. checks/peers/benches/abi.rs makes
// the same calls in Rust, and compares.
#include "trueshot.h"
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

enum { COUNT = 100, FRAMES = 60, ROUNDS = 60 };
static const float DT = 1.0F / 60;
static const TrueshotVec3 ZERO = {0, 0, 0};

static TrueshotTarget creeps[FRAMES][COUNT];
static TrueshotPreparedGun gun, mortar;
static TrueshotTurret turrets[COUNT];
static TrueshotMissile missiles[COUNT];
static TrueshotSentry sentries[COUNT];
static TrueshotWatcher watchers[COUNT];

static void must(TrueshotStatus status) {
  if (status == TRUESHOT_STATUS_INVALID) {
    exit(1);
  }
}

static void set_up(void) {
  TrueshotGun settings = trueshot_default_gun();
  settings.speed = 50;
  must(trueshot_gun_prepare(&settings, &gun));
  settings.gravity.y = -10;
  must(trueshot_gun_prepare(&settings, &mortar));
  TrueshotTurretSettings mount = trueshot_default_turret_settings();
  mount.yaw_rate = 6;
  TrueshotLauncher launcher = trueshot_default_launcher();
  launcher.speed = 25;
  launcher.turn_rate = 4;
  launcher.hit_radius = 1;
  launcher.ignored_axis = TRUESHOT_AXIS_Z;
  TrueshotSentrySettings tower = trueshot_default_sentry_settings();
  tower.ignored_axis = TRUESHOT_AXIS_Z;
  tower.gun = &gun;
  tower.turret = turrets;
  for (int i = 0; i < COUNT; i++) {
    must(trueshot_turret_init(&mount, &turrets[i]));
    must(trueshot_missile_launch(&launcher, ZERO, (TrueshotVec3){1, 0, 0},
                                 &missiles[i]));
    must(trueshot_sentry_init(&tower, &sentries[i]));
    must(trueshot_watcher_init(i, &watchers[i]));
  }
}

static void aim_with(const TrueshotPreparedGun *weapon,
                     const TrueshotTarget *all) {
  TrueshotShot shot;
  for (int i = 0; i < COUNT; i++) {
    must(trueshot_gun_aim(weapon, ZERO, &all[i], &shot));
  }
}

static void lead(const TrueshotTarget *all) { aim_with(&gun, all); }

static void lob(const TrueshotTarget *all) { aim_with(&mortar, all); }

static void turret(const TrueshotTarget *all) {
  TrueshotTurretPose pose;
  TrueshotShot shot;
  for (int i = 0; i < COUNT; i++) {
    must(trueshot_turret_track(&turrets[i], &gun, &all[i], DT, &pose));
    must(trueshot_turret_would_hit(&turrets[i], &gun, &all[i], 1, &shot));
  }
}

static void missile(const TrueshotTarget *all) {
  TrueshotMissilePose pose;
  for (int i = 0; i < COUNT; i++) {
    must(trueshot_missile_step(&missiles[i], &all[i], DT, NULL, NULL, &pose));
  }
}

static void sentry(const TrueshotTarget *all) {
  TrueshotWatched room[COUNT];
  TrueshotScene scene = trueshot_default_scene();
  TrueshotOrders orders;
  scene.room = room;
  scene.capacity = COUNT;
  for (int i = 0; i < COUNT; i++) {
    TrueshotSighting seen = trueshot_default_sighting();
    seen.position = all[i].position;
    seen.radius = 1;
    must(trueshot_scene_add(&scene, &watchers[i], &seen, DT));
  }
  for (int i = 0; i < COUNT; i++) {
    must(trueshot_sentry_update(&sentries[i], &scene, DT, &orders));
  }
}

static double nanoseconds(void) {
  struct timespec time;
  timespec_get(&time, TIME_UTC);
  return 1e9 * (double)(time.tv_sec % 100000) + (double)time.tv_nsec;
}

int main(void) {
  for (int frame = 0; frame < FRAMES; frame++) {
    for (int i = 0; i < COUNT; i++) {
      float n = (float)i;
      float time = (float)frame * DT;
      TrueshotVec3 velocity = {8 * cosf(2.3F * n), 8 * sinf(2.3F * n), 0};
      creeps[frame][i] = trueshot_default_target();
      creeps[frame][i].velocity = velocity;
      creeps[frame][i].position =
          (TrueshotVec3){50 * cosf(n) + velocity.x * time,
                         50 * sinf(n) + velocity.y * time, 0};
    }
  }
  void (*jobs[])(const TrueshotTarget *) = {lead, lob, turret, missile, sentry};
  for (size_t job = 0; job < sizeof jobs / sizeof *jobs; job++) {
    double least = INFINITY;
    for (int round = 0; round < ROUNDS; round++) {
      set_up();
      double start = nanoseconds();
      for (int frame = 0; frame < FRAMES; frame++) {
        jobs[job](creeps[frame]);
      }
      least = fmin(least, fabs(nanoseconds() - start));
    }
    printf("%f\n", least / (FRAMES * COUNT));
  }
  return 0;
}
