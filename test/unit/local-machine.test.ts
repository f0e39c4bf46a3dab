import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { runInThisContext } from 'node:vm';
import { startTimeByPs } from '../../cli/local/process-identity';
import { obtain } from '../../cli/local/programs';
import { removeFolder, scratchFolder } from '../support/command';

// The command's code runs outside Jest's sandbox, which has copies of these.
const { env } = runInThisContext('process');
const realConsole = runInThisContext('console');

let folder;
const originals = new Map();

function setEnv(values) {
  for (const name of Object.keys(values)) if (!originals.has(name)) originals.set(name, env[name]);
  Object.assign(env, values);
}

const addProgram = (name, script = '') =>
  writeFileSync(join(folder, name), `#!/bin/sh\n${script}`, { mode: 0o700 });

beforeEach(() => {
  folder = scratchFolder();
  setEnv({ PATH: folder });
});

afterEach(() => {
  for (const [name, value] of originals) {
    if (value === undefined) delete env[name];
    else env[name] = value;
  }
  jest.restoreAllMocks();
  removeFolder(folder);
});

it("asks ps for a process's start in the same zone and language, whoever asks", () => {
  addProgram('ps', 'echo "$TZ $LC_ALL"');
  setEnv({ TZ: 'Asia/Ho_Chi_Minh', LC_ALL: 'vi_VN.UTF-8' });
  expect(startTimeByPs(process.pid)).toBe('UTC C');
});

it('says why it cannot use its cache, and reports the program as missing', async () => {
  const said = jest.spyOn(realConsole, 'error').mockImplementation();
  jest.spyOn(realConsole, 'log').mockImplementation();
  addProgram('micromamba');
  setEnv({ WEEKLINE_CACHE_DIR: join(folder, 'micromamba', 'under-a-file') });

  expect(await obtain({ title: 'Sample', programs: ['sample'], conda: 'sample' })).toBeUndefined();
  expect(said).toHaveBeenCalledWith(expect.stringMatching(/Cannot install Sample.*under-a-file/));
});
