import type { ReactNode } from 'react';
import { textOf } from '@contract/message-text';
import { TERM_LABELS, type TermName, type Terms } from '@contract/terms';
import { FromTo } from '../dated-changes/ChangeEffects';
import { formatTerm } from './term-words';
import './Hr.css';

interface TermChangeProps {
  name: TermName;
  before: Terms;
  after: Terms;
  note?: string;
  children?: ReactNode;
}

export function TermChange({ name, before, after, note, children }: TermChangeProps): ReactNode {
  return (
    <li className="term-change row">
      <div className="grow">
        <p>{textOf(TERM_LABELS[name])}</p>
        <p className="small">
          <FromTo from={formatTerm(name, before)} to={formatTerm(name, after)} />
        </p>
        {note && <p className="muted small">{note}</p>}
      </div>
      {children}
    </li>
  );
}
