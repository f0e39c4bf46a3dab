import type { EntityManager } from 'typeorm';
import { insertRows, sql } from '../../platform/database/sql';
import { pipelined } from '../../platform/database/transaction';
import { defaultDeadlineOf, type Progress } from './progress';
import {
  blankRecordTerms,
  blankTerms,
  type Occasion,
  type RecordFacts,
  saysSomething,
  termsOf,
} from './record-facts';

/** Nobody but its creator stands behind a new record, and a deadline that has passed binds nobody. */
function termsOfNew(
  created: Progress,
  { actorId, isClient, today }: Occasion,
): Pick<RecordFacts, 'record' | 'terms'> {
  const { id, deadline } = created;
  const record = {
    ...blankRecordTerms(id),
    confirmed_estimate: isClient && created.hours > 0 ? 0 : null,
    default_deadline: defaultDeadlineOf(created, today),
    fixed_on: created.isReadyToTest ? today : null,
  };
  const terms = [
    {
      ...blankTerms(id, actorId),
      confirmed_estimate: 0,
      dated_on: deadline && today,
      has_own_deadline: !!deadline,
      has_set_repeat: !!created.frequency,
    },
  ];
  if (deadline && (deadline < today || record.default_deadline))
    for (const memberId of created.memberIds)
      termsOf({ id, terms }, memberId).waived_deadline = deadline;
  return { record, terms };
}

export async function insertTermsOfNew(
  manager: EntityManager,
  records: Progress[],
  occasion: Occasion,
): Promise<void> {
  const all = records.map((created) => termsOfNew(created, occasion));
  await pipelined(
    insertRows(
      manager,
      sql`share_terms`,
      all.flatMap(({ terms }) => terms),
    ),
    insertRows(manager, sql`record_terms`, all.map(({ record }) => record).filter(saysSomething)),
  );
}
