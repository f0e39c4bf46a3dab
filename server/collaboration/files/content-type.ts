import { filetypemime } from 'magic-bytes.js';

const HEAD_BYTES = 512;

function contentTypeOf(head: Buffer): string {
  const guesses = filetypemime(head);
  // WebM shares its first bytes with other Matroska files, and says what it is just after them.
  if (guesses.includes('video/x-matroska') && head.subarray(0, 64).includes('webm'))
    return 'video/webm';
  return guesses.find(Boolean) ?? 'application/octet-stream';
}

/** Reads just enough to tell what the content is, and hands all of it on. */
export async function sniff(
  source: AsyncIterable<Buffer>,
): Promise<{ contentType: string; content: AsyncIterable<Buffer> }> {
  const rest = source[Symbol.asyncIterator]();
  let head = Buffer.alloc(0);
  while (head.length < HEAD_BYTES) {
    const next = await rest.next();
    if (next.done) break;
    head = Buffer.concat([head, next.value]);
  }

  async function* content(): AsyncGenerator<Buffer> {
    yield head;
    yield* { [Symbol.asyncIterator]: () => rest };
  }
  return { contentType: contentTypeOf(head.subarray(0, HEAD_BYTES)), content: content() };
}
