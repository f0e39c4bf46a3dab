import { fileIdOf } from '../../../contract/files';
import { escapeText } from '../../../contract/html';
import { IMPORT_HEADERS, type ImportFormat } from '../../../contract/imports';
import { LIMITS } from '../../../contract/limits';
import { ENGLISH } from '../../../contract/locale';
import { blocksOfMarkdown, hasTooManyCells } from '../../../contract/markdown';
import { t } from '../../../contract/message-text';
import { msg, type Words } from '../../../contract/messages';
import { type RichTextBlock, richTextOf } from '../../../contract/rich-text';
import { excerptOf } from '../../../contract/text';
import type { ApiError } from '../../../platform/errors/api-error';
import { linkRule, textRule } from '../../../platform/http/fields/rules';
import { inLocale } from '../../../platform/locale/in-locale';
import { normaliseRichText, tooLongToStore } from '../../../platform/rich-text/normalise';
import { byRule, refusal } from '../../../platform/spreadsheets/cells';
import { ADDED_WORDS } from '../formats/added-words';
import { markdownOfJiraMarkup } from '../formats/jira-markup';
import { IMPORT_ERRORS } from '../import.messages';
import type { WorkValues } from '../work-values';
import type { Lookups } from './lookups';
import type { Row } from './row';

const NAME_RULE = textRule({ max: LIMITS.name });
const EXPECTED_RESULT_RULE = textRule({ max: LIMITS.longText, multiline: true });

const nameIn = (label: Words, cell?: string): string => byRule(NAME_RULE, label, cell);

/** Other tools allow longer names than Weekline does. */
const shortened = (name: string): string =>
  [...name].length > LIMITS.name ? excerptOf(name, LIMITS.name - 1) : name;

const paragraphsOf = (text = ''): RichTextBlock[] =>
  text
    .split('\n')
    .filter(Boolean)
    .map((line) => ({ type: 'paragraph', data: { text: escapeText(line) } }));

const tooLong = (): ApiError =>
  refusal(tooLongToStore({ field: msg({ context: 'richTextField', template: 'description' }) }));

function blocksIn(markdown: string): RichTextBlock[] {
  if (hasTooManyCells(markdown)) throw tooLong();
  return blocksOfMarkdown(markdown);
}

const BLOCKS_OF: Record<ImportFormat, (text: string) => RichTextBlock[]> = {
  SHEET: paragraphsOf,
  JIRA: (wiki) => blocksIn(markdownOfJiraMarkup(wiki)),
  TRELLO: blocksIn,
  WEEKLINE: blocksIn,
};

interface DescriptionParts {
  /** A name that had to be shortened. */
  fullName?: string;
  text?: string;
  labels?: string;
}

/** What Weekline has no field for is kept around the description's own text. */
function descriptionOf(
  format: ImportFormat,
  { fullName, text = '', labels }: DescriptionParts,
): string | undefined {
  if (text.length > LIMITS.richTextCharacters) throw tooLong();
  const blocks = [
    ...paragraphsOf(fullName),
    ...(text ? BLOCKS_OF[format](text.replace(/\r\n?/g, '\n')) : []),
    ...paragraphsOf(labels && `${ADDED_WORDS.labels.template} ${labels.replace(/[\r\n]+/g, ', ')}`),
  ];
  return normaliseRichText(richTextOf(blocks), 'description') ?? undefined;
}

/** What it adds to a description is in English, since a row's proof is made from that. */
export function textsIn(row: Row, format: ImportFormat, labels?: string): Partial<WorkValues> {
  const { name: written, description: text } = row.cells;
  const name = written && !row.isStrict ? shortened(written) : written;
  const fullName = name === written ? undefined : written;
  if (fullName) row.notes.push(t('Its name is too long, so the description has the whole of it'));
  return {
    name: row.attempt(() => nameIn(IMPORT_HEADERS.name, name)),
    description: row.attempt(() =>
      inLocale(ENGLISH, () => descriptionOf(format, { fullName, text, labels })),
    ),
  };
}

export const goalIn = (row: Row): string | undefined =>
  row.field('goal', (cell) => nameIn(IMPORT_HEADERS.goal, shortened(cell)));

export function bugTextsIn(row: Row, { features }: Lookups): Partial<WorkValues> {
  const feature = row.field('feature', (cell) => nameIn(IMPORT_HEADERS.feature, shortened(cell)));
  return {
    feature: feature && (features.get(feature.toLowerCase()) ?? feature),
    expected_result: row.field('expected_result', (cell) =>
      byRule(EXPECTED_RESULT_RULE, IMPORT_HEADERS.expected_result, cell.replace(/\r\n?/g, '\n')),
    ),
    record_link: row.field('record_link', (cell) => {
      if (fileIdOf(cell)) throw refusal(IMPORT_ERRORS.uploadAsLink);
      return byRule(linkRule, IMPORT_HEADERS.record_link, cell);
    }),
  };
}
