// Flies launches in Box2D 2.4. The formats are described in src/outside.rs.
#include <box2d/box2d.h>

#include <cstdio>
#include <cstdlib>
#include <fstream>
#include <vector>

int main() {
  const char *path = std::getenv("LAUNCHES");
  std::ifstream input(path != nullptr ? path : "");
  float dt = 0, gravity = 0, height = 0, depth = 0;
  int ticks = 0;
  input >> dt >> ticks >> gravity >> height;

  b2World world(b2Vec2(0, gravity));
  b2CircleShape ball;
  ball.m_radius = 0.1F;
  b2FixtureDef ghost;
  ghost.shape = &ball;
  ghost.density = 1;
  ghost.filter.maskBits = 0;
  b2BodyDef shot;
  shot.type = b2_dynamicBody;
  shot.position.Set(0, height);

  std::vector<b2Body *> bodies;
  while (input >> shot.linearVelocity.x >> shot.linearVelocity.y >> depth >>
         shot.linearDamping) {
    bodies.push_back(world.CreateBody(&shot));
    bodies.back()->CreateFixture(&ghost);
  }
  for (int tick = 0; tick < ticks; ++tick) {
    world.Step(dt, 8, 3);
    for (const b2Body *body : bodies) {
      std::printf("at %.9g %.9g 0\n", body->GetPosition().x,
                  body->GetPosition().y);
    }
  }
}
