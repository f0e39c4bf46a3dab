import { DataSource } from 'typeorm';
import { times } from '../../bench/costly/inputs';
import { seedSampleStudio } from '../../cli/sample/seed';
import { dayIn } from '../../server/contract/dates';
import { describeApi } from '../../server/platform/http-server/openapi';
import { PASSWORD, signIn } from '../support/caller';
import { addProject } from '../support/factories';
import { importWork, sheet } from '../support/imports';
import { useStudio } from '../support/studio';

const ROWS = 1500;
/** A plan that joins the imported rows with themselves goes through at least ten times as many. */
const MOST_ROWS_VISITED = 100 * ROWS;

const studio = useStudio({ ADMIN_EMAIL: '', ADMIN_PASSWORD: '', RATE_LIMIT_PER_MINUTE: '0' });

function rowsVisitedBy(plan) {
  const rows = ['Actual Rows', 'Rows Removed by Filter', 'Rows Removed by Join Filter'];
  const own = rows.reduce((sum, key) => sum + (plan[key] ?? 0), 0) * plan['Actual Loops'];
  return Math.max(own, ...(plan.Plans ?? []).map(rowsVisitedBy));
}

/** The statements of every list and report, of the studio, the project and the member. */
async function statementsOfReads(admin, project) {
  const statements = new Map();
  const { Client } = studio.app.get(DataSource).driver.postgres;
  const { query } = Client.prototype;
  let path;
  jest.spyOn(Client.prototype, 'query').mockImplementation(function (statement, ...rest) {
    if (/^(SELECT|WITH)/.test(statement.text?.trim()))
      statements.set(statement.text, { path, ...statement });
    return query.call(this, statement, ...rest);
  });

  const week_time_id = (
    await studio.sql('SELECT max(week_time_id)::text AS id FROM tasks WHERE project_id = $1', [
      project.id,
    ])
  )[0].id;
  for (const [route, { get }] of Object.entries(describeApi(studio.app).paths)) {
    if (!get) continue;
    const choice = get.parameters.find(({ required, schema }) => required && schema.enum);
    path = route.replace('{id}', project.id);
    for (const filter of [{}, { member_id: admin.id }, { project_id: project.id, week_time_id }])
      await admin.get(path, { ...filter, ...(choice && { [choice.name]: choice.schema.enum[0] }) });
  }
  jest.restoreAllMocks();
  return [...statements.values()];
}

it('no list or report is quadratic after an import, before statistics are gathered', async () => {
  for (const { tablename } of await studio.sql(
    "SELECT tablename FROM pg_tables WHERE schemaname = 'public'",
  ))
    await studio.sql(`ALTER TABLE ${tablename} SET (autovacuum_enabled = false)`);
  await seedSampleStudio(studio.app, PASSWORD);
  const admin = await signIn(studio.url, { email: 'admin@sample.example', password: PASSWORD });
  const project = await addProject(admin, { member_ids: [admin.id], status: 'IN_PROGRESS' });
  const today = dayIn('Asia/Ho_Chi_Minh', new Date());
  const rowAt = (n) => `Work ${n},${n % 3 ? 'Task' : 'Bug'},admin@sample.example,${today},2`;
  await importWork(
    admin,
    project,
    sheet('Name,Type,Assignee,Due date,Estimate', ...times(ROWS, rowAt)),
  );

  const statements = await statementsOfReads(admin, project);
  expect(statements.length).toBeGreaterThan(100);
  const costly = [];
  for (const { path, text, values } of statements) {
    const [row] = await studio.app
      .get(DataSource)
      .query(`EXPLAIN (ANALYZE, TIMING OFF, FORMAT JSON) ${text}`, values);
    const visited = rowsVisitedBy(row['QUERY PLAN'][0].Plan);
    if (visited > MOST_ROWS_VISITED) costly.push({ path, visited });
  }
  expect(costly).toEqual([]);
}, 180_000);
