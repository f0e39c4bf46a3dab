// The API runs as a process with a small heap, so holding any of these whole would end it.
import { get } from 'node:http';
import {
  farCellWorkbook,
  LONGEST_DESCRIPTION,
  marks,
  paddedTables,
  sharedTextWorkbook,
  times,
  workbookOf,
} from '../../bench/costly/inputs';
import { freePort } from '../../cli/local/ports';
import { Caller, dataOf, signIn } from '../support/caller';
import { runCommand } from '../support/command';
import { newStudioSettings, runSql } from '../support/database';
import {
  addGoal,
  addProject,
  addTask,
  addTasks,
  editTask,
  GOALS,
  importMembers,
  NEXT_WEEK,
  numbered,
  paragraphs,
  taskFields,
  TASKS,
} from '../support/factories';
import { sendFile } from '../support/files';
import { importWork, sendImport, TRELLO_BOARD } from '../support/imports';
import { listenAs } from '../support/listener';
import { until } from '../support/until';

jest.setTimeout(180_000);

const HEAP_MB = 160;
let api, admin, settings, project, goal;

beforeAll(async () => {
  const PORT = String(await freePort());
  settings = await newStudioSettings();
  api = runCommand(['api'], { ...settings, PORT, NODE_OPTIONS: `--max-old-space-size=${HEAP_MB}` });
  admin = await until(() => signIn(`http://127.0.0.1:${PORT}`), 80_000, 250);
  project = await addProject(admin);
  goal = await addGoal(admin, project);
});
afterAll(async () => expect([await api.stop(), api.output]).toEqual([0, '']));

const expectRefusal = async (call, status, message) =>
  expect((await call).body).toMatchObject({
    statusCode: status,
    message: expect.stringMatching(message),
  });

describe('a long run of combining marks', () => {
  const MESSAGE = /at most 30 accent marks on one letter/;
  const entities = '&#x301;'.repeat(14_000) + '&#x323;'.repeat(14_000);
  const describing = (description) => admin.post(TASKS, taskFields(goal, { description }));

  it.each([
    ['a sign-in', () => new Caller(admin.url).post('/v1/auth/sign-in', { email: marks(100_000) })],
    ['a query', () => admin.get('/v1/search', { q: marks(1000) })],
    ["a file's name", () => sendFile(admin, undefined, `a${marks(1000)}.png`)],
    ['entities', () => describing(paragraphs(entities))],
    [
      'runs that a dropped tag joins',
      () => describing(paragraphs(`${marks(10)}<u></u>`.repeat(5000))),
    ],
    ['escapes in JSON', () => describing(paragraphs('X').replace('X', '\\u0301'.repeat(31)))],
    [
      "an import's mapping",
      () => sendImport(admin, project, 'Name\nA', { mapping: { date_order: marks(99) } }),
    ],
  ])('is refused in %s', (_way, send) => expectRefusal(send(), 400, MESSAGE));

  it.each([
    ['CSV', `Name\nA${marks(90_000)}`],
    ['CSV, between invisible spaces', `Name\nA${`${marks(10)}\u200b`.repeat(9000)}`],
    ['a workbook', sharedTextWorkbook(1, entities)],
    ['Trello', JSON.stringify({ ...TRELLO_BOARD, cards: [{ name: `A${marks(90_000)}` }] })],
  ])('refuses its row in %s', async (_format, file) => {
    const { errors } = await importWork(admin, project, file);
    expect(errors).toEqual([{ row: expect.any(Number), message: expect.stringMatching(MESSAGE) }]);
  });

  it('refuses its row in a staff list, and costs nothing in a header or on a socket', async () => {
    const file = `Name,Email,${marks(200_000)}\nA${marks(50_000)},a@test.example,${marks(200_000)}`;
    const { errors } = await dataOf(importMembers(admin, file));
    expect(errors).toEqual([{ row: 2, message: expect.stringMatching(MESSAGE) }]);
    const { watch } = await listenAs(admin);
    expect(await watch({ project_id: marks(2000) })).toMatchObject({ status: 400 });
  });

  it('can be edited away where an earlier version stored it', async () => {
    const task = await addTask(admin, goal, { name: `a${marks(15)}` });
    const [name, description] = [`a${marks(20)}`, paragraphs(marks(500))];
    await runSql(
      settings.DATABASE_URL,
      'UPDATE tasks SET name = $2, description = $3 WHERE id = $1',
      [task.id, name, description],
    );
    const edit = { name: 'Plain', description: null };
    expect(await editTask(admin, task, { ...edit, expected: { name, description } })).toMatchObject(
      edit,
    );
  });
});

describe('a refusal names the limit that was passed', () => {
  const preview = (file, mapping?) => sendImport(admin, project, file, { dry_run: true, mapping });
  const describing = (description, count = 1) =>
    admin.post(`${TASKS}/bulk-create`, {
      items: times(count, () => taskFields(goal, { description })),
    });
  const STORED = /200000 characters as it is stored/;
  const longMapping = { people: { ['x'.repeat(70_000)]: null } };

  it.each([
    ['sheets with a far cell', () => preview(farCellWorkbook(40)), 413, /10,000,000 cells/],
    [
      'rows that share a long text',
      () => preview(sharedTextWorkbook(20_000, 'word '.repeat(600))),
      413,
      /cells that an import reads.*20,000,000 characters/,
    ],
    [
      'short lines that grow as they are stored',
      () => preview(sharedTextWorkbook(200, 'a\n'.repeat(4000))),
      413,
      /descriptions, with their formatting.*20,000,000/,
    ],
    [
      'a workbook of long texts',
      () =>
        preview(
          workbookOf(
            [''],
            times(3600, () => 'a'.repeat(30_000)),
          ),
        ),
      413,
      /unpack to at most 100 MB/,
    ],
    ['a long mapping', () => preview('Name\nA', longMapping), 400, /field must be at most 64 kB/],
    ['a description of many lines', () => describing('a\n'.repeat(20_000)), 400, STORED],
    ['one that grows as it is escaped', () => describing('&'.repeat(50_000)), 400, STORED],
    ['many that grow', () => describing('a\n'.repeat(4000), 100), 413, /5,000,000 characters/],
    [
      'a body of empty objects',
      () => admin.post(TASKS).send(`{"a":[${'{},'.repeat(600_000)}{}]}`),
      400,
      /50000 values/,
    ],
  ])('for %s', (_what, send, status, message) => expectRefusal(send(), status, message));

  it.each(['Markdown', 'Jira'])('for a row of padded %s tables', async (format) => {
    const { errors } = await dataOf(preview(paddedTables(format)));
    expect(errors).toEqual([{ row: 2, message: expect.stringMatching(STORED) }]);
  });

  it('and empty lines count for nothing', async () => {
    const [task] = await dataOf(describing(`a${'\n'.repeat(100_000)}b`));
    expect(task.description).toBe(paragraphs('a', 'b'));
  });
});

describe('500 tasks with the longest descriptions, which fill the heap,', () => {
  const LISTS = [
    [`${TASKS}?limit=1000&`, 500],
    [`${TASKS}/export?`, 500],
    [`${GOALS}?`, 100],
  ];
  const bytesWithout = new Map();
  let own, tasks;

  beforeAll(async () => {
    own = await addGoal(admin, await addProject(admin));
    tasks = await addTasks(admin, own, numbered(500));
    for (const [path] of LISTS)
      bytesWithout.set(path, await bytesIn(`${path}project_id=${own.project_id}`));
    // Without triggers, which would index all of it for search.
    await runSql(
      settings.DATABASE_URL,
      `SET session_replication_role = replica;
       UPDATE tasks SET description = '${LONGEST_DESCRIPTION}' WHERE week_goal_id = '${own.id}'`,
    );
  });

  /** Counted as it arrives. */
  function bytesIn(path: string): Promise<number> {
    const headers = { authorization: `Bearer ${admin.token}` };
    return new Promise((resolve, reject) => {
      get(admin.url + path, { headers }, (response) => {
        let bytes = 0;
        response.on('data', (chunk) => (bytes += chunk.length)).on('error', reject);
        response.on('end', () => resolve(bytes));
      }).on('error', reject);
    });
  }

  async function wholeDescriptionsIn(list: string): Promise<number> {
    const bytes = (await bytesIn(`${list}project_id=${own.project_id}`)) - bytesWithout.get(list);
    return Math.round(bytes / Buffer.byteLength(LONGEST_DESCRIPTION));
  }

  it.each(LISTS)('are all in %s', async (path, count) => {
    expect(await wholeDescriptionsIn(path)).toBe(count);
  });

  it('move with their goal, are deleted and restored, and keep every description', async () => {
    await dataOf(admin.put(`${GOALS}/${own.id}`, { week_time_id: NEXT_WEEK }));
    await dataOf(admin.post(`${TASKS}/delete-many`, { items: tasks.map(({ id }) => ({ id })) }));
    await dataOf(admin.post('/v1/trash/restore-many', { items: tasks.map(({ id }) => ({ id })) }));
    expect(
      await runSql(
        settings.DATABASE_URL,
        'SELECT FROM tasks WHERE description = $1 AND week_time_id = $2 AND deleted_at IS NULL',
        [LONGEST_DESCRIPTION, NEXT_WEEK],
      ),
    ).toHaveLength(500);
  });
});
