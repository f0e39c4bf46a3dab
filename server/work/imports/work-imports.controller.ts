import { Controller, Param, Post, Query, Req } from '@nestjs/common';
import type { Request } from 'express';
import { anyoneSignedIn } from '../../contract/people';
import { Allow } from '../../platform/access/allow';
import { Context, type RequestContext } from '../../platform/access/request-context';
import { IdParam } from '../../platform/http/common.dto';
import { BINARY, TakesFile } from '../../platform/http/form-files';
import { type One, one, Returns } from '../../platform/http/responses';
import { ImportQuery, readImportForm } from '../../platform/spreadsheets/import-form';
import { UnitOfWork } from '../../platform/unit-of-work/unit-of-work';
import { ImportWork } from './import-work';
import { WorkImport } from './work-imports.dto';

const MAPPING = { type: 'string', description: 'JSON that corrects the mapping of a preview.' };

@Controller('v1/projects/:id/import')
export class WorkImportsController {
  constructor(
    private readonly unitOfWork: UnitOfWork,
    private readonly importer: ImportWork,
  ) {}

  @Post()
  @Allow(anyoneSignedIn)
  @TakesFile('file', BINARY, { mapping: MAPPING })
  @Returns(WorkImport, 'Add and update tasks and bugs from a sheet, Jira or Trello, all or nothing')
  async import(
    @Context() caller: RequestContext,
    @Param() { id }: IdParam,
    @Req() request: Request,
    @Query() query: ImportQuery,
  ): Promise<One<WorkImport>> {
    const project = await this.importer.authorise(caller.actor, id);
    const form = await readImportForm(request, caller, query);
    const parsed = await this.importer.read(project, form);
    if (form.isDryRun) return one(this.importer.preview(project, parsed));
    return one(this.unitOfWork.run(form.context, (tx) => this.importer.run(tx, id, parsed)));
  }
}
