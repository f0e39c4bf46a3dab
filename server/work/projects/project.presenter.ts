import type { Locale } from '../../contract/locale';
import type { Words } from '../../contract/messages';
import { isClient, type Viewer } from '../../contract/people';
import { canManageProject } from '../../contract/projects';
import { compareKeys } from '../../contract/text';
import { BY_MEMBER_NAME } from '../../people/members/member-sql';
import type { ProjectPerson } from '../../platform/access/person';
import { withInstants } from '../../platform/database/instants';
import type { WithDates } from '../../platform/database/record.entity';
import { jsonList, nameOrder, sql } from '../../platform/database/sql';
import { textIn } from '../../platform/locale/in-locale';
import { idsOf } from '../../platform/utils/collections';
import { HAS_CLIENT, PEOPLE_COLUMNS, ROLE_HOLDER_IDS, STAKEHOLDERS } from './project-sql';
import type { Project } from './project-views.dto';
import { WEBHOOK_COLUMNS } from './project-webhook';

export type ProjectRow = Omit<
  WithDates<Project>,
  'members' | 'freelancers' | 'members_roles' | 'team_ids' | 'discord_failure'
> & { discord_failure: { reason: Words; is_stopped: boolean } | null };

const PERSON_FIELDS = sql`'id', m.id, 'name', m.name, 'avatar', m.avatar, 'email', m.email`;

const PROJECT_ROLES = jsonList(
  sql`json_build_object('id', r.id, 'name', r.name)`,
  sql`project_member_roles pr JOIN project_roles r ON r.id = pr.role_id
      WHERE pr.project_id = p.id AND pr.member_id = m.id`,
  nameOrder(sql`r.name`),
);

const CONTRIBUTORS = jsonList(
  sql`json_build_object(
    'member_id', m.id, 'member', json_build_object(${PERSON_FIELDS}), 'roles', ${PROJECT_ROLES},
    'is_active', m.status = 'Active')`,
  sql`members m WHERE m.id = ANY(ARRAY[${ROLE_HOLDER_IDS}]
      || ARRAY(SELECT member_id FROM project_members WHERE project_id = p.id))`,
  BY_MEMBER_NAME,
);

const CLIENTS = jsonList(
  sql`json_build_object(${PERSON_FIELDS}, 'invitation_pending', m.password_hash IS NULL)`,
  STAKEHOLDERS,
  BY_MEMBER_NAME,
);

const TEAMS = jsonList(
  sql`json_build_object('id', t.id, 'name', t.name)`,
  sql`project_teams pt JOIN teams t ON t.id = pt.team_id WHERE pt.project_id = p.id`,
  nameOrder(sql`t.name`),
);

export const PROJECT_TABLES = sql`projects p LEFT JOIN tribes tribe ON tribe.id = p.tribe_id`;

export const PROJECT_COLUMNS = sql`
  p.id, p.version, p.created_at, p.updated_at, p.name, p.prefix, p.description, p.logo, p.priority,
  p.type, p.management_type, p.extra_statuses, p.tribe_id, p.start_date, p.duration,
  p.client_sees_estimates, p.client_sees_backlog, p.client_sees_credits, p.tracks_time,
  p.total_credits, p.github_repo_name, ${PEOPLE_COLUMNS}, ${HAS_CLIENT}, ${WEBHOOK_COLUMNS},
  (SELECT json_build_object('id', id, 'name', name, 'slug', slug, 'tier', tier)
   FROM tribes WHERE id = p.tribe_id) AS tribe,
  ARRAY(SELECT email FROM project_stakeholders WHERE project_id = p.id ORDER BY email)
    AS stakeholder_emails,
  ${CONTRIBUTORS} AS project_member_relations,
  ${CLIENTS} AS stakeholders,
  ${TEAMS} AS teams`;

/** The whole record. Pass it through `projectSeenBy` before it leaves the server. */
export function presentProject(row: ProjectRow, locale: Locale): Project {
  const { project_member_relations: relations, discord_failure: failure } = row;
  const workersAmong = (ids: string[]): ProjectPerson[] =>
    relations.map(({ member }) => member).filter(({ id }) => ids.includes(id));
  return {
    ...withInstants(row),
    discord_failure: failure && { ...failure, reason: textIn(locale, failure.reason) },
    team_ids: idsOf(row.teams).sort(),
    members: workersAmong(row.member_ids),
    freelancers: workersAmong(row.freelancer_ids),
    members_roles: relations
      .filter(({ roles }) => roles.length > 0)
      .map(({ member_id, roles }) => ({ member_id, role_ids: idsOf(roles).sort() }))
      .sort((a, b) => compareKeys(a.member_id, b.member_id)),
  };
}

const FOR_MANAGERS_ONLY = {
  total_credits: null,
  discord_channel_info: null,
  discord_failure: null,
};

export function projectSeenBy(viewer: Viewer, project: Project): Project {
  if (canManageProject(viewer, project)) return project;
  if (!isClient(viewer)) return { ...project, ...FOR_MANAGERS_ONLY };

  const withoutEmail = <Someone extends ProjectPerson>(person: Someone): Someone => ({
    ...person,
    email: null,
  });
  return {
    ...project,
    ...FOR_MANAGERS_ONLY,
    tribe_id: null,
    tribe: null,
    github_repo_name: null,
    stakeholder_emails: [],
    members: project.members.map(withoutEmail),
    freelancers: project.freelancers.map(withoutEmail),
    stakeholders: project.stakeholders.map(withoutEmail),
    project_member_relations: project.project_member_relations.map((relation) => ({
      ...relation,
      member: withoutEmail(relation.member),
    })),
  };
}
