import type { Change, Edit } from './realtime';

/** What a task and a bug have that edits are told by. */
interface Card {
  version: number;
  project_id: string;
  status: string;
  member_id?: string | null;
  member_ids?: string[];
}

/** Fields that no count, sum or due date goes by. */
const LOOKS = ['name', 'title', 'description', 'position', 'priority', 'label', 'tags', 'tag_ids'];
const STAMPS = ['version', 'updated_at'];

const assigneesOf = ({ member_ids, member_id }: Partial<Card>): string[] =>
  member_ids ?? (member_id ? [member_id] : []);

/** What a change did, if it is an edit of one task or bug and all of it is known. */
export function editOf(change: Change): Edit | undefined {
  if (change.op === 'refresh') return change.edit;
  if (change.op !== 'upsert' || !change.was || !['task', 'bug'].includes(change.kind))
    return undefined;
  const now = change.data as unknown as Card;
  const was: Partial<Card> = change.was;
  // A write's answer is compared with a cached copy, which may be older than the version before it.
  if (was.version !== undefined && was.version !== now.version - 1) return undefined;
  const differs = (field: keyof Card): boolean =>
    JSON.stringify(was[field]) !== JSON.stringify(now[field]);
  return {
    version: now.version,
    project_id: now.project_id,
    fields: (Object.keys(was) as (keyof Card)[]).filter(
      (field) => !STAMPS.includes(field) && differs(field),
    ),
    is_done: ['COMPLETED', 'RESOLVED'].includes(now.status),
    member_ids: [...new Set([...assigneesOf(now), ...assigneesOf(was)])],
  };
}

export const touches = ({ fields }: Edit, ...wanted: string[]): boolean =>
  fields.some((field) => wanted.includes(field));

export const changesFigures = ({ fields }: Edit): boolean =>
  fields.some((field) => !LOOKS.includes(field));

/** With no members, any edit. */
export const isWorkOf = ({ member_ids }: Edit, memberIds: readonly string[] = []): boolean =>
  memberIds.length === 0 || member_ids.some((id) => memberIds.includes(id));
