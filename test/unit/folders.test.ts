import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join, relative } from 'node:path';

const ROOT = join(__dirname, '../..');

/** A domain, a part of the platform, or a client feature. */
const folderOf = (path: string) =>
  dirname(path)
    .split('/')
    .slice(0, path.startsWith('client') ? 4 : 3)
    .join('/');

function importsByFolder() {
  const imports = new Map();
  for (const top of ['server', 'workers', 'client/src']) {
    for (const name of readdirSync(join(ROOT, top), { recursive: true }).filter((each) =>
      /\.tsx?$/.test(each),
    )) {
      const file = join(top, name);
      const targets = [
        ...readFileSync(join(ROOT, file), 'utf8').matchAll(/(?:from |import\()'(\.|@\/)([^']+)'/g),
      ].map(([, start, rest]) =>
        start === '.'
          ? relative(ROOT, join(ROOT, dirname(file), start + rest))
          : `client/src/${rest}`,
      );
      const folder = folderOf(file);
      imports.set(
        folder,
        new Set([
          ...(imports.get(folder) ?? []),
          ...targets.map(folderOf).filter((each) => each !== folder),
        ]),
      );
    }
  }
  return imports;
}

it('has no folders that import each other, directly or by way of others', () => {
  const imports = importsByFolder();
  const circles = [];
  const finished = new Set();
  const visit = (path) => {
    for (const next of imports.get(path.at(-1)) ?? []) {
      if (path.includes(next)) circles.push([...path.slice(path.indexOf(next)), next].join(' → '));
      else if (!finished.has(next)) visit([...path, next]);
    }
    finished.add(path.at(-1));
  };
  for (const folder of imports.keys()) if (!finished.has(folder)) visit([folder]);

  expect(imports.get('server/work/blockers')).toContain('server/records/registry');
  expect(circles).toEqual([]);
});
