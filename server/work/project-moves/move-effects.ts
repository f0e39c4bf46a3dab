import type { EntityManager } from 'typeorm';
import { type Day, mondayOf } from '../../contract/dates';
import { msg } from '../../contract/messages';
import { isClient } from '../../contract/people';
import { type ProjectScope, canSeeProject } from '../../contract/projects';
import { isCancelled, isClosedWork } from '../../contract/tasks';
import { BY_MEMBER_NAME } from '../../people/members/member-sql';
import { loadStudioLocale } from '../../people/settings/studio-settings';
import { Person } from '../../platform/access/person';
import { query, sql, queryValue } from '../../platform/database/sql';
import { textIn } from '../../platform/locale/in-locale';
import { assertDefined, byId, idsOf, missingFrom } from '../../platform/utils/collections';
import { Viewers } from '../../records/registry/domain-ports';
import { isInTeamsBacklogWithId } from '../client-sight/client-sight';
import { contributorsAmong } from '../projects/project-rules';
import { isBug, type Move } from './move';
import { MoveEffects } from './project-moves.dto';

const DEFAULT_GOAL_NAME = msg('Moved tasks');

/** Deactivated members see nothing either way, and are left out. */
export async function effectsOf(
  manager: EntityManager,
  members: Viewers,
  move: Move,
): Promise<MoveEffects> {
  const { record, source, target } = move;
  const people = await query<Person>(
    manager,
    sql`SELECT m.id, m.name, m.avatar FROM members m WHERE m.status = 'Active' ORDER BY ${BY_MEMBER_NAME}`,
  );
  const viewers = byId(await members.loadViewers(manager, idsOf(people)));
  const isInTeamsBacklog = await queryValue<boolean>(
    manager,
    isInTeamsBacklogWithId(isBug(record) ? 'bug' : 'task', record.id),
  );
  const seeing = (project: ProjectScope): Person[] =>
    people.filter(({ id }) => {
      const viewer = viewers.get(id);
      const isHidden = isInTeamsBacklog && !project.client_sees_backlog;
      return viewer && canSeeProject(viewer, project) && !(isClient(viewer) && isHidden);
    });
  const [before, after] = [seeing(source), seeing(target)];
  const assignees = isBug(record) ? (record.member ? [record.member] : []) : record.assignees;
  const stayingIds = contributorsAmong(target, idsOf(assignees));
  return {
    losing_sight: missingFrom(after, before),
    gaining_sight: missingFrom(before, after),
    // Finished work keeps its people, who have earned its points.
    dropped_assignees:
      isClosedWork(record) && !isCancelled(record)
        ? []
        : assignees.filter(({ id }) => !stayingIds.includes(id)),
    changes_clients: source.stakeholder_ids.join() !== target.stakeholder_ids.join(),
    week_time_id: weekAfter(move),
    goal_name: await goalNameOf(manager, move),
  };
}

/** The new project's past weeks have their figures already. Cancelled work needs no place in its plans. */
function weekAfter({ record, today }: Move): Day | null {
  if (isBug(record) || isCancelled(record) || record.status === 'BACKLOG') return null;
  const week = assertDefined(record.week_time_id);
  return week < mondayOf(today) ? mondayOf(today) : week;
}

async function goalNameOf(manager: EntityManager, move: Move): Promise<string | null> {
  if (!weekAfter(move) || move.target.management_type === 'TASK') return null;
  return move.record.week_goal?.name ?? textIn(await loadStudioLocale(manager), DEFAULT_GOAL_NAME);
}
