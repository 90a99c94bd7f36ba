// What a game downloads, by esbuild and gzip. Each bundle must work with nothing beside it.
import assert from "node:assert/strict";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { buildSync } from "esbuild";

const GUN = "{ speed: 99, gravity: [0, 9], quadraticDrag: 0.001 }";
const LAUNCHER = "{ speed: 9, turnRate: 1, hitRadius: 1 }";
const TARGET = "{ position: [9, 0], velocity: [0, 1] }";

/** The most kilobytes, the imports, and what must then be true. */
const GAMES = [
  [4, "{ facing, turnToward }", "turnToward(0, facing([0, 0], [0, 1]), 1) === 1"],
  [116, "{ aim }", `aim(${GUN}, [0, 0], ${TARGET}, () => null).status === "ok"`],
  [
    116,
    "{ Missile, Grid }",
    `Missile.from(new Missile(${LAUNCHER}, [0, 0], null)).step(${TARGET}, 1, new Grid({ tiles: [[0]], tileSize: 1 })).status === "hit"`,
  ],
  [
    169,
    "{ Vehicle }",
    "new Vehicle({ maxSpeed: 9, turnRadius: 1 }, [0, 0], null).step([[1, 0]], 1).hasArrived",
  ],
  [163, "{ Turret }", `new Turret({ yawRate: 1 }, [0, 0]).choose(${GUN}, [${TARGET}]) !== null`],
  [
    328,
    "{ Scene, Sentry }",
    `new Sentry({ gun: ${GUN} }, [0, 0]).update(new Scene(), 1).hold === "noTarget"`,
  ],
  [445, "* as all", "Object.keys(all).length > 40"],
];

for (const [limit, imports, works] of GAMES) {
  test(`import ${imports}`, async (context) => {
    const stdin = {
      contents: `import ${imports} from "trueshot"; export default ${works};`,
      resolveDir: process.cwd(),
    };
    const [{ text }] = buildSync({
      stdin,
      bundle: true,
      minify: true,
      format: "esm",
      write: false,
    }).outputFiles;
    const kilobytes = gzipSync(text, { level: 9 }).length / 1000;
    context.diagnostic(`${kilobytes.toFixed(1)} kB`);
    assert.ok(kilobytes <= limit, `${kilobytes} kB`);
    assert.equal((await import(`data:text/javascript;base64,${btoa(text)}`)).default, true);
  });
}
