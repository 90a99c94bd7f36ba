// What src/page.rs sends.
interface Knob {
  name: string;
  unit: string;
  range: [number, number];
  usual: number;
  decimals: number;
  is_count: boolean;
  group: string;
}

interface Layout {
  /** Each is the x and y of both ends. */
  walls: number[][];
  waypoints: number[][];
}

interface Scene {
  name: string;
  hint: string;
  methods: string[];
  knobs: Knob[];
  overlays: string[];
  most_walls: number;
  layout: Layout;
}

interface Engine {
  name: string;
  language: string;
}

interface Standing {
  scene: string;
  about: string;
  scores: string[];
  shares: number[];
  error: string | null;
  target: number[] | null;
}

/** All that a visitor can change in a scene. A link carries it. */
interface Work extends Layout {
  scene: Scene;
  /** For each knob. */
  values: number[];
  /** For each overlay. */
  shown: boolean[];
}
