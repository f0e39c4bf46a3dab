import { type EntityManager, In, Not } from 'typeorm';
import { type Message, msg, type Phrase } from '../../contract/messages';
import { type MemberType, SYSTEM_ROLE_LABELS } from '../../contract/people';
import { contributorIdsOf, PROJECT_MESSAGES, type ProjectPeople } from '../../contract/projects';
import { MemberEntity } from '../../people/members/member.entity';
import { MEMBER_ERRORS } from '../../people/members/member.messages';
import { assertExist } from '../../platform/database/references';
import { type Sql, sql } from '../../platform/database/sql';
import { deleteFrom, insertMany } from '../../platform/database/writes';
import { invalid } from '../../platform/errors/api-error';
import { REQUEST_MESSAGES } from '../../platform/errors/request.messages';
import type { Transaction } from '../../platform/unit-of-work/unit-of-work';
import { byId, uniqueIds } from '../../platform/utils/collections';
import type { CreateProject, MemberRolesInput } from './project-inputs.dto';
import {
  ProjectMemberEntity,
  ProjectMemberRoleEntity,
  ProjectStakeholderEntity,
  ProjectTeamEntity,
} from './project-people.entity';

// Checks and stores who is in a project: its people, their roles, its teams and its clients.

type Changes = Partial<CreateProject>;

type WantedType = MemberType | 'Either';

/** The type of member that each field may name. */
const TYPE_OF_FIELD = {
  project_manager_id: 'Member',
  product_owner_id: 'Member',
  tech_lead_id: 'Member',
  qc_id: 'Either',
  member_ids: 'Member',
  freelancer_ids: 'Freelancer',
} satisfies Record<string, WantedType>;
type PeopleField = keyof typeof TYPE_OF_FIELD;

export async function assertReferences(
  { manager }: Transaction,
  changes: Changes,
  before?: ProjectPeople,
): Promise<void> {
  const check = (
    table: Sql,
    field: string,
    what: Phrase,
    ids?: Changes['tribe_id'][],
  ): Promise<void> => assertExist(manager, { table, ids, field, what });
  const roleIds = changes.members_roles?.flatMap(({ role_ids }) => role_ids);
  await check(sql`tribes`, 'tribe_id', msg('tribe'), [changes.tribe_id]);
  await assertPeople(manager, changes, before ? contributorIdsOf(before) : []);
  await assertClients(manager, changes.stakeholder_emails ?? []);
  await check(sql`teams`, 'team_ids', msg('team'), changes.team_ids);
  await check(sql`project_roles`, 'members_roles', msg('project role'), roleIds);
}

const wrongType = (name: string, type: MemberType, wanted: WantedType): Message =>
  PROJECT_MESSAGES.wrongMemberType({
    name,
    type: SYSTEM_ROLE_LABELS[type],
    wanted: wanted === 'Either' ? msg('Member or Freelancer') : SYSTEM_ROLE_LABELS[wanted],
  });

/** Someone deactivated may stay, but not join. */
async function assertPeople(
  manager: EntityManager,
  changes: Changes,
  currentIds: string[],
): Promise<void> {
  const fields = Object.keys(TYPE_OF_FIELD) as PeopleField[];
  const idsIn = (field: PeopleField): string[] => uniqueIds([changes[field]].flat());
  const members = byId(await manager.findBy(MemberEntity, { id: In(fields.flatMap(idsIn)) }));
  for (const field of fields) {
    const wanted = TYPE_OF_FIELD[field];
    for (const id of idsIn(field)) {
      const member = members.get(id);
      if (!member) throw invalid(field, REQUEST_MESSAGES.noSuchRecord({ what: msg('member') }));
      const { name, type, status } = member;
      if (wanted === 'Either' ? type === 'Client' : type !== wanted)
        throw invalid(field, wrongType(name, type, wanted));
      if (status !== 'Active' && !currentIds.includes(id))
        throw invalid(field, MEMBER_ERRORS.deactivated({ name }));
    }
  }
}

async function assertClients(manager: EntityManager, emails: string[]): Promise<void> {
  if (emails.length === 0) return;
  const other = await manager.findOneBy(MemberEntity, { email: In(emails), type: Not('Client') });
  if (!other) return;
  throw invalid('stakeholder_emails', wrongType(other.email, other.type, 'Client'));
}

/** `after` is the project's people once the changes are made. */
export async function storeStaffing(
  tx: Transaction,
  project_id: string,
  changes: Changes,
  after: ProjectPeople,
): Promise<void> {
  if (changes.member_ids ?? changes.freelancer_ids) {
    const ids = [...after.member_ids, ...after.freelancer_ids];
    const rows = ids.map((member_id) => ({ project_id, member_id }));
    await deleteFrom(tx, ProjectMemberEntity, { project_id });
    await insertMany(tx, ProjectMemberEntity, rows);
  }
  if (changes.team_ids) {
    const rows = changes.team_ids.map((team_id) => ({ project_id, team_id }));
    await deleteFrom(tx, ProjectTeamEntity, { project_id });
    await insertMany(tx, ProjectTeamEntity, rows);
  }
  if (changes.stakeholder_emails) {
    const rows = changes.stakeholder_emails.map((email) => ({ project_id, email }));
    await deleteFrom(tx, ProjectStakeholderEntity, { project_id });
    await insertMany(tx, ProjectStakeholderEntity, rows);
  }
  await storeRoles(tx, project_id, changes.members_roles, contributorIdsOf(after));
}

/** Without `roles`, it only drops the roles of those who have left. */
async function storeRoles(
  tx: Transaction,
  project_id: string,
  roles: MemberRolesInput[] | undefined,
  contributorIds: string[],
): Promise<void> {
  if (roles?.some(({ member_id }) => !contributorIds.includes(member_id)))
    throw invalid('members_roles', PROJECT_MESSAGES.roleForOutsider);
  const dropped = sql`project_id = ${project_id} AND member_id <> ALL(${roles ? [] : contributorIds})`;
  await deleteFrom(tx, ProjectMemberRoleEntity, dropped);
  const rows = (roles ?? []).flatMap(({ member_id, role_ids }) =>
    role_ids.map((role_id) => ({ project_id, member_id, role_id })),
  );
  await insertMany(tx, ProjectMemberRoleEntity, rows, { onConflict: 'skip' });
}
