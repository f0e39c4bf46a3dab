import { Controller, Get, Param, Post, Query, Req, Res } from '@nestjs/common';
import type { Request, Response } from 'express';
import { LIMITS } from '../../contract/limits';
import { anyoneSignedIn } from '../../contract/people';
import type { Actor } from '../../platform/access/actor';
import { Allow } from '../../platform/access/allow';
import { AcceptsFileCookie } from '../../platform/access/file-cookie';
import { Context, CurrentActor, type RequestContext } from '../../platform/access/request-context';
import type { Page } from '../../platform/database/select-page';
import { IdParam } from '../../platform/http/common.dto';
import { BINARY, filesIn, TakesFile } from '../../platform/http/form-files';
import { all, type One, Returns, ReturnsFile, ReturnsList } from '../../platform/http/responses';
import { assertDefined } from '../../platform/utils/collections';
import { Attachment } from './attachment';
import { FileSender } from './file-sender';
import { UploadQuery } from './files.dto';
import { Uploader } from './uploader';

const TEXT = { type: 'string' };

@Controller()
export class FilesController {
  constructor(
    private readonly uploader: Uploader,
    private readonly sender: FileSender,
  ) {}

  @Post('v1/files/upload')
  @Allow(anyoneSignedIn)
  @TakesFile()
  @Returns(Attachment, 'Upload a file', { url: TEXT })
  async upload(
    @Context() context: RequestContext,
    @Req() request: Request,
    @Query() { type }: UploadQuery,
  ): Promise<One<Attachment> & { url: string }> {
    const [file] = await this.uploader.upload(context, filesIn(request, { most: 1 }), type);
    return { data: assertDefined(file), url: assertDefined(file).url };
  }

  @Post(['v1/files/multiple-upload', 'v2/files/multiple-upload'])
  @Allow(anyoneSignedIn)
  @TakesFile('files', { type: 'array', items: BINARY, maxItems: LIMITS.filesPerUpload })
  @ReturnsList(Attachment, 'Upload files, all or none', { urls: { type: 'array', items: TEXT } })
  async uploadMany(
    @Context() context: RequestContext,
    @Req() request: Request,
    @Query() { type }: UploadQuery,
  ): Promise<Page<Attachment> & { urls: string[] }> {
    const files = await this.uploader.upload(
      context,
      filesIn(request, { most: LIMITS.filesPerUpload }),
      type,
    );
    return { ...(await all(files)), urls: files.map(({ url }) => url) };
  }

  @Get('v1/files/:id')
  @Allow(anyoneSignedIn)
  @AcceptsFileCookie()
  @ReturnsFile('*/*', "A file's bytes, or a range of them")
  read(
    @CurrentActor() actor: Actor,
    @Param() { id }: IdParam,
    @Req() request: Request,
    @Res() response: Response,
  ): Promise<void> {
    return this.sender.send(actor, id, request, response);
  }
}
