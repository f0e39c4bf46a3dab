// Twenty-five descriptions of this length are more than is read with one statement.
import { DataSource } from 'typeorm';
import { longHeadersWorkbook, sharedTextWorkbook, times } from '../../bench/costly/inputs';
import { LIMITS } from '../../server/contract/limits';
import { MOST_BYTES_AT_ONCE } from '../../server/platform/database/long-page';
import { hasTooManyCells } from '../../server/contract/markdown';
import { TasksReader } from '../../server/work/tasks/tasks.reader';
import { dataOf } from '../support/caller';
import { addDocument, DOCUMENTS } from '../support/documents';
import {
  addGoal,
  addPerson,
  addProject,
  addStaffedProject,
  addSubtask,
  addTask,
  editProject,
  editTask,
  GOALS,
  paragraphs,
  taskFields,
  TASKS,
} from '../support/factories';
import { exportOf, importWork, rowsIn, sendImport, sheet } from '../support/imports';
import { listenAs } from '../support/listener';
import { addManagementGoal } from '../support/performance';
import { addItem, addRelease, ITEMS, RELEASES } from '../support/releases';
import { useStudio } from '../support/studio';
import { until } from '../support/until';
import { addBlocker, addBug, addTeam, BLOCKERS, BUGS, idsOf, read } from '../support/work';

const COUNT = 25;
const textAt = (index: number) => `${index} ${'-'.repeat(190_000)} needle`;
const DESCRIPTIONS = times(COUNT, (index) => paragraphs(textAt(index)));
const SHORT = paragraphs('Short');

const studio = useStudio();
let team, lead, project, goal, release, tasks, bugs, items;

async function addEach(add) {
  const records = [];
  for (const description of DESCRIPTIONS) records.push(await add(description));
  return records;
}

/** A failure would otherwise print megabytes. */
const placesOf = (records, field = 'description') =>
  records.map((record) => DESCRIPTIONS.indexOf(record[field]));
const IN_ORDER = times(COUNT, (index) => index);

beforeAll(async () => {
  await studio.addWorker();
  team = await addTeam(studio.admin);
  ({ lead } = team);
  project = await addStaffedProject(team, { visibility: 'PRIVATE' });
  goal = await addGoal(lead, project);
  release = await addRelease(lead, project);
  tasks = await addEach((description) => addTask(lead, goal, { description }));
  items = await addEach((description) => addItem(lead, release, { description }));
  bugs = await addEach((description) =>
    addBug(lead, project, { description, release_item_id: items[0].id }),
  );
});

async function streamed(path: string, query = {}, by = lead) {
  const { body, headers } = await by.get(path, { project_id: project.id, ...query }).expect(200);
  expect(headers).toMatchObject({
    'content-type': 'application/json; charset=utf-8',
    'transfer-encoding': 'chunked',
  });
  return body;
}

describe('a streamed answer', () => {
  it('holds the same records, in the same order, as short pages do', async () => {
    const { data, total } = await streamed(TASKS, { offset: 1 }, team.client);
    const pages = [];
    for (const offset of [1, 13])
      pages.push(
        ...(await dataOf(team.client.get(TASKS, { project_id: project.id, offset, limit: 12 }))),
      );
    expect([total, placesOf(data)]).toEqual([COUNT, IN_ORDER.slice(1)]);
    expect(JSON.stringify(data) === JSON.stringify(pages)).toBe(true);
  });

  it('holds the lists inside records', async () => {
    expect(placesOf((await streamed(GOALS)).data[0].tasks)).toEqual(IN_ORDER);
    expect(placesOf((await streamed(`${GOALS}/${goal.id}`)).data.tasks)).toEqual(IN_ORDER);
    expect(placesOf((await streamed(`${RELEASES}/${release.id}`)).data.items)).toEqual(IN_ORDER);
    const { data } = await streamed(ITEMS);
    expect(placesOf(data)).toEqual(IN_ORDER);
    expect(placesOf(data[0].issues)).toEqual(IN_ORDER.toReversed());
    expect(data[1].issues).toEqual([]);
  });

  it.each([
    [BLOCKERS, 'description', (description) => addBlocker(lead, project, { description })],
    [DOCUMENTS, 'content', (content) => addDocument(lead, project, { content })],
    ['/v2/week-goals', 'description', (description) => addGoal(lead, project, { description })],
    [
      '/v1/goals',
      'description',
      (description) => addManagementGoal(lead, { description, assignee_id: lead.id }),
    ],
  ])('is given by %s', async (path, field, add) => {
    await addEach(add);
    const { data } = await streamed(path, { limit: 100 });
    expect(
      placesOf(data, field)
        .filter((place) => place >= 0)
        .sort((a, b) => a - b),
    ).toEqual(IN_ORDER);
  });

  it('is given by the log and a history, and search quotes from each description', async () => {
    const task = await addTask(lead, await addGoal(lead, await addProject(lead)));
    await addEach((description) => editTask(lead, task, { description }));
    await studio.settled();
    const history = await streamed(`${TASKS}/${task.id}/history`);
    const log = await streamed(
      '/v1/activity-logs',
      { project_id: task.project_id, kind: 'task' },
      studio.admin,
    );
    for (const { data } of [history, log])
      expect(placesOf(data.map((line) => line.data))).toEqual([...IN_ORDER.toReversed(), -1]);
    expect([history.is_behind, log.is_total_exact]).toEqual([false, true]);

    const hits = await dataOf(lead.get('/v1/search', { q: 'needle', kinds: 'bug', limit: 100 }));
    expect(hits.map(({ excerpt }) => parseInt(excerpt))).toEqual(IN_ORDER.toReversed());
  });

  it('ends for someone who loses sight of its records meanwhile', async () => {
    const { member, freelancer } = team;
    const { data } = await studio.app.get(TasksReader).list(freelancer.member, {});
    const batches = data.batches[Symbol.asyncIterator]();
    expect((await batches.next()).value).not.toHaveLength(0);
    await editProject(lead, project, { freelancer_ids: [], member_ids: [member.id] });
    expect((await batches.next()).value).toEqual([]);
  });

  it.each([
    ['a list', TASKS, (admin, id) => admin.post(`/v1/members/${id}/offboard`, {})],
    [
      'an export',
      `${TASKS}/export`,
      (admin, id) => admin.put(`/v1/members/${id}`, { permissions: ['Member'] }),
    ],
  ])('cuts %s off once its reader’s rights have changed', async (_what, path, demote) => {
    const reader = await addPerson(studio.admin, { permissions: ['Member', 'Admin'] });
    const pool = studio.app.get(DataSource).driver.master;
    const query = pool.query.bind(pool);
    let batches = 0;
    const spy = jest.spyOn(pool, 'query').mockImplementation(async (statement) => {
      if (statement.text.includes('t.id = ANY') && ++batches === 3)
        await dataOf(demote(studio.admin, reader.id));
      return query(statement);
    });
    await expect(reader.get(path, { project_id: project.id })).rejects.toThrow(
      /aborted|ECONNRESET|end of file/,
    );
    spy.mockRestore();
    expect(batches).toBe(3);
  });

  it('is cut off if it is not read in time', async () => {
    jest.replaceProperty(LIMITS, 'answerMinutes', 0);
    await expect(lead.get(TASKS, { project_id: project.id })).rejects.toThrow(
      /aborted|hang up|ECONNRESET/,
    );
  });

  it('is cut off, not ended, when the database fails halfway', async () => {
    const pool = studio.app.get(DataSource).driver.master;
    const query = pool.query.bind(pool);
    let batches = 0;
    jest
      .spyOn(pool, 'query')
      .mockImplementation((statement) =>
        statement.text.includes('t.id = ANY') && ++batches === 3
          ? Promise.reject(new Error('Gone'))
          : query(statement),
      );
    await expect(lead.get(`${TASKS}/export`, { project_id: project.id })).rejects.toThrow(
      /aborted|ECONNRESET|end of file/,
    );
  });

  it('is given by an export, with each sub-task after its parent', async () => {
    const subtask = await addSubtask(lead, tasks[3], { name: 'Below' });
    const rows = rowsIn(await exportOf(lead, TASKS, { project_id: project.id }));
    expect(rows.map((row) => row['Weekline ID'])).toEqual(idsOf(tasks.toSpliced(4, 0, subtask)));
    expect(
      rows.filter((row, index) => row.Description === textAt(index - Number(index > 4))),
    ).toHaveLength(COUNT);
  });
});

describe('a bulk edit', () => {
  const editAll = (path, records, fieldsAt) =>
    lead.put(path, { items: records.map(({ id }, index) => ({ id, ...fieldsAt(index) })) });
  const changesOn = (listener, kind) =>
    listener.heard.change
      .flatMap(({ changes }) => changes)
      .filter((change) => change.kind === kind);

  it('reaches tabs as a refresh once it is too many bytes, and answers in full', async () => {
    const listener = await listenAs(team.member, project);
    for (const [count, priority] of [
      [2, '10LOW'],
      [4, '30HIGH'],
      [COUNT, '40URGENT'],
    ]) {
      const saved = await dataOf(
        editAll(`${TASKS}/update-many`, tasks.slice(0, count), () => ({ priority })),
      );
      expect(placesOf(saved)).toEqual(IN_ORDER.slice(0, count));
      expect(saved.filter((task) => task.priority !== priority)).toEqual([]);
    }
    await until(() =>
      expect(changesOn(listener, 'task').map(({ op }) => op)).toEqual([
        'upsert',
        'upsert',
        'refresh',
        'refresh',
      ]),
    );
  });

  it.each([
    ['bug', `${BUGS}/update-many`, BUGS, () => bugs, { priority: 'LOW' }],
    ['item', `${ITEMS}/bulk-update`, ITEMS, () => items, { is_completed: true }],
  ])(
    'compares, replaces and logs the one description of a %s that it names',
    async (_kind, path, single, records, other) => {
      const edit = (expected) =>
        editAll(path, records(), (index) =>
          index === 1 ? { description: SHORT, expected: { description: expected } } : other,
        );
      await edit(DESCRIPTIONS[2]).expect(409);
      expect(placesOf(await dataOf(edit(DESCRIPTIONS[1])))).toEqual(IN_ORDER.with(1, -1));
      expect((await read(lead, single, records()[1])).description).toBe(SHORT);

      await studio.settled();
      const [untouched, replaced] = await Promise.all(
        records()
          .slice(0, 2)
          .map(async ({ id }) => (await dataOf(lead.get(`${single}/${id}/history`)))[0]),
      );
      expect(untouched.data).toEqual(other);
      expect([placesOf([replaced.old_data]), replaced.data]).toEqual([[1], { description: SHORT }]);
    },
  );

  it('names the whole record in a conflict', async () => {
    const { body } = await editAll(`${TASKS}/update-many`, tasks, () => ({
      priority: '10LOW',
      expected: { name: 'Another' },
    })).expect(409);
    expect(placesOf([body.data])).toEqual([0]);
  });

  it('logs the descriptions that it creates and deletes, and answers a retry as at first', async () => {
    // Each "&" is stored as five characters.
    const drafts = times(COUNT, (index) =>
      taskFields(goal, { description: `<p>${index} ${'& '.repeat(32_000)}</p>` }),
    );
    const key = crypto.randomUUID();
    const create = () =>
      dataOf(lead.post(`${TASKS}/bulk-create`, { items: drafts }).set('Idempotency-Key', key));
    const created = await create();
    expect(created[0].description.length * COUNT).toBeGreaterThan(MOST_BYTES_AT_ONCE);
    await dataOf(lead.post(`${TASKS}/delete-many`, { items: created.map(({ id }) => ({ id })) }));
    expect(JSON.stringify(await create()) === JSON.stringify(created)).toBe(true);

    await studio.settled();
    const lines = await studio.sql(
      `SELECT action, count(*)::int FROM activity_logs l JOIN tasks t ON t.id = l.entity_id
       WHERE t.id = ANY($1) AND coalesce(data, old_data) ->> 'description' = t.description
       GROUP BY action ORDER BY action`,
      [idsOf(created)],
    );
    expect(lines).toEqual([
      { action: 'task.created', count: COUNT },
      { action: 'task.deleted', count: COUNT },
    ]);
  });

  it('is refused if it would have to read too many of them', async () => {
    jest.replaceProperty(LIMITS, 'comparedTextBytes', 1024 * 1024);
    const { body } = await editAll(`${BUGS}/update-many`, bugs, () => ({
      description: SHORT,
    })).expect(413);
    expect(body.message).toMatch(/at most 1 MB of descriptions/);
  });
});

describe('an import', () => {
  it('answers with the start of an endless header', async () => {
    const preview = await importWork(lead, project, longHeadersWorkbook(), { dry_run: true });
    expect([preview.created, preview.ignored_columns]).toEqual([1, ['ữ'.repeat(1000)]]);
  });

  it('takes a log with a long rule in it for no table', () => {
    const log = (rule) => `${rule}\n${'line\n'.repeat(2000)}`;
    const rule = '|-'.repeat(40);
    const texts = [log('- '.repeat(40)), `~~~\n${log(rule)}~~~`, log(rule)];
    expect(texts.map(hasTooManyCells)).toEqual([false, false, true]);
  });

  it('keeps the descriptions that its file does not mention, and replaces one that it does', async () => {
    const rows = rowsIn(await exportOf(lead, BUGS, { project_id: project.id })).toReversed();
    const file = sheet(
      'Weekline ID,Weekline version,Type,Name,Description',
      ...rows.map(
        (row, index) =>
          `${row['Weekline ID']},${row['Weekline version']},Bug,Renamed,${index === 2 ? 'Short' : ''}`,
      ),
    );
    expect(await importWork(lead, project, file)).toMatchObject({ updated: COUNT, errors: [] });
    const saved = (await streamed(BUGS)).data.toReversed();
    expect(placesOf(saved)).toEqual(IN_ORDER.with(1, -1).with(2, -1));
    expect([saved[2].description, saved[3].title]).toEqual([SHORT, 'Renamed']);
  });

  it('stores many chunks as one write, with sub-tasks above their parents and a log line for each change', async () => {
    const own = await addProject(lead);
    const text = '-'.repeat(30_000);
    const file = (word) =>
      sheet(
        'Code,Name,Parent,Description',
        ...times(100, (n) => `T${n},Task ${n},${n < 50 ? `T${n + 50}` : ''},${word} ${text}`),
      );
    expect(await importWork(lead, own, file('First'))).toMatchObject({ created: 100 });
    expect(await importWork(lead, own, file('Second'))).toMatchObject({ updated: 100 });
    await studio.settled();
    const count = async (from) =>
      (await studio.sql(`SELECT FROM ${from} AND project_id = $1`, [own.id])).length;
    expect(await count("tasks WHERE parent_id IS NOT NULL AND description LIKE '%Second%'")).toBe(
      50,
    );
    expect(await count("activity_logs WHERE action = 'task.updated'")).toBe(100);

    await studio.sql("ALTER TABLE tasks ADD CONSTRAINT late CHECK (name <> 'Task 101')");
    const other = await addProject(lead);
    await sendImport(lead, other, sharedTextWorkbook(100, text)).expect(500);
    expect(await studio.sql('SELECT FROM tasks WHERE project_id = $1', [other.id])).toEqual([]);
  });
});
