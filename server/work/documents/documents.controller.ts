import { Body, Controller, Get, Param, Post, Query } from '@nestjs/common';
import { anyoneSignedIn } from '../../contract/people';
import type { Actor } from '../../platform/access/actor';
import { Allow } from '../../platform/access/allow';
import { CurrentActor } from '../../platform/access/request-context';
import { QueuedByProject } from '../../platform/access/write-target';
import type { LongPage } from '../../platform/database/long-page';
import { IdParam } from '../../platform/http/common.dto';
import { PageQuery } from '../../platform/http/paging';
import { type One, one, Returns, ReturnsList } from '../../platform/http/responses';
import { RecordRoutes } from '../../platform/routes/record-routes';
import { type Write, Writes } from '../../platform/unit-of-work/writes.decorator';
import {
  CreateDocument,
  DocumentsQuery,
  DocumentVersion,
  RestoreVersion,
  StudioDocument,
  UpdateDocument,
} from './documents.dto';
import { DocumentsReader } from './documents.reader';
import { DocumentsService } from './documents.service';

@Controller('v1/documents')
@QueuedByProject()
export class DocumentsController extends RecordRoutes({
  allow: anyoneSignedIn,
  view: StudioDocument,
  reader: DocumentsReader,
  service: DocumentsService,
  list: { query: DocumentsQuery, summary: 'Documents: pinned ones first, then the latest edited' },
  get: { summary: 'One document' },
  create: { body: CreateDocument, summary: 'Create a document, global or in a project' },
  update: { body: UpdateDocument, summary: 'Change the fields sent' },
  remove: { summary: 'Delete a document' },
}) {
  @Get(':id/versions')
  @Allow(anyoneSignedIn)
  @ReturnsList(DocumentVersion, "A document's versions, latest first. Not for clients")
  versions(
    @CurrentActor() actor: Actor,
    @Param() { id }: IdParam,
    @Query() paging: PageQuery,
  ): Promise<LongPage<DocumentVersion>> {
    return this.reader.versions(actor, id, paging);
  }

  @Post(':id/restore-version')
  @Allow(anyoneSignedIn)
  @Returns(StudioDocument, 'Bring back an earlier version, as a new one')
  restore(
    @Writes() write: Write,
    @Param() { id }: IdParam,
    @Body() input: RestoreVersion,
  ): Promise<One<StudioDocument>> {
    return one(write((tx) => this.service.restore(tx, id, input)));
  }
}
