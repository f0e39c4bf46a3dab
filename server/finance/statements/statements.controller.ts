import { Controller, Get, Param, type StreamableFile } from '@nestjs/common';
import { isClient, isStaff, type ViewerRule } from '../../contract/people';
import { Allow } from '../../platform/access/allow';
import { Context, type RequestContext } from '../../platform/access/request-context';
import { IdParam } from '../../platform/http/common.dto';
import { RecordRoutes } from '../../platform/routes/record-routes';
import { Exporter, ReturnsSpreadsheet } from '../../platform/spreadsheets/exporter';
import { statementColumns, statementNotes, workbookNameOf } from './statement-sheet';
import {
  CreateStatement,
  Statement,
  StatementsQuery,
  StatementSummary,
  UpdateStatement,
} from './statements.dto';
import { StatementsReader } from './statements.reader';
import { StatementsService } from './statements.service';

const readsStatements: ViewerRule = (viewer) => isStaff(viewer) || isClient(viewer);

@Controller('v1/statements')
export class StatementsController extends RecordRoutes({
  allow: isStaff,
  view: Statement,
  reader: StatementsReader,
  service: StatementsService,
  list: {
    allow: readsStatements,
    view: StatementSummary,
    query: StatementsQuery,
    summary: 'Statements, drafts first and then the latest. A Client gets those that were sent',
  },
  get: { allow: readsStatements, summary: 'One statement, with its lines' },
  create: { body: CreateStatement, summary: "Draft a project's statement up to a date" },
  update: {
    body: UpdateStatement,
    summary: 'Change a draft, send it, mark it as paid, or void it',
  },
  remove: { summary: 'Delete a draft' },
}) {
  constructor(private readonly exporter: Exporter) {
    super();
  }

  @Get(':id/export')
  @Allow(readsStatements)
  @ReturnsSpreadsheet('A statement, as .xlsx')
  async export(
    @Context() context: RequestContext,
    @Param() { id }: IdParam,
  ): Promise<StreamableFile> {
    const statement = await this.reader.get(context.actor, id);
    return this.exporter.export(
      context,
      workbookNameOf(statement),
      statementColumns(statement),
      statement.lines,
      statementNotes(statement),
    );
  }
}
