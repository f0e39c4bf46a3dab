import { Injectable } from '@nestjs/common';
import { FEED_LABELS } from '../../contract/calendar-feeds';
import { HOLDING_NOUNS, wordsOfHolding } from '../../contract/holdings';
import { defineMessages } from '../../contract/messages';
import { memberPath, MEMBERS_PATH, projectPath } from '../../contract/pages';
import {
  isAdmin,
  isClient,
  isStaff,
  MEMBER_LEVEL_LABELS,
  SYSTEM_ROLE_LABELS,
  type Viewer,
} from '../../contract/people';
import { type Rule, type Sql, sql } from '../../platform/database/sql';
import { recognise } from '../../platform/locale/stored-words';
import { ProjectPolicy } from '../../records/registry/domain-ports';
import {
  Kind,
  type RecordKind,
  type RecordRef,
  type SearchRules,
  type VisibilityRule,
} from '../../records/registry/kind';
import { wordsOfDevice } from './device-names';
import { MemberEntity } from './member.entity';

/** Staff have the directory. Others know the people who are in their projects, or have acted there. */
function memberVisibleTo(viewer: Viewer, memberId: Sql, projects: ProjectPolicy): Rule {
  if (isStaff(viewer)) return true;
  return sql`${memberId} = ${viewer.id} OR EXISTS (
    SELECT FROM projects p WHERE ${projects.visibleTo(viewer)} AND (
      ${memberId} = ANY(${projects.peopleIds})
      OR EXISTS (SELECT FROM activity_logs WHERE invoker_id = ${memberId} AND project_id = p.id)))`;
}

@Kind('member')
@Injectable()
export class MemberKind implements RecordKind {
  readonly entity = MemberEntity;
  readonly visibleTo: VisibilityRule = (viewer, id) => memberVisibleTo(viewer, id, this.projects);
  readonly files = { member: this.visibleTo };
  readonly search: SearchRules = {
    plainText: sql`r.email`,
    bodyVisibleTo: (viewer) => !isClient(viewer),
    find: (viewer, id) => this.find(viewer, id),
  };
  readonly notifications = {
    shownIf: (viewer: Viewer): Rule => isAdmin(viewer) || sql`n.url <> ${MEMBERS_PATH}`,
  };
  readonly log = {
    lines: defineMessages('log', {
      'member.invited': '{actor} invited {record}',
      'member.reinvited': '{actor} renewed the invitation of {record}',
      'member.updated': '{actor} updated the profile of {record}',
      'member.access_changed': '{actor} changed the access of {record}',
      'member.deactivated': '{actor} deactivated {record}',
      'member.reactivated': '{actor} reactivated {record}',
      'member.offboarded': '{actor} offboarded {record}',
      'member.employment_changed': '{actor} changed the employment of {record}',
      'member.reset_requested': '{actor} was asked to mail a reset link to {record}',
      'member.reset_link_made': '{actor} made a password reset link for {record}',
      'member.joined': '{actor} joined',
      'member.signed_in': '{actor} signed in',
      'member.signed_out': '{actor} signed out',
      'member.sessions_ended': '{actor} signed out elsewhere',
      'member.password_reset': '{actor} reset their password',
      'member.password_changed': '{actor} changed their password',
      'member.api_token_created': '{actor} made an API token',
      'member.api_token_revoked': '{actor} revoked an API token',
      'member.feed_created': '{actor} made a calendar feed',
      'member.feed_renewed': '{actor} renewed the address of a calendar feed',
      'member.feed_revoked': '{actor} revoked a calendar feed',
    }),
    labels: defineMessages('logField', {
      email: 'E-mail',
      avatar: 'Avatar',
      phone: 'Phone',
      birthday_day: 'Birthday',
      employee_code: 'Employee code',
      permissions: 'Access',
      roles: 'Job roles',
      bank_details: 'Bank details',
      employment: 'Employment',
      parking: 'Parking',
      has_parking: 'Parking',
      successor_id: 'Successor',
      holdings: 'Holdings',
      devices: 'Devices',
      feed: 'Feed',
    }),
    choices: {
      permissions: SYSTEM_ROLE_LABELS,
      level: MEMBER_LEVEL_LABELS,
      feed: FEED_LABELS,
      status: defineMessages('member.status', {
        Active: 'Active',
        Inactive: 'Deactivated',
      }),
      bank_details: defineMessages('member.bankDetails', {
        changed: 'changed',
      }),
    },
    formats: {
      birthday_day: (day: string) => day.split('-').reverse().join('/'),
      devices: wordsOfDevice,
      // 0.1.0 stored them as text, such as "2 open tasks".
      holdings: (text: string) =>
        recognise(
          text,
          HOLDING_NOUNS.map((noun) => wordsOfHolding({ noun, count: parseInt(text) })),
        ),
    },
  };

  constructor(private readonly projects: ProjectPolicy) {}

  link({ id, project_id }: RecordRef): string {
    return project_id ? projectPath(project_id, 'information') : memberPath(id);
  }

  /** Staff have the directory. Others find the people of their projects, in one of those projects. */
  private find(viewer: Viewer, id: Sql): Sql {
    if (isStaff(viewer))
      return sql`SELECT id, name, NULL::uuid AS project_id, NULL::text FROM members WHERE id = ${id}`;
    return sql`SELECT person.id, person.name, p.id AS project_id, p.name AS project_name FROM members person, projects p
      WHERE person.id = ${id} AND ${this.projects.visibleTo(viewer)} AND person.id = ANY(${this.projects.peopleIds})
      ORDER BY p.created_at, p.id LIMIT 1`;
  }
}
