import { join } from 'node:path';
import { LIMITS } from '../../server/contract/limits';
import { FileJobs } from '../../server/platform/file-jobs/file-jobs';
import { until } from '../support/until';

const JOB = { modulePath: join(__dirname, '../support/faulty.job.ts') };
const jobs = new FileJobs();
const run = (fault: string, rows?, id: string = crypto.randomUUID(), hasHungUp?) =>
  jobs.run({ actor: { id }, hasHungUp }, JOB, { fault, rows });
afterEach(() => jest.restoreAllMocks());
afterAll(() => jobs.onApplicationShutdown());

it('carries long lists both ways in order, through one child that it uses again', async () => {
  const rows = Array.from({ length: 3000 }, (_, index) => `${index} ${'ữ'.repeat(1000)}`);
  const first = await run('none', rows);
  expect(first.rows).toEqual(rows);
  expect(first.pid).not.toBe(process.pid);
  await expect(run('bug')).rejects.toThrow(/A file job failed: SyntaxError/);
  expect(await run('none')).toEqual({ pid: first.pid, rows: [] });
});

it.each([
  ['greedy', 413, /more than 1024 MB of memory/],
  ['wordy', 413, /more than 100 MB once it is read/],
  ['death', 503, /was stopped \(SIGKILL\)/],
])('outlives a job that is %s, and says why it ended', async (fault, status, message) => {
  await expect(run(fault)).rejects.toMatchObject({
    status,
    message: expect.stringMatching(message),
  });
  expect((await run('none', [1])).rows).toEqual([1]);
});

it('ends a job at its time limit, and runs another beside it meanwhile', async () => {
  await Promise.all([run('none'), run('none')]);
  jest.replaceProperty(LIMITS, 'fileSeconds', 3);
  const endless = run('endless').catch((error) => error);
  expect((await run('none', [1])).rows).toEqual([1]);
  expect(await endless).toMatchObject({ status: 413, message: expect.stringMatching(/3 seconds/) });
});

it('gives one member one child, and passes over the jobs of callers who have hung up', async () => {
  jest.replaceProperty(LIMITS, 'fileSeconds', 5);
  let isGone = false;
  let hasEnded = false;
  const first = run('endless', [], 'An').catch(() => (hasEnded = true));
  const queued = Array.from({ length: 12 }, () =>
    run('endless', [], 'An', () => isGone).catch(({ message }) => message),
  );
  expect((await run('none', [1], 'Bình')).rows).toEqual([1]);
  expect(hasEnded).toBe(false);

  isGone = true;
  await first;
  expect(await Promise.all(queued)).toEqual([
    ...Array(11).fill('The caller has hung up'),
    expect.stringMatching(/Too many files/),
  ]);
});

it('finishes a job when the whole group of processes is asked to stop', async () => {
  expect((await run('signalled', [1])).rows).toEqual([1]);
});

it('refuses more than a few waiting files, and replaces a child that died while idle', async () => {
  const outcomes = await Promise.allSettled(Array.from({ length: 30 }, () => run('none')));
  const refusals = outcomes.flatMap(({ reason }) => reason?.status ?? []);
  expect(refusals).toEqual(Array(10).fill(503));

  const pids = new Set(outcomes.flatMap(({ value }) => value?.pid ?? []));
  for (const pid of pids) process.kill(pid, 'SIGKILL');
  for (const pid of pids) await until(() => expect(() => process.kill(pid, 0)).toThrow());
  expect(pids).not.toContain((await run('none')).pid);
});
