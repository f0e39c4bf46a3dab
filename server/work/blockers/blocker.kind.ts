import { BLOCKER_STATUS_LABELS } from '../../contract/blockers';
import { defineMessages } from '../../contract/messages';
import { sql } from '../../platform/database/sql';
import {
  everyoneInProject,
  Kind,
  type RecordKind,
  type Restoring,
  type TrashRules,
} from '../../records/registry/kind';
import { refreshInProject } from '../../records/registry/record-events';
import { assertNotInTrash, bringBack, recordRestored } from '../../records/trash/restoring';
import { recountGoals } from '../week-goals/week-goal.events';
import { BlockerEntity, StepEntity } from './blocker.entity';
import { blockerRestored, recountBlockers } from './blocker.events';
import { BLOCKERS, STEPS } from './blocker.presenter';

async function restoreBlockers(restoring: Restoring): Promise<void> {
  const { tx, project } = restoring;
  const ids = await bringBack(restoring, BlockerEntity);
  await bringBack(restoring, StepEntity);
  const blockers = await BLOCKERS.loadAll(tx.manager, ids);
  for (const blocker of blockers) tx.emit(blockerRestored(project, blocker));
  await recountGoals(tx, blockers);
  tx.push(refreshInProject(project.id, 'step'));
}

async function restoreSteps(restoring: Restoring): Promise<void> {
  const { tx } = restoring;
  const ids = await bringBack(restoring, StepEntity);
  const blockerIds = sql`SELECT blocker_id FROM blocker_steps WHERE id = ANY(${ids})`;
  await assertNotInTrash(tx, BlockerEntity, blockerIds);
  const steps = await STEPS.loadAll(tx.manager, ids);
  for (const step of steps) tx.emit(recordRestored('step', step));
  await recountBlockers(tx, steps);
}

/** `columns` lets it have files and links. `history`, `search` and `trash` each turn that feature on. */
@Kind('blocker')
export class BlockerKind implements RecordKind {
  readonly entity = BlockerEntity;
  readonly visibleTo = everyoneInProject;
  readonly columns = { name: sql`r.name` };
  readonly history = {};
  readonly search = { recentEntries: 200, richText: sql`r.description` };
  readonly trash: TrashRules = { parents: ['goal'], restore: restoreBlockers };
  readonly log = {
    labels: defineMessages('logField', {
      expected_solve_date: 'Expected solve date',
    }),
    choices: { status: BLOCKER_STATUS_LABELS },
  };
}

@Kind('step')
export class StepKind implements RecordKind {
  readonly entity = StepEntity;
  readonly visibleTo = everyoneInProject;
  readonly trash: TrashRules = { parents: ['blocker'], restore: restoreSteps };
}
