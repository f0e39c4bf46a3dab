import { randomFrom } from '../faults/random';
import { dataOf } from '../support/caller';
import { editTask, TASKS } from '../support/factories';
import { usePointWeeks } from '../support/point-weeks';
import { awaiting, confirming, seen } from '../support/points';
import { PointsModel, weekOfDay } from '../support/points-model';
import { remove } from '../support/work';

const SEEDS = process.env.POINTS_SEEDS?.split(',') ?? ['1', '2', '3'];
const WEEKS = 5;
const STEPS_A_DAY = 6;
const EARNERS = ['an', 'bao'];

const scene = usePointWeeks();
const { day } = scene;

/** Each does one thing to the studio and to the model, or nothing if no task suits it. */
function stepsFor(model: PointsModel, { below, oneOf }) {
  const anyone = () => oneOf(['lead', 'lead', ...EARNERS]);
  const somePeople = () => oneOf([['an'], ['bao'], ['an'], ['bao'], EARNERS]);
  const idsOf = (people) => people.map((who) => scene[who].id);
  const someHours = () => (1 + below(24)) / 2;
  const someDay = () => Math.max(model.today - 1 + below(7), 7 * weekOfDay(model.today));
  const isOpen = (task) => task.doneOn === null;
  const withTask = (suits, act) => async () => {
    const tasks = model.tasks.filter((task) => !task.isDeleted && suits(task)).slice(-8);
    if (tasks.length > 0) await act(oneOf(tasks));
  };

  async function create() {
    const [by, people, hours, deadline] = [anyone(), somePeople(), someHours(), someDay()];
    const fields = { week_time_id: day(7 * weekOfDay(model.today)), member_ids: idsOf(people) };
    const { id } = await scene.task(scene[by], [], hours, deadline, fields);
    model.create(by, { people, hours, deadline }).id = id;
  }
  const complete = withTask(isOpen, (task) => {
    model.complete(task);
    return scene.complete(scene[anyone()], task);
  });
  const others = [
    withTask(Boolean, (task) => {
      const [by, estimate_hour] = [anyone(), someHours()];
      model.estimate(by, task, estimate_hour);
      return editTask(scene[by], task, { estimate_hour, name: `${estimate_hour} hours` });
    }),
    withTask(Boolean, (task) => {
      model.assign('lead', task, somePeople());
      return editTask(scene.lead, task, { member_ids: idsOf(task.people) });
    }),
    withTask(isOpen, (task) => {
      const by = oneOf(task.people);
      model.assign(
        by,
        task,
        EARNERS.filter((who) => who !== by),
      );
      return editTask(scene[by], task, { member_ids: idsOf(task.people) });
    }),
    withTask(isOpen, (task) => {
      const by = anyone();
      model.redate(by, task, someDay());
      return editTask(scene[by], task, { deadline: day(task.deadline) });
    }),
    withTask(
      (task) => !isOpen(task),
      (task) => {
        model.reopen(task, someDay());
        return editTask(scene.lead, task, { status: 'TO_DO', deadline: day(task.deadline) });
      },
    ),
    withTask(
      () => below(3) === 0,
      (task) => {
        model.remove(task);
        return remove(scene.lead, TASKS, task);
      },
    ),
    async () => {
      const task = oneOf(model.tasks);
      if (!task) return;
      for (const who of EARNERS) model.confirm(task, who);
      const shares = await awaiting(scene.lead, { record_id: task.id });
      if (shares.length > 0) await dataOf(confirming(scene.lead, seen(shares)));
    },
    async () => {
      if (model.today % 7 < 4 || below(2)) return;
      model.closeWeek();
      await dataOf(scene.closeWeek(scene.lead, {}, weekOfDay(model.today)));
    },
  ];
  return [create, create, create, complete, complete, complete, complete, ...others];
}

/** All that a posted week shows, but for what a confirmation adds. */
async function linesOf(who, week) {
  const lines = [];
  for (const figure of ['planned', 'completed', 'due'])
    lines.push(
      (await scene.records(who, figure, week)).map((line) => ({ ...line, confirmed_hours: 0 })),
    );
  const entry = (await dataOf(who.get('/v1/member-points', { limit: 100 }))).find(
    ({ week_time_id, confirmed_by }) => week_time_id === day(7 * week) && !confirmed_by,
  );
  return [lines, { ...entry, month_points: 0 }];
}

async function expectSameAsModel(model: PointsModel, name) {
  const { weeks } = await dataOf(
    scene[name].get('/v1/member-project-performances/all-projects', {
      start_date: day(0),
      end_date: day(model.today - 7),
    }),
  );
  const posted = weeks.map((figures, week) => ({
    week,
    points: figures.points,
    completed: figures.completed_hours,
    unconfirmed: figures.unconfirmed_hours,
    onTime: figures.on_time_hours,
    due: figures.due_hours,
  }));
  expect(posted.filter(({ points }) => points !== null)).toEqual(model.weeksOf(name));

  for (const { week, points } of model.weeksOf(name)) {
    const board = await dataOf(
      scene.lead.get('/v1/leaderboard/players', { period: 'WEEK', date: day(7 * week) }),
    );
    expect(board.find(({ id }) => id === scene[name].id).points).toBe(points);
  }
}

it.each(SEEDS)(
  'posts what the model does for the history of seed %s, and never changes a posted line',
  async (seed) => {
    const random = randomFrom(seed);
    const model = new PointsModel(EARNERS);
    const steps = stepsFor(model, random);
    const whenPosted = [];

    for (let week = 0; week < WEEKS; week++) {
      do {
        scene.on(model.today);
        for (let count = random.below(STEPS_A_DAY + 1); count > 0; count--) {
          await random.oneOf(steps)();
          model.rescore();
        }
        model.nextDay();
      } while (model.today % 7 > 0);

      await scene.post(week + 1);
      for (const name of EARNERS) {
        await expectSameAsModel(model, name);
        whenPosted.push([name, week, await linesOf(scene[name], week)]);
      }
    }
    for (const [name, week, lines] of whenPosted)
      expect(await linesOf(scene[name], week)).toEqual(lines);
    expect(model.weeksOf('an').filter(({ points }) => points > 0).length).toBeGreaterThan(1);
  },
  60_000,
);
