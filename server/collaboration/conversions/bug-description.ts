import { fileIdOf } from '../../contract/files';
import { blocksOf, type RichTextBlock, richTextOf } from '../../contract/rich-text';
import { escapeAttribute, escapeText } from '../../contract/html';
import { normaliseRichText } from '../../platform/rich-text/normalise';
import type { Bug } from '../../work/bugs/bug-views.dto';

const paragraph = (text: string): RichTextBlock => ({ type: 'paragraph', data: { text } });

const link = (url: string, words = url): RichTextBlock =>
  paragraph(`<a href="${escapeAttribute(url)}">${escapeText(words)}</a>`);

const image = (url: string): RichTextBlock =>
  fileIdOf(url) ? { type: 'image', data: { file: { url }, caption: '' } } : link(url);

function section(text: string, blocks: RichTextBlock[]): RichTextBlock[] {
  return blocks.length > 0 ? [{ type: 'header', data: { text, level: 3 } }, ...blocks] : [];
}

/** A task has no fields for these parts of a bug, so they go below its description. */
export function descriptionOfBug(bug: Bug): string | null {
  const expected = bug.expected_result?.split('\n') ?? [];
  const blocks = [
    ...blocksOf(bug.description),
    ...section(
      'Expected result',
      expected.map((line) => paragraph(escapeText(line))),
    ),
    ...section('Screenshots', bug.image_links.map(image)),
    ...section('Recordings', [
      ...bug.video_links.map((url, index) => link(url, `Video ${index + 1}`)),
      ...(bug.record_link ? [link(bug.record_link)] : []),
    ]),
  ];
  return normaliseRichText(richTextOf(blocks), 'description');
}
