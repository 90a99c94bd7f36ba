// Replays the calls on standard input, and wants the same bits. Then it tries
// bad input.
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
static const TrueshotConvention ROOM = {
    .size = sizeof ROOM, .rotations = TRUESHOT_ROTATIONS_GAMEMAKER};

static TrueshotVec3 vec(const float *x) {
  return (TrueshotVec3){x[0], x[1], x[2]};
}

static void put(TrueshotVec3 vector, float *out) {
  out[0] = vector.x;
  out[1] = vector.y;
  out[2] = vector.z;
}

static TrueshotGun cannon(float speed) {
  TrueshotGun gun = {
      .size = sizeof gun, .speed = speed, .gravity = {0, -9.75F, 0}, .dt = DT};
  gun.engine = TRUESHOT_PHYSICS_ENGINE_RAPIER;
  return gun;
}

static float wall(void *user, const TrueshotRay *ray) {
  const float *x = user;
  float distance = (x[6] - ray->origin.x) / ray->direction.x;
  return fabsf(ray->origin.y + ray->direction.y * distance) <= x[7] ? distance
                                                                    : -1;
}

static void flat_shot(int is_lob, const float *x, float *out) {
  TrueshotGun gun = {
      .size = sizeof gun, .speed = x[4], .gravity = {0, x[5], 0}, .dt = 1};
  gun.engine = TRUESHOT_PHYSICS_ENGINE_GAMEMAKER;
  gun.trajectory = !is_lob && x[6] > 0;
  TrueshotTarget target = {.size = sizeof target,
                           .position = {x[0], x[1], 0},
                           .velocity = {x[2], x[3], 0}};
  TrueshotShot shot;
  TrueshotStatus status = is_lob
                              ? trueshot_gun_lob(&gun, ZERO, &target,
                                                 TRUESHOT_LOB_TIME, x[6], &shot)
                              : trueshot_gun_aim(&gun, ZERO, &target, &shot);
  CHECK(status == shot.status);
  put((TrueshotVec3){shot.velocity.x, shot.velocity.y, shot.time}, out);
}

static void home(float *x, float *out) {
  TrueshotLauncher launcher = {.size = sizeof launcher,
                               .speed = x[4],
                               .turn_rate = x[8],
                               .hit_radius = 8};
  launcher.lifetime = 600;
  launcher.ignored_axis = TRUESHOT_AXIS_Z;
  TrueshotTarget target = {.size = sizeof target,
                           .position = {x[0], x[1], 0},
                           .velocity = {x[2], x[3], 0}};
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
  TrueshotTurretSettings settings = {.size = sizeof settings,
                                     .axes = TRUESHOT_AXES_UNITY,
                                     .muzzle = {0, 0, 1}};
  settings.yaw_rate = settings.pitch_rate = rate;
  settings.pitch_low = -0.5F;
  settings.pitch_high = 1.25F;
  TrueshotGun gun = cannon(50);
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
  TrueshotGunnerSettings settings = {
      .size = sizeof settings, .lead = 0.5F, .reaction = 0.125F};
  TrueshotTarget estimate = {.size = sizeof estimate};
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
  TrueshotVehicleSettings settings = {
      .size = sizeof settings, .max_speed = 30, .turn_radius = x[6]};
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
  TrueshotTarget target = {
      .size = sizeof target, .position = vec(x), .velocity = vec(x + 3)};
  TrueshotVec3 found;
  if (!strcmp(name, "face")) {
    OK(trueshot_facing(&ROOM, (TrueshotVec2){x[0], x[1]},
                       (TrueshotVec2){x[2], x[3]}, out));
  } else if (!strcmp(name, "turn")) {
    OK(trueshot_turn_toward(&ROOM, x[0], x[1], x[2], out));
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
    OK(trueshot_gun_aim_batch(&gun, 1, &ZERO, &target.position,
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

static int says(const char *text) {
  char message[256];
  trueshot_last_message(message, sizeof message);
  return strstr(message, text) == message;
}

static void bad_input(void) {
  TrueshotGun gun = {.size = sizeof gun, .speed = -1};
  TrueshotTarget target = {.size = sizeof target, .position = AHEAD};
  TrueshotShot shot;
  REFUSED(trueshot_gun_aim(&gun, ZERO, &target, &shot),
          "speed must be positive");
  gun.speed = 1;
  REFUSED(trueshot_gun_aim(NULL, ZERO, &target, &shot), "gun must not be null");
  REFUSED(trueshot_gun_aim(&gun, ZERO, &target, NULL), "shot must not be null");
  REFUSED(trueshot_gun_lob(&gun, ZERO, &target, 99, 1, &shot),
          "lob is not one of its choices");
  REFUSED(trueshot_gun_aim_clear(&gun, ZERO, &target, NULL, NULL, &shot),
          "cast must not be null");
  gun.size = 0;
  REFUSED(trueshot_gun_aim(&gun, ZERO, &target, &shot),
          "gun must have its size set");

  TrueshotLauncher launcher = {
      .size = sizeof launcher, .speed = 1, .turn_rate = 1, .hit_radius = 0.1F};
  TrueshotMissile missile = {{0}};
  TrueshotMissilePose pose;
  REFUSED(trueshot_missile_step(&missile, NULL, DT, NULL, NULL, &pose),
          "missile was never set up");
  OK(trueshot_missile_launch(&launcher, ZERO, AHEAD, &missile));
  TrueshotMissile before = missile;
  REFUSED(trueshot_missile_step(&missile, NULL, DT, NULL, NULL, NULL),
          "pose must not be null");
  REFUSED(trueshot_missile_step(&missile, NULL, NAN, NULL, NULL, &pose),
          "dt must be finite");
  REFUSED(trueshot_missile_follow(&missile, NULL, 3), "route must not be null");
  CHECK(!memcmp(&before, &missile, sizeof missile));

  char small[6];
  CHECK(trueshot_last_message(small, sizeof small) == 5 &&
        !strcmp(small, "route"));
  CHECK(trueshot_last_message(NULL, 9) == 0);
  CHECK(!strcmp(trueshot_status_message(TRUESHOT_STATUS_OUT_OF_REACH),
                "the target is out of reach"));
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
  bad_input();
  printf("%d calls gave the Rust library's bits\n", calls);
  return 0;
}
