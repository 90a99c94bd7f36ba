// Feeds every C function with extreme values: extremes [CALLS]
//
// None may panic or write a float that is not finite, and one that says
// INVALID may write nothing.
#include "trueshot.h"
#include <float.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_ARGUMENTS = 12, ROWS = 3, TYPES = 48 };
enum { BLOCK = 128, WORDS = sizeof(TrueshotLearner) / 4 };

typedef enum { Value, In, Out, InOut, Items, ItemsMut } Role;

// Each letter of `words` is a part of the type: f a float, h one that is often
// zero, g one that is never left out, x a float that is mostly from 0 to 1, u
// any integer, n a count of rows, c a capacity, s its mark, p a pointer to
// points, a one to allies, k one to a gun, l one to a scene's targets, w one to
// a workspace, y a size in bytes, v saved bytes, r a ray cast, q a pull, 0 a
// null pointer, i an ignored axis, b a block of a state's words, z one more of
// them, and a capital an enum with that many choices, counting from A as none.
typedef struct {
  const char *name, *type;
  Role role;
  const char *words;
  void (*start)(void *defaults);
} Argument;

typedef struct {
  const char *name;
  TrueshotStatus (*call)(void **arguments);
  Argument arguments[MOST_ARGUMENTS];
} Function;

#define CALL(name, ...)                                                        \
  static TrueshotStatus call_##name(void **a) { return name(__VA_ARGS__); }
#define START(type, function)                                                  \
  static void start_##type(void *it) { *(Trueshot##type *)it = function(); }
#include "calls.inc"

enum { FUNCTIONS = sizeof functions / sizeof *functions };

typedef union {
  float floats[WORDS];
  uint32_t words[WORDS];
  unsigned char bytes[4 * WORDS];
  const void *pointers[WORDS / 2];
  TrueshotPull pulls[WORDS / 2];
  TrueshotRayCast casts[WORDS / 2];
} Memory;

typedef union {
  float number;
  uint32_t bits;
} Word;

static uint64_t seed = 1;
static uint32_t wildness, sparseness;
static TrueshotVec3 points[ROWS];
static TrueshotAlly allies[ROWS];
static Memory workspace;
static TrueshotPreparedGun gun;
static TrueshotWatcher watchers[ROWS];

static uint32_t below(uint32_t limit) {
  seed = seed * 6364136223846793005U + 1442695040888963407U;
  return (uint32_t)((seed >> 32) * limit >> 32);
}

static int chance(uint32_t percent) { return below(100) < percent; }

static float number(void) {
  static const float edges[] = {0,     1e-45F,  FLT_MIN,  1e-19F, 1,
                                2e19F, FLT_MAX, INFINITY, NAN};
  static Word last;
  if (!chance(wildness)) {
    last.number = (float)below(3000) / (chance(50) ? 1000.0F : 50.0F);
  } else if (chance(30)) {
    last.bits += below(7) - 3;
  } else if (chance(40)) {
    last.bits = below(UINT32_MAX);
  } else {
    last.number = edges[below(9)] * (chance(10) ? -1.0F : 1.0F);
  }
  return last.number;
}

static float cast(void *user, const TrueshotRay *ray) {
  (void)user;
  return chance(wildness) ? ray->length * number() / 50 : -1;
}

static void pull(void *user, const TrueshotVec3 *position,
                 const TrueshotVec3 *velocity, float age, TrueshotVec3 *out) {
  (void)user;
  *out = (TrueshotVec3){-velocity->x / 9, points[0].y / 9 - age / 99,
                        -position->z / 99};
}

// Where a part ends, in words. A pointer starts on an even one.
static size_t after(char letter, size_t at) {
  if (strchr("pawrqkl0", letter)) {
    return at + at % 2 + 2;
  }
  return at + (letter == 'v' ? WORDS : letter == 'b' ? BLOCK : 1);
}

static size_t length_of(const char *words) {
  size_t length = 0;
  for (; *words; words++) {
    length = after(*words, length);
  }
  return length;
}

static size_t rows_of(const Argument *argument) {
  return argument->role >= Items && argument->words[0] != 'v' ? ROWS : 1;
}

static size_t size_of(const Argument *argument) {
  return rows_of(argument) * length_of(argument->words);
}

// It repeats the first `row` words, to fill a list.
static void copy(Memory *to, const Memory *from, size_t words, size_t row) {
  for (size_t i = 0; i < words; i++) {
    to->words[i] = i < row ? from->words[i] : to->words[i - row];
  }
}

// A scene's room, full of things that move.
static TrueshotWatched *watched(void) {
  static TrueshotWatched room[ROWS];
  TrueshotScene scene = trueshot_default_scene();
  scene.room = room;
  scene.capacity = ROWS;
  for (uint32_t i = 0; i < ROWS; i++) {
    TrueshotSighting sighting = trueshot_default_sighting();
    sighting.position = points[i];
    sighting.radius = 1;
    if (trueshot_scene_add(&scene, &watchers[i], &sighting, 0.1F)) {
      sighting.position = (TrueshotVec3){9, (float)i, 0};
      trueshot_watcher_init(i, &watchers[i]);
      trueshot_scene_add(&scene, &watchers[i], &sighting, 0.1F);
    }
  }
  return room;
}

// Most options are left at their defaults, since many cannot be combined.
static void fill(Memory *memory, const Argument *argument, int has_bytes) {
  size_t at = 0;
  for (size_t row = 0; row < rows_of(argument); row++) {
    if (argument->start) {
      argument->start(&memory->words[at]);
    }
    for (const char *letter = argument->words; *letter; letter++) {
      int is_option = argument->start && letter - argument->words > 3;
      if (strchr("svbz", *letter)) {
        memory->words[at] *= *letter == 's';
      } else if (*letter == '0' || *letter == 'k' || *letter == 'l') {
        memory->pointers[(at + 1) / 2] = *letter == 'k'   ? (void *)&gun
                                         : *letter == 'l' ? watched()
                                                          : NULL;
      } else if (*letter == 'i') {
        memory->words[at] = chance(70) ? 0 : below(5);
      } else if (*letter == 'c') {
        memory->words[at] = has_bytes ? 4 * WORDS : below(ROWS + 1);
      } else if (*letter == 'p') {
        memory->pointers[(at + 1) / 2] = points;
      } else if (*letter == 'a') {
        memory->pointers[(at + 1) / 2] = allies;
      } else if (*letter == 'w') {
        memory->pointers[(at + 1) / 2] = workspace.bytes + below(8);
      } else if (*letter == 'y') {
        memory->words[at] =
            chance(wildness) ? below(9000) : 4 * WORDS - 8 * !has_bytes;
      } else if (*letter == 'r') {
        memory->casts[(at + 1) / 2] = cast;
      } else if (*letter == 'q') {
        memory->pulls[(at + 1) / 2] = chance(10) ? pull : NULL;
      } else if (is_option && *letter != 'g' && chance(sparseness)) {
        // It keeps its default.
      } else if (*letter == 'f' || *letter == 'g') {
        memory->floats[at] = number();
      } else if (*letter == 'h') {
        memory->floats[at] = chance(50) ? 0 : number();
      } else if (*letter == 'x') {
        memory->floats[at] =
            chance(wildness) ? number() : (float)below(1001) / 1000;
      } else if (*letter == 'n') {
        memory->words[at] = below(ROWS + 1);
      } else if (chance(wildness / 4)) {
        memory->words[at] = UINT32_MAX - below(2) * below(UINT32_MAX);
      } else {
        memory->words[at] =
            chance(40) ? 0 : below(*letter == 'u' ? 20 : *letter - 'A');
      }
      at = after(*letter, at);
    }
  }
}

// The last state or shot of a type that a call wrote, to give to later calls.
static Memory *kept(const Function *function, const Argument *argument) {
  static const char *types[TYPES];
  static Memory values[TYPES];
  size_t slot = 0;
  if (argument->role == Value ||
      (argument->role >= Items && !strchr("bzv", argument->words[0])) ||
      argument->words[0] == 's' || argument->words[0] == 'f') {
    return NULL;
  }
  // Saved bytes go by the name of their state, which is a save's first argument
  // and a load's last.
  const char *type = argument->type;
  if (argument->words[0] == 'v') {
    type = function->arguments[argument->role == Items ? 2 : 0].name;
  }
  while (types[slot] && strcmp(types[slot], type) != 0) {
    slot++;
  }
  types[slot] = type;
  return &values[slot];
}

// As a saved game might be: any number, anywhere.
static void damage(Memory *memory, size_t words) {
  Word word = {number()};
  uint32_t span = chance(50) ? 100 : chance(50) ? 300 : 4 * (uint32_t)words - 3;
  for (uint32_t i = 0, at = below(span); i < 4; i++) {
    memory->bytes[at + i] = (unsigned char)(word.bits >> 8 * i);
  }
}

static const char *fault(TrueshotStatus status, const Argument *argument,
                         const Memory *before, const Memory *now) {
  size_t at = 0;
  if (status == TRUESHOT_STATUS_INVALID &&
      memcmp(before->bytes, now->bytes, 4 * size_of(argument)) != 0) {
    return "was changed by a refused call";
  }
  for (size_t row = 0; row < rows_of(argument); row++) {
    for (const char *letter = argument->words; *letter; letter++) {
      if (*letter == 'f' && before->words[at] != now->words[at] &&
          !isfinite(now->floats[at])) {
        return "is not finite";
      }
      at = after(*letter, at);
    }
  }
  return status == TRUESHOT_STATUS_INTERNAL ? "led to a panic" : NULL;
}

static int works(const Function *function, long call) {
  static Memory before[MOST_ARGUMENTS], now[MOST_ARGUMENTS];
  const Argument *arguments = function->arguments;
  void *pointers[MOST_ARGUMENTS];
  size_t count = 0;
  int has_bytes =
      strstr(function->name, "_save") || strstr(function->name, "_load");
  for (; arguments[count].name; count++) {
    size_t words = size_of(&arguments[count]);
    fill(&now[count], &arguments[count], has_bytes);
    if (kept(function, &arguments[count]) && chance(95)) {
      copy(&now[count], kept(function, &arguments[count]), words,
           length_of(arguments[count].words));
      if (chance(wildness) && !strchr("bz", arguments[count].words[0])) {
        damage(&now[count], words);
      }
    }
    if (strstr(function->name, "bomb") && count == 0 && chance(95)) {
      TrueshotGun bomb = trueshot_default_gun();
      bomb.gravity.y = -number();
      bomb.shooter_velocity = points[0];
      trueshot_gun_prepare(&bomb, (TrueshotPreparedGun *)&now[0]);
    }
    copy(&before[count], &now[count], words, words);
    int is_null = arguments[count].role != Value && chance(2);
    pointers[count] = is_null ? NULL : &now[count];
  }
  TrueshotStatus status = function->call(pointers);
  for (size_t i = 0; i < count; i++) {
    const char *problem = fault(status, &arguments[i], &before[i], &now[i]);
    if (problem) {
      printf("call %ld, %s: %s %s\n", call, function->name, arguments[i].name,
             problem);
      exit(1);
    }
    // State moves on even when there is nothing to report.
    int is_written = status == TRUESHOT_STATUS_OK ||
                     (status == TRUESHOT_STATUS_NOTHING &&
                      arguments[i].role == InOut && pointers[i]);
    if (is_written && kept(function, &arguments[i])) {
      copy(kept(function, &arguments[i]), &now[i], size_of(&arguments[i]),
           WORDS);
    }
  }
  return status == TRUESHOT_STATUS_OK;
}

int main(int count, char **arguments) {
  static const uint32_t wild[] = {0, 2, 5, 10, 30, 100};
  long calls = count > 1 ? strtol(arguments[1], NULL, 10) : 1000000;
  long worked[FUNCTIONS] = {0};
  int untested = 0;
  for (long call = 0; call < calls; call++) {
    // Those that seldom work get more of the calls.
    uint32_t which = below(FUNCTIONS);
    for (int draw = 0; draw < 2; draw++) {
      uint32_t other = below(FUNCTIONS);
      which = worked[other] < worked[which] ? other : which;
    }
    wildness = wild[below(6)];
    // A call with many options needs more of them left alone.
    sparseness = chance(50) ? 65 + below(35) : 98;
    points[below(ROWS)] = (TrueshotVec3){number(), number(), number()};
    TrueshotAlly *ally = &allies[below(ROWS)];
    *ally = trueshot_default_ally();
    ally->radius = number() / 20;
    ally->position = points[0];
    ally->velocity = points[1];
    ally->half_length = points[2];
    ally->turn_rate = number();
    TrueshotGun settings = trueshot_default_gun();
    settings.speed = number();
    trueshot_gun_prepare(&settings, &gun);
    worked[which] += works(&functions[which], call);
  }
  for (size_t i = 0; i < FUNCTIONS; i++) {
    // No sentry here has a launcher. rules.c has one.
    int can_work = !strstr(functions[i].name, "sentry_missile");
    if (can_work && worked[i] * FUNCTIONS * 500 < calls) {
      printf("%s works only %ld times, so is hardly tested\n",
             functions[i].name, worked[i]);
      untested = 1;
    }
  }
  printf("%ld extreme calls to %d functions\n", calls, FUNCTIONS);
  return untested;
}
