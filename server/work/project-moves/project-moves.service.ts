import { Injectable } from '@nestjs/common';
import { EntityManager } from 'typeorm';
import { msg } from '../../contract/messages';
import { type Viewer, isStaff } from '../../contract/people';
import { peopleIdsOf } from '../../contract/projects';
import { isRunning } from '../../contract/recurrence';
import { Person } from '../../platform/access/person';
import { Clock } from '../../platform/clock/clock';
import { sql, query, hasRows } from '../../platform/database/sql';
import { conflict, notFound } from '../../platform/errors/api-error';
import { REQUEST_MESSAGES } from '../../platform/errors/request.messages';
import type { Transaction } from '../../platform/unit-of-work/unit-of-work';
import { assertDefined, idsOf, uniqueIds } from '../../platform/utils/collections';
import { Viewers } from '../../records/registry/domain-ports';
import { RecordsReader } from '../../records/registry/records.reader';
import { announceUnblocked, updateBlocked } from '../blocked-work/unblocking';
import { workWithId, isBlocked } from '../blocked-work/work-sql';
import { progressOfBug } from '../bugs/bug-progress';
import { Bug } from '../bugs/bug-views.dto';
import { BUGS } from '../bugs/bug.presenter';
import { keepMisses, resumeDeadlines } from '../completions/paused-projects';
import { Progress } from '../completions/progress';
import { recordProgress } from '../completions/record-progress';
import { ProjectAccess } from '../projects/project-access';
import { recountReleaseItems } from '../releases/release-item.events';
import { storeTags } from '../tags/record-tags';
import { tagColumnsOf } from '../tags/tag.presenter';
import { TagsService } from '../tags/tags.service';
import { progressOfTask } from '../tasks/task-progress';
import { Task } from '../tasks/task-views.dto';
import { TASKS } from '../tasks/task.presenter';
import { recountGoals } from '../week-goals/week-goal.events';
import { assertMovable, isBug, type Move } from './move';
import { moveAttachments } from './move-attachments';
import { effectsOf } from './move-effects';
import { MoveFollowers } from './move-followers';
import { MoveRows } from './move-rows';
import { recordMoved } from './project-move.events';
import { MoveTarget, MoveEffects, ProjectMove, MovedRecord } from './project-moves.dto';

const progressOf = (record: Task | Bug): Progress =>
  isBug(record) ? progressOfBug(record) : progressOfTask(record);

/** Moves a task or a bug to another project. Whoever does so must work in both. */
@Injectable()
export class ProjectMovesService {
  constructor(
    private readonly manager: EntityManager,
    private readonly access: ProjectAccess,
    private readonly records: RecordsReader,
    private readonly members: Viewers,
    private readonly rows: MoveRows,
    private readonly followers: MoveFollowers,
    private readonly tags: TagsService,
    private readonly clock: Clock,
  ) {}

  async preview(actor: Viewer, id: string, { project_id }: MoveTarget): Promise<MoveEffects> {
    const record = await this.load(this.manager, actor, id);
    const source = await this.access.loadForWork(actor, record.project_id);
    return this.effectsSeenBy(actor, this.manager, {
      record,
      source,
      target: await this.access.loadForWork(actor, project_id),
      today: await this.clock.today(this.manager),
    });
  }

  async move(
    tx: Transaction,
    id: string,
    { project_id, week_goal_id }: ProjectMove,
  ): Promise<MovedRecord> {
    const { manager, actor } = tx;
    const found = await this.records.find(manager, actor, id);
    const projects = await this.access.lockAllForWork(tx, [found.project_id, project_id]);
    const record = await this.load(manager, actor, id);
    const source = projects.get(record.project_id);
    if (!source) throw conflict(REQUEST_MESSAGES.editConflict);
    const move = {
      record,
      source,
      target: assertDefined(projects.get(project_id)),
      today: await this.clock.today(manager),
    };
    const effects = await this.effectsSeenBy(actor, manager, move);

    await this.settleDeadlines(tx, move);
    const wasBlocked = await hasRows(
      manager,
      sql`${workWithId(id)} AS w WHERE ${isBlocked(sql`w`)}`,
    );
    const moved = isBug(record)
      ? await this.rows.moveBug(tx, { ...move, record }, effects, week_goal_id)
      : await this.rows.moveTask(tx, { ...move, record }, effects, week_goal_id);
    await moveAttachments(tx, move, moved, effects.changes_clients);
    await this.followers.follow(tx, idsOf(moved), project_id);
    await this.moveTags(tx, idsOf(moved), project_id);

    const after = await this.load(manager, actor, id);
    await recordProgress(tx, [{ before: progressOf(record), after: progressOf(after) }]);
    // Whether it marks a card for Clients depends on its project.
    await updateBlocked(tx, idsOf(moved), []);
    if (wasBlocked) await announceUnblocked(tx, sql`ARRAY[${id}::uuid]`);
    await recountGoals(tx, [record, after]);
    await recountReleaseItems(tx, [record]);
    tx.emit(recordMoved(move, after, effects));
    return {
      ...effects,
      id,
      kind: isBug(after) ? 'bug' : 'task',
      project_id,
      prefix_code: after.prefix_code,
    };
  }

  private async load(manager: EntityManager, actor: Viewer, id: string): Promise<Task | Bug> {
    const { kind } = await this.records.find(manager, actor, id);
    if (kind !== 'task' && kind !== 'bug') throw notFound(msg('Record'));
    return (kind === 'task' ? TASKS : BUGS).load(manager, id);
  }

  /** A freelancer may not read the studio's directory, so is told only of the two projects' people. */
  private async effectsSeenBy(
    actor: Viewer,
    manager: EntityManager,
    move: Move,
  ): Promise<MoveEffects> {
    await assertMovable(manager, move);
    const effects = await effectsOf(manager, this.members, move);
    if (isStaff(actor)) return effects;
    const knownIds = [move.source, move.target].flatMap(peopleIdsOf);
    const known = (people: Person[]): Person[] => people.filter(({ id }) => knownIds.includes(id));
    return {
      ...effects,
      losing_sight: known(effects.losing_sight),
      gaining_sight: known(effects.gaining_sight),
    };
  }

  /** Moving work into a project that is paused counts as pausing it, and the reverse as resuming it. */
  private async settleDeadlines(
    tx: Transaction,
    { record, source, target, today }: Move,
  ): Promise<void> {
    if (isRunning(source) === isRunning(target)) return;
    const settle = isRunning(source) ? keepMisses : resumeDeadlines;
    await settle(tx, sql`id = ${record.id}`, today);
  }

  private async moveTags(tx: Transaction, ids: string[], project_id: string): Promise<void> {
    const records = await query<Pick<Task, 'id' | 'tags'>>(
      tx.manager,
      sql`SELECT id, ${tagColumnsOf(sql`moved.id`)} FROM unnest(${ids}::uuid[]) AS moved (id)`,
    );
    const counterparts = await this.tags.counterpartsIn(
      tx,
      project_id,
      records.flatMap(({ tags }) => tags),
    );
    await storeTags(
      tx,
      records.map(({ id, tags }) => ({
        id,
        project_id,
        tag_ids: uniqueIds(tags.map((tag) => counterparts.get(tag.id))),
      })),
    );
  }
}
