// What wasm calls. Each is set by the module that needs it. Places are in bytes.
type Hook = (a: number, b: number, c: number, d: number) => unknown;

const unset: Hook = () => 0;

export const hooks = { allocate: unset, cast: unset, filter: unset, pull: unset, score: unset, solid: unset };

export const imports: Record<keyof typeof hooks, Hook> = {
  allocate: (size) => hooks.allocate(size, 0, 0, 0),
  cast: (ray) => hooks.cast(ray, 0, 0, 0),
  filter: (id) => hooks.filter(id, 0, 0, 0),
  pull: (position, velocity, age, out) => hooks.pull(position, velocity, age, out),
  score: (id, wait, shot) => hooks.score(id, wait, shot, 0),
  solid: (x, y, z) => hooks.solid(x, y, z, 0),
};
