// Checks YAML files as an editor does: .vscode/settings.json gives each its schema from rom/schemas/.
import assert from "node:assert/strict";
import fs from "node:fs";
import { createRequire } from "node:module";
import path from "node:path";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { CASES } from "./cases.js";

const checkout = fileURLToPath(new URL("../../..", import.meta.url));
const loadTool = createRequire(path.join(checkout, "tests/web/package.json"));
const Ajv = loadTool("ajv");
const yaml = loadTool("yaml");

/** @param {string} name */
const read = (name) => fs.readFileSync(path.join(checkout, name), "utf8");

const ajv = new Ajv({ strictTypes: false, keywords: ["patternErrorMessage"] });
for (const name of fs.readdirSync(path.join(checkout, "rom/schemas"))) {
  ajv.addSchema(JSON.parse(read(`rom/schemas/${name}`)), name);
}
/** @type {Record<string, string[]>} */
const mapping = JSON.parse(read(".vscode/settings.json"))["yaml.schemas"];

/**
 * As in the editor, the last pattern that matches decides, and one that starts with ! excludes.
 * @param {string[]} patterns
 * @param {string} name
 */
function matches(patterns, name) {
  const last = patterns.filter((pattern) => {
    const parts = pattern.replace(/^!/, "").split("**/").map((part) => part.replaceAll(".", "\\.").replaceAll("*", "[^/]*"));
    return new RegExp(`^${parts.join("(.*/)?")}$`).test(name);
  }).at(-1);
  return last !== undefined && !last.startsWith("!");
}

/**
 * @param {string} name
 * @param {string} text
 * @returns {string} What the file's schema has against it, or nothing.
 */
function faultsOf(name, text) {
  const schemas = Object.keys(mapping).filter((schema) => matches(mapping[schema], name));
  assert.equal(schemas.length, 1, `${name} has ${schemas.length} schemas`);
  const validate = ajv.getSchema(path.basename(schemas[0]));
  return validate(yaml.parse(text)) ? "" : ajv.errorsText(validate.errors, { dataVar: name });
}

/**
 * @param {string} folder
 * @returns {string[]}
 */
function yamlFilesIn(folder) {
  return fs.readdirSync(path.join(checkout, folder), { withFileTypes: true }).flatMap((entry) => {
    const name = `${folder}/${entry.name}`;
    return entry.isDirectory() ? yamlFilesIn(name) : [name].filter(() => name.endsWith(".yaml"));
  });
}

for (const folder of ["strings", "fonts", "art", "mml"]) {
  test(`every file in ${folder}/ has one schema, and passes it`, () => {
    const names = yamlFilesIn(folder);
    assert.notEqual(names.length, 0);
    assert.deepEqual(names.map((name) => faultsOf(name, read(name))).filter(Boolean), []);
  });
}

for (const [name, good, mistakes] of CASES) {
  test(`typical mistakes are refused in ${name}: ${good.split("\n")[0].slice(0, 20)}`, () => {
    assert.equal(faultsOf(name, good), "");
    for (const [right, wrong] of mistakes) {
      assert.notEqual(faultsOf(name, good.replace(right, wrong)), "", `"${wrong}" passed in place of "${right}"`);
    }
  });
}
