import type { EntityManager } from 'typeorm';
import { type Day, mondayOf } from '../../contract/dates';
import { insertRows, isAmong, query, type Sql, sql } from '../../platform/database/sql';
import { pipelined } from '../../platform/database/transaction';
import { byId, idsOf } from '../../platform/utils/collections';
import { IS_RUNNING, LEAD_IDS } from '../projects/project-sql';
import type { CompletionEntity } from './completion.entity';
import type { MissEntity } from './miss.entity';
import type { Progress } from './progress';
import type { RecordTermsEntity } from './record-terms.entity';
import { isPosted } from './share-sql';
import type { ShareTermsEntity } from './share-terms.entity';

/** All that is stored for points about one task or bug. The rules change it in memory. */
export interface RecordFacts {
  readonly id: string;
  completion: CompletionEntity | null;
  record: RecordTermsEntity;
  terms: ShareTermsEntity[];
  misses: MissEntity[];
  /** A posted week holds its completion. */
  readonly is_posted: boolean;
  /** Of its project. */
  readonly is_running: boolean;
  readonly lead_ids: string[];
}

export const blankRecordTerms = (record_id: string): RecordTermsEntity => ({
  record_id,
  confirmed_estimate: null,
  default_deadline: null,
  fixed_on: null,
  reopened_on: null,
  former_completion: null,
});

export const blankTerms = (record_id: string, member_id: string): ShareTermsEntity => ({
  record_id,
  member_id,
  confirmed_estimate: null,
  confirmed_portion: null,
  declined_hours: null,
  waived_deadline: null,
  dated_on: null,
  has_own_deadline: false,
  has_set_repeat: false,
  has_deleted: false,
});

/** Adds them if there are none yet. */
export function termsOf(
  facts: Pick<RecordFacts, 'id' | 'terms'>,
  memberId: string,
): ShareTermsEntity {
  const stored = facts.terms.find(({ member_id }) => member_id === memberId);
  if (stored) return stored;
  const terms = blankTerms(facts.id, memberId);
  facts.terms.push(terms);
  return terms;
}

/** Call it under the lock of the records' projects. */
export async function loadFacts(
  manager: EntityManager,
  records: Pick<Progress, 'id' | 'projectId'>[],
): Promise<Map<string, RecordFacts>> {
  const rowsOf = (table: Sql): Sql =>
    sql`(SELECT coalesce(json_agg(stored), '[]') FROM ${table} stored WHERE record_id = r.id)`;
  const asked = records.map(({ id, projectId }) => ({ id, project_id: projectId }));
  const stored = await query<Omit<RecordFacts, 'record'> & { record: RecordTermsEntity | null }>(
    manager,
    sql`SELECT r.id, (SELECT to_json(c) FROM completions c WHERE record_id = r.id) AS completion,
          (SELECT to_json(t) FROM record_terms t WHERE record_id = r.id) AS record,
          ${rowsOf(sql`share_terms`)} AS terms, ${rowsOf(sql`misses`)} AS misses,
          ${isPosted(sql`r.id`)} AS is_posted,
          (SELECT ${IS_RUNNING} FROM projects p WHERE p.id = r.project_id) AS is_running,
          (SELECT array_remove(ARRAY[${LEAD_IDS}], NULL) FROM projects p WHERE p.id = r.project_id) AS lead_ids
        FROM jsonb_to_recordset(${JSON.stringify(asked)}) AS r (id uuid, project_id uuid)`.prepared(),
  );
  return byId(
    stored.map((facts) => ({ ...facts, record: facts.record ?? blankRecordTerms(facts.id) })),
  );
}

/** Terms that are all blank get no row. */
export const saysSomething = (terms: RecordTermsEntity | ShareTermsEntity): boolean =>
  Object.entries(terms).some(
    ([column, value]) => !column.endsWith('_id') && value !== null && value !== false,
  );

const TABLES: [table: Sql, rowsOf: (facts: RecordFacts) => object[]][] = [
  [sql`completions`, ({ completion }) => (completion ? [completion] : [])],
  [sql`record_terms`, ({ record }) => [record].filter(saysSomething)],
  [sql`share_terms`, ({ terms }) => terms.filter(saysSomething)],
  [sql`misses`, ({ misses }) => misses],
];

/** Runs `edit` on the facts, and stores what it has changed, in one round trip. */
export async function editFacts(
  manager: EntityManager,
  records: RecordFacts[],
  edit: (facts: RecordFacts) => void,
): Promise<void> {
  const stored = TABLES.map(([, rowsOf]) => records.map((facts) => JSON.stringify(rowsOf(facts))));
  records.forEach(edit);
  await pipelined(
    ...TABLES.flatMap(([table, rowsOf], index) => {
      const changed = records.filter(
        (facts, place) => JSON.stringify(rowsOf(facts)) !== stored[index]?.[place],
      );
      if (changed.length === 0) return [];
      const isChanged = isAmong(sql`record_id`, idsOf(changed));
      return [
        query(manager, sql`DELETE FROM ${table} WHERE ${isChanged}`.prepared()),
        insertRows(manager, table, changed.flatMap(rowsOf)),
      ];
    }),
  );
}

/** Who makes a change, and when. */
export interface Occasion {
  actorId: string;
  isClient: boolean;
  today: Day;
  lastPostedWeek: Day | null;
}

export const isInPostedWeek = (day: Day, { lastPostedWeek }: Occasion): boolean =>
  !!lastPostedWeek && mondayOf(day) <= lastPostedWeek;
