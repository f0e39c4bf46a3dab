import { dataOf, namesOf } from '../support/caller';
import { addPerson, addProject, editProject, GOALS, TASKS } from '../support/factories';
import { at, useScheduledStudio } from '../support/scheduled-studio';
import { addProcess, PROCESSES, tick } from '../support/schedules';
import { edit, read, remove } from '../support/work';

const { studio, workers, stage, all, deadlinesOf, tickOn, addToProject } = useScheduledStudio();
let admin, an, project;
beforeEach(() => {
  ({ admin, an, project } = stage);
});

const runsOf = (process) => dataOf(admin.get(`${PROCESSES}/${process.id}/runs`));

describe('a process', () => {
  it('runs once though two workers tick three times, and lands with its estimate and deliverable', async () => {
    const participants = [{ member_id: an.id, working_hours: 1.5, deliver_label: 'Report' }];
    const process = await addProcess(admin, project, [], { name: 'Check', participants });
    const byTasks = await addProject(admin, { management_type: 'TASK' });
    const other = await addProcess(admin, byTasks, [admin]);
    at('2027-01-04');
    await tick(...workers, ...workers, ...workers);

    expect(await runsOf(process)).toMatchObject([
      { date: '2027-01-04', started_by: null, goal: { name: 'Check' } },
    ]);
    expect(await runsOf(other)).toMatchObject([{ goal: null, tasks: [{}] }]);
    expect(await all(TASKS)).toMatchObject([
      {
        name: 'Check',
        member_ids: [an.id],
        estimate_hour: 1.5,
        is_deliverable: true,
        deliverable: { name: 'Report' },
      },
    ]);
    expect(await read(admin, PROCESSES, process)).toMatchObject({
      previous_run_date: '2027-01-04',
      next_run_date: '2027-01-11',
    });
    await studio.settled();
    expect((await dataOf(an.get('/v1/notifications')))[0].content).toMatch(
      /^Weekline assigned you to .* Check$/,
    );
  });

  it('makes only the latest run after downtime, and none for a project that rested', async () => {
    const process = await addProcess(admin, project, [an]);
    await tickOn('2027-01-27');
    for (const [status, day] of [
      ['PENDING', '2027-02-01'],
      ['CLOSE', '2027-02-08'],
      ['IN_PROGRESS', '2027-02-09'],
    ]) {
      await editProject(admin, project, { status });
      await tickOn(day);
      expect((await read(admin, PROCESSES, process)).is_resting).toBe(status !== 'IN_PROGRESS');
    }
    expect(await deadlinesOf('Process')).toEqual(['2027-01-25']);
    expect((await read(admin, PROCESSES, process)).next_run_date).toBe('2027-02-15');
  });

  it('follows a changed schedule, rests while stopped, and counts a run by hand for its date', async () => {
    const process = await addProcess(admin, project, [an]);
    const run = () => admin.post(`${PROCESSES}/${process.id}/run`);
    at('2027-01-04');
    expect((await Promise.all([run(), run()])).map(({ status }) => status).sort()).toEqual([
      200, 409,
    ]);
    await tickOn('2027-01-04');
    await tickOn('2027-01-11');
    expect(await edit(admin, PROCESSES, process, { interval: 2, day_of_week: 5 })).toMatchObject({
      next_run_date: '2027-01-29',
    });
    await tickOn('2027-01-25');
    await tickOn('2027-01-29');
    expect(await edit(admin, PROCESSES, process, { is_running: false })).toMatchObject({
      next_run_date: null,
    });
    await tickOn('2027-02-15');
    expect(await edit(admin, PROCESSES, process, { is_running: true })).toMatchObject({
      next_run_date: '2027-02-26',
    });
    expect(await deadlinesOf('Process')).toEqual(['2027-01-04', '2027-01-11', '2027-01-29']);
  });

  it('leaves out whoever is deactivated, until their part is handed over', async () => {
    const leaver = await addToProject('Leaver');
    const process = await addProcess(admin, project, [an, leaver]);
    const alone = await addProcess(admin, project, [leaver], { name: 'Alone' });
    await remove(admin, '/v1/members', leaver);
    await tickOn('2027-01-04');
    expect(await runsOf(alone)).toMatchObject([{ goal: null, total_tasks: 0 }]);

    const heir = await addPerson(admin, { name: 'Heir' });
    await dataOf(admin.post(`/v1/members/${leaver.id}/offboard`, { successor_id: heir.id }));
    await tickOn('2027-01-11');
    const assigneesOf = ({ tasks }) => tasks.flatMap(({ assignees }) => namesOf(assignees));
    expect((await runsOf(process)).map(assigneesOf)).toEqual([['An', 'Heir'], ['An']]);

    await dataOf(admin.post(`/v1/members/${heir.id}/offboard`, {}));
    expect(await read(admin, PROCESSES, alone)).toMatchObject({
      is_running: false,
      participants: [],
    });
  });

  it('goes on running after its owner has left without a successor', async () => {
    const owner = await addToProject('Owner');
    const process = await addProcess(owner, project, [an]);
    await dataOf(admin.post(`/v1/members/${owner.id}/offboard`, {}));
    await tickOn('2027-01-04');
    expect(await runsOf(process)).toMatchObject([{ total_tasks: 1 }]);
  });

  it("adds a leaver's hours and deliverable to a successor's own part", async () => {
    const leaver = await addToProject('Leaver');
    const participants = [
      { member_id: leaver.id, working_hours: 2, deliver_label: 'Report' },
      { member_id: an.id, working_hours: 1 },
    ];
    const process = await addProcess(admin, project, [], { participants });

    await dataOf(admin.post(`/v1/members/${leaver.id}/offboard`, { successor_id: an.id }));
    expect((await read(admin, PROCESSES, process)).participants).toMatchObject([
      { member_id: an.id, working_hours: 3, deliver_label: 'Report' },
    ]);
  });

  it('that is broken stops no other, and runs once it is mended', async () => {
    await addProcess(admin, project, [an], { name: 'Broken' });
    await addProcess(admin, project, [an], { name: 'Sound' });
    await studio.sql("ALTER TABLE tasks ADD CONSTRAINT fault CHECK (name <> 'Broken')");
    await tickOn('2027-01-04');
    expect(namesOf(await all(GOALS))).toEqual(['Sound']);
    await studio.sql('ALTER TABLE tasks DROP CONSTRAINT fault');
    await tickOn('2027-01-05');
    expect(await deadlinesOf('Broken')).toEqual(['2027-01-04']);
  });

  it('may be an empty draft, which cannot run, and says what is wrong with it', async () => {
    const draft = await dataOf(an.post(PROCESSES, {}));
    expect(draft).toMatchObject({
      frequency: 'WEEKLY',
      interval: 1,
      day_of_week: 1,
      is_running: false,
    });
    await (await addPerson(admin)).get(`${PROCESSES}/${draft.id}`).expect(404);
    await an.post(`${PROCESSES}/${draft.id}/run`).expect(409);

    const running = { is_running: true, name: 'N', project_id: project.id };
    const stranger = await addPerson(admin);
    for (const [fields, message] of [
      [{ interval: 0 }, 'Interval must be a whole number, 1 or more'],
      [{ is_running: true }, 'A process needs a name to run'],
      [{ ...running, project_id: null }, 'A process needs a project to run'],
      [running, 'A process needs a participant to run'],
      [
        { ...running, participants: [{ member_id: stranger.id }] },
        'Only people in this project can be assigned',
      ],
      [{ participants: [{ member_id: an.id }, { member_id: an.id }] }, 'Someone is listed twice'],
    ])
      expect((await an.put(`${PROCESSES}/${draft.id}`, fields).expect(400)).body.message).toBe(
        message,
      );
  });
});
