import type { EntityManager } from 'typeorm';
import { query, sql } from '../../../platform/database/sql';
import { byId, uniqueIds } from '../../../platform/records';
import type { Bug } from '../../bugs/bug-views.dto';
import { BUGS } from '../../bugs/bug.presenter';
import type { Task } from '../../tasks/task-views.dto';
import type { TasksReader } from '../../tasks/tasks.reader';
import type { Entry } from '../reading/entry';
import { keyOfCode } from '../reading/row-keys';
import { valuesOf } from '../work-values';
import { type Baseline, baselineOf } from './merge';

export interface ImportedRow {
  key: string;
  record_id: string;
  baseline: Baseline;
}

export interface Earlier {
  /** Nothing while it is in the trash. */
  record: Task | Bug | undefined;
  baseline: Baseline;
  /** Whether an import made it, and not the other way round. */
  wasImported: boolean;
}

interface Listed {
  id: string;
  code: string;
  name: string;
}

/** Deleted ones too, or a repeat would bring back what was put in the trash. */
const listAll = (manager: EntityManager, projectId: string): Promise<Listed[]> =>
  query(
    manager,
    sql`SELECT w.id, p.prefix || '-' || w.number AS code, w.name
        FROM (SELECT id, project_id, number, name FROM tasks
              UNION ALL SELECT id, project_id, number, title FROM bugs) AS w
          JOIN projects p ON p.id = w.project_id
        WHERE p.id = ${projectId}`,
  );

/** The tasks and bugs that a file's rows already stand for. */
export class EarlierRecords {
  private readonly listedById: Map<string, Listed>;
  private readonly listedByCode: Map<string, Listed>;
  private readonly importedByKey: Map<string, ImportedRow>;
  private records = new Map<string, Task | Bug>();

  private constructor(listed: Listed[], imported: ImportedRow[]) {
    this.listedById = byId(listed);
    this.listedByCode = new Map(listed.map((each) => [each.code, each]));
    const unpurged = imported.filter(({ record_id }) => this.listedById.has(record_id));
    this.importedByKey = new Map(unpurged.map((each) => [each.key, each]));
  }

  static async load(
    manager: EntityManager,
    tasks: TasksReader,
    projectId: string,
    entries: Entry[],
  ): Promise<EarlierRecords> {
    const keys = entries.flatMap(({ key, parent }) => (parent ? [key, keyOfCode(parent)] : key));
    const imported = await query<ImportedRow>(
      manager,
      sql`SELECT key, record_id, baseline FROM imported_rows
          WHERE project_id = ${projectId} AND key = ANY(${keys})`,
    );
    const earlier = new EarlierRecords(await listAll(manager, projectId), imported);
    const ids = uniqueIds([
      ...imported.map(({ record_id }) => record_id),
      ...entries.map((entry) => earlier.originOf(entry)),
    ]);
    earlier.records = byId<Task | Bug>([
      ...(await tasks.loadAll(manager, ids)),
      ...(await BUGS.loadAll(manager, ids)),
    ]);
    return earlier;
  }

  find(entry: Entry): Earlier | undefined {
    const imported = this.importedByKey.get(entry.key);
    if (imported)
      return {
        record: this.records.get(imported.record_id),
        baseline: imported.baseline,
        wasImported: true,
      };

    const id = this.originOf(entry);
    if (!id) return undefined;
    const record = this.records.get(id);
    // Once it has changed since the export, nothing tells an edit in the file from one made here.
    const isAsExported = record && record.version === entry.origin.version;
    return {
      record,
      baseline: isAsExported ? baselineOf(valuesOf(record)) : {},
      wasImported: false,
    };
  }

  /** For a parent that came in another part of the same export. */
  importedAs(code: string): Task | Bug | undefined {
    return this.records.get(this.importedByKey.get(keyOfCode(code))?.record_id ?? '');
  }

  private originOf({ origin, name }: Entry): string | undefined {
    if (origin.id) return this.listedById.get(origin.id)?.id;
    const listed = this.listedByCode.get(origin.code ?? '');
    return listed?.name === name ? listed.id : undefined;
  }
}
