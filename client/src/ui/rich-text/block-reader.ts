import type EditorJS from '@editorjs/editorjs';
import type { RichTextBlock } from '@contract/rich-text';
import { keyOf } from '@/lib/merge/alignment';
import { cleanBlocks } from './blocks/clean-blocks';

/** A block, with the editor's id for it. */
export interface ShownBlock {
  id: string;
  block: RichTextBlock;
}

interface Reading {
  /** What the block's tool last saved. */
  saved?: string;
  block?: RichTextBlock;
  /** The block as it was given to the editor, and as the editor saves it. */
  given?: { block: RichTextBlock; spelling?: string };
}

const isEmpty = ({ type, data }: RichTextBlock): boolean =>
  (type === 'header' && !data.text.trim()) || (type === 'table' && data.content.length === 0);

/**
 * Reads the editor's blocks, cleaning only the changed ones. An untouched block is returned as it
 * was given, or the editor's normalising would conflict with a colleague's edit.
 */
export class BlockReader {
  private readonly readings = new Map<string, Reading>();

  give({ id, block }: ShownBlock): void {
    this.readings.set(id, { given: { block } });
  }

  async read({ blocks }: EditorJS): Promise<ShownBlock[]> {
    const all = Array.from({ length: blocks.getBlocksCount() }, (_, index) =>
      blocks.getBlockByIndex(index),
    );
    const saved = await Promise.all(all.map(async (block) => block?.save()));
    return saved.flatMap((each) => {
      if (!each) return [];
      const block = this.blockOf(each.id, {
        type: each.tool,
        data: each.data as unknown,
      } as RichTextBlock);
      return block ? { id: each.id, block } : [];
    });
  }

  private blockOf(id: string, raw: RichTextBlock): RichTextBlock | undefined {
    const reading = this.readings.get(id) ?? {};
    const saved = keyOf(raw);
    if (reading.saved === saved) return reading.block;

    const cleaned = cleanBlocks([raw]).find((block) => !isEmpty(block));
    const { given } = reading;
    const spelling = keyOf(cleaned ?? null);
    if (given) given.spelling ??= spelling;
    const block = given?.spelling === spelling ? given.block : cleaned;
    this.readings.set(id, { saved, block, given });
    return block;
  }
}
