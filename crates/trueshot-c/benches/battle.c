// The battle of checks/peers/benches/battle, with 1,000 towers, through C and
// by hand. It prints the median time of the aiming in a frame.
#include "trueshot.h"
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

enum { COUNT = 1000, FRAMES = 600, COLUMNS = 22, LONGEST_FLIGHT = 120 };
static const float DT = 1.0F / 60, WIDTH = 264.6F, RANGE = 15, SPEED = 30,
                   TURN_RATE = 3, RELOAD = 0.5F, RADIUS = 0.5F, DAMAGE = 10,
                   TAU = 6.2831853F;

typedef struct {
  TrueshotVec3 position, velocity;
  float health;
} Walker;

typedef struct {
  TrueshotVec3 position;
  float heading, timer;
} Tower;

// The creeps, and then the soldiers.
static Walker walkers[2 * COUNT];
static Tower towers[COUNT];
static TrueshotSentry sentries[COUNT];
static TrueshotWatcher watchers[COUNT];
// The damage that each creep will take on each frame to come.
static float landing[LONGEST_FLIGHT][COUNT];
static int frame;

static void must(TrueshotStatus status) {
  if (status == TRUESHOT_STATUS_INVALID) {
    exit(1);
  }
}

static float roll(void) {
  static uint32_t state = 34;
  state = state * 1664525U + 1013904223U;
  return (float)(state >> 8) / (1 << 24);
}

static void set_up(void) {
  TrueshotGun cannon = trueshot_default_gun();
  TrueshotTurretSettings swivel = trueshot_default_turret_settings();
  TrueshotSentrySettings settings = trueshot_default_sentry_settings();
  TrueshotPreparedGun gun;
  TrueshotTurret turret;
  cannon.speed = SPEED;
  swivel.yaw_rate = TURN_RATE;
  must(trueshot_gun_prepare(&cannon, &gun));
  must(trueshot_turret_init(&swivel, &turret));
  settings.ignored_axis = TRUESHOT_AXIS_Z;
  settings.gun = &gun;
  settings.turret = &turret;
  settings.range = RANGE;
  settings.reload = RELOAD;
  settings.damage = DAMAGE;
  for (int i = 0; i < 2 * COUNT; i++) {
    float angle = TAU * roll();
    float speed = 2 + 2 * roll();
    walkers[i] = (Walker){{WIDTH * roll(), WIDTH * roll(), 0},
                          {speed * cosf(angle), speed * sinf(angle), 0},
                          100};
  }
  for (int i = 0; i < COUNT; i++) {
    towers[i] = (Tower){{WIDTH * roll(), WIDTH * roll(), 0}, 0, 0};
    must(trueshot_sentry_init(&settings, &sentries[i]));
    must(trueshot_sentry_set_base(&sentries[i], towers[i].position,
                                  (TrueshotVec3){1, 0, 0},
                                  (TrueshotVec3){0, 0, 1}));
    must(trueshot_watcher_init(i, &watchers[i]));
  }
}

static void walk(float *place, float *speed) {
  *speed = *place < 0 || *place > WIDTH ? -*speed : *speed;
  *place += *speed * DT;
}

static void play(void) {
  for (Walker *it = walkers; it < walkers + (size_t)2 * COUNT; it++) {
    walk(&it->position.x, &it->velocity.x);
    walk(&it->position.y, &it->velocity.y);
  }
  float *damage = landing[++frame % LONGEST_FLIGHT];
  for (int i = 0; i < COUNT; i++) {
    float left = walkers[i].health - damage[i];
    walkers[i].health = left > 0 ? left : 100;
    damage[i] = 0;
  }
}

static void fire(uint64_t creep, float seconds) {
  landing[(frame + 1 + (int)(seconds / DT)) % LONGEST_FLIGHT][creep] += DAMAGE;
}

static void aim_sentries(void) {
  static TrueshotWatched room[COUNT];
  static TrueshotAlly allies[COUNT];
  static char workspace[200 * COUNT];
  TrueshotScene scene = trueshot_default_scene();
  TrueshotSighting seen = trueshot_default_sighting();
  TrueshotAlly ally = trueshot_default_ally();
  scene.room = room;
  scene.allies = allies;
  scene.capacity = scene.ally_count = COUNT;
  seen.radius = ally.radius = RADIUS;
  for (int i = 0; i < COUNT; i++) {
    seen.position = walkers[i].position;
    seen.velocity = walkers[i].velocity;
    seen.health = walkers[i].health;
    must(trueshot_scene_add(&scene, &watchers[i], &seen, DT));
    allies[i] = ally;
    allies[i].position = walkers[COUNT + i].position;
    allies[i].velocity = walkers[COUNT + i].velocity;
  }
  must(trueshot_scene_index(&scene, workspace, sizeof workspace));
  for (int i = 0; i < COUNT; i++) {
    TrueshotOrders orders;
    TrueshotFired fired;
    must(trueshot_sentry_update(&sentries[i], &scene, DT, &orders));
    if (orders.shot_count > 0) {
      must(trueshot_sentry_shots(&sentries[i], &fired, 1));
      fire(fired.target, fired.shot.time);
    }
  }
}

static int cell_of(TrueshotVec3 place) {
  return (int)(place.y / RANGE + 1.5F) * COLUMNS +
         (int)(place.x / RANGE + 1.5F);
}

// A list for each cell. A link is one more than a creep's index.
static int nearest(TrueshotVec3 place, const int *first, const int *next) {
  int best = -1;
  float least = RANGE * RANGE;
  for (int i = 0; i < 9; i++) {
    int cell = cell_of(place) + (i / 3 - 1) * COLUMNS + i % 3 - 1;
    for (int link = first[cell]; link; link = next[link - 1]) {
      float x = walkers[link - 1].position.x - place.x;
      float y = walkers[link - 1].position.y - place.y;
      best = x * x + y * y < least ? link - 1 : best;
      least = x * x + y * y < least ? x * x + y * y : least;
    }
  }
  return best;
}

static void aim_by_hand(void) {
  int first[COLUMNS * COLUMNS] = {0};
  int next[COUNT];
  for (int i = 0; i < COUNT; i++) {
    next[i] = first[cell_of(walkers[i].position)];
    first[cell_of(walkers[i].position)] = i + 1;
  }
  for (Tower *tower = towers; tower < towers + COUNT; tower++) {
    tower->timer -= DT;
    int creep = nearest(tower->position, first, next);
    if (creep < 0) {
      continue;
    }
    TrueshotVec3 v = walkers[creep].velocity;
    float x = walkers[creep].position.x - tower->position.x;
    float y = walkers[creep].position.y - tower->position.y;
    float spare = SPEED * SPEED - v.x * v.x - v.y * v.y;
    float away = x * v.x + y * v.y;
    float time = (away + sqrtf(away * away + spare * (x * x + y * y))) / spare;
    float off = atan2f(y + v.y * time, x + v.x * time) - tower->heading;
    off -= TAU * roundf(off / TAU);
    tower->heading += fmaxf(-TURN_RATE * DT, fminf(off, TURN_RATE * DT));
    if (tower->timer <= 0 && fabsf(off) < 0.05F) {
      tower->timer = RELOAD;
      fire(creep, time);
    }
  }
}

static double milliseconds(void) {
  struct timespec time;
  timespec_get(&time, TIME_UTC);
  return 1e3 * (double)time.tv_sec + 1e-6 * (double)time.tv_nsec;
}

static int order(const void *one, const void *other) {
  double gap = *(const double *)one - *(const double *)other;
  return (gap > 0) - (gap < 0);
}

static double median(void (*aim)(void)) {
  double times[FRAMES];
  set_up();
  for (int i = 0; i < FRAMES; i++) {
    play();
    double start = milliseconds();
    aim();
    times[i] = milliseconds() - start;
  }
  qsort(times, FRAMES, sizeof *times, order);
  return times[FRAMES / 2];
}

int main(void) {
  double ours = median(aim_sentries);
  double by_hand = median(aim_by_hand);
  printf("a battle of 1,000: %.2f ms, or %.1f times as long as by hand\n", ours,
         ours / by_hand);
  return 0;
}
