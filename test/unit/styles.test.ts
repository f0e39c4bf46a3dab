import { readdirSync, readFileSync } from 'node:fs';
import { resolve } from 'node:path';

const SOURCE = resolve(__dirname, '../../client/src');

// Style sheets are global, so a name that two features both take restyles one of them.
it('defines each class in one style sheet only', () => {
  const sheets = readdirSync(SOURCE, { recursive: true }).filter((file) => file.endsWith('.css'));
  const owners = new Map();
  for (const sheet of sheets) {
    for (const [, name] of readFileSync(resolve(SOURCE, sheet), 'utf8').matchAll(
      /^\.([\w-]+) \{/gm,
    ))
      owners.set(name, new Set(owners.get(name)).add(sheet));
  }
  expect(owners.size).toBeGreaterThan(100);
  expect([...owners].filter(([, files]) => files.size > 1)).toEqual([]);
});
