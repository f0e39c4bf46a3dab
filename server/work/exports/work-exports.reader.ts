import { Injectable } from '@nestjs/common';
import { DataSource } from 'typeorm';
import { dayIn } from '../../contract/dates';
import { LIMITS } from '../../contract/limits';
import { defineMessages } from '../../contract/messages';
import { isStaff, type Viewer } from '../../contract/people';
import { loadSettings, loadStudioLocale } from '../../people/settings/studio-settings';
import type { Actor } from '../../platform/access/actor';
import { Clock } from '../../platform/clock/clock';
import { query, sql } from '../../platform/database/sql';
import { invalid } from '../../platform/errors/api-error';
import type { Named } from '../../platform/http/common.dto';
import { inLocale } from '../../platform/locale/in-locale';
import type { CsvSheet } from '../../platform/spreadsheets/exporter';
import { byId, idsOf } from '../../platform/utils/collections';
import { type LongList, mapList } from '../../platform/utils/streamed-list';
import { BUGS, bugVisibleTo, bugsSeenBy } from '../bugs/bug.presenter';
import { BugsReader } from '../bugs/bugs.reader';
import { visibleTo } from '../projects/project-sql';
import { TASKS, tasksSeenBy, taskVisibleTo } from '../tasks/task.presenter';
import { TasksReader } from '../tasks/tasks.reader';
import { BUG_CELLS, type CellContext, type Cells, TASK_CELLS } from './work-cells';
import type { BugExportQuery, TaskExportQuery } from './work-exports.dto';

const { tooManyRows } = defineMessages('export', {
  tooManyRows: 'An export may hold at most {max, number} rows. Narrow the list first.',
});

const WHOLE_LIST = { offset: 0, limit: LIMITS.exportRows };

export function assertFits(rows: number): void {
  if (rows > LIMITS.exportRows)
    throw invalid('project_id', tooManyRows({ max: LIMITS.exportRows }));
}

/** Reads by the lists' own conditions, so a file holds what its list shows, and no more. */
@Injectable()
export class WorkExportsReader {
  constructor(
    private readonly dataSource: DataSource,
    private readonly clock: Clock,
    private readonly tasksReader: TasksReader,
    private readonly bugsReader: BugsReader,
  ) {}

  async tasks(viewer: Actor, filter: TaskExportQuery): Promise<CsvSheet> {
    const { manager } = this.dataSource;
    const listing = await this.tasksReader.listing(viewer, filter);
    const { data: parents, total } = await TASKS.sizes(manager, { ...listing, window: WHOLE_LIST });
    assertFits(total);

    const subtasks = await TASKS.sizesByParent(manager, {
      parentId: sql`t.parent_id`,
      where: sql`t.parent_id = ANY(${idsOf(parents)})`,
      orderBy: sql`t.position`,
    });
    const sizes = parents.flatMap((parent) => [parent, ...(subtasks.get(parent.id) ?? [])]);
    assertFits(sizes.length);
    const tasks = tasksSeenBy(viewer, TASKS.stream(manager, sizes, taskVisibleTo(viewer)));
    const sheet = await this.sheetOf(viewer, 'tasks', filter.project_id, TASK_CELLS, tasks);
    return { ...sheet, rowCount: sizes.length };
  }

  async bugs(viewer: Actor, filter: BugExportQuery): Promise<CsvSheet> {
    const { manager } = this.dataSource;
    const listing = await this.bugsReader.listing(viewer, filter);
    const { data: sizes, total } = await BUGS.sizes(manager, { ...listing, window: WHOLE_LIST });
    assertFits(total);
    const bugs = bugsSeenBy(viewer, BUGS.stream(manager, sizes, bugVisibleTo(viewer)));
    const sheet = await this.sheetOf(viewer, 'bugs', filter.project_id, BUG_CELLS, bugs);
    return { ...sheet, rowCount: total };
  }

  async sheetOf<Item>(
    viewer: Actor,
    noun: string,
    projectId: string | undefined,
    cells: Cells<Item>,
    items: LongList<Item>,
  ): Promise<Omit<CsvSheet, 'rowCount'>> {
    const { manager } = this.dataSource;
    const { time_zone: timeZone } = await loadSettings(manager);
    const projects = byId(
      await query<Named & { prefix: string }>(
        manager,
        sql`SELECT id, name, prefix FROM projects p WHERE ${visibleTo(viewer)}`,
      ),
    );
    const context = {
      timeZone,
      projects,
      studioLocale: await loadStudioLocale(manager),
      addresses: await this.addressesOfNamesakes(viewer),
    };
    const prefix = projects.get(projectId ?? '')?.prefix.toLowerCase();
    return {
      name: [prefix, noun, dayIn(timeZone, this.clock.now())].filter(Boolean).join('-'),
      projectId: projectId ?? null,
      header: cells.map(([header]) => header),
      rows: mapList(items, (item) =>
        inLocale(viewer.locale, () => cells.map(([, cellOf]) => cellOf(item, context))),
      ),
    };
  }

  /** Only staff may read the directory. */
  private async addressesOfNamesakes(viewer: Viewer): Promise<CellContext['addresses']> {
    if (!isStaff(viewer)) return new Map();
    const namesakes = await query<{ id: string; email: string }>(
      this.dataSource.manager,
      sql`SELECT id, email FROM members
          WHERE name IN (SELECT name FROM members GROUP BY name HAVING count(*) > 1)`,
    );
    return new Map(namesakes.map(({ id, email }) => [id, email]));
  }
}
