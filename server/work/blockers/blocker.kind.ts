import { Injectable } from '@nestjs/common';
import { sql } from '../../platform/database/sql';
import {
  everyoneInProject,
  Kind,
  type RecordKind,
  type Restoring,
  type TrashRules,
} from '../../records/registry/kind';
import { refreshInProject } from '../../records/registry/record-events';
import { bringBack, recordRestored } from '../../records/trash/restoring';
import { WeekGoalsService } from '../week-goals/week-goals.service';
import { BlockerEntity, StepEntity } from './blocker.entity';
import { followersOfBlocker } from './blocker.events';
import { BLOCKERS } from './blocker.presenter';

@Kind('blocker')
@Injectable()
export class BlockerKind implements RecordKind {
  readonly entity = BlockerEntity;
  readonly visibleTo = everyoneInProject;
  readonly columns = { name: sql`r.name` };
  readonly history = {};
  readonly search = { recentEntries: 200, richText: sql`r.description` };
  readonly trash: TrashRules = {
    parents: ['goal'],
    restore: (restoring) => this.restore(restoring),
  };

  constructor(private readonly goals: WeekGoalsService) {}

  private async restore(restoring: Restoring): Promise<void> {
    const { work, project } = restoring;
    const ids = await bringBack(restoring, BlockerEntity);
    await bringBack(restoring, StepEntity);
    const blockers = await BLOCKERS.loadAll(work.manager, ids);
    for (const blocker of blockers) {
      const to = followersOfBlocker(project, blocker);
      work.emit(recordRestored('blocker', blocker, { verb: 'restored the blocker', to }));
    }
    await this.goals.recount(
      work,
      blockers.map((blocker) => blocker.week_goal_id),
    );
    work.push(refreshInProject(project.id, 'step'));
  }
}
