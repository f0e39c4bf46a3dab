import { diffArrays } from 'diff';
import type { ReactNode } from 'react';
import { t } from '@contract/message-text';
import { blocksOf } from '@contract/rich-text';
import { inlineLinesOf } from '@contract/rich-text-lines';
import { align } from '@/lib/merge/alignment';
import { withoutTags } from '@/lib/merge/merge-text';
import { cleanBlocks } from './blocks/clean-blocks';
import { InlineHtml } from './InlineHtml';
import './RichText.css';
import './TextChanges.css';

const MOST_WORD_EDITS = 200;

/** A line of inline HTML, before and after. */
interface Row {
  before?: string;
  after?: string;
}

const linesOf = (text: string | null): string[] =>
  cleanBlocks(blocksOf(text)).flatMap(inlineLinesOf).filter(Boolean);

function rowsOf(before: string[], after: string[]): Row[] {
  const { inserted, became } = align(before, after, withoutTags);
  return inserted.flatMap((added, index): Row[] => {
    const [first, ...rest] = became[index] ?? [];
    const kept = index < before.length ? [{ before: before[index], after: first }] : [];
    const asRows = (lines: string[]): Row[] => lines.map((line) => ({ after: line }));
    return [...asRows(added), ...kept, ...asRows(rest)];
  });
}

const tagsIn = (html: string): string => html.match(/<[^<>]*>/g)?.join('') ?? '';

function wordsIn(html: string): string[] {
  const { body } = new DOMParser().parseFromString(html.replaceAll('<br>', '\n'), 'text/html');
  return body.textContent.replaceAll('\u00a0', ' ').match(/[\p{L}\p{N}\p{M}]+|./gsu) ?? [];
}

/** Nothing where whole lines say more: if the formatting has changed too, or most of the words. */
function changedWords(before: string, after: string): ReactNode {
  if (tagsIn(before) !== tagsIn(after)) return undefined;
  const parts = diffArrays(wordsIn(before), wordsIn(after), { maxEditLength: MOST_WORD_EDITS });
  const kept = parts?.flatMap(({ added, removed, value }) => (added || removed ? [] : value));
  const shortest = Math.min(withoutTags(before).length, withoutTags(after).length);
  if (!parts || parts.length === 1 || (kept?.join('').length ?? 0) < shortest / 2) return undefined;
  return parts.map(({ added, removed, value }, index) => {
    const Tag = added ? 'ins' : removed ? 'del' : 'span';
    return <Tag key={index}>{value.join('')}</Tag>;
  });
}

function Line({ before, after }: Row): ReactNode {
  if (before === after)
    return (
      <p className="muted">
        <InlineHtml html={before ?? ''} />
      </p>
    );
  const words = before && after && changedWords(before, after);
  if (words) return <p>{words}</p>;
  return (
    <>
      {before && (
        <del>
          <InlineHtml html={before} />
        </del>
      )}
      {after && (
        <ins>
          <InlineHtml html={after} />
        </ins>
      )}
    </>
  );
}

/** What differs between two rich texts, with a line of what surrounds each difference. */
export function TextChanges({
  before,
  after,
}: Record<'before' | 'after', string | null>): ReactNode {
  const rows = rowsOf(linesOf(before), linesOf(after));
  const isChanged = (index: number): boolean => rows[index]?.before !== rows[index]?.after;
  const isShown = (index: number): boolean => [index - 1, index, index + 1].some(isChanged);
  if (!rows.some((_, index) => isChanged(index)))
    return <p className="muted">{t('The words are the same.')}</p>;
  return (
    <div className="rich-text text-changes framed">
      {rows.map((row, index) => {
        if (isShown(index)) return <Line key={index} {...row} />;
        return (
          (index === 0 || isShown(index - 1)) && (
            <p key={index} className="muted">
              …
            </p>
          )
        );
      })}
    </div>
  );
}
