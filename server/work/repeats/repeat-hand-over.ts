import { Injectable } from '@nestjs/common';
import type { EntityManager } from 'typeorm';
import {
  type HandOver,
  HandsOver,
  type Holding,
  type Succession,
} from '../../people/members/hand-over';
import { query, sql } from '../../platform/database/sql';
import type { Work } from '../../platform/unit-of-work/unit-of-work';
import { uniqueIds } from '../../platform/utils/collections';
import { pinPortion } from '../completions/scheduled-terms';
import { ProjectsService } from '../projects/projects.service';
import { TasksReader } from '../tasks/tasks.reader';
import { latestRecords } from './due-repeats';
import { NEXT_ASSIGNEES } from './repeat-successors';

interface Place {
  task_id: string;
  member_id: string;
  project_id: string;
}

function placesHeldBy(manager: EntityManager, memberId: string): Promise<Place[]> {
  return query<Place>(
    manager,
    sql`SELECT task_id, member_id, r.project_id
        FROM ${latestRecords('task')} JOIN ${NEXT_ASSIGNEES} ON task_id = r.id
        WHERE next_id = ${memberId} AND r.status = 'COMPLETED'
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
  constructor(
    private readonly projects: ProjectsService,
    private readonly tasks: TasksReader,
  ) {}

  async holdingsOf(manager: EntityManager, memberId: string): Promise<Holding[]> {
    const places = await placesHeldBy(manager, memberId);
    const count = uniqueIds(places.map(({ task_id }) => task_id)).length;
    return [{ noun: 'repeating task', count, holders: ['Member', 'Freelancer'] }];
  }

  async run(work: Work, { leaver, successor }: Succession): Promise<void> {
    if (!successor) return;
    for (const { task_id, member_id, project_id } of await placesHeldBy(work.manager, leaver.id)) {
      await this.projects.admit(work, project_id, successor);
      if (successor.id === work.actor.id)
        await pinPortion(work.manager, await this.tasks.load(work.manager, task_id), successor.id);
      await query(
        work.manager,
        sql`INSERT INTO repeat_successors (task_id, member_id, successor_id)
            VALUES (${task_id}, ${member_id}, ${successor.id})
            ON CONFLICT (task_id, member_id) DO UPDATE SET successor_id = excluded.successor_id`,
      );
    }
  }
}
