import { Injectable } from '@nestjs/common';
import { sql } from '../../platform/database/sql';
import { uniqueIds } from '../../platform/utils/collections';
import {
  everyoneInProject,
  Kind,
  type RecordKind,
  type Restoring,
  type TrashRules,
} from '../../records/registry/kind';
import { assertNotInTrash, bringBack, recordRestored } from '../../records/trash/restoring';
import { BlockerEntity, StepEntity } from './blocker.entity';
import { STEPS } from './blocker.presenter';
import { BlockersService } from './blockers.service';

@Kind('step')
@Injectable()
export class StepKind implements RecordKind {
  readonly entity = StepEntity;
  readonly visibleTo = everyoneInProject;
  readonly trash: TrashRules = {
    parents: ['blocker'],
    restore: (restoring) => this.restore(restoring),
  };

  constructor(private readonly blockersService: BlockersService) {}

  private async restore(restoring: Restoring): Promise<void> {
    const { work } = restoring;
    const ids = await bringBack(restoring, StepEntity);
    await assertNotInTrash(
      work,
      BlockerEntity,
      sql`SELECT blocker_id FROM blocker_steps WHERE id = ANY(${ids})`,
    );
    const steps = await STEPS.loadAll(work.manager, ids);
    for (const step of steps) work.emit(recordRestored('step', step));
    for (const id of uniqueIds(steps.map((step) => step.blocker_id)))
      await this.blockersService.redraw(work, id);
  }
}
