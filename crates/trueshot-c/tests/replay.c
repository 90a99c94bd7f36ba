// Replays the calls on standard input, and wants the same bits.
#include "trueshot.h"
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define CHECK(holds)                                                           \
  ((holds) ? (void)0 : (printf("line %d: %s\n", __LINE__, #holds), exit(1)))
#define OK(call) CHECK((call) == TRUESHOT_STATUS_OK)

static const float DT = 0.03125F;
static const TrueshotVec3 ZERO = {0, 0, 0};
static const TrueshotVec3 AHEAD = {1, 0, 0};

static TrueshotVec3 vec(const float *x) {
  return (TrueshotVec3){x[0], x[1], x[2]};
}

static void put(TrueshotVec3 vector, float *out) {
  out[0] = vector.x;
  out[1] = vector.y;
  out[2] = vector.z;
}

static TrueshotGun cannon(float speed) {
  TrueshotGun gun = trueshot_default_gun();
  gun.speed = speed;
  gun.gravity = (TrueshotVec3){0, -9.75F, 0};
  gun.dt = DT;
  gun.engine = TRUESHOT_PHYSICS_ENGINE_RAPIER;
  return gun;
}

static TrueshotPreparedGun prepared(TrueshotGun settings) {
  TrueshotPreparedGun gun;
  OK(trueshot_gun_prepare(&settings, &gun));
  return gun;
}

static float wall(void *user, const TrueshotRay *ray) {
  const float *x = user;
  float distance = (x[6] - ray->origin.x) / ray->direction.x;
  return fabsf(ray->origin.y + ray->direction.y * distance) <= x[7] ? distance
                                                                    : -1;
}

static void flat_shot(int is_lob, const float *x, float *out) {
  TrueshotGun gun = trueshot_default_gun();
  gun.speed = x[4];
  gun.gravity = (TrueshotVec3){0, x[5], 0};
  gun.dt = 1;
  gun.engine = TRUESHOT_PHYSICS_ENGINE_GAMEMAKER;
  gun.trajectory = !is_lob && x[6] > 0;
  TrueshotTarget target = trueshot_default_target();
  target.position = (TrueshotVec3){x[0], x[1], 0};
  target.velocity = (TrueshotVec3){x[2], x[3], 0};
  TrueshotShot shot;
  TrueshotPreparedGun ready = prepared(gun);
  TrueshotStatus status = is_lob
                              ? trueshot_gun_lob(&ready, ZERO, &target,
                                                 TRUESHOT_LOB_TIME, x[6], &shot)
                              : trueshot_gun_aim(&ready, ZERO, &target, &shot);
  CHECK(status == shot.status);
  put((TrueshotVec3){shot.velocity.x, shot.velocity.y, shot.time}, out);
}

static void home(float *x, float *out) {
  TrueshotLauncher launcher = trueshot_default_launcher();
  launcher.speed = x[4];
  launcher.turn_rate = x[8];
  launcher.hit_radius = 8;
  launcher.lifetime = 600;
  launcher.ignored_axis = TRUESHOT_AXIS_Z;
  TrueshotTarget target = trueshot_default_target();
  target.position = (TrueshotVec3){x[0], x[1], 0};
  target.velocity = (TrueshotVec3){x[2], x[3], 0};
  TrueshotMissile missile;
  TrueshotMissilePose pose = {0};
  OK(trueshot_missile_launch(&launcher, ZERO, AHEAD, &missile));
  while (pose.status == TRUESHOT_MISSILE_STATUS_FLYING) {
    OK(trueshot_missile_step(&missile, &target, 1, wall, x, &pose));
    OK(trueshot_target_advance(&target, 1));
    put((TrueshotVec3){pose.position.x, pose.position.y, out[2] + 1}, out);
  }
}

static void turret(const TrueshotTarget *target, float rate, float *out) {
  TrueshotTurretSettings settings = trueshot_default_turret_settings();
  settings.axes = TRUESHOT_AXES_UNITY;
  settings.muzzle = (TrueshotVec3){0, 0, 1};
  settings.yaw_rate = settings.pitch_rate = rate;
  settings.pitch_low = -0.5F;
  settings.pitch_high = 1.25F;
  TrueshotPreparedGun gun = prepared(cannon(50));
  TrueshotTurret mount;
  TrueshotTurretPose pose;
  TrueshotShot shot;
  OK(trueshot_turret_init(&settings, &mount));
  for (int step = 0; step < 20; step++) {
    OK(trueshot_turret_track(&mount, &gun, target, DT, &pose));
  }
  CHECK(trueshot_turret_would_hit(&mount, &gun, target, 1, &shot) ==
        shot.status);
  put((TrueshotVec3){pose.yaw, pose.pitch, shot.time}, out);
}

static void sense(TrueshotTarget truth, float *out) {
  TrueshotGunnerSettings settings = trueshot_default_gunner_settings();
  settings.lead = 0.5F;
  settings.reaction = 0.125F;
  TrueshotTarget estimate = trueshot_default_target();
  TrueshotTarget seen = estimate;
  TrueshotTracker tracker;
  TrueshotGunner gunner;
  OK(trueshot_tracker_init(0.125F, 500, &tracker));
  OK(trueshot_gunner_init(&settings, &gunner));
  for (int step = 0; step < 12; step++) {
    OK(trueshot_tracker_observe(&tracker, truth.position, DT));
    OK(trueshot_tracker_target(&tracker, TRUESHOT_PREDICTION_ACCELERATING,
                               &estimate));
    CHECK(trueshot_gunner_perceive(&gunner, &estimate, DT, &seen) ==
          (step < 4 ? TRUESHOT_STATUS_NOTHING : 0));
    OK(trueshot_target_advance(&truth, 1));
  }
  put(seen.velocity, out);
}

static void drive(const float *x, float *out) {
  TrueshotVehicleSettings settings = trueshot_default_vehicle_settings();
  settings.max_speed = 30;
  settings.turn_radius = x[6];
  settings.ignored_axis = TRUESHOT_AXIS_NONE;
  TrueshotVec3 route[] = {vec(x), vec(x + 3)};
  TrueshotVehicle car;
  TrueshotVehiclePose pose;
  OK(trueshot_vehicle_init(&settings, ZERO, AHEAD, &car));
  for (int step = 0; step < 60; step++) {
    OK(trueshot_vehicle_step(&car, route, 2, DT, &pose));
  }
  put(pose.position, out);
}

static void answer(const char *name, float *x, float *out) {
  TrueshotTarget target = trueshot_default_target();
  target.position = vec(x);
  target.velocity = vec(x + 3);
  TrueshotVec3 found;
  TrueshotConvention room = trueshot_default_convention();
  room.rotations = TRUESHOT_ROTATIONS_GAMEMAKER;
  if (!strcmp(name, "face")) {
    OK(trueshot_facing(&room, (TrueshotVec2){x[0], x[1]},
                       (TrueshotVec2){x[2], x[3]}, out));
  } else if (!strcmp(name, "turn")) {
    OK(trueshot_turn_toward(&room, x[0], x[1], x[2], out));
  } else if (!strcmp(name, "aim") || !strcmp(name, "lob")) {
    flat_shot(!strcmp(name, "lob"), x, out);
  } else if (!strcmp(name, "home")) {
    home(x, out);
  } else if (!strcmp(name, "aim3")) {
    TrueshotGun gun = cannon(x[6]);
    TrueshotVec3 direction;
    TrueshotStatus status = 0;
    gun.damping = x[7];
    gun.barrel = 0.5F;
    TrueshotPreparedGun ready = prepared(gun);
    OK(trueshot_gun_aim_batch(&ready, 1, &ZERO, &target.position,
                              &target.velocity, &direction, &found, out + 3,
                              &status));
    put(found, out);
  } else if (!strcmp(name, "turn3")) {
    OK(trueshot_direction_turn_toward(vec(x), vec(x + 3), x[6], 0, &found));
    put(found, out);
  } else if (!strcmp(name, "turret")) {
    turret(&target, x[6], out);
  } else if (!strcmp(name, "sense")) {
    sense(target, out);
  } else {
    CHECK(!strcmp(name, "drive"));
    drive(x, out);
  }
}

int main(void) {
  char line[512];
  int calls = 0;
  for (; fgets(line, sizeof line, stdin); calls++) {
    union {
      float values[16];
      uint32_t bits[16];
    } in = {{0}}, out = {{0}};
    const char *name = strtok(line, " ");
    int count = 0;
    for (char *word = strtok(NULL, " "); *word != '=';
         word = strtok(NULL, " ")) {
      in.bits[count++] = strtoul(word, NULL, 16);
    }
    answer(name, in.values, out.values);
    count = 0;
    for (char *word = strtok(NULL, " "); word; word = strtok(NULL, " ")) {
      if (out.bits[count++] != strtoul(word, NULL, 16)) {
        printf("call %d, %s, gave other bits\n", calls + 1, name);
        return 1;
      }
    }
  }
  CHECK(calls == 500);
  printf("%d calls gave the Rust library's bits\n", calls);
  return 0;
}
