import { Injectable } from '@nestjs/common';
import { msg } from '../../contract/messages';
import { authorStamp } from '../../platform/database/record.entity';
import { updateRecord } from '../../platform/database/rows';
import { insertOne } from '../../platform/database/writes';
import { changesAsked } from '../../platform/http/expected';
import type { Transaction } from '../../platform/unit-of-work/unit-of-work';
import { isEmpty } from '../../platform/utils/collections';
import { projectOf } from '../../records/registry/project-records';
import { recordEvent, refreshInProject } from '../../records/registry/record-events';
import { moveToTrash } from '../../records/trash/move-to-trash';
import { ProjectAccess } from '../projects/project-access';
import { assertStaysInProject } from '../projects/project-references';
import { assertHasGoals } from '../projects/project-rules';
import { MilestoneEntity } from './milestone.entity';
import { MILESTONES } from './milestone.presenter';
import type { CreateMilestone, Milestone, UpdateMilestone } from './milestones.dto';

const LOGGED_FIELDS = ['name', 'due_date'] as const;

@Injectable()
export class MilestonesService {
  constructor(private readonly access: ProjectAccess) {}

  async create(tx: Transaction, input: CreateMilestone): Promise<Milestone> {
    assertHasGoals(await this.access.lockForWork(tx, input.project_id));
    const row = { ...input, ...authorStamp(tx) };
    await insertOne(tx, MilestoneEntity, row);

    const after = await MILESTONES.load(tx.manager, row.id);
    tx.emit(recordEvent('milestone.created', LOGGED_FIELDS, { after }));
    return after;
  }

  async update(tx: Transaction, id: string, input: UpdateMilestone): Promise<Milestone> {
    const before = await this.lock(tx, id);
    const changes = changesAsked(before, input);
    if (isEmpty(changes)) return before;
    assertStaysInProject('milestone', changes);
    await updateRecord(tx, MilestoneEntity, id, changes);

    const after = await MILESTONES.load(tx.manager, id);
    tx.emit(recordEvent('milestone.updated', LOGGED_FIELDS, { before, after }));
    // Goals carry their milestone's name.
    if (changes.name) tx.push(refreshInProject(after.project_id, 'goal'));
    return after;
  }

  /** Its goals stay, without a milestone. */
  async remove(tx: Transaction, id: string): Promise<void> {
    const before = await this.lock(tx, id);
    await moveToTrash(tx, MilestoneEntity, { ...before, kind: 'milestone' });
    tx.emit(recordEvent('milestone.deleted', LOGGED_FIELDS, { before }));
    tx.push(refreshInProject(before.project_id, 'goal'));
  }

  private async lock(tx: Transaction, id: string): Promise<Milestone> {
    await this.access.lockForWork(tx, projectOf(MilestoneEntity, id), msg('Milestone'));
    return MILESTONES.load(tx.manager, id);
  }
}
