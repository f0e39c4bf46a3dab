/* eslint-disable weekline/no-bare-text -- HTTP headers */
import { pipeline } from 'node:stream/promises';
import { HttpStatus, Injectable } from '@nestjs/common';
import contentDisposition from 'content-disposition';
import type { Request, Response } from 'express';
import { EntityManager } from 'typeorm';
import { fileKindOf } from '../../contract/files';
import { msg } from '../../contract/messages';
import type { Viewer } from '../../contract/people';
import { ApiError, notFound } from '../../platform/errors/api-error';
import { type ByteRange, FileStorage } from '../../platform/storage/file-storage';
import { FileAccess } from './file-access';
import type { StoredFile } from './file.entity';
import { FILE_ERRORS } from './file.messages';
import { failOnStorage } from './storage-failure';

/** Nothing for a whole file. Several ranges get the whole file too, as HTTP allows. */
function rangeAskedIn(request: Request, response: Response, size: number): ByteRange | undefined {
  // Express refuses a tail that is longer than the file, for which HTTP asks for all of it.
  const tail = /^bytes=-(\d+)$/.exec(request.get('Range') ?? '')?.[1];
  if (tail && Number(tail) > size) return undefined;

  const ranges = request.range(size, { combine: true });
  if (ranges === -1) {
    response.setHeader('Content-Range', `bytes */${size}`);
    throw new ApiError(HttpStatus.REQUESTED_RANGE_NOT_SATISFIABLE, FILE_ERRORS.badRange({ size }));
  }
  return Array.isArray(ranges) && ranges.type === 'bytes' && ranges.length === 1
    ? ranges[0]
    : undefined;
}

function headersFor(
  { name, content_type, size }: StoredFile,
  range?: ByteRange,
): Record<string, string | number> {
  const isMedia = fileKindOf(content_type) !== 'FILE';
  return {
    // Whatever the rest really is, a browser must not try to show or run it.
    'Content-Type':
      isMedia || content_type === 'application/pdf' ? content_type : 'application/octet-stream',
    'Content-Disposition': contentDisposition(name, {
      type: isMedia ? 'inline' : 'attachment',
      fallback: name.replace(/[^ -~]/g, '_'),
    }),
    'Content-Length': range ? range.end - range.start + 1 : size,
    'Accept-Ranges': 'bytes',
    ...(range && { 'Content-Range': `bytes ${range.start}-${range.end}/${size}` }),
  };
}

@Injectable()
export class FileSender {
  constructor(
    private readonly manager: EntityManager,
    private readonly storage: FileStorage,
    private readonly access: FileAccess,
  ) {}

  async send(viewer: Viewer, id: string, request: Request, response: Response): Promise<void> {
    const [file] = await this.access.readable(this.manager, viewer, [id]);
    if (!file) throw notFound(msg('File'));

    // A browser may keep the bytes, but must ask each time, so that permission is checked each time.
    const caching = { 'Cache-Control': 'private, no-cache, no-transform', ETag: `"${id}"` };
    if (request.get('If-None-Match') === caching.ETag)
      return void response.status(HttpStatus.NOT_MODIFIED).set(caching).end();

    const range = rangeAskedIn(request, response, file.size);
    const content =
      request.method === 'HEAD'
        ? undefined
        : await this.storage.read(id, range).catch(failOnStorage);
    // Set only now: a browser would cache an error that had the file's ETag.
    response
      .status(range ? HttpStatus.PARTIAL_CONTENT : HttpStatus.OK)
      .set({ ...caching, ...headersFor(file, range) });
    if (!content) return void response.end();
    // A video player hangs up whenever it seeks. Any failure closes the connection, which says enough.
    await pipeline(content, response).catch(() => undefined);
  }
}
