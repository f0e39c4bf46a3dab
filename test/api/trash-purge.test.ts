import { FileRemover } from '../../server/records/files/file-remover';
import { TrashPurger } from '../../server/records/trash/trash-purger';
import { Clock } from '../../server/platform/clock/clock';
import { Housekeeping } from '../../workers/housekeeping/housekeeping';
import { dataOf } from '../support/caller';
import { addDocument } from '../support/documents';
import {
  addGoal,
  addStaffedProject,
  addTask,
  GOALS,
  PROJECTS,
  readTask,
  taskFields,
  TASKS,
} from '../support/factories';
import { download, upload } from '../support/files';
import { addOneOfEach } from '../support/one-of-each';
import { RELEASES } from '../support/releases';
import { useStudio } from '../support/studio';
import { restoring, trashOf } from '../support/trash';
import {
  addComment,
  addTeam,
  BLOCKERS,
  BUGS,
  commentFields,
  COMMENTS,
  MILESTONES,
  read,
  remove,
} from '../support/work';

const DAY_MS = 24 * 60 * 60 * 1000;

const studio = useStudio();
let team, lead, member, project, goal, worker;
beforeAll(async () => {
  ({ lead, member } = team = await addTeam(studio.admin));
  worker = await studio.addWorker();
});
beforeEach(async () => {
  project = await addStaffedProject(team);
  goal = await addGoal(lead, project);
});

it("refuses a chosen id that is another record's, whose files a purge would then take", async () => {
  const task = await addTask(lead, goal);
  const [comment, document] = [await addComment(lead, task), await addDocument(lead, project)];
  for (const { id } of [task, comment, document, member, project]) {
    await team.client.post(COMMENTS, commentFields(task, { id })).expect(409);
    await lead.post(TASKS, taskFields(goal, { id })).expect(409);
  }
});

describe('after 30 days', () => {
  async function tidyAfter(days: number) {
    const then = new Date(Date.now() + days * DAY_MS);
    await studio.settled();
    const clock = jest.spyOn(worker.get(Clock), 'now').mockReturnValue(then);
    await worker.get(TrashPurger).removeExpired();
    await worker.get(FileRemover).removeUnlinked();
    clock.mockRestore();
  }
  const leftIn = async (...tables) => {
    const counts = tables.map(
      (table) => `(SELECT count(*)::int FROM ${table} WHERE project_id = $1)`,
    );
    return (await studio.sql(`SELECT ARRAY[${counts}] AS left`, [project.id]))[0].left;
  };

  it('refuses and hides a record that no worker has purged yet', async () => {
    studio.setClock(Date.now() - 30.1 * DAY_MS);
    await remove(lead, GOALS, goal);
    jest.restoreAllMocks();
    expect(await trashOf(lead, project)).toEqual([]);
    await restoring(lead, goal).expect(404);
    await worker.get(Housekeeping).run();
    expect(await leftIn('week_goals', 'trash')).toEqual([0, 0]);
  });

  it('purges a record with its comments and files, and keeps its log and its id', async () => {
    const all = await addOneOfEach(team, project, goal);
    const [, [, task]] = all;
    const [own, common] = [await upload(lead), await upload(lead)];
    await addComment(lead, task, { attachments: [own, common] });
    await addComment(lead, project, { attachments: [common] });
    for (const [path, record] of all) await remove(lead, path, record);
    await tidyAfter(29.9);
    expect(await trashOf(lead, project)).toHaveLength(all.length);

    await tidyAfter(30.1);
    const emptied = ['tasks', 'bugs', 'blockers', 'week_goals', 'releases', 'documents', 'trash'];
    expect(await leftIn('comments', 'features', ...emptied)).toEqual([
      1,
      1,
      ...emptied.map(() => 0),
    ]);
    expect(
      await studio.sql('SELECT FROM files WHERE id = $1', [own.url.split('/').at(-1)]),
    ).toEqual([]);
    await download(member, common).expect(200);
    const log = await dataOf(
      studio.admin.get('/v1/activity-logs', { project_id: project.id, limit: 100 }),
    );
    expect(log).toContainEqual(
      expect.objectContaining({ action: 'task.deleted', entity_name: task.name }),
    );
    await lead.post(TASKS, taskFields(await addGoal(lead, project), { id: task.id })).expect(409);
  });

  it('leaves the records that only pointed to it', async () => {
    const all = await addOneOfEach(team, project, goal);
    const recordAt = (path) => all.findLast(([each]) => each === path)[1];
    const later = await addGoal(lead, project, { milestone_id: recordAt(MILESTONES).id });
    for (const path of [GOALS, RELEASES, MILESTONES]) await remove(lead, path, recordAt(path));
    await tidyAfter(31);
    expect(await read(lead, BUGS, recordAt(BUGS))).toMatchObject({
      week_goal_id: null,
      release_item_id: null,
    });
    expect(await read(lead, BLOCKERS, recordAt(BLOCKERS))).toMatchObject({ week_goal_id: null });
    expect(await read(lead, GOALS, later)).toMatchObject({ milestone_id: null });
  });

  it("purges a deleted project's work, and no other's", async () => {
    await addOneOfEach(team, project, goal);
    await addComment(lead, project);
    const elsewhere = await addTask(lead, await addGoal(lead, await addStaffedProject(team)));
    await remove(studio.admin, PROJECTS, project);
    await tidyAfter(31);
    expect(await leftIn('tasks', 'bugs', 'comments', 'documents', 'search_entries')).toEqual([
      0, 0, 0, 0, 0,
    ]);
    await restoring(studio.admin, project).expect(404);
    expect(await readTask(lead, elsewhere)).toMatchObject({ id: elsewhere.id });
  });
});
