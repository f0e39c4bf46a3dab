import { Injectable } from '@nestjs/common';
import { EntityManager } from 'typeorm';
import { DEFAULT_WORK_PAGE_SIZE } from '../../contract/limits';
import { defineMessages, msg } from '../../contract/messages';
import { ALL_TRIBES_SLUG, isClient, suggestSlug, type Viewer } from '../../contract/people';
import { RecordSource } from '../../platform/database/record-source';
import { creationStamp } from '../../platform/database/record.entity';
import { updateRecord } from '../../platform/database/rows';
import type { Page } from '../../platform/database/select-page';
import { asSql, nameOrder, query, sql } from '../../platform/database/sql';
import { deleteFrom, insertOne } from '../../platform/database/writes';
import { invalid } from '../../platform/errors/api-error';
import { changesAsked } from '../../platform/http/expected';
import { type PageQuery, windowOf } from '../../platform/http/paging';
import type { Transaction } from '../../platform/unit-of-work/unit-of-work';
import { isEmpty, pick } from '../../platform/utils/collections';
import { assertUnique, assertUnused, groupEvent } from '../groups/groups';
import { lockPeople } from '../locks/people-lock';
import { TribeEntity } from './tribe.entity';
import type { CreateTribe, Tribe, UpdateTribe } from './tribes.dto';

const ERRORS = defineMessages('tribe', {
  invalidSlug: 'Slug must be letters and digits, with - between words',
  reservedSlug: '{slug} stands for all tribes',
});

const TRIBES = new RecordSource<Tribe>({
  what: msg('Tribe'),
  id: sql`id`,
  columns: sql`id, name, slug, tier`,
  from: sql`tribes`,
});

function checkedSlug(text: string): string {
  const slug = text.toLowerCase();
  if (!/^[a-z0-9]+(-[a-z0-9]+)*$/.test(slug)) throw invalid('slug', ERRORS.invalidSlug);
  if (slug === ALL_TRIBES_SLUG) throw invalid('slug', ERRORS.reservedSlug({ slug }));
  return slug;
}

@Injectable()
export class TribesService {
  constructor(private readonly manager: EntityManager) {}

  /** They are the studio's own way of sorting its work, so a Client gets none. */
  list(viewer: Viewer, paging: PageQuery): Promise<Page<Tribe>> {
    return TRIBES.page(this.manager, {
      where: asSql(!isClient(viewer)),
      orderBy: sql`tier DESC, ${nameOrder(sql`name`)}, slug`,
      window: windowOf(paging, DEFAULT_WORK_PAGE_SIZE),
    });
  }

  async create(tx: Transaction, { name, tier = '10OTHER', ...input }: CreateTribe): Promise<Tribe> {
    const { manager, now } = tx;
    const slug = checkedSlug(input.slug || suggestSlug(name));
    await lockPeople(tx);
    await assertUnique(manager, TribeEntity, 'tribe', { name, slug });
    const after = { id: crypto.randomUUID(), name, slug, tier };
    await insertOne(tx, TribeEntity, { ...creationStamp(now), ...after });
    tx.emit(groupEvent('tribe', 'created', { after }));
    return after;
  }

  async update(tx: Transaction, id: string, input: UpdateTribe): Promise<Tribe> {
    await lockPeople(tx);
    const before = await TRIBES.load(tx.manager, id);
    const changes = changesAsked(before, {
      ...input,
      slug: input.slug === undefined ? undefined : checkedSlug(input.slug),
    });
    if (isEmpty(changes)) return before;
    await assertUnique(tx.manager, TribeEntity, 'tribe', pick(changes, ['name', 'slug']), id);
    await updateRecord(tx, TribeEntity, id, changes);

    const after = { ...before, ...changes };
    tx.emit(groupEvent('tribe', 'updated', { before, after }));
    return after;
  }

  async remove(tx: Transaction, id: string): Promise<void> {
    const { manager } = tx;
    await lockPeople(tx);
    // Waits for any transaction that is moving a project into the tribe.
    await query(manager, sql`SELECT FROM tribes WHERE id = ${id} FOR UPDATE`);
    const before = await TRIBES.load(manager, id);
    await assertUnused(manager, before.name, {
      projects: sql`projects WHERE tribe_id = ${id} AND deleted_at IS NULL`,
    });
    await deleteFrom(tx, TribeEntity, { id });
    tx.emit(groupEvent('tribe', 'deleted', { before }));
  }
}
