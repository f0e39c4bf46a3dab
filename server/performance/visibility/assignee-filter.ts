import { LIMITS } from '../../contract/limits';
import { ASSIGNEE_SCOPES, type AssigneeScope } from '../../contract/management-goals';
import type { Viewer } from '../../contract/people';
import { allOf, type Sql, sql } from '../../platform/database/sql';
import { EnumField, IdField, TextField } from '../../platform/http/fields/input-fields';
import { PageQuery } from '../../platform/http/paging';

export class AssignedQuery extends PageQuery {
  @TextField({ max: LIMITS.name, optional: true }) name?: string;
  @IdField({ optional: true }) assignee_id?: string;

  @EnumField(ASSIGNEE_SCOPES, {
    optional: true,
    description: 'Assigned to anyone, to the caller, or to someone at this level.',
  })
  scope?: AssigneeScope;
}

/** A subquery for the assignees that a list is narrowed to, if it is. */
export function assigneesAsked(
  viewer: Viewer,
  { scope = 'ALL', assignee_id }: AssignedQuery,
): Sql | undefined {
  if (scope === 'ALL' && !assignee_id) return undefined;
  return sql`SELECT id FROM members WHERE ${allOf(
    assignee_id && sql`id = ${assignee_id}`,
    scope === 'ME' ? sql`id = ${viewer.id}` : scope !== 'ALL' && sql`upper(level) = ${scope}`,
  )}`;
}
