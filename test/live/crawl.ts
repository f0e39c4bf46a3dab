import { Agent, get } from 'node:http';
import { text } from 'node:stream/consumers';
import { describeApi } from '../../server/platform/http-server/openapi';
import { listenAs } from '../support/listener';

const AT_ONCE = 6;

/** The ids of everything that the studio holds, deleted or not. */
export async function everyId(studio): Promise<string[]> {
  const tables = await studio.sql(
    `SELECT table_name FROM information_schema.columns
     WHERE table_schema = 'public' AND column_name = 'id' AND data_type = 'uuid'
       AND table_name NOT IN ('activity_logs', 'notifications', 'sessions', 'roles', 'teams', 'tribes', 'project_roles')`,
  );
  const rows = await studio.sql(
    tables.map(({ table_name }) => `SELECT id FROM ${table_name}`).join(' UNION '),
  );
  return rows.map(({ id }) => id);
}

/** Each documented read: with no filter, and with each id wherever it needs one or takes a project's or a member's. */
export async function everyRead(studio): Promise<string[]> {
  const ids = await everyId(studio);
  const idsIn = async (table) => (await studio.sql(`SELECT id FROM ${table}`)).map(({ id }) => id);
  const [projects, members, goals, tasks, bugs] = await Promise.all(
    ['projects', 'members', 'week_goals', 'tasks', 'bugs'].map(idsIn),
  );
  const idsByName = {
    project_id: projects,
    project_ids: projects,
    member_id: members,
    week_goal_id: goals,
    parent_id: tasks,
    record_id: [...tasks, ...bugs],
    entity_id: ids,
    q: ['mark', 'example', 'e'],
  };

  return Object.entries(describeApi(studio.app).paths).flatMap(([path, { get: operation }]) => {
    if (!operation || path.includes('week-times')) return [];
    if (path.includes('{id}')) return ids.map((id) => path.replace('{id}', id));

    const parameters = operation.parameters.filter((parameter) => parameter.in === 'query');
    const isPaged = parameters.some(({ name }) => name === 'limit');
    const choice = parameters.find(({ required, schema }) => required && schema.enum);
    const starts = choice?.schema.enum.map((value) => `${choice.name}=${value}`) ?? [''];
    const filters = parameters.flatMap(({ name, required, schema }) => {
      const values = idsByName[name] ?? (required && schema.format === 'uuid' ? ids : []);
      return values.map((id) => `${name}=${id}`);
    });
    return starts.flatMap((start) =>
      ['', ...filters].map(
        (filter) => `${path}?${[start, filter, isPaged && 'limit=1000'].filter(Boolean).join('&')}`,
      ),
    );
  });
}

/** Every answer, with its headers. Supertest would take several times as long for thousands. */
export async function crawl({ url, token }, paths: string[]) {
  const agent = new Agent({ keepAlive: true, maxSockets: AT_ONCE });
  const headers = { authorization: `Bearer ${token}` };
  const answers = await Promise.all(
    paths.map(async (path) => {
      const response = await new Promise((resolve, reject) =>
        get(url + path, { agent, headers }, resolve).on('error', reject),
      );
      return {
        path,
        status: response.statusCode,
        text: `${response.rawHeaders}\n${await text(response)}`,
      };
    }),
  );
  agent.destroy();
  return answers;
}

/** The sockets of someone's tabs: one on each project that exists, and one on a page that spans them. */
export async function openTabs(person, projects) {
  const [board, workspace] = [await listenAs(person), await listenAs(person)];
  const acks = [await workspace.watch({ scope: 'projects' })];
  for (const { id } of projects) acks.push(await board.watch({ project_id: id }));
  const heard = () => [
    ...acks,
    ...[board, workspace].flatMap((tab) => Object.values(tab.heard).flat()),
  ];
  return { board, workspace, heard };
}

/** Each secret that the items give away, with the first place where it shows. */
export function leaksIn(items, secrets) {
  return secrets.flatMap((secret) => {
    const item = items.find(({ text }) => text.includes(secret));
    return item ? [{ secret, in: item.path ?? item.text }] : [];
  });
}
