import type { EntityManager } from 'typeorm';
import { defineMessages, type Message } from '../../contract/messages';
import { type ChangeKind, refreshOf, STREAMS } from '../../contract/realtime';
import { isSameName } from '../../contract/text';
import { query, queryValue, sql, type Sql } from '../../platform/database/sql';
import { type EntityClass, tableOf } from '../../platform/database/tables';
import { conflict } from '../../platform/errors/api-error';
import type { Named } from '../../platform/http/common.dto';
import {
  type DomainEvent,
  loggedEvent,
  type Snapshot,
  snapshotsOf,
  type States,
} from '../../platform/unit-of-work/domain-event';
import { assertDefined, pick } from '../../platform/utils/collections';

// What job roles, teams and tribes have in common. Call the checks under `lockPeople`.

const LOGGED_FIELDS = {
  role: ['name', 'code'],
  team: ['name', 'leader_id', 'member_ids'],
  tribe: ['name', 'slug', 'tier'],
};
type GroupKind = keyof typeof LOGGED_FIELDS;

const ERRORS = defineMessages('group', {
  duplicate:
    'Another {kind, select, role {role} team {team} other {tribe}} already has the {field, select, name {name} code {code} other {slug}} {value}',
  inUse: '{name} still has {uses}. Move them first.',
  members: '{count, plural, one {# member} other {# members}}',
  goals: '{count, plural, one {# goal} other {# goals}}',
  projects: '{count, plural, one {# project} other {# projects}}',
});

/** Refuses a value that another row has in any letter case. */
export async function assertUnique(
  manager: EntityManager,
  entity: EntityClass,
  kind: GroupKind,
  values: Record<string, string | undefined>,
  exceptId?: string,
): Promise<void> {
  const others = await query<Record<string, string>>(
    manager,
    sql`SELECT * FROM ${tableOf(entity)} WHERE id IS DISTINCT FROM ${exceptId}`,
  );
  for (const [field, value] of Object.entries(values)) {
    if (value && others.some((other) => isSameName(other[field] ?? '', value)))
      throw conflict(ERRORS.duplicate({ kind, field, value }), field);
  }
}

/** `references` gives the FROM and WHERE of the rows that still point to the group. */
export async function assertUnused(
  manager: EntityManager,
  name: string,
  references: { members?: Sql; goals?: Sql; projects?: Sql },
): Promise<void> {
  const uses: Message[] = [];
  for (const key of ['members', 'goals', 'projects'] as const) {
    const from = references[key];
    const count = from && (await queryValue<number>(manager, sql`SELECT count(*) FROM ${from}`));
    if (count) uses.push(ERRORS[key]({ count }));
  }
  if (uses.length > 0) throw conflict(ERRORS.inUse({ name, uses }));
}

/** Members, projects and the menu all carry these names, so a change of one refreshes everything. */
export function groupEvent(
  kind: GroupKind,
  what: 'created' | 'updated' | 'deleted',
  { before, after }: States<Named>,
): DomainEvent {
  const { id, name } = assertDefined(after ?? before);
  const isReworded = !!before && !!after && (kind !== 'team' || before.name !== after.name);
  const kinds: ChangeKind[] = isReworded ? ['all'] : ['settings', 'member'];
  const pushes = kinds.map((each) => ({ streams: [STREAMS.studio], change: refreshOf(each) }));
  return {
    ...loggedEvent(`${kind}.${what}`, { kind, id, name, project_id: null }, ...pushes),
    ...snapshotsOf({ before, after }, (state) =>
      pick<Snapshot, string>({ ...state }, LOGGED_FIELDS[kind]),
    ),
  };
}
