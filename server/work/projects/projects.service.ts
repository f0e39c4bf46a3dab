import { Injectable } from '@nestjs/common';
import type { EntityManager } from 'typeorm';
import { DEFAULT_PRIORITY } from '../../contract/priority';
import {
  canManageProject,
  canWorkInProject,
  isClosed,
  isOver,
  overseesAllProjects,
  PROJECT_MESSAGES,
  type ProjectPeople,
  contributorIdsOf,
} from '../../contract/projects';
import { isRunning } from '../../contract/recurrence';
import { compareKeys } from '../../contract/text';
import { lockPeople } from '../../people/locks/people-lock';
import { MemberEntity } from '../../people/members/member.entity';
import type { InvitedMember, Invitee, Member } from '../../people/members/members.dto';
import { MembersService } from '../../people/members/members.service';
import { Clock } from '../../platform/clock/clock';
import { authorStamp } from '../../platform/database/record.entity';
import { updateRecord } from '../../platform/database/rows';
import { query, sql } from '../../platform/database/sql';
import { insertOne } from '../../platform/database/writes';
import { conflict, forbidden, invalid } from '../../platform/errors/api-error';
import { assertExpected } from '../../platform/http/expected';
import type { Transaction } from '../../platform/unit-of-work/unit-of-work';
import { changesTo, definedIn, isEmpty, omit } from '../../platform/utils/collections';
import { pictureFiles } from '../../records/files/file-fields';
import { FileLinks } from '../../records/files/file-links';
import { unlessClosed } from '../../records/registry/project-records';
import { moveToTrash } from '../../records/trash/move-to-trash';
import { keepMisses, resumeDeadlines, workOfProject } from '../completions/paused-projects';
import { ProjectAccess } from './project-access';
import type { CreateProject, UpdateProject } from './project-inputs.dto';
import { changePrefix, claimPrefix, inventPrefix } from './project-prefix';
import { PEOPLE_COLUMNS } from './project-sql';
import { assertReferences, storeStaffing } from './project-staffing';
import { beginStop, endStop } from './project-stops';
import type { Project } from './project-views.dto';
import { storeWebhook } from './project-webhook';
import { ProjectEntity } from './project.entity';
import { projectCreated, projectDeleted, projectUpdated } from './project.events';
import { projectSeenBy } from './project.presenter';
import { ProjectsReader } from './projects.reader';
import { outwardBlockerIds, updateBlocked } from '../blocked-work/unblocking';

type Fields = Partial<CreateProject>;

/** These have tables of their own. */
const STORED_APART = [
  'discord_channel_info',
  'member_ids',
  'freelancer_ids',
  'team_ids',
  'stakeholder_emails',
  'members_roles',
] as const;

const DEFAULTS = {
  status: 'IN_PROGRESS',
  priority: DEFAULT_PRIORITY,
  type: 'EXTERNAL',
  visibility: 'PUBLIC',
  management_type: 'GOAL',
  extra_statuses: [],
  product_owner_id: null,
  tech_lead_id: null,
  qc_id: null,
  member_ids: [],
  freelancer_ids: [],
} satisfies Fields;

/** Spells the fields as the presenter does, so that a list in another order is no change. */
function inStoredForm(input: Fields): Fields {
  return definedIn({
    ...input,
    prefix: input.prefix?.toUpperCase(),
    extra_statuses: input.extra_statuses?.toSorted(),
    member_ids: input.member_ids?.toSorted(),
    freelancer_ids: input.freelancer_ids?.toSorted(),
    team_ids: input.team_ids?.toSorted(),
    stakeholder_emails: input.stakeholder_emails?.toSorted(),
    members_roles: input.members_roles
      ?.filter(({ role_ids }) => role_ids.length > 0)
      .map(({ member_id, role_ids }) => ({ member_id, role_ids: role_ids.toSorted() }))
      .sort((a, b) => compareKeys(a.member_id, b.member_id)),
  });
}

@Injectable()
export class ProjectsService {
  constructor(
    private readonly access: ProjectAccess,
    private readonly reader: ProjectsReader,
    private readonly members: MembersService,
    private readonly clock: Clock,
    private readonly files: FileLinks,
  ) {}

  async create(
    tx: Transaction,
    input: CreateProject,
    id: string = crypto.randomUUID(),
  ): Promise<Project> {
    const { manager, actor } = tx;
    const fields = {
      ...DEFAULTS,
      project_manager_id: actor.id,
      ...inStoredForm(input),
      stakeholder_ids: [],
    };
    // Whoever creates a project must be able to open it.
    if (!canWorkInProject(actor, fields)) fields.member_ids = [...fields.member_ids, actor.id];
    await assertReferences(tx, fields);

    await insertOne(tx, ProjectEntity, {
      ...omit(fields, [...STORED_APART, 'stakeholder_ids']),
      ...authorStamp(tx, id),
      name: input.name,
      start_date: fields.start_date ?? (await this.clock.today(manager)),
      prefix: await (fields.prefix
        ? claimPrefix(manager, fields.prefix)
        : inventPrefix(manager, input.name)),
    });
    await storeStaffing(tx, id, fields, fields);
    await storeWebhook(tx, id, fields.discord_channel_info);
    await this.files.add(tx, pictureFiles({ kind: 'project', id: id }, 'logo', input.logo));

    const project = await this.reader.load(manager, id, actor.locale);
    tx.emit(projectCreated(project));
    return projectSeenBy(actor, project);
  }

  async update(tx: Transaction, id: string, input: UpdateProject): Promise<Project> {
    const { manager, actor } = tx;
    if (!canManageProject(actor, await this.access.lock(tx, id))) {
      throw forbidden(PROJECT_MESSAGES.notLead);
    }
    const before = await this.reader.load(manager, id, actor.locale);
    const fields = inStoredForm(omit(input, ['expected']));
    assertExpected(before, { ...fields, expected: input.expected });

    const changes = changesTo(before, fields);
    if (isEmpty(changes)) return before;
    if (isClosed(before) && !changes.status) throw conflict(PROJECT_MESSAGES.closed);
    if (changes.management_type) await this.assertHasNoWork(manager, id);
    if (changes.prefix) await changePrefix(tx, before, changes.prefix);
    await assertReferences(tx, changes, before);
    await this.files.replace(tx, pictureFiles({ kind: 'project', id }, 'logo', changes.logo));

    await updateRecord(tx, ProjectEntity, id, omit(changes, STORED_APART));
    await storeStaffing(tx, id, changes, { ...before, ...changes });
    await storeWebhook(tx, id, changes.discord_channel_info);
    if (changes.status && isRunning(before) !== isRunning({ status: changes.status })) {
      const settleDeadlines = isRunning(before) ? keepMisses : resumeDeadlines;
      await settleDeadlines(tx, workOfProject(id), await this.clock.today(manager));
    }
    if (changes.status && isOver(before) !== isOver({ status: changes.status })) {
      const markStop = isOver(before) ? endStop : beginStop;
      await markStop(tx, id, await this.clock.today(manager));
    }

    const after = await this.reader.load(manager, id, actor.locale);
    tx.emit(projectUpdated(before, after));
    return projectSeenBy(actor, after);
  }

  /** Adds a member or a freelancer to its people, unless they work on it already. */
  async addContributor(
    tx: Transaction,
    id: string,
    person: Pick<Member, 'id' | 'permissions'>,
  ): Promise<void> {
    const project = await this.access.lock(tx, id);
    if (contributorIdsOf(project).includes(person.id)) return;
    const list = person.permissions.includes('Member') ? 'member_ids' : 'freelancer_ids';
    await this.update(tx, id, { [list]: [...project[list], person.id] });
  }

  /** For a caller that has locked the project, and authorised a change that needs its hours. */
  async startTrackingTime(tx: Transaction, id: string): Promise<void> {
    const before = await this.reader.load(tx.manager, id);
    if (before.tracks_time) return;
    await updateRecord(tx, ProjectEntity, id, { tracks_time: true });
    tx.emit(projectUpdated(before, await this.reader.load(tx.manager, id)));
  }

  /** Its goals and tasks stay as they are: nobody can read them without the project. */
  async remove(tx: Transaction, id: string): Promise<void> {
    await this.access.lock(tx, id);
    if (!overseesAllProjects(tx.actor)) throw forbidden(PROJECT_MESSAGES.notOverseer);
    const project = await this.reader.load(tx.manager, id);
    if (isRunning(project))
      await keepMisses(tx, workOfProject(id), await this.clock.today(tx.manager));
    const blockerIds = await outwardBlockerIds(tx, id);
    await moveToTrash(tx, ProjectEntity, {
      kind: 'project',
      id,
      name: project.name,
      project_id: null,
    });
    await storeWebhook(tx, id, null);
    await updateBlocked(tx, blockerIds, blockerIds);
    tx.emit(projectDeleted(project));
  }

  /** Lets a lead invite an address that is listed among the project's clients but has no account. */
  async inviteClient(
    tx: Transaction,
    projectId: string,
    { name, email }: Invitee,
  ): Promise<InvitedMember> {
    await lockPeople(tx);
    const project = await this.access.lock(tx, projectId);
    if (!canManageProject(tx.actor, project)) throw forbidden(PROJECT_MESSAGES.notLeadToInvite);
    unlessClosed(project);

    const listing = await query<ProjectPeople & { id: string }>(
      tx.manager,
      sql`SELECT p.id, ${PEOPLE_COLUMNS} FROM projects p WHERE p.deleted_at IS NULL
          AND p.id IN (SELECT project_id FROM project_stakeholders WHERE email = ${email})`,
    );
    if (!listing.some(({ id }) => id === projectId)) {
      throw invalid('email', PROJECT_MESSAGES.clientNotListed({ email }));
    }
    // Whoever has the link can become this Client, and read every project that lists them.
    if (!listing.every((each) => canManageProject(tx.actor, each)))
      throw conflict(PROJECT_MESSAGES.clientListedElsewhere({ email }), 'email');
    if (await tx.manager.existsBy(MemberEntity, { email }))
      throw conflict(PROJECT_MESSAGES.clientInvited({ email }), 'email');
    return this.members.invite(tx, { name, email, permissions: ['Client'] });
  }

  private async assertHasNoWork(manager: EntityManager, id: string): Promise<void> {
    const work = await query(
      manager,
      sql`SELECT FROM tasks WHERE project_id = ${id} AND deleted_at IS NULL
          UNION ALL SELECT FROM week_goals WHERE project_id = ${id} AND deleted_at IS NULL LIMIT 1`,
    );
    if (work.length === 0) return;
    throw conflict(PROJECT_MESSAGES.hasWork, 'management_type');
  }
}
