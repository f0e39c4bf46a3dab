import { defineMessages } from '../../contract/messages';
import type { Viewer } from '../../contract/people';
import { overseesAllProjects } from '../../contract/projects';
import { exists, type Rule, type Sql, sql } from '../../platform/database/sql';
import { Kind, type RecordKind } from '../../records/registry/kind';
import { processVisibleTo } from './process.policy';

@Kind('process')
export class ProcessKind implements RecordKind {
  readonly notifications = { isAboutReader: true };
  readonly log = {
    lines: defineMessages('log', {
      'process.ran': '{actor} ran the process {record}',
    }),
    labels: defineMessages('logField', {
      project: 'Project',
      schedule: 'Schedule',
      participants: 'Participants',
      tasks: 'Tasks',
    }),
  };

  visibleTo(viewer: Viewer, id: Sql): Rule {
    const process = sql`working_processes w LEFT JOIN projects p ON p.id = w.project_id WHERE w.id = ${id}`;
    return overseesAllProjects(viewer) || exists(sql`${process} AND ${processVisibleTo(viewer)}`);
  }
}
