// The second release wrote the files in stored/, and learner.state. They must
// load for ever, so never write them again.
#include "trueshot.h"
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

#define CHECK(holds)                                                           \
  ((holds) ? (void)0 : (printf("line %d: %s\n", __LINE__, #holds), exit(1)))
#define OK(call) CHECK((call) == TRUESHOT_STATUS_OK)
#define LOAD(name)                                                             \
  OK(trueshot_##name##_load(bytes, read_file("stored/" #name "-2.state"),      \
                            &(name)))

static unsigned char bytes[sizeof(TrueshotLearner)];

static uint32_t read_file(const char *path) {
  FILE *file = fopen(path, "rb");
  CHECK(file != NULL);
  size_t size = fread(bytes, 1, sizeof bytes, file);
  CHECK(fclose(file) == 0);
  return (uint32_t)size;
}

static int is_near(float got, float wanted) {
  return fabsf(got - wanted) < 1e-3F;
}

int main(void) {
  TrueshotTarget target = trueshot_default_target();
  target.position = (TrueshotVec3){3, 20, 0};
  target.velocity.x = 3;

  TrueshotMissile missile;
  TrueshotMissilePose flight;
  LOAD(missile);
  OK(trueshot_missile_pose(&missile, &flight));
  CHECK(flight.age == 0.5F);
  OK(trueshot_missile_step(&missile, &target, 3, NULL, NULL, &flight));
  CHECK(flight.status == TRUESHOT_MISSILE_STATUS_HIT);

  TrueshotTurret turret;
  TrueshotTurretPose pose;
  LOAD(turret);
  OK(trueshot_turret_face(&turret, target.position, 0.25F, &pose));
  CHECK(is_near(pose.yaw, 0.75F));

  TrueshotVehicle vehicle;
  TrueshotVehiclePose drive;
  const TrueshotVec3 goal = {30, 0, 0};
  LOAD(vehicle);
  OK(trueshot_vehicle_step(&vehicle, &goal, 1, 0.5F, &drive));
  CHECK(is_near(drive.position.x, 8));

  TrueshotTracker tracker;
  TrueshotGunner gunner;
  TrueshotTarget seen;
  LOAD(tracker);
  OK(trueshot_tracker_target(&tracker, TRUESHOT_PREDICTION_STEADY, &seen));
  CHECK(is_near(seen.velocity.x, 3));
  LOAD(gunner);
  OK(trueshot_gunner_perceive(&gunner, &target, 0, &seen));
  CHECK(is_near(seen.velocity.x, 1.5F));

  TrueshotCrosshair crosshair;
  uint32_t id = 0;
  LOAD(crosshair);
  OK(trueshot_crosshair_target(&crosshair, &id));
  CHECK(id == 7);

  static TrueshotLearner learner;
  TrueshotMarksman marksman;
  TrueshotGun settings = trueshot_default_gun();
  TrueshotPreparedGun gun;
  TrueshotShot shot;
  TrueshotGuess guess;
  settings.speed = 30;
  LOAD(marksman);
  OK(trueshot_learner_load(bytes, read_file("learner.state"), &learner));
  OK(trueshot_gun_prepare(&settings, &gun));
  OK(trueshot_marksman_aim(&marksman, &learner, &gun, (TrueshotVec3){0, 0, 0},
                           0.3F, 0, 0, &shot, &guess));
  CHECK(is_near(shot.point.x, 30));
  return 0;
}
