import { Injectable } from '@nestjs/common';
import { defineMessages } from '../../contract/messages';
import { projectPath } from '../../contract/pages';
import { GOAL_TYPE_LABELS } from '../../contract/week-goals';
import { sql } from '../../platform/database/sql';
import { update } from '../../platform/database/writes';
import {
  everyoneInProject,
  Kind,
  type RecordKind,
  type Restoring,
  type TrashRules,
} from '../../records/registry/kind';
import { refreshInProject } from '../../records/registry/record-events';
import { Eraser } from '../../records/trash/erase';
import { bringBack, recordRestored } from '../../records/trash/restoring';
import { TaskRestorer } from '../tasks/task-restorer';
import { TaskEntity } from '../tasks/task.entity';
import { WeekGoalEntity } from '../week-goals/week-goal.entity';
import { GOAL_NOTICES } from '../week-goals/week-goal.events';
import { GOALS } from '../week-goals/week-goal.presenter';
import { GoalTasksService } from './goal-tasks.service';
import { recountReleaseItems } from '../releases/release-item.events';

@Kind('goal')
@Injectable()
export class GoalKind implements RecordKind {
  readonly entity = WeekGoalEntity;
  readonly visibleTo = everyoneInProject;
  readonly columns = { name: sql`r.name` };
  readonly history = {};
  readonly search = { recentEntries: 500, richText: sql`r.description`, week: sql`r.week_time_id` };
  readonly trash: TrashRules = {
    parents: ['milestone'],
    restore: (restoring) => this.restore(restoring),
  };
  readonly log = {
    labels: defineMessages('logField', {
      milestone: 'Milestone',
    }),
    choices: { type: GOAL_TYPE_LABELS },
  };

  constructor(
    private readonly tasks: TaskRestorer,
    private readonly goalTasks: GoalTasksService,
    private readonly eraser: Eraser,
  ) {}

  /** Its bugs and blockers kept their link to it, which now shows again. */
  private async restore(restoring: Restoring): Promise<string | void> {
    const { tx, project } = restoring;
    if (project.management_type === 'TASK') return this.restoreOnlyTasks(restoring);
    const ids = await bringBack(restoring, WeekGoalEntity);
    await recountReleaseItems(tx, await this.tasks.bringBackTasks(restoring));
    for (const goal of await GOALS.loadAll(tx.manager, ids)) {
      const notice = { to: [goal.created_by], toCommenters: true, isMain: true };
      tx.emit(recordRestored('goal', goal, { ...notice, message: GOAL_NOTICES.restored }));
    }
    await this.goalTasks.reattachBacklog(tx, ids);
    tx.push(refreshInProject(project.id, 'bug'), refreshInProject(project.id, 'blocker'));
  }

  /** For a project that has no goals now. */
  private async restoreOnlyTasks(restoring: Restoring): Promise<string> {
    const { tx, project, deletionIds } = restoring;
    await recountReleaseItems(tx, await this.tasks.bringBackTasks(restoring));
    await update(tx, TaskEntity, sql`project_id = ${project.id} AND week_goal_id IS NOT NULL`, {
      week_goal_id: null,
    });
    await this.eraser.erase(
      tx,
      sql`project_id = ${project.id} AND deletion_id = ANY(${deletionIds})`,
    );
    return projectPath(project.id);
  }
}
