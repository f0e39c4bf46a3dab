import type { ImportFormat } from '../../../contract/imports';
import { LIMITS } from '../../../contract/limits';
import { type RichTextBlock, richTextOf } from '../../../contract/rich-text';
import { excerptOf } from '../../../contract/text';
import { textRule } from '../../../platform/http/fields/rules';
import { blocksOfMarkdown } from '../../../platform/rich-text/from-markdown';
import { escapeText } from '../../../platform/rich-text/inline-html';
import { normaliseRichText } from '../../../platform/rich-text/normalise';
import { byRule, refusal } from '../../../platform/tables/cells';
import { markdownOfJiraMarkup } from '../formats/jira-markup';

const NAME_RULE = textRule({ max: LIMITS.name });

export const nameIn = (label: string, cell?: string): string => byRule(NAME_RULE, label, cell);

/** Other tools allow longer names than Weekline does. */
export const shortened = (name: string): string =>
  [...name].length > LIMITS.name ? excerptOf(name, LIMITS.name - 1) : name;

const paragraphsOf = (text = ''): RichTextBlock[] =>
  text
    .split('\n')
    .filter(Boolean)
    .map((line) => ({ type: 'paragraph', data: { text: escapeText(line) } }));

const BLOCKS_OF: Record<ImportFormat, (text: string) => RichTextBlock[]> = {
  SHEET: paragraphsOf,
  JIRA: (wiki) => blocksOfMarkdown(markdownOfJiraMarkup(wiki)),
  TRELLO: blocksOfMarkdown,
  WEEKLINE: blocksOfMarkdown,
};

interface DescriptionParts {
  /** A name that had to be shortened. */
  fullName?: string;
  text?: string;
  labels?: string;
}

/** What Weekline has no field for is kept around the description's own text. */
export function descriptionOf(
  format: ImportFormat,
  { fullName, text = '', labels }: DescriptionParts,
): string | undefined {
  if (text.length > LIMITS.richTextCharacters)
    throw refusal(`The description must be at most ${LIMITS.richTextCharacters} characters`);
  const blocks = [
    ...paragraphsOf(fullName),
    ...(text ? BLOCKS_OF[format](text.replace(/\r\n?/g, '\n')) : []),
    ...paragraphsOf(labels && `Labels: ${labels.replace(/[\r\n]+/g, ', ')}`),
  ];
  return normaliseRichText(richTextOf(blocks), 'description') ?? undefined;
}
