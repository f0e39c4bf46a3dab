import { shiftDay } from '../../server/contract/dates';
import { assertDefined } from '../../server/platform/utils/collections';
import { ReviewDeliverable } from '../../server/work/deliverables/review-deliverable';
import { TaskCreator } from '../../server/work/tasks/task-creator';
import type { CreateTask } from '../../server/work/tasks/task-inputs.dto';
import { TaskUpdater } from '../../server/work/tasks/task-updater';
import type { Who } from './people';
import type { SampleTask } from './project-shapes';
import { richText, type SampleStudio } from './sample-studio';
import { seedComments } from './seed-comments';

type Place = Pick<CreateTask, 'project_id' | 'week_time_id' | 'week_goal_id'>;

/** The planner creates it and its assignee moves it on, as would really happen. */
export async function seedTask(
  studio: SampleStudio,
  place: Place,
  planner: Who,
  sample: SampleTask,
): Promise<void> {
  const { name, status, priority, label, who = [], due, deliverable, subtasks = [] } = sample;
  const doer = who[0] ?? planner;
  const task = await studio.as(planner, TaskCreator).create({
    ...place,
    name,
    priority,
    label,
    status: status === 'BACKLOG' ? status : 'TO_DO',
    description: richText(sample.description),
    estimate_hour: sample.hours,
    deadline: place.week_time_id && due !== undefined ? shiftDay(place.week_time_id, due) : null,
    member_ids: who.map((each) => studio.idOf(each)),
    is_deliverable: !!deliverable,
    deliverable: { name: deliverable?.name },
  });

  const isHandedIn = deliverable && status === 'COMPLETED';
  const value = isHandedIn ? (deliverable.value ?? (await studio.uploadPicture(doer))) : undefined;
  const done = await studio
    .as(doer, TaskUpdater, status === 'COMPLETED' ? task.deadline : null)
    .update(task.id, { status, deliverable: { value } });
  for (const step of deliverable?.review ?? []) {
    await studio
      .as(step === 'SHARED' ? planner : 'client', ReviewDeliverable)
      .run(assertDefined(done.deliverable.id), { status: step });
  }

  for (const [subtaskName, hours, isDone] of subtasks) {
    await studio.as(doer, TaskCreator).create({
      project_id: task.project_id,
      parent_id: task.id,
      name: subtaskName,
      estimate_hour: hours,
      status: isDone ? 'COMPLETED' : 'TO_DO',
    });
  }
  await seedComments(studio, 'TASK', task.id, sample.comments);
}
