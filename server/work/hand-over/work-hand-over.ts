import { Injectable } from '@nestjs/common';
import type { EntityManager } from 'typeorm';
import type { MemberType } from '../../contract/people';
import type { ProjectScope } from '../../contract/projects';
import {
  type HandOver,
  HandsOver,
  type Holding,
  type Succession,
} from '../../people/members/hand-over';
import { query, queryIds, sql } from '../../platform/database/sql';
import type { Transaction } from '../../platform/unit-of-work/unit-of-work';
import { idsOf, missingFrom, uniqueIds } from '../../platform/utils/collections';
import { BugUpdater } from '../bugs/bug-updater';
import { ProjectAccess } from '../projects/project-access';
import type { UpdateProject } from '../projects/project-inputs.dto';
import { hasContributor } from '../projects/project-sql';
import { ProjectsService } from '../projects/projects.service';
import { ReleaseItemsService } from '../release-items/release-items.service';
import { TaskBulkUpdater } from '../tasks/task-bulk-updater';

const LEAD_FIELDS = ['project_manager_id', 'product_owner_id', 'tech_lead_id'] as const;
const ROLE_FIELDS = [...LEAD_FIELDS, 'qc_id'] as const;

/** A closed project is history, and keeps its people. */
const IS_OPEN = sql`p.deleted_at IS NULL AND p.status <> 'CLOSE'`;

type Assignment = Record<'id' | 'project_id', string>;

interface OpenWork {
  projects: ProjectScope[];
  tasks: Assignment[];
  bugs: Assignment[];
  items: Assignment[];
}

/** The successor takes the leaver's project roles, open tasks, bugs and release items, and joins their projects. */
@HandsOver()
@Injectable()
export class WorkHandOver implements HandOver {
  constructor(
    private readonly access: ProjectAccess,
    private readonly projects: ProjectsService,
    private readonly tasks: TaskBulkUpdater,
    private readonly bugs: BugUpdater,
    private readonly items: ReleaseItemsService,
  ) {}

  async holdingsOf(manager: EntityManager, memberId: string): Promise<Holding[]> {
    const { projects, tasks, bugs, items } = await this.openWorkOf(manager, memberId);
    const countRoles = (fields: readonly (typeof ROLE_FIELDS)[number][]): number =>
      projects.flatMap((project) => fields.filter((field) => project[field] === memberId)).length;
    const holders: MemberType[] = ['Member', 'Freelancer'];
    return [
      { noun: 'open task', count: tasks.length, holders },
      { noun: 'open bug', count: bugs.length, holders },
      { noun: 'open release item', count: items.length, holders },
      { noun: 'lead role', count: countRoles(LEAD_FIELDS), holders: ['Member'] },
      { noun: 'QC role', count: countRoles(['qc_id']), holders },
    ];
  }

  async run(tx: Transaction, succession: Succession): Promise<void> {
    const { leaver, successor } = succession;
    await this.access.lockAll(tx, idsOf((await this.openWorkOf(tx.manager, leaver.id)).projects));
    // Read again, now that those projects are locked.
    const { projects, tasks, bugs, items } = await this.openWorkOf(tx.manager, leaver.id);
    const assignments = [...tasks, ...bugs, ...items];

    for (const project of projects) {
      await this.projects.update(tx, project.id, restaffed(project, succession));
      if (successor && assignments.some(({ project_id }) => project_id === project.id))
        await this.projects.addContributor(tx, project.id, successor);
    }
    await this.tasks.replaceAssignee(tx, idsOf(tasks), leaver.id, successor?.id);
    await this.bugs.updateMany(
      tx,
      bugs.map(({ id }) => ({ id, member_id: successor?.id ?? null })),
    );
    await this.items.replaceMember(tx, idsOf(items), leaver.id, successor?.id);
  }

  private async openWorkOf(manager: EntityManager, memberId: string): Promise<OpenWork> {
    // Sub-tasks follow their parent.
    const tasks = await query<Assignment>(
      manager,
      sql`SELECT t.id, t.project_id FROM tasks t JOIN projects p ON p.id = t.project_id
          WHERE ${IS_OPEN} AND t.deleted_at IS NULL AND t.parent_id IS NULL AND t.status NOT IN ('COMPLETED', 'CANCELLED')
            AND t.id IN (SELECT task_id FROM task_assignees WHERE member_id = ${memberId})`,
    );
    const bugs = await query<Assignment>(
      manager,
      sql`SELECT b.id, b.project_id FROM bugs b JOIN projects p ON p.id = b.project_id
          WHERE ${IS_OPEN} AND b.deleted_at IS NULL AND b.status NOT IN ('RESOLVED', 'CANCELLED') AND b.member_id = ${memberId}`,
    );
    const items = await query<Assignment>(
      manager,
      sql`SELECT i.id, i.project_id FROM release_items i JOIN projects p ON p.id = i.project_id
        WHERE ${IS_OPEN} AND i.deleted_at IS NULL AND NOT i.is_completed
          AND i.id IN (SELECT item_id FROM release_item_members WHERE member_id = ${memberId})`,
    );
    const joinedIds = await queryIds(
      manager,
      sql`SELECT p.id FROM projects p WHERE ${IS_OPEN} AND (${hasContributor(memberId)})`,
    );
    const projectIds = uniqueIds([
      ...joinedIds,
      ...[...tasks, ...bugs, ...items].map(({ project_id }) => project_id),
    ]);
    const projects = await this.access.loadScopes(manager, projectIds);
    return { projects: [...projects.values()], tasks, bugs, items };
  }
}

function restaffed(project: ProjectScope, { leaver, successor }: Succession): UpdateProject {
  const fields = ROLE_FIELDS.filter((field) => project[field] === leaver.id);
  return {
    ...Object.fromEntries(fields.map((field) => [field, successor?.id ?? null])),
    member_ids: missingFrom([leaver.id], project.member_ids),
    freelancer_ids: missingFrom([leaver.id], project.freelancer_ids),
  };
}
