import { parse as parseScript } from 'acorn';
import { parse as parseStyles } from 'postcss';
import { data, isTooNew, SCRIPT_FEATURES } from './compat-data';

/** The newest edition whose syntax all the oldest browsers read. It covers regular expressions too. */
const ECMA_VERSION = 2023;

/** Those of the names that no feature of the oldest browsers shares. */
function onlyNew(namesOf) {
  const old = new Set(SCRIPT_FEATURES.filter(({ feature }) => !isTooNew(feature)).flatMap(namesOf));
  return new Set(SCRIPT_FEATURES.flatMap(namesOf).filter((name) => !old.has(name)));
}

const NEW_PATHS = onlyNew(({ path }) => [path]);

/** What all of a script's objects may have. Rarer classes have members named like anybody's. */
const EVERYDAY_CLASSES =
  /^(Window|Array|ArrayBuffer|Uint8Array|TypedArray|String|RegExp|Date|Map|WeakMap|Set|Iterator|Promise|Intl\.\w+|Node|Document|Element|ShadowRoot|HTML\w*Element|Range|Selection|Blob|File|Request|Response|Headers|ReadableStream|URL|URLSearchParams|Navigator|Clipboard|Crypto)$/;
const NEW_NAMES = onlyNew(({ name }) => [name]);
const NEW_MEMBERS = new Set(
  SCRIPT_FEATURES.filter(({ owner }) => EVERYDAY_CLASSES.test(owner))
    .map(({ name }) => name)
    .filter((name) => NEW_NAMES.has(name)),
);

/** A studio may run on plain HTTP, where even a new browser hides these. */
const HTTPS_ONLY = /^(crypto\.(randomUUID|subtle)|navigator\.(clipboard|locks|share|storage))$/;

function* nodesIn(root) {
  const waiting = [root];
  while (waiting.length > 0) {
    const node = waiting.pop();
    yield node;
    for (const key in node) {
      if (node.type === 'MemberExpression' && key === 'property' && !node.computed) continue;
      if (key === 'key' && !node.computed) continue;
      if (node[key] && typeof node[key] === 'object') waiting.push(node[key]);
    }
  }
}

/** Goes by names, so it cannot tell an iterator's `map` from an array's. The type check does. */
export function tooNewInScript(code: string): string[] {
  const found = new Set<string>();
  const program = parseScript(code, { ecmaVersion: ECMA_VERSION, sourceType: 'module' });
  const nodes = [...nodesIn(program)];
  const declared = new Set(
    nodes.map(({ id, local, shorthand, value }) => (shorthand ? value : (id ?? local))?.name),
  );
  for (const { type, name, object, property, computed } of nodes) {
    if (type === 'Identifier' && NEW_PATHS.has(name) && !declared.has(name)) found.add(name);
    if (type !== 'MemberExpression' || computed) continue;
    const path = `${object.name ?? object.property?.name}.${property.name}`;
    if (NEW_PATHS.has(path) || HTTPS_ONLY.test(path)) found.add(path);
    else if (NEW_MEMBERS.has(property.name)) found.add(`.${property.name}`);
  }
  return [...found];
}

/** MDN files functions such as `color-mix()` under their type, at any depth. */
const withDescendants = (features) =>
  Object.entries(features)
    .filter(([name]) => name !== '__compat')
    .flatMap((entry) => [entry, ...withDescendants(entry[1])]);
const VALUE_TYPES = withDescendants(data.css.types);
const isNewFunction = (name) => {
  const namesakes = VALUE_TYPES.filter(([key]) => key === name);
  return namesakes.length > 0 && namesakes.every(([, feature]) => isTooNew(feature));
};

export function tooNewInStyles(code: string): string[] {
  const { properties, selectors, types, 'at-rules': atRules } = data.css;
  const found = new Set<string>();
  const check = (name, feature) => isTooNew(feature) && found.add(name);
  const captures = (text, pattern) => [...text.matchAll(pattern)].map(([, name]) => name);

  const root = parseStyles(code);
  root.walkAtRules(({ name }) => void check(`@${name}`, atRules[name]));
  root.walkRules(({ selector, parent }) => {
    if (parent.type === 'rule') check('nesting', selectors.nesting);
    for (const name of captures(selector, /:([a-z][\w-]*)/g)) check(`:${name}`, selectors[name]);
  });
  root.walkDecls(({ prop, value, parent }) => {
    // The build adds these for the browsers that need them.
    if (parent.some((other) => other.prop === `-webkit-${prop}`)) return;
    if (isTooNew(properties[prop])) return void found.add(prop);
    for (const word of value.split(/[\s,]+/)) check(`${prop}: ${word}`, properties[prop]?.[word]);
    for (const unit of captures(value, /\d([a-z]+)\b/g)) check(unit, types.length[unit]);
    for (const name of captures(value, /([\w-]+)\(/g))
      if (isNewFunction(name)) found.add(`${name}()`);
    if (value.includes('(from ')) found.add('relative colours');
  });
  return [...found];
}
