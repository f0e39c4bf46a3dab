import { query, sql } from '../../platform/database/sql';
import { pipelined } from '../../platform/database/transaction';
import { deleteFrom, insertMany } from '../../platform/database/writes';
import { invalid } from '../../platform/errors/api-error';
import type { Transaction } from '../../platform/unit-of-work/unit-of-work';
import { byId, uniqueIds, idsOf, omit } from '../../platform/utils/collections';
import { TagEntity, RecordTagEntity } from './tag.entity';
import { TAG_MESSAGES } from './tag.messages';

interface Tagged {
  id: string;
  project_id: string;
  /** Without it, the record's tags stay as they are. */
  tag_ids?: string[];
}

/** Call it under the lock of the records' projects. */
export async function storeTags(tx: Transaction, records: Tagged[]): Promise<void> {
  const tagged = records.filter(({ tag_ids }) => tag_ids);
  if (tagged.length === 0) return;
  const links = tagged.flatMap(({ id, project_id, tag_ids = [] }) =>
    tag_ids.map((tag_id) => ({ record_id: id, tag_id, project_id })),
  );
  // A studio-wide tag is under no project's lock, and must not be deleted meanwhile.
  const tags = byId(
    await query<Pick<TagEntity, 'id' | 'project_id'>>(
      tx.manager,
      sql`SELECT id, project_id FROM tags WHERE id = ANY(${uniqueIds(links.map(({ tag_id }) => tag_id))}) FOR KEY SHARE`,
    ),
  );
  for (const { tag_id, project_id } of links) {
    const tag = tags.get(tag_id);
    if (!tag || (tag.project_id ?? project_id) !== project_id)
      throw invalid('tag_ids', TAG_MESSAGES.notUsable);
  }
  await pipelined(
    deleteFrom(tx, RecordTagEntity, { record_id: idsOf(tagged) }),
    insertMany(
      tx,
      RecordTagEntity,
      links.map((link) => omit(link, ['project_id'])),
    ),
  );
}
