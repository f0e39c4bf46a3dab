import { join } from 'node:path';
import { LIMITS } from '../../server/contract/limits';
import { FileJobs } from '../../server/platform/file-jobs/file-jobs';
import { until } from '../support/until';

const JOB = { modulePath: join(__dirname, '../support/faulty.job.ts') };
const jobs = new FileJobs();
const run = (fault: string, rows?) => jobs.run(JOB, { fault, rows });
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

it('refuses more than a few waiting files, and replaces a child that died while idle', async () => {
  const outcomes = await Promise.allSettled(Array.from({ length: 20 }, () => run('none')));
  const refusals = outcomes.flatMap(({ reason }) => reason?.status ?? []);
  expect(refusals).toEqual(Array(8).fill(503));

  const pids = new Set(outcomes.flatMap(({ value }) => value?.pid ?? []));
  for (const pid of pids) process.kill(pid, 'SIGKILL');
  for (const pid of pids) await until(() => expect(() => process.kill(pid, 0)).toThrow());
  expect(pids).not.toContain((await run('none')).pid);
});
