import { TribesController } from '../../server/people/tribes/tribes.controller';
import { ROUTE_RULE } from '../../server/platform/access/allow';
import { answerCheckerOf } from '../support/answers';
import { ADMIN, Caller, dataOf, PASSWORD, signIn } from '../support/caller';
import { addCast, addStaffedProject } from '../support/factories';
import { PNG } from '../support/files';
import { untranslatableInLog } from '../support/logged-fields';
import { useStudio } from '../support/studio';
import { newWorld } from '../support/world';
import { COLUMNS, RULES } from './permissions/rules';
import { TABLE } from './permissions/table';

const studio = useStudio();
let cast, sharedWorlds, faultsOf;
beforeAll(async () => {
  faultsOf = answerCheckerOf(studio.app);
  cast = await addCast(studio.admin);
  sharedWorlds = { PUBLIC: newWorld(cast, 'PUBLIC'), PRIVATE: newWorld(cast, 'PRIVATE') };
});

const callerOf = (column): Caller =>
  column === 'visitor' ? studio.visitor : cast[column.split(' ')[0]];
const visibilityFor = (column) =>
  ['outsider', 'otherFreelancer', 'otherClient'].includes(column) ? 'PUBLIC' : 'PRIVATE';

function anotherSessionOf({ url, member }: Caller) {
  return signIn(
    url,
    member.email === ADMIN.email ? ADMIN : { email: member.email, password: PASSWORD },
  );
}

/** A read or a refusal changes nothing, so only a write that should pass needs records of its own. */
function worldFor(column, isChanging) {
  const visibility = visibilityFor(column);
  const shared = sharedWorlds[visibility];
  return isChanging ? newWorld(cast, visibility, shared.project) : shared;
}

it('has a row for every route, and no other', () => {
  const routes = new Set(Object.keys(TABLE).map((row) => row.split(',')[0]));
  expect([...routes].sort()).toEqual(studio.routes().sort());
});

describe('who may call, and gets what is documented', () => {
  it.each(Object.keys(TABLE))('%s', async (row) => {
    const [method, path] = row.split(/[ ,]/);
    const [rule, prepare = () => ({})] = TABLE[row];
    const expected = Object.fromEntries(
      COLUMNS.map((column, index) => [column, RULES[rule][index]]),
    );

    const statusFor = async (column) => {
      const world = worldFor(column, method !== 'GET' && expected[column] === 200);
      const {
        id,
        query = {},
        body,
        fileField,
        file = PNG,
        usesUpSession,
      } = await prepare(world, cast);
      const caller =
        usesUpSession && column !== 'visitor'
          ? await anotherSessionOf(callerOf(column))
          : callerOf(column);
      const call = caller.send(method, path.replace('{id}', id), body).query(query);
      if (fileField) call.attach(fileField, file, 'file');
      const answer = await call;
      expect(faultsOf(method, path, answer)).toEqual([]);
      return answer.status;
    };
    const statuses = {};
    for (const column of COLUMNS) statuses[column] = await statusFor(column);
    expect(statuses).toEqual(expected);
  });
});

it('has a label for every field that these calls logged, and a word for every enum value', async () => {
  expect(await untranslatableInLog(studio)).toEqual([]);
});

it.each([
  ['/v1/projects', 'project'],
  ['/v1/projects/options', 'project'],
  ['/v1/week-goals', 'goal'],
  ['/v2/week-goals', 'goal'],
  ['/v1/week-goal-tasks', 'task'],
  ['/v1/bugs', 'bug'],
  ['/v1/features', 'feature'],
  ['/v1/blockers', 'blocker'],
  ['/v1/milestones', 'milestone'],
  ['/v1/deliverables', 'sharedDeliverable'],
  ['/v1/releases', 'release'],
  ['/v1/release-items', 'releaseItem'],
  ['/v1/documents', 'sharedDocument'],
])('%s lists and counts only the projects that the caller can open', async (path, kind) => {
  const worlds = Object.values(sharedWorlds);
  await Promise.all(worlds.map((world) => world[kind]));
  const projects = await Promise.all(worlds.map((world) => world.project));
  for (const caller of Object.values(cast)) {
    const { body } = await caller.get(path, { limit: 1000 });
    expect(body.total).toBe(body.data.length);
    for (const project of projects) {
      const isListed = body.data.some((record) => (record.project_id ?? record.id) === project.id);
      const canOpen = (await caller.get(`/v1/projects/${project.id}`)).status === 200;
      expect([caller.member.name, isListed]).toEqual([caller.member.name, canOpen]);
    }
  }
});

it('denies a route that has no rule, even to an admin', async () => {
  const handler = TribesController.prototype.list;
  const rule = Reflect.getMetadata(ROUTE_RULE, handler);
  Reflect.deleteMetadata(ROUTE_RULE, handler);
  await cast.admin.get('/v1/tribes').expect(403);
  Reflect.defineMetadata(ROUTE_RULE, rule, handler);
});

it('shows a Client names but no addresses, repository or credits', async () => {
  const project = await addStaffedProject(cast, {
    github_repo_name: 'secret/repo',
    total_credits: 987.65,
  });
  const seen = JSON.stringify([
    await dataOf(cast.client.get(`/v1/projects/${project.id}`)),
    await dataOf(cast.client.get('/v1/projects', { limit: 1000 })),
    await dataOf(cast.client.get('/v1/members/get-members', { project_id: project.id })),
  ]);
  expect(seen).toContain('Freelancer');
  expect(seen).not.toMatch(/@|secret\/repo|987\.65/);
  expect(await dataOf(cast.freelancer.get(`/v1/projects/${project.id}`))).toMatchObject({
    total_credits: null,
    members: [{ email: cast.member.member.email }],
  });
});
