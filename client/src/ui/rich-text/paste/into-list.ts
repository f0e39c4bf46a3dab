import type EditorJS from '@editorjs/editorjs';
import type { ListItem, RichTextBlock } from '@contract/rich-text';
import { type Caret, cutAfter } from '../blocks/caret';

type ListData = Extract<RichTextBlock, { type: 'list' }>['data'];

const countOf = (items: ListItem[]): number =>
  items.reduce((count, item) => count + 1 + countOf(item.items), 0);

/** Undefined if any block would lose its number or tick as an item of this list. */
export function itemsFor(list: Element, blocks: RichTextBlock[]): ListItem[] | undefined {
  const fits = ({ type, data }: RichTextBlock): boolean =>
    type === 'paragraph' ||
    (type === 'list' && (data.style === 'unordered' || list.matches(`.cdx-list-${data.style}`)));
  if (!blocks.every(fits)) return undefined;
  return blocks.flatMap(({ type, data }) =>
    type === 'list'
      ? data.items
      : { content: 'text' in data ? data.text : '', meta: {}, items: [] },
  );
}

/** The item at the caret is split there, and an empty one makes way. */
export async function pasteIntoList(
  editor: EditorJS,
  caret: Caret,
  pasted: ListItem[],
): Promise<void> {
  const index = editor.blocks.getCurrentBlockIndex();
  const block = editor.blocks.getBlockByIndex(index);
  const boxesOf = (holder?: HTMLElement): Element[] => [
    ...(holder?.querySelectorAll('[contenteditable="true"]') ?? []),
  ];
  const place = boxesOf(block?.holder).indexOf(caret.box);
  caret.range.deleteContents();
  const rest = cutAfter(caret).replace(/^<br>$/, '');
  const keepsStart = !!caret.box.textContent.trim();
  const { data } = (await block?.save()) as { data: ListData };

  // Items are counted in reading order, as their boxes stand.
  let seen = 0;
  const withPasted = (items: ListItem[]): ListItem[] =>
    items.flatMap((item) => {
      if (seen++ !== place) return { ...item, items: withPasted(item.items) };
      const start = keepsStart ? [{ ...item, items: [] }] : [];
      const end = rest ? [{ ...item, content: rest, items: [] }] : [];
      const pieces = structuredClone([...start, ...pasted, ...end]);
      pieces.at(-1)?.items.push(...item.items);
      return pieces;
    });
  const { holder } = editor.blocks.insert(
    'list',
    { ...data, items: withPasted(data.items) },
    undefined,
    index,
    true,
    true,
  );

  const last = boxesOf(holder)[place + Number(keepsStart) + countOf(pasted) - 1];
  if (last) window.getSelection()?.collapse(last, last.childNodes.length);
}
