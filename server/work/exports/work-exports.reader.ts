import { Injectable } from '@nestjs/common';
import { DataSource } from 'typeorm';
import { dayIn } from '../../contract/dates';
import { LIMITS } from '../../contract/limits';
import { isStaff, type Viewer } from '../../contract/people';
import { loadSettings } from '../../people/settings/studio-settings';
import { Clock } from '../../platform/clock/clock';
import { query, sql } from '../../platform/database/sql';
import { invalid } from '../../platform/http/api-error';
import type { Named } from '../../platform/http/common.dto';
import { byId, idsOf, uniqueIds } from '../../platform/records';
import type { CsvSheet } from '../../platform/tables/exporter';
import { inTurns } from '../../platform/tables/in-turns';
import { BugsReader } from '../bugs/bugs.reader';
import { TasksReader } from '../tasks/tasks.reader';
import { BUG_CELLS, type Cells, type Surroundings, TASK_CELLS } from './work-cells';
import type { BugExportQuery, TaskExportQuery } from './work-exports.dto';

const WHOLE_LIST = { limit: LIMITS.exportRows };

function assertFits(rows: number): void {
  if (rows <= LIMITS.exportRows) return;
  const most = LIMITS.exportRows.toLocaleString('en');
  throw invalid('project_id', `An export may hold at most ${most} rows. Narrow the list first.`);
}

/** Reads through the lists' own readers, so a file holds what its list shows, and no more. */
@Injectable()
export class WorkExportsReader {
  constructor(
    private readonly dataSource: DataSource,
    private readonly clock: Clock,
    private readonly tasksReader: TasksReader,
    private readonly bugsReader: BugsReader,
  ) {}

  async tasks(viewer: Viewer, filter: TaskExportQuery): Promise<CsvSheet> {
    assertFits((await this.tasksReader.list(viewer, { ...filter, limit: 1 })).total);
    const { data } = await this.tasksReader.list(viewer, { ...filter, ...WHOLE_LIST });
    const subtaskIds = data.flatMap(({ subtasks }) => idsOf(subtasks));
    assertFits(data.length + subtaskIds.length);

    const subtasks = byId(await this.tasksReader.loadAll(this.dataSource.manager, subtaskIds));
    const tasks = data.flatMap((task) => [
      task,
      ...task.subtasks.flatMap(({ id }) => subtasks.get(id) ?? []),
    ]);
    return this.sheetOf(viewer, 'tasks', filter.project_id, TASK_CELLS, tasks);
  }

  async bugs(viewer: Viewer, filter: BugExportQuery): Promise<CsvSheet> {
    assertFits(await this.bugsReader.count(viewer, filter));
    const { data } = await this.bugsReader.list(viewer, { ...filter, ...WHOLE_LIST });
    return this.sheetOf(viewer, 'bugs', filter.project_id, BUG_CELLS, data);
  }

  private async sheetOf<Item extends { project_id: string }>(
    viewer: Viewer,
    noun: string,
    projectId: string | undefined,
    cells: Cells<Item>,
    items: Item[],
  ): Promise<CsvSheet> {
    const { manager } = this.dataSource;
    const { time_zone: timeZone } = await loadSettings(manager);
    const projects = byId(
      await query<Named & { prefix: string }>(
        manager,
        sql`SELECT id, name, prefix FROM projects
            WHERE id = ANY(${uniqueIds([projectId, ...items.map((item) => item.project_id)])})`,
      ),
    );
    const surroundings = { timeZone, projects, addresses: await this.addressesOfNamesakes(viewer) };

    const rows = [];
    for await (const item of inTurns(items))
      rows.push(Object.values(cells).map((cellOf) => cellOf(item, surroundings)));
    const prefix = projects.get(projectId ?? '')?.prefix.toLowerCase();
    return {
      name: [prefix, noun, dayIn(timeZone, this.clock.now())].filter(Boolean).join('-'),
      projectId: projectId ?? null,
      header: Object.keys(cells),
      rows,
    };
  }

  /** Only staff may read the directory. */
  private async addressesOfNamesakes(viewer: Viewer): Promise<Surroundings['addresses']> {
    if (!isStaff(viewer)) return new Map();
    const namesakes = await query<{ id: string; email: string }>(
      this.dataSource.manager,
      sql`SELECT id, email FROM members
          WHERE name IN (SELECT name FROM members GROUP BY name HAVING count(*) > 1)`,
    );
    return new Map(namesakes.map(({ id, email }) => [id, email]));
  }
}
