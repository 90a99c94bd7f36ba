// Reads the unpacked package, and the manual's GML, with Stitch's parsers.
import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { readdirSync, readFileSync, statSync } from "node:fs";

const [project, manual] = process.argv.slice(2);
const stitch = `${process.env.NODE_PATH}/@bscotch`;
const { Yy } = await import(`${stitch}/yy/dist/index.js`);
// The parser's own module stays off the network, where a whole project would not.
const { parser } = await import(`${stitch}/gml-parser/dist/parser.js`);
const read = (path) => readFileSync(`${project}/${path}`, "utf8");

const files = readdirSync(project, { recursive: true }).filter((it) => statSync(`${project}/${it}`).isFile());
const manifest = [...read("yymanifest.xml").matchAll(/<file md5="(\w+)">(.*)<\/file>/g)];
assert.deepEqual([...manifest.map(([, , path]) => path), "yymanifest.xml"].sort(), files.sort());
for (const [, hash, path] of manifest) {
  const bytes = readFileSync(`${project}/${path}`);
  assert.equal(createHash("md5").update(bytes).digest("hex").toUpperCase(), hash);
}

/** Stitch writes a file as the present GameMaker does, so that must change no tag and no order. */
function isCurrent(path, schema, yyp) {
  const parsed = Yy.parse(read(path), schema);
  const rewritten = Yy.parse(Yy.stringify(JSON.parse(read(path)), undefined, yyp));
  assert.equal(JSON.stringify(rewritten), JSON.stringify(JSON.parse(read(path))), path);
  assert(`$${parsed.resourceType}` in JSON.parse(read(path)), path);
  return JSON.parse(read(path));
}
const yyp = isCurrent("trueshot.yyp", "project");
assert.equal(JSON.parse(read("metadata.json")).version, yyp.MetaData.PackageVersion);
const [extension] = yyp.resources.map(({ id }) => {
  const resource = isCurrent(id.path, id.path.split("/")[0], yyp);
  assert(resource.name === id.name && yyp.Folders.some((it) => it.folderPath === resource.parent.path));
  return resource;
});
assert(files.includes(`extensions/trueshot/${extension.files[0].filename}`));

const spec = readFileSync(`${stitch}/gml-parser/assets/GmlSpec.xml`, "utf8");
const builtIns = new Map(
  [...spec.matchAll(/<Function Name="(\w+)" Deprecated="false".*?<\/Function>/gs)].map(([text, name]) => {
    const most = /Name="\.\.\."/.test(text) ? Infinity : text.split("<Parameter").length - 1;
    return [name, [text.split('Optional="false"').length - 1, most]];
  }),
);
const script = read("scripts/trueshot_functions/trueshot_functions.gml");
const ours = [...script.matchAll(/^function (\w+)/gm)].map(([, name]) => name);
ours.push(...extension.files[0].functions.map((it) => it.name));

function argumentCount(tokens, open) {
  let [depth, commas] = [0, 0];
  for (const { image } of tokens.slice(open)) {
    depth += Number("([{".includes(image)) - Number(")]}".includes(image));
    commas += Number(depth === 1 && image === ",");
    if (depth === 0) break;
  }
  return tokens[open + 1].image === ")" ? 0 : commas + 1;
}

for (const code of [script, readFileSync(manual, "utf8")]) {
  const { lexed, errors } = parser.parse(code);
  assert.deepEqual([...lexed.errors, ...errors].map(String), []);
  lexed.tokens.forEach(({ image, tokenType }, i, tokens) => {
    if (image === "var") assert.match(tokens[i + 1].image, /^_/);
    if (tokenType.name !== "Identifier" || tokens[i + 1]?.image !== "(" || ours.includes(image)) return;
    // A local may hold a function of the game's.
    if (/^_[a-z]/.test(image)) return;
    const [least, most] = builtIns.get(image) ?? assert.fail(`GameMaker has no function ${image}`);
    const count = argumentCount(tokens, i + 1);
    assert(least <= count && count <= most, `${image} does not take ${count} arguments`);
  });
}
for (const [, names] of script.matchAll(/^function \w+\((.+)\) \{/gm)) {
  for (const name of names.split(", ")) assert.match(name, /^_/);
}
console.log(`${files.length} files are in the current schema, and the GML parses`);
