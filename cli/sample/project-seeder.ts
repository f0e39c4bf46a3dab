import type { INestApplicationContext } from '@nestjs/common';
import { type Day, shiftDay, shiftWeek } from '../../server/contract/dates';
import type { Actor } from '../../server/platform/access/actor';
import { normaliseRichText } from '../../server/platform/rich-text/normalise';
import { UnitOfWork, type Work } from '../../server/platform/unit-of-work/unit-of-work';
import { ProjectsService } from '../../server/work/projects/projects.service';
import { TaskCreator } from '../../server/work/tasks/task-creator';
import type { CreateTask } from '../../server/work/tasks/task-inputs.dto';
import { TaskUpdater } from '../../server/work/tasks/task-updater';
import { WeekGoalsService } from '../../server/work/week-goals/week-goals.service';
import { addressOf, type Who } from './people';
import type { SamplePlan, SampleProject, SampleTask } from './project-shapes';

export type SampleIds = (kind: 'role' | 'team' | 'tribe' | 'project role', name: string) => string;

interface Studio {
  ids: SampleIds;
  monday: Day;
  actorOf: (who: Who) => Actor;
}

type Place = Pick<CreateTask, 'project_id' | 'week_time_id' | 'week_goal_id'>;

const richText = (text: string | undefined): string | null =>
  normaliseRichText(text ?? null, 'description');

export class ProjectSeeder {
  constructor(
    private readonly app: INestApplicationContext,
    private readonly studio: Studio,
  ) {}

  async seed(sample: SampleProject): Promise<void> {
    const { ids, monday, actorOf } = this.studio;
    const idOf = (who: Who): string => actorOf(who).id;
    const members = Object.entries(sample.members) as [Who, string][];

    const project = await this.as(sample.manager, (work) =>
      this.app.get(ProjectsService).create(work, {
        ...sample.fields,
        tribe_id: ids('tribe', sample.tribe),
        start_date: shiftWeek(monday, -sample.weeksOld),
        tech_lead_id: sample.techLead && idOf(sample.techLead),
        qc_id: sample.qc && idOf(sample.qc),
        member_ids: members.map(([who]) => idOf(who)),
        members_roles: members.map(([who, role]) => ({
          member_id: idOf(who),
          role_ids: [ids('project role', role)],
        })),
        freelancer_ids: sample.freelancers?.map(idOf),
        stakeholder_emails: sample.clients?.map(addressOf),
      }),
    );

    for (const plan of sample.plans) await this.seedPlan(project.id, sample.manager, plan);
    for (const task of sample.backlog) {
      await this.seedTask({ project_id: project.id }, sample.manager, {
        ...task,
        status: 'BACKLOG',
      });
    }
  }

  private async seedPlan(
    projectId: string,
    planner: Who,
    { week, goal, tasks }: SamplePlan,
  ): Promise<void> {
    const place = { project_id: projectId, week_time_id: shiftWeek(this.studio.monday, week) };
    const status = week < 0 ? 'COMPLETED' : week === 0 ? 'IN_PROGRESS' : 'TO_DO';
    const created =
      goal &&
      (await this.as(planner, (work) =>
        this.app
          .get(WeekGoalsService)
          .create(work, { ...place, ...goal, status, description: richText(goal.description) }),
      ));
    for (const task of tasks)
      await this.seedTask({ ...place, week_goal_id: created?.id }, planner, task);
  }

  /** The planner creates it and its assignee moves it on, as would really happen. */
  private async seedTask(place: Place, planner: Who, sample: SampleTask): Promise<void> {
    const { name, status, priority, label, who = [], due, subtasks = [] } = sample;
    const creator = this.app.get(TaskCreator);
    const task = await this.as(planner, (work) =>
      creator.create(work, {
        ...place,
        name,
        priority,
        label,
        status: status === 'BACKLOG' ? status : 'TO_DO',
        description: richText(sample.description),
        estimate_hour: sample.hours,
        deadline:
          place.week_time_id && due !== undefined ? shiftDay(place.week_time_id, due) : null,
        member_ids: who.map((each) => this.studio.actorOf(each).id),
      }),
    );

    await this.as(who[0] ?? planner, async (work) => {
      await this.app.get(TaskUpdater).update(work, task.id, { status });
      for (const [subtaskName, hours, isDone] of subtasks) {
        await creator.create(work, {
          project_id: task.project_id,
          parent_id: task.id,
          name: subtaskName,
          estimate_hour: hours,
          status: isDone ? 'COMPLETED' : 'TO_DO',
        });
      }
    });
  }

  private as<Result>(who: Who, write: (work: Work) => Promise<Result>): Promise<Result> {
    return this.app.get(UnitOfWork).run({ actor: this.studio.actorOf(who) }, write);
  }
}
