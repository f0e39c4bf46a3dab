import type { BugSeverity } from './bugs';
import type { Day } from './dates';
import { fileIdOf } from './files';
import { escapeAttribute, escapeText } from './html';
import type { Frequency } from './recurrence';
import { blocksOf, isBlankBlock, type RichTextBlock, richTextOf } from './rich-text';
import type { TaskLabel } from './tasks';

/** The parts of a bug that a task shows as sections below its description. */
export interface BugSections {
  expected_result: string | null;
  record_link: string | null;
  image_links: string[];
  video_links: string[];
}

/** What a task keeps of the bug that it was, for the way back. */
export interface FormerBug extends BugSections {
  feature_id: string;
  severity: BugSeverity;
  release_item_id: string | null;
}

/** What a bug keeps of the task that it was, for the way back. */
export interface FormerTask {
  label: TaskLabel | null;
  is_deliverable: boolean;
  deliverable_name: string | null;
  /** The assignees besides the one that the bug was given. */
  other_member_ids: string[];
  repeat_frequency: Frequency | null;
  series_id: string | null;
  series_date: Day | null;
}

const paragraph = (text: string): RichTextBlock => ({ type: 'paragraph', data: { text } });

const link = (url: string, words = url): RichTextBlock =>
  paragraph(`<a href="${escapeAttribute(url)}">${escapeText(words)}</a>`);

const image = (url: string): RichTextBlock =>
  fileIdOf(url) ? { type: 'image', data: { file: { url }, caption: '' } } : link(url);

function sectionsOf(bug: Partial<BugSections>): RichTextBlock[][] {
  const { expected_result, record_link, image_links = [], video_links = [] } = bug;
  const lines = expected_result?.split(/\r?\n/) ?? [];
  return Object.entries({
    'Expected result': lines
      .map(escapeText)
      .map(paragraph)
      .filter((block) => !isBlankBlock(block)),
    Screenshots: image_links.map(image),
    Recordings: [
      ...video_links.map((url, index) => link(url, `Video ${index + 1}`)),
      ...(record_link ? [link(record_link)] : []),
    ],
  })
    .filter(([, blocks]) => blocks.length > 0)
    .map(([text, blocks]) => [{ type: 'header', data: { text, level: 3 } }, ...blocks]);
}

export const withBugSections = (
  description: string | null,
  bug: Partial<BugSections>,
): string | null => richTextOf([...blocksOf(description), ...sectionsOf(bug).flat()]);

/** The editor and the sanitiser may respell spaces, which is no edit. */
const contentOf = ({ type, data }: RichTextBlock): string =>
  type + ('text' in data ? data.text.replace(/\s|&nbsp;/g, '') : JSON.stringify(data));

/** Takes out what `withBugSections` added. A section that someone has reworded stays. */
export function withoutBugSections(
  description: string | null,
  bug: Partial<BugSections>,
): string | null {
  const blocks = blocksOf(description);
  for (const section of sectionsOf(bug)) {
    const [held, sought] = [blocks.map(contentOf), section.map(contentOf)];
    const start = held.findLastIndex((_, at) =>
      sought.every((content, offset) => held[at + offset] === content),
    );
    if (start >= 0) blocks.splice(start, section.length);
  }
  return richTextOf(blocks);
}
