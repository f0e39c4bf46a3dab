import { Injectable } from '@nestjs/common';
import { msg } from '../../contract/messages';
import { authorStamp } from '../../platform/database/record.entity';
import { updateRecord } from '../../platform/database/rows';
import { insertOne } from '../../platform/database/writes';
import { invalid } from '../../platform/errors/api-error';
import { changesAsked } from '../../platform/http/expected';
import type { Transaction } from '../../platform/unit-of-work/unit-of-work';
import { isEmpty } from '../../platform/utils/collections';
import { projectOf } from '../../records/registry/project-records';
import { recordEvent } from '../../records/registry/record-events';
import { moveToTrash } from '../../records/trash/move-to-trash';
import { ProjectAccess } from '../projects/project-access';
import { StepEntity } from './blocker.entity';
import { recountBlockers, stepCreated } from './blocker.events';
import { BLOCKER_ERRORS } from './blocker.messages';
import { STEPS } from './blocker.presenter';
import { BlockersService } from './blockers.service';
import type { CreateStep, Step, UpdateStep } from './steps.dto';

@Injectable()
export class StepsService {
  constructor(
    private readonly access: ProjectAccess,
    private readonly blockers: BlockersService,
  ) {}

  async create(tx: Transaction, input: CreateStep): Promise<Step> {
    const { project, blocker } = await this.blockers.lock(tx, input.blocker_id);
    const row = { ...input, ...authorStamp(tx), project_id: project.id };
    await insertOne(tx, StepEntity, row);

    const step = await STEPS.load(tx.manager, row.id);
    tx.emit(stepCreated(project, blocker, step));
    await recountBlockers(tx, [step]);
    return step;
  }

  async update(tx: Transaction, id: string, input: UpdateStep): Promise<Step> {
    const before = await this.lock(tx, id);
    const changes = changesAsked(before, input);
    if (isEmpty(changes)) return before;
    if (changes.blocker_id) throw invalid('blocker_id', BLOCKER_ERRORS.stepCannotMove);
    await updateRecord(tx, StepEntity, id, changes);

    const after = await STEPS.load(tx.manager, id);
    tx.emit(recordEvent('step.updated', ['name'], { before, after }));
    return after;
  }

  async remove(tx: Transaction, id: string): Promise<void> {
    const before = await this.lock(tx, id);
    await moveToTrash(tx, StepEntity, { ...before, kind: 'step' });
    tx.emit(recordEvent('step.deleted', ['name'], { before }));
    await recountBlockers(tx, [before]);
  }

  private async lock(tx: Transaction, id: string): Promise<Step> {
    await this.access.lockForWork(tx, projectOf(StepEntity, id), msg('Step'));
    return STEPS.load(tx.manager, id);
  }
}
