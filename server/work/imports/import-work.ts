import { Injectable } from '@nestjs/common';
import { DataSource, type EntityManager } from 'typeorm';
import { LIMITS } from '../../contract/limits';
import type { Viewer } from '../../contract/people';
import type { ProjectScope } from '../../contract/projects';
import { Clock } from '../../platform/clock/clock';
import { inSnapshot } from '../../platform/database/transaction';
import { FileJobs } from '../../platform/file-jobs/file-jobs';
import { answerOf, type ImportForm } from '../../platform/spreadsheets/import-form';
import type { Transaction } from '../../platform/unit-of-work/unit-of-work';
import { pick } from '../../platform/utils/collections';
import { ProjectAccess } from '../projects/project-access';
import { workImported } from './import.events';
import { loadDefaultGoals } from './planning/default-goal';
import { EarlierRecords } from './planning/earlier-records';
import { ImportPlanner } from './planning/import-planner';
import type { Plan } from './planning/plan';
import type { ParsedFile } from './reading/entry-reader';
import { loadLookups } from './reading/lookups';
import { READ_WORK } from './reading/read-work.job';
import { PlanStore } from './storing/plan-store';
import { choicesIn, type WorkImport } from './work-imports.dto';

const answerFor = (
  { rows, doubtfulRows }: Plan,
  { file, mapping, warnings }: ParsedFile,
): WorkImport => ({
  ...answerOf(rows, file),
  rows,
  format: file.format,
  mapping,
  doubtful_rows: doubtfulRows.slice(0, LIMITS.importChoices),
  warnings,
});

/** Adds the rows that are new to a project and updates the others, so a file is safe to import again. */
@Injectable()
export class ImportWork {
  constructor(
    private readonly dataSource: DataSource,
    private readonly clock: Clock,
    private readonly fileJobs: FileJobs,
    private readonly access: ProjectAccess,
    private readonly store: PlanStore,
  ) {}

  authorise(actor: Viewer, projectId: string): Promise<ProjectScope> {
    return this.access.loadForWork(actor, projectId);
  }

  /** The slow part, which is why it comes before the project's lock. */
  async read(
    project: ProjectScope,
    form: Pick<ImportForm, 'name' | 'bytes' | 'encoding' | 'mapping' | 'context'>,
  ): Promise<ParsedFile> {
    const choices = choicesIn(form.mapping);
    const { locale } = form.context.actor;
    const lookups = await loadLookups(this.dataSource.manager, project, this.clock.now(), locale);
    return this.fileJobs.run(form.context, READ_WORK, {
      ...pick(form, ['name', 'bytes', 'encoding']),
      choices,
      lookups,
    });
  }

  async preview(project: ProjectScope, parsed: ParsedFile): Promise<WorkImport> {
    // It holds no lock, so a snapshot keeps its reads in agreement.
    const plan = await inSnapshot(this.dataSource, (manager) =>
      this.plan(manager, project, parsed),
    );
    return answerFor(plan, parsed);
  }

  async run(tx: Transaction, projectId: string, parsed: ParsedFile): Promise<WorkImport> {
    const project = await this.access.lockForWork(tx, projectId);
    const plan = await this.plan(tx.manager, project, parsed);
    const answer = answerFor(plan, parsed);
    if (answer.errors.length > 0) return { ...answer, created: 0, updated: 0 };

    await this.store.store(tx, project, plan, parsed.lookups);
    tx.emit(workImported(project, parsed, plan, pick(answer, ['created', 'updated'])));
    return answer;
  }

  private async plan(
    manager: EntityManager,
    project: ProjectScope,
    parsed: ParsedFile,
  ): Promise<Plan> {
    const earlier = await EarlierRecords.load(manager, project.id, parsed);
    const defaultGoalIn = await loadDefaultGoals(manager, project.id, parsed.lookups.studioLocale);
    return ImportPlanner.plan(project, parsed, earlier, defaultGoalIn);
  }
}
