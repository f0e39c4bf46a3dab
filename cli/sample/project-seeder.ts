import { shiftWeek, weekOf } from '../../server/contract/dates';
import { pick } from '../../server/platform/utils/collections';
import { MilestonesService } from '../../server/work/milestones/milestones.service';
import type { Project } from '../../server/work/projects/project-views.dto';
import { ProjectsService } from '../../server/work/projects/projects.service';
import { WeekGoalsService } from '../../server/work/week-goals/week-goals.service';
import { addressOf, type Who } from './people';
import type { SamplePlan, SampleProject } from './project-shapes';
import { richText, SampleStudio } from './sample-studio';
import { seedComments } from './seed-comments';
import { PROJECT_DOCUMENTS, seedDocuments } from './seed-documents';
import { seedBlocker, seedBugs } from './seed-problems';
import { seedReleases } from './seed-releases';
import { seedTask } from './seed-tasks';

/** Seeds one project. */
export class ProjectSeeder {
  private readonly milestoneIds = new Map<string | undefined, string>();
  private readonly goalIds = new Map<string | undefined, string>();

  constructor(
    private readonly studio: SampleStudio,
    private readonly sample: SampleProject,
  ) {}

  async seed(): Promise<void> {
    const { studio, sample } = this;
    const { id: project_id } = await this.createProject();
    await this.seedMilestones(project_id);
    for (const plan of sample.plans) await this.seedPlan(project_id, plan);
    for (const task of sample.backlog)
      await seedTask(studio, { project_id }, sample.manager, { ...task, status: 'BACKLOG' });

    const bugs = await seedBugs(studio, project_id, sample);
    await seedReleases(studio, project_id, sample, bugs);
    await seedDocuments(studio, project_id, PROJECT_DOCUMENTS[sample.fields.name] ?? []);
    for (const blocker of sample.blockers ?? [])
      await seedBlocker(
        studio,
        { project_id, week_goal_id: this.goalIds.get(blocker.goal) },
        blocker,
      );
    await seedComments(studio, 'PROJECT', project_id, sample.discussion);
  }

  private createProject(): Promise<Project> {
    const { studio, sample } = this;
    const idOf = (who: Who): string => studio.idOf(who);
    const members = Object.entries(sample.members) as [Who, string][];
    return studio.as(sample.manager, ProjectsService).create({
      ...sample.fields,
      tribe_id: studio.ids('tribe', sample.tribe),
      start_date: shiftWeek(studio.monday, -sample.weeksOld),
      tech_lead_id: sample.techLead && idOf(sample.techLead),
      qc_id: sample.qc && idOf(sample.qc),
      member_ids: members.map(([who]) => idOf(who)),
      members_roles: members.map(([who, role]) => ({
        member_id: idOf(who),
        role_ids: [studio.ids('project role', role)],
      })),
      freelancer_ids: sample.freelancers?.map(idOf),
      stakeholder_emails: sample.clients?.map(addressOf),
    });
  }

  private async seedMilestones(project_id: string): Promise<void> {
    const { studio, sample } = this;
    for (const [name, week] of Object.entries(sample.milestones ?? {})) {
      const due_date = weekOf(shiftWeek(studio.monday, week)).end_date;
      const { id } = await studio
        .as(sample.manager, MilestonesService)
        .create({ project_id, name, due_date });
      this.milestoneIds.set(name, id);
    }
  }

  private async seedPlan(project_id: string, { week, goal, tasks }: SamplePlan): Promise<void> {
    const { studio, sample } = this;
    const place = { project_id, week_time_id: shiftWeek(studio.monday, week) };
    if (goal) {
      const { id } = await studio.as(sample.manager, WeekGoalsService).create({
        ...place,
        ...pick(goal, ['name', 'type']),
        status: week < 0 ? 'COMPLETED' : week === 0 ? 'IN_PROGRESS' : 'TO_DO',
        description: richText(goal.description),
        milestone_id: this.milestoneIds.get(goal.milestone),
      });
      this.goalIds.set(goal.name, id);
    }
    for (const task of tasks)
      await seedTask(
        studio,
        { ...place, week_goal_id: this.goalIds.get(goal?.name) },
        sample.manager,
        task,
      );
  }
}
