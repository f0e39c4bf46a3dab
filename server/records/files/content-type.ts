import { filetypemime } from 'magic-bytes.js';

const HEAD_BYTES = 512;

/** Sound and photos use the MP4 container too, and differ only by the brand that follows `ftyp`. */
const VIDEO_BRAND = /^(iso.|mp4.|avc1|M4V.|dash|mmp4|MSNV|XAVC|f4v |3g..)$/;

/** These two are known by four letters at a fixed place, which text can have too: "Bug free". */
function isPlausible(type: string, head: Buffer): boolean {
  if (type === 'video/quicktime') return head.includes(0);
  return (
    type !== 'video/mp4' || (head[0] === 0 && VIDEO_BRAND.test(head.toString('latin1', 8, 12)))
  );
}

function contentTypeOf(head: Buffer): string {
  const guesses = filetypemime(head);
  // WebM shares its first bytes with other Matroska files, and says what it is just after them.
  if (guesses.includes('video/x-matroska') && head.subarray(0, 64).includes('webm'))
    return 'video/webm';
  return guesses.find((type) => type && isPlausible(type, head)) ?? 'application/octet-stream';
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
