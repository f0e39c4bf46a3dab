import { fileIdOf } from './files';
import { escapeAttribute, escapeText, unescapeHtml } from './html';
import { LIMITS } from './limits';
import { type Language, LANGUAGES } from './locale';
import { blocksOf, isBlankBlock, type RichTextBlock, richTextOf, safeLinkOf } from './rich-text';
import { lengthOf, webAddressOf } from './text';

/** The parts of a bug that a task shows as sections below its description. */
export interface BugSections {
  expected_result: string | null;
  record_link: string | null;
  image_links: string[];
  video_links: string[];
}

export type BugText = BugSections & { description: string | null };

/** Headings are read back in every language, whichever catalog is loaded, so they are not in one. */
type Title = Record<Language, string>;

/* eslint-disable weekline/no-bare-text -- a stored format */
const TITLES = {
  expectedResult: { en: 'Expected result', vi: 'Kết quả mong đợi' },
  screenshots: { en: 'Screenshots', vi: 'Ảnh chụp màn hình' },
  recordings: { en: 'Recordings', vi: 'Bản quay' },
} satisfies Record<string, Title>;

const videoName = (index: number): string => `Video ${index + 1}`;
/* eslint-enable weekline/no-bare-text */

interface Section {
  title: Title;
  write: (bug: BugSections) => RichTextBlock[];
  /** The fields that the blocks spell, and the blocks that they take for it. */
  read: (blocks: RichTextBlock[], former?: BugSections) => [Partial<BugSections>, RichTextBlock[]];
}

const NO_SECTIONS: BugSections = {
  expected_result: null,
  record_link: null,
  image_links: [],
  video_links: [],
};

const paragraph = (text: string): RichTextBlock => ({ type: 'paragraph', data: { text } });

const link = (url: string, words = url): RichTextBlock =>
  paragraph(`<a href="${escapeAttribute(url)}">${escapeText(words)}</a>`);

const image = (url: string): RichTextBlock =>
  fileIdOf(url) ? { type: 'image', data: { file: { url }, caption: '' } } : link(url);

/** Nothing unless it is a paragraph without formatting. */
function plainTextOf({ type, data }: RichTextBlock): string | undefined {
  if (type !== 'paragraph' || /<(?!br>)/.test(data.text)) return undefined;
  return unescapeHtml(data.text.replaceAll('<br>', '\n'));
}

/** Nothing unless the block is one link, to an address that a field takes. */
function linkIn({ type, data }: RichTextBlock): { url: string; words: string } | undefined {
  const match = type === 'paragraph' && /^<a href="([^"]*)">([^<]*)<\/a>$/.exec(data.text.trim());
  if (!match) return undefined;
  const [url = '', words = ''] = match.slice(1).map(unescapeHtml);
  const fits = url.length <= LIMITS.url && (webAddressOf(url) ?? fileIdOf(url));
  return fits ? { url, words } : undefined;
}

/** A link with words of its own says more than a field can hold. */
function addressIn(block: RichTextBlock): string | undefined {
  const found = linkIn(block);
  return found && safeLinkOf(found.words) === safeLinkOf(found.url) ? found.url : undefined;
}

function screenshotIn(block: RichTextBlock): string | undefined {
  if (block.type === 'image') return block.data.caption ? undefined : block.data.file.url;
  const url = addressIn(block);
  return url && !fileIdOf(url) ? url : undefined;
}

/** A link does not show whether its file is a video, so only the bug's own count. */
function videoIn(block: RichTextBlock, former?: BugSections): string | undefined {
  const found = linkIn(block);
  if (!found || !/^Video \d+$/.test(found.words)) return undefined;
  return !former || former.video_links.includes(found.url) ? found.url : undefined;
}

/** The editor and the sanitiser may respell spaces, which is no edit. */
const wordsOf = (text: string): string =>
  text.replace(/\s+/g, (gap) => (gap.includes('\n') ? '\n' : ' '));

const SECTIONS: Section[] = [
  {
    title: TITLES.expectedResult,
    write: ({ expected_result }) =>
      (expected_result?.split(/\r?\n/) ?? [])
        .map((line) => paragraph(escapeText(line)))
        .filter((block) => !isBlankBlock(block)),
    read: (blocks, former) => {
      // Only up to the first block that is not plain, so that the text keeps its order.
      const end = blocks.findIndex((block) => plainTextOf(block) === undefined);
      const taken = end < 0 ? blocks : blocks.slice(0, end);
      const text = taken.map(plainTextOf).join('\n').trim();
      if (lengthOf(text) > LIMITS.longText) return [{}, []];
      const earlier = former?.expected_result ?? '';
      const isSame = wordsOf(earlier) === wordsOf(text);
      return [{ expected_result: (isSame ? earlier : text) || null }, taken];
    },
  },
  {
    title: TITLES.screenshots,
    write: ({ image_links }) => image_links.map(image),
    read: (blocks) => {
      const taken = blocks.filter(screenshotIn).slice(0, LIMITS.bugMedia);
      return [{ image_links: taken.flatMap((block) => screenshotIn(block) ?? []) }, taken];
    },
  },
  {
    title: TITLES.recordings,
    write: ({ video_links, record_link }) => [
      ...video_links.map((url, index) => link(url, videoName(index))),
      ...(record_link ? [link(record_link)] : []),
    ],
    read: (blocks, former) => {
      const videos = blocks.filter((block) => videoIn(block, former)).slice(0, LIMITS.bugMedia);
      const record = blocks.find(addressIn);
      const fields = {
        video_links: videos.flatMap((block) => videoIn(block) ?? []),
        record_link: (record && addressIn(record)) ?? null,
      };
      return [fields, record ? [...videos, record] : videos];
    },
  },
];

const headingOf = ({ type, data }: RichTextBlock): string =>
  type === 'header' ? unescapeHtml(data.text).trim() : '';

/** The language of the last of a task's sections, if it has any. */
export function languageOfSections(description: string | null): Language | undefined {
  const languageOf = (heading: string): Language | undefined =>
    LANGUAGES.find((language) => SECTIONS.some(({ title }) => title[language] === heading));
  return blocksOf(description).map(headingOf).map(languageOf).findLast(Boolean);
}

/** The last heading with this title, or -1, and the blocks from there to the next heading. */
function findSection(blocks: RichTextBlock[], title: Title): [number, RichTextBlock[]] {
  const start = blocks.findLastIndex((block) => Object.values(title).includes(headingOf(block)));
  if (start < 0) return [start, []];
  const end = blocks.findIndex(({ type }, at) => at > start && type === 'header');
  return [start, blocks.slice(start + 1, end < 0 ? undefined : end)];
}

export function withBugSections(
  description: string | null,
  bug: Partial<BugSections>,
  language: Language = 'en',
): string | null {
  const blocks = blocksOf(description);
  for (const { title, write, read } of SECTIONS) {
    const added = write({ ...NO_SECTIONS, ...bug });
    if (added.length === 0) continue;
    const [start, held] = findSection(blocks, title);
    const isLeftOver = held.length > 0 && read(held)[1].length === 0;
    if (isLeftOver) blocks.splice(start + 1, 0, ...added);
    else blocks.push({ type: 'header', data: { text: title[language], level: 3 } }, ...added);
  }
  return richTextOf(blocks);
}

/**
 * Reads a task's sections back into a bug's fields. What a field cannot hold stays, with its heading.
 * If the `former` bug is known, only the sections that it gave are read: any other is the writer's own.
 */
export function splitBugSections(description: string | null, former?: BugSections): BugText {
  const blocks = blocksOf(description);
  const fields = { ...NO_SECTIONS };
  for (const { title, write, read } of SECTIONS) {
    const [start, held] = findSection(blocks, title);
    if (start < 0 || (former && write(former).length === 0)) continue;
    const [found, taken] = read(held, former);
    const left = held.filter((block) => !taken.includes(block));
    Object.assign(fields, found);
    if (left.length > 0) blocks.splice(start + 1, held.length, ...left);
    else blocks.splice(start, held.length + 1);
  }
  return { ...fields, description: richTextOf(blocks) };
}
