import { createHash } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import { fileKindOf, fileUrlOf, isOfKind, type MediaKind, NOT_OF_KIND } from '../../contract/files';
import { type RequestContext, withContent } from '../../platform/access/request-context';
import { insertOne, updateEach } from '../../platform/database/writes';
import { ApiError, invalid } from '../../platform/errors/api-error';
import type { IncomingFile } from '../../platform/http/form-files';
import { FileStorage } from '../../platform/storage/file-storage';
import { UnitOfWork } from '../../platform/unit-of-work/unit-of-work';
import { idsOf, missingFrom, pick } from '../../platform/utils/collections';
import type { Attachment } from './attachment';
import { sniff } from './content-type';
import { FileRemover } from './file-remover';
import { FileEntity, type StoredFile } from './file.entity';
import { failOnStorage } from './storage-failure';

type Received = StoredFile & { digest: string };

/** Opens its own units of work, because the bytes travel outside any transaction. */
@Injectable()
export class Uploader {
  constructor(
    private readonly unitOfWork: UnitOfWork,
    private readonly storage: FileStorage,
    private readonly remover: FileRemover,
  ) {}

  /** All or nothing. */
  async upload(
    context: RequestContext,
    files: AsyncIterable<IncomingFile>,
    kind?: MediaKind,
  ): Promise<Attachment[]> {
    const begunIds: string[] = [];
    const received: Received[] = [];
    try {
      for await (const { name, content } of files) {
        const sniffed = await sniff(content);
        if (kind && !isOfKind(sniffed.contentType, kind)) throw invalid('file', NOT_OF_KIND[kind]);
        const file = { id: crypto.randomUUID(), name, content_type: sniffed.contentType };
        await this.insertRow(context, file);
        begunIds.push(file.id);
        received.push({ ...file, ...(await this.store(file.id, sniffed.content)) });
      }
    } catch (error) {
      await this.discard(begunIds);
      throw error;
    }

    const stored = await this.complete(context, received).catch(async (error: unknown) => {
      // Any other failure may have come after the commit, and a retry is then given these files.
      if (error instanceof ApiError) await this.discard(begunIds);
      throw error;
    });
    // A retry is answered with the files of the first try.
    await this.discard(missingFrom(idsOf(stored), begunIds));
    return stored.map(attachmentOf);
  }

  /** The row comes first, so that the sweep finds whatever a crash leaves in storage. */
  private async insertRow(
    { actor }: RequestContext,
    file: Omit<StoredFile, 'size'>,
  ): Promise<void> {
    await this.unitOfWork.run({ actor }, (tx) =>
      insertOne(tx, FileEntity, {
        ...file,
        uploader_id: actor.id,
        created_at: tx.now,
        touched_at: tx.now,
      }),
    );
  }

  private async store(
    id: string,
    content: AsyncIterable<Buffer>,
  ): Promise<Pick<Received, 'size' | 'digest'>> {
    const hash = createHash('sha256');
    let size = 0;
    async function* measured(): AsyncGenerator<Buffer> {
      for await (const chunk of content) {
        size += chunk.length;
        hash.update(chunk);
        yield chunk;
      }
    }
    await this.storage.write(id, measured()).catch(failOnStorage);
    return { size, digest: hash.digest('hex') };
  }

  private complete(context: RequestContext, files: Received[]): Promise<StoredFile[]> {
    const contents = JSON.stringify(files.map(({ name, digest }) => [name, digest]));
    return this.unitOfWork.run(withContent(context, contents), async (tx) => {
      await updateEach(
        tx,
        FileEntity,
        files.map((file) => pick(file, ['id', 'size'])),
      );
      return files;
    });
  }

  /** What cannot be removed now is left to the sweep. */
  private async discard(ids: string[]): Promise<void> {
    await this.remover.remove(ids).catch(() => undefined);
  }
}

function attachmentOf({ id, name, content_type, size }: StoredFile): Attachment {
  return {
    type: fileKindOf(content_type) === 'IMAGE' ? 'IMAGE' : 'FILE',
    url: fileUrlOf(id),
    metadata: { name, type: content_type, size },
  };
}
