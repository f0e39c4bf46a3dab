import { execFile } from 'node:child_process';
import { mkdirSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { ADMIN, dataOf, signIn } from '../support/caller';
import { removeFolder, scratchFolder, startInstance } from '../support/command';
import { addProject } from '../support/factories';

// `npm run test:package`: installs the latest commit outside the checkout, from npm's registry.
jest.setTimeout(900_000);

const ROOT = join(__dirname, '../..');
// As in a shell: `npm run` has set these for the checkout.
const env = Object.fromEntries(
  Object.entries(process.env).filter(
    ([name]) =>
      !/^(npm_(package|lifecycle|command|config_(local_|global_)?prefix)|INIT_CWD)/.test(name),
  ),
);

let home;
beforeEach(() => (home = scratchFolder()));
afterEach(() => removeFolder(home));

const run = (cwd, command, ...args) => promisify(execFile)(command, args, { cwd, env });

async function packFreshClone() {
  await run(home, 'git', 'clone', ROOT, 'clone');
  await run(join(home, 'clone'), 'npm', 'pack', '--pack-destination', home);
  removeFolder(join(home, 'clone'));
  return join(home, readdirSync(home)[0]);
}

const gitUrl = () => `git+${pathToFileURL(ROOT)}`;

async function installGlobally(source) {
  await run(
    home,
    'npm',
    'install',
    '--global',
    '--install-links',
    '--prefix',
    join(home, 'global'),
    source,
  );
  return join(home, 'global/bin/weekline');
}

async function installInFolder(source) {
  mkdirSync(join(home, 'studio'));
  await run(join(home, 'studio'), 'npm', 'init', '--yes');
  await run(join(home, 'studio'), 'npm', 'install', source);
  return join(home, 'studio/node_modules/.bin/weekline');
}

it.each([
  ["npm pack's tarball, globally", packFreshClone, installGlobally],
  ['a git URL, in a folder', gitUrl, installInFolder],
  ['a git URL, globally', gitUrl, installGlobally],
])('runs the product when installed from %s', async (_name, source, install) => {
  const program = await install(await source());
  const settings = { ADMIN_EMAIL: ADMIN.email, ADMIN_PASSWORD: ADMIN.password };
  const instance = await startInstance({ ...settings, DATA_DIR: join(home, 'data') }, [], program);
  try {
    const admin = await signIn(instance.url);
    await addProject(admin, { name: 'Installed' });
    const { text } = await admin.get('/workspace').expect(200);
    await admin.get(/src="(\/assets\/[^"]+)"/.exec(text)[1]).expect(200);
    await admin.get('/api-docs/swagger-ui.css').expect(200);
    expect((await dataOf(admin.get('/v1/system-health'))).nodes).toHaveLength(2);
    await promisify(execFile)(program, ['backup', join(home, 'backup')], {
      env: { ...env, DATA_DIR: join(home, 'data') },
    });
  } finally {
    expect(await instance.stop()).toBe(0);
  }
});
