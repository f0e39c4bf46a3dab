import { Injectable } from '@nestjs/common';
import {
  canSetGoalForProject,
  canSetGoalForTeam,
  ENTITY_REQUIRED,
  type ImpactType,
} from '../../contract/management-goals';
import { assertActiveStaff } from '../../people/members/active-members';
import { authorStamp } from '../../platform/database/record.entity';
import { lockRow, removeRows, reviseRows } from '../../platform/database/rows';
import { insertRows, query, sql } from '../../platform/database/sql';
import { forbidden, invalid } from '../../platform/errors/api-error';
import { changesAsked } from '../../platform/http/expected';
import type { Work } from '../../platform/unit-of-work/unit-of-work';
import { isEmpty, pick } from '../../platform/utils/collections';
import { descriptionFiles } from '../../records/files/file-fields';
import { FileLinks } from '../../records/files/file-links';
import { unlessClosed } from '../../records/registry/project-records';
import { ProjectAccess } from '../../work/projects/project-access';
import { holdsFor } from '../audience';
import { goalAudience, seesGoal } from './goal-sql';
import { managementGoalEvent } from './goal.events';
import { goalsAsSeenBy } from './goal.presenter';
import type { CreateManagementGoal, ManagementGoal, UpdateManagementGoal } from './goals.dto';

type GoalColumns = Partial<CreateManagementGoal> & Partial<ImpactColumns>;

interface ImpactColumns {
  project_id: string | null;
  team_id: string | null;
  owner_id: string;
}

const EDITABLE = sql`name, description, status, due_date, assignee_id, impact_type, project_id, team_id, owner_id`;

@Injectable()
export class ManagementGoalsService {
  constructor(
    private readonly access: ProjectAccess,
    private readonly files: FileLinks,
  ) {}

  async create(work: Work, input: CreateManagementGoal): Promise<ManagementGoal> {
    const { manager, actor } = work;
    const { impact_type, status = 'OPEN' } = input;
    const impact = await this.chooseImpact(work, impact_type, input.impact_entity_id);
    await assertActiveStaff(manager, 'assignee_id', [input.assignee_id]);

    const row = {
      ...pick(input, ['name', 'description', 'impact_type', 'due_date']),
      ...authorStamp(work),
      ...impact,
      status,
      assignee_id: input.assignee_id ?? (impact_type === 'PERSONAL' ? actor.id : null),
    };
    await insertRows(manager, sql`management_goals`, [row]);
    await this.files.add(work, descriptionFiles('management-goal', row));

    const after = await goalsAsSeenBy(actor).load(manager, row.id);
    const audiences = { before: [], after: await goalAudience(manager, row.id) };
    work.emit(managementGoalEvent('management_goal.created', { after }, audiences));
    return after;
  }

  /** Writes to a goal and to its logs run in turn. */
  async lock({ manager, actor }: Work, id: string): Promise<ManagementGoal> {
    await lockRow(manager, sql`management_goals`, id);
    return goalsAsSeenBy(actor).load(manager, id, holdsFor(actor, seesGoal));
  }

  async update(work: Work, id: string, input: UpdateManagementGoal): Promise<ManagementGoal> {
    const before = await this.lock(work, id);
    assertManages(before);
    const { impact_entity_id, ...changes } = changesAsked(before, input, ['description']);
    const type = changes.impact_type ?? before.impact_type;
    const isPersonal = type === 'PERSONAL';
    const hasNewImpact = !!changes.impact_type || (!isPersonal && impact_entity_id !== undefined);
    if (isEmpty(changes) && !hasNewImpact) return before;

    await assertActiveStaff(work.manager, 'assignee_id', [changes.assignee_id]);
    const { assignee_id = before.assignee_id } = changes;
    const needsAssignee = isPersonal && !assignee_id && (hasNewImpact || 'assignee_id' in changes);
    return this.revise(work, before, {
      ...changes,
      ...(hasNewImpact && (await this.chooseImpact(work, type, impact_entity_id))),
      ...(needsAssignee && { assignee_id: work.actor.id }),
    });
  }

  /** For callers that hold its lock, and have checked the changes. */
  async revise(work: Work, before: ManagementGoal, columns: GoalColumns): Promise<ManagementGoal> {
    const { manager, actor } = work;
    const { id } = before;
    const audience = await goalAudience(manager, id);
    // First, while the actor can still read the files that it holds.
    await this.files.replace(work, descriptionFiles('management-goal', { ...columns, id }));
    await reviseRows(work, sql`management_goals`, EDITABLE, [{ id, columns }]);

    const after = await goalsAsSeenBy(actor).load(manager, id);
    const audiences = { before: audience, after: await goalAudience(manager, id) };
    work.emit(managementGoalEvent('management_goal.updated', { before, after }, audiences));
    return after;
  }

  async remove(work: Work, id: string): Promise<void> {
    const before = await this.lock(work, id);
    assertManages(before);
    const audiences = { before: await goalAudience(work.manager, id), after: [] };
    await removeRows(work, sql`management_goals`, [id]);
    work.emit(managementGoalEvent('management_goal.deleted', { before }, audiences));
  }

  /** Whoever chooses a goal's impact becomes its owner. */
  private async chooseImpact(
    work: Work,
    type: ImpactType,
    id: string | null | undefined,
  ): Promise<ImpactColumns> {
    const { manager, actor } = work;
    const personal = { project_id: null, team_id: null, owner_id: actor.id };
    if (type === 'PERSONAL') return personal;
    if (!id) throw invalid('impact_entity_id', ENTITY_REQUIRED[type]);

    if (type === 'PROJECT') {
      const project = await this.access.lock(work, id);
      if (!canSetGoalForProject(actor, project))
        throw forbidden("Only a project's manager and tech lead can set a goal for it");
      return { ...personal, project_id: unlessClosed(project).id };
    }

    const [team] = await query<{ leader_id: string | null }>(
      manager,
      sql`SELECT leader_id FROM teams WHERE id = ${id} FOR SHARE`,
    );
    if (!team) throw invalid('impact_entity_id', 'There is no such team');
    if (!canSetGoalForTeam(actor, team))
      throw forbidden("Only a team's leader can set a goal for it");
    return { ...personal, team_id: id };
  }
}

function assertManages({ can_manage }: ManagementGoal): void {
  if (!can_manage)
    throw forbidden('Only whoever set a goal, or leads its project or team, can change it');
}
