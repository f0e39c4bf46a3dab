import { dayIn, mondayOf, shiftWeek } from '../../server/contract/dates';
import { assertDefined } from '../../server/platform/utils/collections';
import type { Caller, Outcome } from './caller';
import {
  DENSEST_DESCRIPTION,
  farCellWorkbook,
  LONGEST_DESCRIPTION,
  longHeadersWorkbook,
  marks,
  paddedTables,
  sharedTextWorkbook,
  times,
  bottomlessWorkbook,
} from './inputs';

/** Runs one costly request beside the bystander, and fails unless it gets this status. */
export type Measure = (name: string, status: number, send: () => Promise<Outcome>) => Promise<void>;
type Scene = (caller: Caller, measure: Measure) => Promise<void>;

const TASKS = '/v1/week-goal-tasks';
const WEEK = mondayOf(dayIn('Asia/Ho_Chi_Minh', new Date()));

const bodies: Scene = async (caller, measure) => {
  const signIn = (body: object | string): Promise<Outcome> =>
    caller.send('POST', '/v1/auth/sign-in', body);
  await measure('200,000 combining marks', 400, () => signIn({ email: marks(100_000) }));
  const objects = `{"a":[${'{},'.repeat(690_000)}{}]}`;
  await measure('2 MB of empty objects', 400, () => signIn(objects));
  const keys = `{${times(180_000, (n) => `"k${n.toString(36)}":0`).join()}}`;
  await measure('2 MB of keys', 400, () => signIn(keys));
  await measure('200 sign-ins at once', 401, async () => {
    const attempts = times(200, (n) => signIn({ email: `${n}@bench.example`, password: 'wrong' }));
    return assertDefined((await Promise.all(attempts)).at(-1));
  });

  const project_id = await caller.addProject();
  const create = (count: number, description: string): Promise<Outcome> =>
    caller.send('POST', `${TASKS}/bulk-create`, {
      items: times(count, () => ({ project_id, name: 'Task', status: 'BACKLOG', description })),
    });
  await measure('10 descriptions of tags', 200, () => create(10, DENSEST_DESCRIPTION));
  await measure('150 of 4,000 short lines', 413, () => create(150, 'a\n'.repeat(4000)));
  await measure('28 of them', 200, () => create(28, 'a\n'.repeat(4000)));
};

const files: Scene = async (caller, measure) => {
  const path = `/v1/projects/${await caller.addProject()}/import?dry_run=true`;
  const previews: [string, number, Buffer][] = [
    ['40 sheets with a far cell', 413, farCellWorkbook(40)],
    ['One such sheet', 400, farCellWorkbook(1)],
    ['Two billion empty rows', 413, bottomlessWorkbook()],
    ['468 headers of a million letters', 200, longHeadersWorkbook()],
    ['125 padded Markdown tables', 200, paddedTables('Markdown')],
    ['125 padded Jira tables', 200, paddedTables('Jira')],
    ['20,000 × 3,000 characters', 413, sharedTextWorkbook(20_000, 'word '.repeat(600))],
  ];
  for (const [name, status, file] of previews)
    await measure(name, status, () => caller.upload(path, file));

  const staff = Buffer.from(
    `Name,Email\n${times(20_000, (n) => `Person ${n},${n}@bench.example`).join('\n')}`,
  );
  await measure('Preview 20,000 members', 200, () =>
    caller.upload('/v1/members/import?dry_run=true', staff),
  );
  await measure('Import them', 200, () => caller.upload('/v1/members/import', staff));
};

const freshStudio: Scene = async (caller, measure) => {
  // As in the minute before PostgreSQL next gathers statistics.
  await caller.studio.database.query('ALTER SYSTEM SET autovacuum = off');
  await caller.studio.database.query('SELECT pg_reload_conf()');
  const rows = times(3000, (n) => `Task ${n},admin@bench.example,${WEEK},2`);
  const file = Buffer.from(`Name,Assignee,Due date,Estimate\n${rows.join('\n')}`);
  const path = `/v1/projects/${await caller.addProject()}/import`;
  const report = (): Promise<Outcome> =>
    caller.send('GET', '/v1/member-project-performances/all-projects');
  await measure('Import 3,000 assigned tasks', 200, () => caller.upload(path, file));
  await measure('My Report', 200, report);
  await caller.studio.database.query('ANALYZE');
  await measure('The same after ANALYZE', 200, report);
};

const manyTasks: Scene = async (caller, measure) => {
  const project_id = await caller.addProject();
  const path = `/v1/projects/${project_id}/import`;
  const [first, later] = ['Sửa lỗi đăng nhập ', 'Đã sửa lỗi đăng ký '].map((words, round) =>
    sharedTextWorkbook(20_000, words.repeat(48), round ? 'In progress' : 'To do'),
  );
  await measure('Import 20,000 × 900 characters', 200, () =>
    caller.upload(path, assertDefined(first)),
  );
  await measure('Import them all changed', 200, () => caller.upload(path, assertDefined(later)));
  await measure('Export them', 200, () =>
    caller.send('GET', `${TASKS}/export?project_id=${project_id}`),
  );
  await measure('Export 20,000 log lines', 413, () =>
    caller.send('GET', `/v1/activity-logs/export?kind=task&project_id=${project_id}`),
  );

  const [goal] = await caller.data<{ id: string }[]>(
    'GET',
    `/v2/week-goals?project_id=${project_id}`,
  );
  const { id } = assertDefined(goal);
  const lastWeek = { project_id, week_time_id: shiftWeek(WEEK, -1) };
  await measure('Move their goal', 200, () => caller.send('PUT', `/v1/week-goals/${id}`, lastWeek));
  await measure('Delete it', 200, () => caller.send('DELETE', `/v1/week-goals/${id}`));
  await measure('Restore it', 200, () => caller.send('POST', `/v1/trash/${id}/restore`));
  await measure('Carry them to the next week', 200, () =>
    caller.send('POST', '/v1/closed-weeks', lastWeek),
  );
};

const manySubtasks: Scene = async (caller, measure) => {
  const task = { project_id: await caller.addProject(), name: 'Task', status: 'BACKLOG' };
  const add = (items: object[]): Promise<{ id: string }[]> =>
    caller.data('POST', `${TASKS}/bulk-create`, { items });
  const items = (await add(times(500, () => task))).map(({ id }) => ({ id }));
  for (let first = 0; first < items.length; first += 5) {
    const parents = items.slice(first, first + 5);
    await add(parents.flatMap(({ id }) => times(100, () => ({ ...task, parent_id: id }))));
  }
  await measure('Delete 50,500 tasks and sub-tasks', 200, () =>
    caller.send('POST', `${TASKS}/delete-many`, { items }),
  );
  await measure('Restore them', 200, () =>
    caller.send('POST', '/v1/trash/restore-many', { items }),
  );
};

const longDescriptions: Scene = async (caller, measure) => {
  const project_id = await caller.addProject();
  const goal = await caller.data('POST', '/v1/week-goals', {
    project_id,
    week_time_id: WEEK,
    name: 'Goal',
    type: 'GOAL',
  });
  const items = times(500, () => ({ project_id, week_goal_id: goal.id, name: 'Task' }));
  const add = (): Promise<{ id: string }[]> =>
    caller.data('POST', `${TASKS}/bulk-create`, { items });
  const ids = (await add()).map(({ id }) => ({ id }));
  await add();
  await setDescriptions(caller, project_id);

  const get = (path: string) => (): Promise<Outcome> =>
    caller.send('GET', `${path}project_id=${project_id}`);
  await measure('A page of 1,000 longest tasks', 200, get(`${TASKS}?limit=1000&`));
  await measure('Their goal', 200, get('/v1/week-goals?'));
  await measure('Their export', 200, get(`${TASKS}/export?`));
  await measure('1,000 search hits in them', 200, get('/v1/search?q=dang+nhap&limit=1000&'));
  await measure('Their 1,000 log lines', 200, get('/v1/activity-logs?limit=1000&'));
  const edits = { items: ids.map((item) => ({ ...item, priority: '40URGENT' })) };
  await measure('Edit 500 of them', 200, () => caller.send('PUT', `${TASKS}/update-many`, edits));
  await measure('Delete 500 of them', 200, () =>
    caller.send('POST', `${TASKS}/delete-many`, { items: ids }),
  );
};

/** Without triggers, since indexing half a gigabyte of words would take most of the run. */
async function setDescriptions({ studio }: Caller, projectId: string): Promise<void> {
  const client = await studio.database.connect();
  const values = [projectId, LONGEST_DESCRIPTION];
  await client.query('SET session_replication_role = replica');
  await client.query('UPDATE tasks SET description = $2 WHERE project_id = $1', values);
  await client.query(
    `UPDATE activity_logs SET data = data || jsonb_build_object('description', $2::text) WHERE project_id = $1`,
    values,
  );
  await client.query(
    `UPDATE search_entries SET words = words || 'dang nhap ' WHERE project_id = $1`,
    [projectId],
  );
  client.release(true);
}

export const SCENES = { bodies, files, freshStudio, manyTasks, manySubtasks, longDescriptions };
