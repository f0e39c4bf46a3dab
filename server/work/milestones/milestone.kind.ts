import {
  everyoneInProject,
  Kind,
  type RecordKind,
  type Restoring,
} from '../../records/registry/kind';
import { refreshInProject } from '../../records/registry/record-events';
import { bringBack, recordRestored } from '../../records/trash/restoring';
import { assertHasGoals } from '../projects/project-rules';
import { MilestoneEntity } from './milestone.entity';
import { MILESTONES } from './milestone.presenter';

async function restore(restoring: Restoring): Promise<void> {
  const { tx, project } = restoring;
  assertHasGoals(project);
  const ids = await bringBack(restoring, MilestoneEntity);
  for (const milestone of await MILESTONES.loadAll(tx.manager, ids))
    tx.emit(recordRestored('milestone', milestone));
  tx.push(refreshInProject(project.id, 'goal'));
}

@Kind('milestone')
export class MilestoneKind implements RecordKind {
  readonly entity = MilestoneEntity;
  readonly visibleTo = everyoneInProject;
  readonly trash = { restore };
}
