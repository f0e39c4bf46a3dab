import type { Day } from '../../../contract/dates';
import type { Abridged } from '../../../platform/database/rich-record-source';
import { assertDefined, pick } from '../../../platform/utils/collections';
import type { BugEntity } from '../../bugs/bug.entity';
import { bugPriorityOf, bugStatusOf, type WorkValues } from '../work-values';
import type { References } from './references';

type SameInBugs = 'description' | 'severity' | 'expected_result' | 'record_link';
type BugColumns = Abridged<
  Pick<
    BugEntity,
    | SameInBugs
    | 'title'
    | 'status'
    | 'priority'
    | 'feature_id'
    | 'member_id'
    | 'deadline'
    | 'estimate_hour'
  >
>;

export const TASK_FIELDS = [
  'name',
  'description',
  'status',
  'priority',
  'deadline',
  'estimate_hour',
] as const;

export const bugColumnsOf = (values: WorkValues, { featureIdOf }: References): BugColumns => ({
  ...pick(values, ['description', 'severity', 'expected_result', 'record_link']),
  title: values.name,
  status: bugStatusOf(values.status),
  priority: bugPriorityOf(values.priority),
  feature_id: featureIdOf(values.feature),
  member_id: values.member_ids[0] ?? null,
  deadline: assertDefined(values.deadline),
  estimate_hour: values.estimate_hour ?? 0,
});

export const resolutionOf = (
  doneOn: Day | null,
  actorId: string,
  { instantOf }: References,
): Pick<BugEntity, 'resolved_by' | 'resolved_at'> => ({
  resolved_by: doneOn && actorId,
  resolved_at: doneOn ? instantOf(doneOn) : null,
});
