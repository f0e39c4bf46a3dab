import { hashPassword } from '../../server/people/auth/passwords';
import { ADMIN, dataOf } from '../support/caller';
import { newStudioSettings, runSql } from '../support/database';
import { editProject, editTask } from '../support/factories';
import { migrateAs } from '../support/released-versions';
import { Studio } from '../support/studio';
import { BLOCKERS, DELIVERABLES, MILESTONES, read } from '../support/work';

// Closed weeks, reports and deliverables that were stored by 0.1.0.

const studio = new Studio();
const WEEKS = ['2026-03-02', '2026-03-09', '2026-03-16'];
const newRecord = (fields = {}) => ({ id: crypto.randomUUID(), ...fields });
const [admin, project, milestone] = [newRecord(), newRecord(), newRecord()];
const goals = [...WEEKS, WEEKS[0], WEEKS[1]].map((week_time_id, number) =>
  newRecord({
    week_time_id,
    number,
    name: number < 3 ? 'Carried' : 'Other',
    status: number === 2 ? 'COMPLETED' : 'TO_DO',
  }),
);
const tasks = ['COMPLETED', 'IN_PROGRESS'].map((status, number) =>
  newRecord({ status, number, position: `a${number}`, completed_at: number ? null : WEEKS[2] }),
);
const deliverables = tasks.map(({ id }) => newRecord({ task_id: id }));
const carried = newRecord({
  status: 'COMPLETED',
  number: 2,
  position: 'a2',
  completed_at: WEEKS[1],
});
const accepted = newRecord({ task_id: carried.id, status: 'ACCEPTED' });
const blockers = [
  { week_goal_id: goals[3].id },
  { week_goal_id: goals[3].id, status: '30COMPLETED' },
  // Filed under the old goal after its week was closed.
  { week_goal_id: goals[3].id, created_at: WEEKS[1] },
  // Its goal was completed in the end.
  { week_goal_id: goals[0].id },
].map(newRecord);
const sections = {
  ...{ met: [], missed: [], next_week: [], deliverables: [], bugs_opened: [], bugs_resolved: [] },
  blockers: [{ name: 'No account', note: 'Created' }],
};

const SHARED_COLUMNS = {
  ...{ version: 1, created_at: WEEKS[0], updated_at: WEEKS[0], created_by: admin.id },
  ...{ project_id: project.id, name: 'Name', priority: '20MEDIUM' },
};
const insert = (table, rows, fields = {}) => `INSERT INTO ${table} SELECT * FROM
  json_populate_recordset(NULL::${table}, '${JSON.stringify(rows.map((row) => ({ ...SHARED_COLUMNS, ...fields, ...row })))}')`;

beforeAll(async () => {
  const settings = await newStudioSettings();
  await migrateAs('0.1.0', settings.DATABASE_URL);
  const statements = [
    `INSERT INTO members (id, name, email, type, is_admin, level, status, password_hash)
     VALUES ('${admin.id}', 'First', '${ADMIN.email}', 'Member', true, 'Manager', 'Active',
       '${await hashPassword(ADMIN.password)}')`,
    `UPDATE studio SET time_zone = 'Asia/Saigon', name = 'Old studio'`,
    insert('projects', [project], {
      ...{ prefix: 'OLD', status: 'IN_PROGRESS', type: 'EXTERNAL', visibility: 'PUBLIC' },
      ...{ management_type: 'GOAL', extra_statuses: [], start_date: '2026-03-04' },
    }),
    insert('milestones', [milestone], { due_date: '2026-04-01' }),
    insert('week_goals', goals, {
      ...{ type: 'GOAL', milestone_id: milestone.id, total_tasks: 0, completed_tasks: 0 },
    }),
    insert('tasks', tasks, {
      ...{ week_time_id: WEEKS[2], week_goal_id: goals[2].id, planned_weeks: [] },
      is_deliverable: true,
    }),
    insert('tasks', [carried], {
      ...{ week_time_id: WEEKS[1], week_goal_id: goals[4].id, planned_weeks: [] },
      is_deliverable: true,
    }),
    insert('blockers', blockers, {
      ...{ description: '{"blocks":[]}', status: '10CREATED', expected_solve_date: WEEKS[2] },
    }),
    insert('deliverables', [...deliverables, accepted], {
      ...{ value: 'Text', status: 'SHARED', submitted_by: admin.id, submitted_at: WEEKS[2] },
    }),
    insert(
      'closed_weeks',
      [0, 1].map((week) => newRecord({ week_time_id: WEEKS[week] })),
    ),
    insert(
      'carried_tasks',
      [0, 1].map((week) => ({ week_time_id: WEEKS[week], week_goal_id: goals[week].id })),
      { task_id: tasks[1].id },
    ),
    insert('carried_tasks', [
      { week_time_id: WEEKS[0], week_goal_id: goals[3].id, task_id: carried.id },
    ]),
    insert(
      'client_reports',
      [
        newRecord({ week_time_id: WEEKS[0], created_at: '2026-03-06T18:00Z' }),
        newRecord({ week_time_id: WEEKS[1], created_at: '2026-03-13T10:00Z' }),
      ],
      { project_name: 'Then', sections },
    ),
    // The start date was changed between the two reports.
    insert('activity_logs', [newRecord({ created_at: '2026-03-10' })], {
      ...{ event_id: 0, action: 'project.updated', entity_type: 'project', entity_name: 'Name' },
      ...{ entity_id: project.id, old_data: { start_date: '2026-02-01' } },
    }),
  ];
  await runSql(settings.DATABASE_URL, statements.join(';'));
  await studio.open(settings);
});
afterAll(() => studio.close());

it('opens each report with the week number that it was published with, and keeps it so', async () => {
  await editProject(studio.admin, project, { start_date: '2026-01-01' });
  const shared = { sections, studio_name: 'Old studio', management_type: 'GOAL' };
  expect(await dataOf(studio.admin.get('/v1/client-reports'))).toMatchObject([
    { ...shared, week_number: 2, published_date: '2026-03-13' },
    { ...shared, week_number: 6, published_date: '2026-03-07' },
  ]);
});

it('counts a goal that was carried twice once in its milestone', async () => {
  expect(await read(studio.admin, MILESTONES, milestone)).toMatchObject({
    total_goals: 2,
    completed_goals: 1,
  });
});

it('moves the open blockers that a carry left behind to the goal that goes on', async () => {
  const stored = await Promise.all(blockers.map((each) => read(studio.admin, BLOCKERS, each)));
  expect(stored.map(({ week_goal_id }) => week_goal_id)).toEqual(
    [4, 3, 3, 0].map((index) => goals[index].id),
  );
});

it('keeps the name of an accepted deliverable', async () => {
  await editTask(studio.admin, carried, { name: 'Renamed' });
  expect((await read(studio.admin, DELIVERABLES, accepted)).name).toBe('Name');
});

it('takes back from the client only a deliverable whose task is open', async () => {
  const stored = deliverables.map((each) => read(studio.admin, DELIVERABLES, each));
  expect(await Promise.all(stored)).toMatchObject([
    { value: 'Text', status: 'SHARED' },
    { value: 'Text', status: 'SUBMITTED' },
  ]);
});
