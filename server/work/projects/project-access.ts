import { Injectable } from '@nestjs/common';
import { EntityManager } from 'typeorm';
import { msg, type Phrase } from '../../contract/messages';
import type { Viewer } from '../../contract/people';
import {
  canSeeProject,
  canWorkInProject,
  peopleIdsOf,
  PROJECT_MESSAGES,
  type ProjectScope,
} from '../../contract/projects';
import { allOf, isAmong, query, type Sql, sql } from '../../platform/database/sql';
import { pipelined } from '../../platform/database/transaction';
import { forbidden, notFound } from '../../platform/errors/api-error';
import { type Audiences, ProjectAudiences } from '../../platform/realtime/project-audiences';
import type { SystemTransaction, Transaction } from '../../platform/unit-of-work/unit-of-work';
import { byId, uniqueIds } from '../../platform/utils/collections';
import type { ProjectPolicy } from '../../records/registry/domain-ports';
import { unlessClosed } from '../../records/registry/project-records';
import { HAS_CLIENT, PEOPLE_COLUMNS, PEOPLE_IDS, visibleTo } from './project-sql';

function assertCanWork(actor: Viewer, project: ProjectScope): ProjectScope {
  if (!canWorkInProject(actor, project)) throw forbidden(PROJECT_MESSAGES.outsider);
  return unlessClosed(project);
}

/** For a project that is loaded already. */
export function assertWorksIn(actor: Viewer, project: ProjectScope | undefined): ProjectScope {
  if (!project || !canSeeProject(actor, project)) throw notFound(msg('Project'));
  return assertCanWork(actor, project);
}

const SCOPE_COLUMNS = sql`p.id, p.management_type, p.client_sees_estimates, p.client_sees_backlog,
  p.client_sees_credits, ${HAS_CLIENT}, ${PEOPLE_COLUMNS}`;

/**
 * Loads and authorises in one call. Every write in a project locks the project's row first, so
 * those writes run one after another: each sees the last one's result, and none can deadlock.
 */
@Injectable()
export class ProjectAccess implements ProjectAudiences, ProjectPolicy {
  readonly visibleTo = visibleTo;
  readonly peopleIds = PEOPLE_IDS;

  constructor(private readonly manager: EntityManager) {}

  async assertVisible(viewer: Viewer, id: string): Promise<void> {
    const audiences = await this.load([id]);
    if (audiences.visibleTo(viewer).length === 0) throw notFound(msg('Project'));
  }

  /** The condition for a list of work: one project, which must be visible, or else all that are. */
  async within(viewer: Viewer, id: string | undefined): Promise<Sql> {
    if (id) await this.assertVisible(viewer, id);
    return allOf(visibleTo(viewer), id && sql`p.id = ${id}`);
  }

  async lock(tx: Transaction, id: string | Sql, what = msg('Project')): Promise<ProjectScope> {
    const project = await this.lockAsSystem(tx, id);
    if (!project || !canSeeProject(tx.actor, project)) throw notFound(what);
    return project;
  }

  /** Authorises nobody. Gives nothing if the project is gone. */
  async lockAsSystem(tx: SystemTransaction, id: string | Sql): Promise<ProjectScope | undefined> {
    const [project] = await query<ProjectScope & { is_fresh: boolean }>(
      tx.manager,
      sql`SELECT ${SCOPE_COLUMNS},
                 p.version = (SELECT version FROM projects WHERE id = p.id) AS is_fresh
          FROM projects p WHERE p.id = (${id}) AND p.deleted_at IS NULL
          FOR NO KEY UPDATE OF p`.prepared(),
    );
    // After waiting for a lock, the row is current but subqueries still show the time before.
    return project && !project.is_fresh ? this.lockAsSystem(tx, id) : project;
  }

  /** Also refuses anyone who does not work in the project, and any change to a closed one. */
  async lockForWork(tx: Transaction, id: string | Sql, what?: Phrase): Promise<ProjectScope> {
    return assertCanWork(tx.actor, await this.lock(tx, id, what));
  }

  /** As `lockForWork`, for a preview of such a change. */
  async loadForWork(actor: Viewer, id: string): Promise<ProjectScope> {
    return assertWorksIn(actor, (await this.loadScopes(this.manager, [id])).get(id));
  }

  /** In id order, so that two bulk calls never wait for each other. */
  async lockAll(tx: Transaction, ids: string[], what?: Phrase): Promise<Map<string, ProjectScope>> {
    const inOrder = uniqueIds(ids).sort();
    return byId(await pipelined(...inOrder.map((id) => this.lock(tx, id, what))));
  }

  async lockAllForWork(
    tx: Transaction,
    ids: string[],
    what?: Phrase,
  ): Promise<Map<string, ProjectScope>> {
    const projects = await this.lockAll(tx, ids, what);
    for (const project of projects.values()) assertCanWork(tx.actor, project);
    return projects;
  }

  async loadScopes(
    manager: EntityManager,
    projectIds?: string[],
  ): Promise<Map<string, ProjectScope>> {
    const rows = await query<ProjectScope>(
      manager,
      sql`SELECT ${SCOPE_COLUMNS} FROM projects p
        WHERE p.deleted_at IS NULL AND ${projectIds ? isAmong(sql`p.id`, projectIds) : sql`TRUE`}`.prepared(),
    );
    return byId(rows);
  }

  async load(projectIds?: string[]): Promise<Audiences> {
    const projects =
      projectIds?.length === 0
        ? new Map<string, ProjectScope>()
        : await this.loadScopes(this.manager, projectIds);
    const where = (ids: Iterable<string>, holds: (project: ProjectScope) => boolean): string[] =>
      [...ids].filter((id) => {
        const project = projects.get(id);
        return project && holds(project);
      });
    return {
      visibleTo: (viewer, among = projects.keys()) =>
        where(among, (project) => canSeeProject(viewer, project)),
      joinedBy: (memberId, among) =>
        where(among, (project) => peopleIdsOf(project).includes(memberId)),
    };
  }
}
