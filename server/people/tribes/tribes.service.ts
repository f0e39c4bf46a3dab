import { Injectable } from '@nestjs/common';
import { ALL_TRIBES_SLUG, suggestSlug } from '../../contract/people';
import type { EventType } from '../../contract/record-kinds';
import { creationStamp } from '../../platform/database/record.entity';
import { reviseRows } from '../../platform/database/rows';
import { insertRows, query, sql } from '../../platform/database/sql';
import { invalid } from '../../platform/errors/api-error';
import { changesAsked } from '../../platform/http/expected';
import type { DomainEvent, States } from '../../platform/unit-of-work/domain-event';
import type { Work } from '../../platform/unit-of-work/unit-of-work';
import { isEmpty, pick } from '../../platform/utils/collections';
import { assertUnique, assertUnused } from '../catalogue-rules';
import { catalogueEvent } from '../catalogue.events';
import { lockPeople } from '../people-lock';
import { TRIBES } from './tribe.presenter';
import type { CreateTribe, Tribe, UpdateTribe } from './tribes.dto';

const TABLE = { table: sql`tribes`, what: 'tribe' };

const eventOf = (type: EventType, states: States<Tribe>): DomainEvent =>
  catalogueEvent(type, 'tribe', { ...states, fields: ['name', 'slug', 'tier'] });

function checkedSlug(text: string): string {
  const slug = text.toLowerCase();
  if (!/^[a-z0-9]+(-[a-z0-9]+)*$/.test(slug))
    throw invalid('slug', 'Slug must be letters and digits, with - between words');
  if (slug === ALL_TRIBES_SLUG) throw invalid('slug', `${slug} stands for all tribes`);
  return slug;
}

@Injectable()
export class TribesService {
  async create(work: Work, { name, tier = '10OTHER', ...input }: CreateTribe): Promise<Tribe> {
    const { manager, now } = work;
    const slug = checkedSlug(input.slug || suggestSlug(name));
    await lockPeople(work);
    await assertUnique(manager, TABLE, { name, slug });
    const stamp = creationStamp(now);
    const after = { id: stamp.id, name, slug, tier };
    await insertRows(manager, sql`tribes`, [{ ...stamp, ...after }]);
    work.emit(eventOf('tribe.created', { after }));
    return after;
  }

  async update(work: Work, id: string, input: UpdateTribe): Promise<Tribe> {
    await lockPeople(work);
    const before = await TRIBES.load(work.manager, id);
    const changes = changesAsked(before, {
      ...input,
      slug: input.slug === undefined ? undefined : checkedSlug(input.slug),
    });
    if (isEmpty(changes)) return before;
    await assertUnique(work.manager, { ...TABLE, exceptId: id }, pick(changes, ['name', 'slug']));
    await reviseRows(work, sql`tribes`, sql`name, slug, tier`, [{ id, columns: changes }]);

    const after = { ...before, ...changes };
    work.emit(eventOf('tribe.updated', { before, after }));
    return after;
  }

  async remove(work: Work, id: string): Promise<void> {
    const { manager } = work;
    await lockPeople(work);
    // Waits for a project that is joining it just now.
    await query(manager, sql`SELECT FROM tribes WHERE id = ${id} FOR UPDATE`);
    const before = await TRIBES.load(manager, id);
    await assertUnused(manager, before.name, {
      project: sql`projects WHERE tribe_id = ${id} AND deleted_at IS NULL`,
    });
    await query(manager, sql`DELETE FROM tribes WHERE id = ${id}`);
    work.emit(eventOf('tribe.deleted', { before }));
  }
}
