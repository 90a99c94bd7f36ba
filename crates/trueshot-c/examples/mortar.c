// A mortar shells a truck, and a missile chases it round a wall.
#include "trueshot.h"
#include <math.h>
#include <stdio.h>

// A wall at x = 30, from z = -10 to 10.
static float wall(void *user, const TrueshotRay *ray) {
  (void)user;
  float distance = (30 - ray->origin.x) / ray->direction.x;
  return fabsf(ray->origin.z + ray->direction.z * distance) < 10 ? distance
                                                                 : -1;
}

static int fail(void) {
  char message[256];
  trueshot_last_message(message, sizeof message);
  puts(message);
  return 1;
}

int main(void) {
  const float dt = 1.0F / 60;
  const TrueshotVec3 muzzle = {0, 1.5F, 0};
  TrueshotTarget truck = trueshot_default_target();
  truck.position = (TrueshotVec3){60, 1.5F, 0};
  truck.velocity = (TrueshotVec3){0, 0, 2};

  TrueshotGun mortar = trueshot_default_gun();
  mortar.speed = 40;
  mortar.gravity = (TrueshotVec3){0, -9.81F, 0};
  mortar.engine = TRUESHOT_PHYSICS_ENGINE_BOX2D_V3;
  mortar.dt = dt;
  TrueshotShot shot;
  TrueshotPreparedGun gun;
  if (trueshot_gun_prepare(&mortar, &gun) ||
      trueshot_gun_aim(&gun, muzzle, &truck, &shot)) {
    return fail();
  }
  printf("launch at (%g, %g, %g)\n", shot.velocity.x, shot.velocity.y,
         shot.velocity.z);

  TrueshotLauncher launcher = trueshot_default_launcher();
  launcher.speed = 20;
  launcher.turn_rate = 3;
  launcher.hit_radius = 0.5F;
  launcher.ignored_axis = TRUESHOT_AXIS_Y;
  TrueshotMissile missile;
  TrueshotMissilePose pose = {0};
  if (trueshot_missile_launch(&launcher, muzzle, shot.direction, &missile)) {
    return fail();
  }
  while (pose.status == TRUESHOT_MISSILE_STATUS_FLYING) {
    if (trueshot_missile_step(&missile, &truck, dt, wall, NULL, &pose) ||
        trueshot_target_advance(&truck, dt)) {
      return fail();
    }
  }
  printf("the missile's flight ended after %g s\n", pose.age);
  return pose.status != TRUESHOT_MISSILE_STATUS_HIT;
}
