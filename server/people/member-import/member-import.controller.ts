import { Controller, Get, Post, Query, Req, type StreamableFile } from '@nestjs/common';
import type { Request } from 'express';
import { msg } from '../../contract/messages';
import { isAdmin } from '../../contract/people';
import { Allow } from '../../platform/access/allow';
import { Context, type RequestContext } from '../../platform/access/request-context';
import { FileJobs } from '../../platform/file-jobs/file-jobs';
import { TakesFile } from '../../platform/http/form-files';
import { type One, one, Returns } from '../../platform/http/responses';
import { Exporter, ReturnsSpreadsheet } from '../../platform/spreadsheets/exporter';
import { ImportQuery, readImportForm } from '../../platform/spreadsheets/import-form';
import { READ_TABLE } from '../../platform/spreadsheets/read-table.job';
import { UnitOfWork } from '../../platform/unit-of-work/unit-of-work';
import { MEMBER_HEADERS, MEMBER_TABLE } from './member-columns';
import { MemberImport } from './member-import.dto';
import { MemberImportService } from './member-import.service';

@Controller('v1/members/import')
export class MemberImportController {
  constructor(
    private readonly unitOfWork: UnitOfWork,
    private readonly importer: MemberImportService,
    private readonly exporter: Exporter,
    private readonly fileJobs: FileJobs,
  ) {}

  @Get('template')
  @Allow(isAdmin)
  @ReturnsSpreadsheet('An empty sheet with the columns that an import reads')
  template(@Context() context: RequestContext): Promise<StreamableFile> {
    // A sample row would be imported by whoever forgot to delete it.
    return this.exporter.template(
      context,
      msg({ context: 'workbook', template: 'members' }),
      Object.values(MEMBER_HEADERS),
    );
  }

  @Post()
  @Allow(isAdmin)
  @TakesFile()
  @Returns(MemberImport, 'Invite and update members from CSV or .xlsx, all or nothing')
  async import(
    @Context() caller: RequestContext,
    @Req() request: Request,
    @Query() query: ImportQuery,
  ): Promise<One<MemberImport>> {
    const { name, bytes, encoding, isDryRun, context } = await readImportForm(
      request,
      caller,
      query,
    );
    const table = await this.fileJobs.run(context, READ_TABLE, {
      bytes,
      encoding,
      columns: MEMBER_TABLE,
    });
    if (isDryRun) return one(this.importer.preview(context.actor, table));
    return one(this.unitOfWork.run(context, (tx) => this.importer.run(tx, name, table)));
  }
}
