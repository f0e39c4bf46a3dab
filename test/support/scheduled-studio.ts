import { addPerson, addProject, editProject, TASKS } from './factories';
import { setAllClocks, tick } from './schedules';
import { useStudio } from './studio';
import { listIn } from './work';

export const at = (day: string, time = '07:00') => setAllClocks(`${day}T${time}+07:00`);

/** A studio with two workers. Each test starts on 1 January 2027, with one project, of An's. */
export function useScheduledStudio() {
  const studio = useStudio({ RATE_LIMIT_PER_MINUTE: '0' });
  const workers = [];
  const stage = {};

  beforeAll(async () => {
    stage.admin = studio.admin;
    stage.an = await addPerson(studio.admin, { name: 'An' });
    await studio.sql("UPDATE sessions SET expires_at = '2200-01-01'");
    workers.push(await studio.addWorker(), await studio.addWorker());
  });
  beforeEach(async () => {
    await studio.sql(
      'UPDATE projects SET deleted_at = now(), deletion_id = id; DELETE FROM schedule_turns',
    );
    at('2027-01-01');
    stage.project = await addProject(studio.admin, {
      member_ids: [stage.an.id],
      status: 'IN_PROGRESS',
    });
  });

  const all = (path: string, filter?) => listIn(studio.admin, path, stage.project, filter);
  const deadlinesOf = async (name: string) =>
    (await all(TASKS, { name })).map(({ deadline }) => deadline);

  async function tickOn(day: string, time?: string) {
    at(day, time);
    await tick(...workers);
  }

  async function addToProject(name: string) {
    const person = await addPerson(studio.admin, { name });
    await editProject(studio.admin, stage.project, { member_ids: [stage.an.id, person.id] });
    return person;
  }

  return { studio, workers, stage, all, deadlinesOf, tickOn, addToProject };
}
