import { shiftDay, shiftWeek } from '../../server/contract/dates';
import { PointPoster } from '../../server/performance/points/point-poster';
import { UnitOfWork } from '../../server/platform/unit-of-work/unit-of-work';
import { dataOf } from './caller';
import { addPerson, addProject, editTask, TASKS } from './factories';
import { POINTS } from './points';
import { setAllClocks } from './schedules';
import { useStudio } from './studio';

/** Counted from the Monday on which a test begins. Add 7 for the week after. */
export const [MON, TUE, WED, THU, FRI, SAT, SUN] = [0, 1, 2, 3, 4, 5, 6];

/** As the worker does on that day. */
export const postWeeks = ({ app }, today: string) =>
  app
    .get(UnitOfWork)
    .runAsSystem((tx) => app.get(PointPoster).run(tx, '', { today, time: '10:00' }));

/** Gives each test a project, two members who have no points yet, and weeks that are not posted. */
export function usePointWeeks() {
  const studio = useStudio();
  let monday, today;

  const day = (offset: number) => shiftDay(monday, offset);
  const scene = {
    studio,
    lead: undefined,
    an: undefined,
    bao: undefined,
    project: undefined,
    day,
    on(offset: number) {
      today = day(offset);
      setAllClocks(`${today}T10:00+07:00`);
    },
    /** Goes to the Monday after that many weeks, and posts them. */
    async post(weeks = 1) {
      scene.on(7 * weeks);
      await postWeeks(studio, today);
    },
    async addPerson(fields) {
      const person = await addPerson(studio.admin, fields);
      await studio.sql("UPDATE sessions SET expires_at = '2200-01-01'");
      return person;
    },
    /** In the first week, unless the fields say otherwise. */
    task: (by, people, estimate_hour, due?: number, fields = {}) =>
      dataOf(
        by.post(TASKS, {
          project_id: scene.project.id,
          name: 'Task',
          week_time_id: monday,
          member_ids: [people].flat().map(({ id }) => id),
          estimate_hour,
          deadline: due === undefined ? null : day(due),
          ...fields,
        }),
      ),
    complete: (by, task) => editTask(by, task, { status: 'COMPLETED' }),
    closeWeek: (by, fields = {}, week = 0) =>
      by.post('/v1/closed-weeks', {
        project_id: scene.project.id,
        week_time_id: day(7 * week),
        ...fields,
      }),
    history: (who) => dataOf(who.get(POINTS)),
    points: async (who) => (await scene.history(who)).map(({ points }) => points),
    report: (who, week = 0) =>
      dataOf(who.get('/v1/members/summary/dev', { week_time_id: day(7 * week) })),
    records: (who, figure, week = 0) =>
      dataOf(who.get('/v1/reports/records', { figure, week_time_id: day(7 * week) })),
  };

  beforeAll(async () => {
    scene.lead = await scene.addPerson({ name: 'Lead', level: 'Lead' });
    today = '2027-01-01';
    monday = '2026-12-28';
  });
  beforeEach(async () => {
    while (monday <= today) monday = shiftWeek(monday, 1);
    scene.on(MON);
    await postWeeks(studio, today);
    scene.an = await scene.addPerson({ name: 'An' });
    scene.bao = await scene.addPerson({ name: 'Bao' });
    const member_ids = [scene.an.id, scene.bao.id];
    scene.project = await addProject(scene.lead, { management_type: 'TASK', member_ids });
  });
  return scene;
}
