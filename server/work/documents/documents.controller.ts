import { Body, Controller, Delete, Get, Param, Post, Put, Query } from '@nestjs/common';
import { anyoneSignedIn } from '../../contract/people';
import type { Actor } from '../../platform/access/actor';
import { Allow } from '../../platform/access/allow';
import { Context, CurrentActor, type RequestContext } from '../../platform/access/request-context';
import type { LongPage } from '../../platform/database/long-page';
import { Done, IdParam } from '../../platform/http/common.dto';
import { PageQuery } from '../../platform/http/paging';
import { done, type One, one, Returns, ReturnsList } from '../../platform/http/responses';
import { UnitOfWork } from '../../platform/unit-of-work/unit-of-work';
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
export class DocumentsController {
  constructor(
    private readonly unitOfWork: UnitOfWork,
    private readonly reader: DocumentsReader,
    private readonly documents: DocumentsService,
  ) {}

  @Get()
  @Allow(anyoneSignedIn)
  @ReturnsList(StudioDocument, 'Documents: pinned ones first, then the latest edited')
  list(
    @CurrentActor() actor: Actor,
    @Query() filter: DocumentsQuery,
  ): Promise<LongPage<StudioDocument>> {
    return this.reader.list(actor, filter);
  }

  @Get(':id')
  @Allow(anyoneSignedIn)
  @Returns(StudioDocument, 'One document')
  get(@CurrentActor() actor: Actor, @Param() { id }: IdParam): Promise<One<StudioDocument>> {
    return one(this.reader.get(actor, id));
  }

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

  @Post()
  @Allow(anyoneSignedIn)
  @Returns(StudioDocument, 'Create a document, global or in a project')
  create(
    @Context() context: RequestContext,
    @Body() input: CreateDocument,
  ): Promise<One<StudioDocument>> {
    return one(this.unitOfWork.run(context, (work) => this.documents.create(work, input)));
  }

  @Put(':id')
  @Allow(anyoneSignedIn)
  @Returns(StudioDocument, 'Change the fields sent')
  update(
    @Context() context: RequestContext,
    @Param() { id }: IdParam,
    @Body() input: UpdateDocument,
  ): Promise<One<StudioDocument>> {
    return one(this.unitOfWork.run(context, (work) => this.documents.update(work, id, input)));
  }

  @Post(':id/restore-version')
  @Allow(anyoneSignedIn)
  @Returns(StudioDocument, 'Bring back an earlier version, as a new one')
  restore(
    @Context() context: RequestContext,
    @Param() { id }: IdParam,
    @Body() input: RestoreVersion,
  ): Promise<One<StudioDocument>> {
    return one(this.unitOfWork.run(context, (work) => this.documents.restore(work, id, input)));
  }

  @Delete(':id')
  @Allow(anyoneSignedIn)
  @Returns(Done, 'Delete a document')
  remove(@Context() context: RequestContext, @Param() { id }: IdParam): Promise<One<Done>> {
    return done(this.unitOfWork.run(context, (work) => this.documents.remove(work, id)));
  }
}
