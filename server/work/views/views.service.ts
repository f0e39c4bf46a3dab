import { Injectable } from '@nestjs/common';
import { LIMITS } from '../../contract/limits';
import { defineMessages } from '../../contract/messages';
import { WORK_SORTS } from '../../contract/work-items';
import { authorStamp } from '../../platform/database/record.entity';
import { updateRecord, lockRow } from '../../platform/database/rows';
import { queryValue, sql } from '../../platform/database/sql';
import { insertOne, deleteFrom } from '../../platform/database/writes';
import { conflict, forbidden } from '../../platform/errors/api-error';
import { changesAsked } from '../../platform/http/expected';
import { sortOf } from '../../platform/http/paging';
import type { Transaction } from '../../platform/unit-of-work/unit-of-work';
import { isEmpty, plainOf } from '../../platform/utils/collections';
import { ProjectAccess } from '../projects/project-access';
import { VIEWS_CHANGED } from '../projects/project.events';
import { WorkListing } from '../work-items/work-items.dto';
import { PinEntity, ViewEntity } from './view.entity';
import { CreateView, UpdateView, View } from './views.dto';
import { ViewsReader } from './views.reader';

const MESSAGES = defineMessages('view', {
  tooMany: 'You can have at most {max} views',
  sharedByAuthor: 'Only its author can change whom a view is shared with',
  notAuthor: "Only its author and the project's leads can change a shared view",
});

function storedQueryOf(query: WorkListing): WorkListing {
  // Refuses an order that the list would refuse.
  sortOf(query, [...WORK_SORTS], { field: 'updated_at', direction: 'DESC' });
  return plainOf(query);
}

@Injectable()
export class ViewsService {
  constructor(
    private readonly access: ProjectAccess,
    private readonly reader: ViewsReader,
  ) {}

  async create(tx: Transaction, { name, query, project_id }: CreateView): Promise<View> {
    const { manager, actor } = tx;
    if (project_id) await this.access.lockForWork(tx, project_id);
    const own = await queryValue<number>(
      manager,
      sql`SELECT count(*) FROM saved_views WHERE created_by = ${actor.id}`,
    );
    if (own >= LIMITS.savedViews) throw conflict(MESSAGES.tooMany({ max: LIMITS.savedViews }));
    const row = { ...authorStamp(tx), name, project_id, query: storedQueryOf(query) };
    await insertOne(tx, ViewEntity, row);
    tx.push(VIEWS_CHANGED);
    return this.reader.get(actor, row.id, manager);
  }

  async update(tx: Transaction, id: string, input: UpdateView): Promise<View> {
    const before = await this.lock(tx, id);
    const changes = changesAsked(before, {
      ...input,
      query: input.query && storedQueryOf(input.query),
    });
    if (isEmpty(changes)) return before;
    if (changes.project_id) await this.access.lockForWork(tx, changes.project_id);
    // Anyone else would lose sight of it with this very change.
    if ('project_id' in changes && before.creator.id !== tx.actor.id)
      throw forbidden(MESSAGES.sharedByAuthor);
    await updateRecord(tx, ViewEntity, id, changes);
    tx.push(VIEWS_CHANGED);
    return this.reader.get(tx.actor, id, tx.manager);
  }

  async remove(tx: Transaction, id: string): Promise<void> {
    await this.lock(tx, id);
    await deleteFrom(tx, ViewEntity, { id });
    await deleteFrom(tx, PinEntity, { target_id: id });
    tx.push(VIEWS_CHANGED);
  }

  private async lock(tx: Transaction, id: string): Promise<View> {
    await lockRow(tx.manager, ViewEntity, id);
    const view = await this.reader.get(tx.actor, id, tx.manager);
    if (!view.can_edit) throw forbidden(MESSAGES.notAuthor);
    return view;
  }
}
