import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { runInThisContext } from 'node:vm';
import { DataFolder } from '../../cli/local/data-folder';
import { Supervisor } from '../../cli/local/supervisor';
import { removeFolder, scratchFolder } from '../support/command';
import { until } from '../support/until';

let folder, supervisor, children, program, said;

beforeEach(async () => {
  said = jest.spyOn(runInThisContext('console'), 'error').mockImplementation();
  folder = await DataFolder.open(scratchFolder());
  supervisor = new Supervisor(folder);
  children = [];
  program = {
    name: 'sleeper',
    path: 'sleep',
    spawn: () => {
      children.push(spawn(program.path, ['60']));
      return children.at(-1);
    },
  };
});

afterEach(async () => {
  await supervisor.stopAll();
  removeFolder(folder.path);
  said.mockRestore();
});

const running = () => children.filter(({ pid, signalCode }) => pid && !signalCode);
const end = (child) => child.kill() && once(child, 'exit');
const says = (words) =>
  until(() => expect(said).toHaveBeenCalledWith(expect.stringContaining(words)));

it('restarts a program that dies just as it becomes ready', async () => {
  await supervisor.start(program, () => end(children[0]));
  await until(() => expect(running()).toHaveLength(1));
});

it('restarts a program that was missing for a while, also on a full disk', async () => {
  await supervisor.start(program, () => true);
  jest.spyOn(folder, 'rememberChildren').mockImplementation(() => {
    throw new Error('No space left');
  });
  program.path = folder.pathOf('missing');
  await end(children[0]);
  await says('Cannot restart sleeper');

  program.path = 'sleep';
  await says('No space left');
  expect(running()).toHaveLength(1);
  await supervisor.stopAll();
  await until(() => expect(running()).toEqual([]));
});
