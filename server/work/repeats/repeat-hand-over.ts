import { Injectable } from '@nestjs/common';
import type { EntityManager } from 'typeorm';
import {
  type HandOver,
  HandsOver,
  type Holding,
  type Succession,
} from '../../people/members/hand-over';
import { query, sql } from '../../platform/database/sql';
import { insertOne } from '../../platform/database/writes';
import type { Transaction } from '../../platform/unit-of-work/unit-of-work';
import { uniqueIds } from '../../platform/utils/collections';
import { pinPortion } from '../completions/initial-basis';
import { ProjectsService } from '../projects/projects.service';
import { progressOfTask } from '../tasks/task-progress';
import { TASKS } from '../tasks/task.presenter';
import { latestRecords, NEXT_ASSIGNEES } from './due-repeats';
import { RepeatSuccessorEntity } from './repeat-successor.entity';

type RepeatAssignment = Record<'task_id' | 'member_id' | 'project_id', string>;

function assignmentsOf(manager: EntityManager, memberId: string): Promise<RepeatAssignment[]> {
  return query<RepeatAssignment>(
    manager,
    sql`SELECT task_id, member_id, r.project_id
        FROM ${latestRecords('task')} JOIN ${NEXT_ASSIGNEES} ON task_id = r.id
        WHERE next_id = ${memberId} AND r.status IN ('COMPLETED', 'CANCELLED')
          AND p.deleted_at IS NULL AND p.status <> 'CLOSE'
        ORDER BY r.project_id`,
  );
}

/**
 * A repeating task whose latest copy is open passes on as any open task does. One that is completed
 * stays the leaver's, so the successor is noted for the copy that follows it.
 */
@HandsOver()
@Injectable()
export class RepeatHandOver implements HandOver {
  constructor(private readonly projects: ProjectsService) {}

  async holdingsOf(manager: EntityManager, memberId: string): Promise<Holding[]> {
    const assignments = await assignmentsOf(manager, memberId);
    const count = uniqueIds(assignments.map(({ task_id }) => task_id)).length;
    return [{ noun: 'repeating task', count, holders: ['Member', 'Freelancer'] }];
  }

  async run(tx: Transaction, { leaver, successor }: Succession): Promise<void> {
    if (!successor) return;
    for (const { task_id, member_id, project_id } of await assignmentsOf(tx.manager, leaver.id)) {
      await this.projects.addContributor(tx, project_id, successor);
      if (successor.id === tx.actor.id)
        await pinPortion(tx, progressOfTask(await TASKS.load(tx.manager, task_id)), successor.id);
      const row = { task_id, member_id, successor_id: successor.id };
      await insertOne(tx, RepeatSuccessorEntity, row, {
        onConflict: { on: ['task_id', 'member_id'], update: ['successor_id'] },
      });
    }
  }
}
