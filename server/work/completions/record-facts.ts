import type { EntityManager } from 'typeorm';
import { type Day, mondayOf } from '../../contract/dates';
import { leadIdsOf, type ProjectLeads, type ProjectStatus } from '../../contract/projects';
import { isRunning } from '../../contract/recurrence';
import { query, type Sql, sql } from '../../platform/database/sql';
import type { EntityClass } from '../../platform/database/tables';
import { pipelined } from '../../platform/database/transaction';
import { deleteFrom, insertMany } from '../../platform/database/writes';
import { byId, idsOf } from '../../platform/utils/collections';
import { CompletionEntity } from './completion.entity';
import { MissEntity } from './miss.entity';
import type { Progress } from './progress';
import { RecordBasisEntity } from './record-basis.entity';
import { isPosted } from './share-sql';
import { ShareBasisEntity } from './share-basis.entity';

/** All that is stored for points about one task or bug. The rules change it in memory. */
export interface RecordFacts {
  readonly id: string;
  completion: CompletionEntity | null;
  record: RecordBasisEntity;
  shares: ShareBasisEntity[];
  misses: MissEntity[];
  /** A posted week holds its completion. */
  readonly is_posted: boolean;
  /** Of its project. */
  readonly is_running: boolean;
  readonly lead_ids: string[];
}

export const blankRecordBasis = (record_id: string): RecordBasisEntity => ({
  record_id,
  confirmed_estimate: null,
  default_deadline: null,
  fixed_on: null,
  cancelled_on: null,
  reopened_on: null,
  former_completion: null,
});

export const blankShareBasis = (record_id: string, member_id: string): ShareBasisEntity => ({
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

/** Adds one if there is none yet. */
export function basisOf(
  facts: Pick<RecordFacts, 'id' | 'shares'>,
  memberId: string,
): ShareBasisEntity {
  const stored = facts.shares.find(({ member_id }) => member_id === memberId);
  if (stored) return stored;
  const basis = blankShareBasis(facts.id, memberId);
  facts.shares.push(basis);
  return basis;
}

type StoredFacts = Omit<RecordFacts, 'record' | 'is_running' | 'lead_ids'> & {
  record: RecordBasisEntity | null;
  project: ProjectLeads & { status: ProjectStatus; deleted_at: string | null };
};

/** Call it under the lock of the records' projects. */
export async function loadFacts(
  manager: EntityManager,
  records: Pick<Progress, 'id' | 'projectId'>[],
): Promise<Map<string, RecordFacts>> {
  const rowsOf = (table: Sql): Sql =>
    sql`(SELECT coalesce(json_agg(stored), '[]') FROM ${table} stored WHERE record_id = r.id)`;
  const asked = records.map(({ id, projectId }) => ({ id, project_id: projectId }));
  const stored = await query<StoredFacts>(
    manager,
    sql`SELECT r.id, (SELECT to_json(c) FROM completions c WHERE record_id = r.id) AS completion,
          (SELECT to_json(t) FROM record_basis t WHERE record_id = r.id) AS record,
          ${rowsOf(sql`share_basis`)} AS shares, ${rowsOf(sql`misses`)} AS misses,
          ${isPosted(sql`r.id`)} AS is_posted,
          (SELECT to_json(p) FROM (SELECT status, deleted_at, project_manager_id, product_owner_id, tech_lead_id
            FROM projects WHERE id = r.project_id) AS p) AS project
        FROM jsonb_to_recordset(${JSON.stringify(asked)}) AS r (id uuid, project_id uuid)`.prepared(),
  );
  return byId(
    stored.map(({ project, ...facts }) => ({
      ...facts,
      record: facts.record ?? blankRecordBasis(facts.id),
      is_running: !project.deleted_at && isRunning(project),
      lead_ids: leadIdsOf(project),
    })),
  );
}

/** A basis that is all blank gets no row. */
export const hasValues = (basis: RecordBasisEntity | ShareBasisEntity): boolean =>
  Object.entries(basis).some(
    ([column, value]) => !column.endsWith('_id') && value !== null && value !== false,
  );

type FactRow = Pick<CompletionEntity, 'record_id'>;

const TABLES: [entity: EntityClass<FactRow>, rowsOf: (facts: RecordFacts) => FactRow[]][] = [
  [CompletionEntity, ({ completion }) => (completion ? [completion] : [])],
  [RecordBasisEntity, ({ record }) => [record].filter(hasValues)],
  [ShareBasisEntity, ({ shares }) => shares.filter(hasValues)],
  [MissEntity, ({ misses }) => misses],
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
    ...TABLES.flatMap(([entity, rowsOf], index) => {
      const changed = records.filter(
        (facts, place) => JSON.stringify(rowsOf(facts)) !== stored[index]?.[place],
      );
      if (changed.length === 0) return [];
      return [
        deleteFrom({ manager }, entity, { record_id: idsOf(changed) }, { prepared: true }),
        insertMany({ manager }, entity, changed.flatMap(rowsOf)),
      ];
    }),
  );
}

/** Who makes a change, and when. */
export interface ChangeContext {
  actorId: string;
  isClient: boolean;
  today: Day;
  lastPostedWeek: Day | null;
}

export const isInPostedWeek = (day: Day, { lastPostedWeek }: ChangeContext): boolean =>
  !!lastPostedWeek && mondayOf(day) <= lastPostedWeek;
