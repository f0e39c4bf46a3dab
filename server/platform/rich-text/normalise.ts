import { fileIdOf, fileUrlOf, withoutHost } from '../../contract/files';
import { escapeText } from '../../contract/html';
import { LIMITS } from '../../contract/limits';
import { defineMessages, type Message, type Words } from '../../contract/messages';
import {
  isBlankBlock,
  LIST_STYLES,
  type ListItem,
  type ListMeta,
  type ListStyle,
  type RichTextBlock,
  richTextOf,
} from '../../contract/rich-text';
import { hasTooManyMarks, toNfc } from '../../contract/unicode';
import { invalid } from '../errors/api-error';
import { cleanInput } from '../input/clean-input';
import { isPlainObject } from '../utils/collections';
import { sanitiseInlineHtml } from './inline-html';
import { RICH_TEXT_MESSAGES, RichTextError } from './rich-text.messages';

/** The stored form counts, so text that is far shorter may not fit. */
const FIELD_NAMES: Record<string, Words> = defineMessages('richTextField', {
  description: 'description',
  content: 'content',
});

export const tooLongToStore = ({ field }: { field: Words }): Message =>
  RICH_TEXT_MESSAGES.tooLong({ field, max: LIMITS.richTextCharacters });
const EMPTY_PARAGRAPH = JSON.stringify({ type: 'paragraph', data: { text: '' } });

/**
 * Gives the stored form of an Editor.js document, sent as a string or an object, or of plain text.
 * Equal content gives an equal string, and an empty document gives null.
 */
export function normaliseRichText(sent: unknown, field: string): string | null {
  if (sent === null || sent === '') return null;
  try {
    refuseOversize(typeof sent === 'string' ? sent : JSON.stringify(sent));
    // Its length bounds the number of its values.
    const blocks = listOf(cleanInput(sentBlocksOf(sent), field, Infinity)).map(readBlock);
    const stored = richTextOf(blocks.filter((block) => !isBlankBlock(block)));
    refuseOversize(stored ?? '');
    return stored;
  } catch (error) {
    if (!(error instanceof RichTextError)) throw error;
    throw invalid(field, error.reasonFor({ field: FIELD_NAMES[field] ?? field }));
  }
}

function refuseOversize(text: string): void {
  if (text.length <= LIMITS.richTextCharacters) return;
  throw new RichTextError(tooLongToStore);
}

function sentBlocksOf(sent: unknown): unknown {
  const document = typeof sent === 'string' ? parseJson(sent) : sent;
  if (isPlainObject(document) && 'blocks' in document) return document.blocks;
  if (typeof sent !== 'string') throw new RichTextError(RICH_TEXT_MESSAGES.notText);
  const lines = sent.split(/\r?\n/).filter((line) => line.trim());
  if (lines.length * EMPTY_PARAGRAPH.length > LIMITS.richTextCharacters)
    throw new RichTextError(tooLongToStore);
  return lines.map((line) => ({ type: 'paragraph', data: { text: escapeText(line) } }));
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

function readBlock(block: unknown): RichTextBlock {
  const { type, data: sent } = objectOf(block);
  const data = objectOf(sent);
  switch (type) {
    case 'paragraph':
      return { type, data: { text: inlineOf(data.text) } };
    case 'header':
      return { type, data: { text: inlineOf(data.text), level: levelOf(data.level) } };
    case 'quote': {
      // Editor.js's stock quote has a caption, which becomes its last line.
      const lines = [data.text, data.caption ?? ''].map(inlineOf).filter(Boolean);
      return { type, data: { text: lines.join('<br>') } };
    }
    case 'code':
      return { type, data: { code: textOf(data.code) } };
    case 'image':
      return {
        type,
        data: { file: { url: uploadOf(data) }, caption: inlineOf(data.caption ?? '') },
      };
    case 'list':
      return readList(LIST_STYLES.find((style) => style === data.style) ?? 'unordered', data);
    case 'checklist':
      return readList('checklist', data);
    case 'table': {
      const content = listOf(data.content).map((row) => listOf(row).map(inlineOf));
      return { type, data: { withHeadings: data.withHeadings === true, content } };
    }
    default:
      throw new RichTextError(RICH_TEXT_MESSAGES.unknownBlock);
  }
}

function uploadOf(image: Record<string, unknown>): string {
  const id = fileIdOf(withoutHost(textOf(objectOf(image.file).url)));
  if (!id) throw new RichTextError(RICH_TEXT_MESSAGES.foreignImage);
  return fileUrlOf(id);
}

function readList(style: ListStyle, data: Record<string, unknown>): RichTextBlock {
  const { start, counterType } = isPlainObject(data.meta) ? data.meta : {};
  const meta: ListMeta = {};
  if (Number.isInteger(start)) meta.start = Number(start);
  if (typeof counterType === 'string' && /^(lower|upper)-(roman|alpha)$/.test(counterType)) {
    meta.counterType = counterType;
  }
  return { type: 'list', data: { style, meta, items: readItems(data.items, style) } };
}

/** Earlier Editor.js tools wrote items as bare strings, or as `{text, checked}`. */
function readItems(items: unknown, style: ListStyle): ListItem[] {
  return listOf(items ?? []).map((sent) => {
    const item = typeof sent === 'string' ? { content: sent } : objectOf(sent);
    const checked = (isPlainObject(item.meta) ? item.meta : item).checked === true;
    return {
      content: inlineOf(item.content ?? item.text),
      meta: style === 'checklist' ? { checked } : {},
      items: readItems(item.items, style),
    };
  });
}

const levelOf = (level: unknown): number => [1, 2, 3, 4, 5, 6].find((each) => each === level) ?? 2;

function inlineOf(value: unknown): string {
  const html = sanitiseInlineHtml(textOf(value));
  if (html === value) return html;
  // Entities may spell marks, and a tag that is dropped may join two runs of them.
  if (hasTooManyMarks(html))
    throw new RichTextError(({ field }) =>
      RICH_TEXT_MESSAGES.tooManyMarks({ field, max: LIMITS.combiningMarks }),
    );
  return toNfc(html);
}

function textOf(value: unknown): string {
  if (typeof value === 'string') return value;
  throw new RichTextError(RICH_TEXT_MESSAGES.textMissing);
}

function listOf(value: unknown): unknown[] {
  if (Array.isArray(value)) return value;
  throw new RichTextError(RICH_TEXT_MESSAGES.listMissing);
}

function objectOf(value: unknown): Record<string, unknown> {
  if (isPlainObject(value)) return value;
  throw new RichTextError(RICH_TEXT_MESSAGES.malformedBlock);
}
