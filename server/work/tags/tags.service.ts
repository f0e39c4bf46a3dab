import { Injectable } from '@nestjs/common';
import { LIMITS } from '../../contract/limits';
import { msg } from '../../contract/messages';
import { type Viewer, isStaff } from '../../contract/people';
import { colorOfName, canChangeStudioTag } from '../../contract/tags';
import { isSameName } from '../../contract/text';
import { takeAdvisoryLock } from '../../platform/database/advisory-locks';
import { authorStamp } from '../../platform/database/record.entity';
import { updateRecord } from '../../platform/database/rows';
import { sql, hasRows } from '../../platform/database/sql';
import { insertOne, deleteFrom } from '../../platform/database/writes';
import { invalid, forbidden, conflict } from '../../platform/errors/api-error';
import { changesAsked } from '../../platform/http/expected';
import type { Transaction } from '../../platform/unit-of-work/unit-of-work';
import { byId, isEmpty } from '../../platform/utils/collections';
import { ProjectAccess } from '../projects/project-access';
import { TagEntity } from './tag.entity';
import { tagEvent } from './tag.events';
import { TAG_MESSAGES } from './tag.messages';
import { TAGS } from './tag.presenter';
import { CreateTag, Tag, TagLink, UpdateTag } from './tags.dto';
import { TagsReader } from './tags.reader';

@Injectable()
export class TagsService {
  constructor(
    private readonly access: ProjectAccess,
    private readonly reader: TagsReader,
  ) {}

  async create(tx: Transaction, { name, color, project_id = null }: CreateTag): Promise<Tag> {
    if (project_id) await this.access.lockForWork(tx, project_id);
    else assertMayMakeStudioWide(tx.actor);
    await assertHasRoom(tx, project_id);
    await assertNameFree(tx, { name, project_id });
    const row = {
      ...authorStamp(tx),
      project_id,
      name,
      lower_name: name.toLowerCase(),
      color: color ?? colorOfName(name),
    };
    await insertOne(tx, TagEntity, row);
    const after = await TAGS.load(tx.manager, row.id);
    tx.emit(tagEvent('tag.created', { after }));
    return after;
  }

  async update(tx: Transaction, id: string, input: UpdateTag): Promise<Tag> {
    const before = await this.lock(tx, id);
    const changes = changesAsked(before, input);
    if (isEmpty(changes)) return before;
    if (changes.project_id) throw invalid('project_id', TAG_MESSAGES.staysInProject);
    if (changes.project_id === null) {
      assertMayMakeStudioWide(tx.actor);
      await assertHasRoom(tx, null);
    }
    if (changes.name || changes.project_id === null)
      await assertNameFree(tx, { ...before, ...changes });
    await updateRecord(tx, TagEntity, id, { ...changes, lower_name: changes.name?.toLowerCase() });
    const after = await TAGS.load(tx.manager, id);
    tx.emit(tagEvent('tag.updated', { before, after }));
    return after;
  }

  /** It comes off every task and bug, and has no trash. */
  async remove(tx: Transaction, id: string): Promise<void> {
    const before = await this.lock(tx, id);
    await deleteFrom(tx, TagEntity, { id });
    tx.emit(tagEvent('tag.deleted', { before }));
  }

  /** For work that moves to this project: each tag's counterpart there, which is made if need be. */
  async counterpartsIn(
    tx: Transaction,
    project_id: string,
    tags: TagLink[],
  ): Promise<Map<string, string>> {
    await takeAdvisoryLock(tx.manager, 'tags');
    const usable = await TAGS.where(
      tx.manager,
      sql`g.project_id IS NULL OR g.project_id = ${project_id}`,
    );
    const counterparts = new Map<string, string>();
    for (const { id, name, color } of byId(tags).values()) {
      const found =
        usable.find((tag) => tag.id === id) ?? usable.find((tag) => isSameName(tag.name, name));
      counterparts.set(id, (found ?? (await this.create(tx, { project_id, name, color }))).id);
    }
    return counterparts;
  }

  private async lock(tx: Transaction, id: string): Promise<Tag> {
    const { project_id } = await this.reader.get(tx.actor, id, tx.manager);
    if (project_id) await this.access.lockForWork(tx, project_id, msg('Tag'));
    await takeAdvisoryLock(tx.manager, 'tags');
    const tag = await TAGS.load(tx.manager, id);
    if (!tag.project_id && !canChangeStudioTag(tx.actor, tag))
      throw forbidden(TAG_MESSAGES.notAuthor);
    return tag;
  }
}

function assertMayMakeStudioWide(actor: Viewer): void {
  if (!isStaff(actor)) throw forbidden(TAG_MESSAGES.madeByStaff);
}

async function assertHasRoom({ manager }: Transaction, projectId: string | null): Promise<void> {
  await takeAdvisoryLock(manager, 'tags');
  const count = await TAGS.count(manager, sql`g.project_id IS NOT DISTINCT FROM ${projectId}`);
  if (count >= LIMITS.tags) throw conflict(TAG_MESSAGES.tooMany({ max: LIMITS.tags }));
}

/** A studio-wide tag may take the name of a project's, since a refusal would tell of a private project. */
async function assertNameFree(
  { manager }: Transaction,
  { id, name, project_id }: Pick<Tag, 'name' | 'project_id'> & { id?: string },
): Promise<void> {
  const others = sql`tags WHERE lower_name = ${name.toLowerCase()} AND id IS DISTINCT FROM ${id ?? null}
    AND (project_id IS NULL OR project_id = ${project_id})`;
  if (await hasRows(manager, others)) throw conflict(TAG_MESSAGES.nameTaken({ name }), 'name');
}
