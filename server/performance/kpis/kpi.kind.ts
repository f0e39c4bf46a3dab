import { kpiPath } from '../../contract/pages';
import { defineMessages } from '../../contract/messages';
import { overseesAllProjects } from '../../contract/projects';
import { FREQUENCY_LABELS } from '../../contract/recurrence';
import { exists, type Sql, sql } from '../../platform/database/sql';
import {
  Kind,
  type RecordKind,
  type RecordRef,
  type VisibilityRule,
} from '../../records/registry/kind';
import { kpiWithId } from './kpi-sql';
import { seesKpiWithId } from './kpi.policy';

@Kind('kpi')
export class KpiKind implements RecordKind {
  readonly visibleTo: VisibilityRule = (viewer, id) =>
    overseesAllProjects(viewer) || seesKpiWithId(viewer, id);
  readonly link = ({ id }: RecordRef): string => kpiPath(id);
  readonly notifications = {
    followableBy: seesKpiWithId,
    shownIf: (): Sql => exists(kpiWithId(sql`n.entity_id`)),
  };
  readonly log = {
    lines: defineMessages('log', {
      'kpi.logged': '{actor} logged a value for the KPI {record}',
      'kpi.log_corrected': '{actor} corrected a value of the KPI {record}',
      'kpi.log_deleted': '{actor} deleted a value of the KPI {record}',
    }),
    labels: defineMessages('logField', {
      unit: 'Unit',
      assignee_ids: 'Assignees',
      frequency: 'Frequency',
      target: 'Target',
      note: 'Note',
    }),
    choices: { frequency: FREQUENCY_LABELS },
  };
}
