import { weekOf } from '@contract/dates';
import { nounOf } from '@contract/record-kinds';
import { capitalised } from '@contract/text';
import { indexedSpellingOf, keywordsOf, searchWordsOf } from '@contract/word-matching';
import type { ReactNode } from 'react';
import { t, textOf } from '@contract/message-text';
import { KindIcon } from '@/ui/KindIcon';
import type { Hit } from './queries';

/** The text, with the search keywords in bold. */
function Marked({ text, typed }: { text: string; typed: string }): ReactNode {
  const spellings = keywordsOf(typed).flatMap(({ joined, spaced }) => [
    indexedSpellingOf(joined),
    spaced,
  ]);
  // The c of C++ is a keyword too, and would mark every word in c.
  const sought = spellings.filter(
    (spelling) =>
      !spellings.some((other) => other.startsWith(`${spelling}+`) || other === `${spelling}#`),
  );
  const isSought = (piece: string): boolean => {
    const words = searchWordsOf(piece);
    return sought.some((spelling) => words.includes(spelling));
  };
  return text
    .split(' ')
    .flatMap((piece, index) => [
      index > 0 && ' ',
      isSought(piece) ? <b key={index}>{piece}</b> : piece,
    ]);
}

export function HitRow({ hit, typed }: { hit: Hit; typed: string }): ReactNode {
  const { kind, title, prefix_code, project, excerpt, week_time_id } = hit;
  const noun = capitalised(textOf(nounOf(kind)));
  const isInProject = kind !== 'project' && kind !== 'member';
  return (
    <>
      <KindIcon kind={kind} role="img" aria-label={noun} />
      <span className="hit grow">
        <span className="truncate">
          {prefix_code && kind !== 'comment' && <span className="muted">{prefix_code} </span>}
          <Marked text={title} typed={typed} />
          {week_time_id && <span className="muted"> {weekOf(week_time_id).label}</span>}
        </span>
        {excerpt && (
          <span className="truncate muted small">
            {kind === 'comment' ? (
              t('On {subject}', { subject: [prefix_code, excerpt].filter(Boolean).join(' ') })
            ) : (
              <Marked text={excerpt} typed={typed} />
            )}
          </span>
        )}
      </span>
      <span className="hit-place truncate muted small">
        {(isInProject && project?.name) || noun}
      </span>
    </>
  );
}
