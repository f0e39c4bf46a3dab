import { ChevronRight } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { Link } from 'wouter';
import { t } from '@contract/message-text';
import { recordPath } from '@contract/pages';
import { DRAWER_KINDS, nounOf } from '@contract/record-kinds';
import { invokerOf } from '@/lib/invoker';
import { useUrlState } from '@/lib/url-state';
import { Avatar } from '@/ui/Avatar';
import { Button } from '@/ui/Button';
import type { LogLine } from './queries';

function Changes({ line }: { line: LogLine }): ReactNode {
  const sides = [
    ...(line.old_data ? [{ side: 'before', title: t('Before') } as const] : []),
    ...(line.data ? [{ side: 'after', title: t('After') } as const] : []),
  ];
  return (
    <table className="log-changes">
      <thead>
        <tr>
          <th scope="col">{t('Field')}</th>
          {sides.map(({ title }) => (
            <th key={title} scope="col">
              {title}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {line.changes.map((change) => (
          <tr key={change.label}>
            <th scope="row">{change.label}</th>
            {sides.map(({ side }) => (
              <td key={side}>{change[side] || <span className="muted">{t('None')}</span>}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

/** Shows a single changed field in full, or only the names if there are several. */
function summaryOf({ old_data, data, changes }: LogLine): string {
  const [first, second] = changes;
  if (!old_data || !data || !first) return '';
  if (second) return changes.map(({ label }) => label).join(', ');
  return `${first.label}: ${first.before || t('None')} → ${first.after || t('None')}`;
}

function Details({ line }: { line: LogLine }): ReactNode {
  const url = useUrlState();
  const kind = DRAWER_KINDS.find((each) => each === line.entity_type);
  return (
    <div className="log-details">
      {line.is_hidden && (
        <p className="muted">{t('Only its owner and its deciders see its values.')}</p>
      )}
      {line.changes.length > 0 && <Changes line={line} />}
      <div className="row">
        <Button onClick={() => url.replaceAll({ record: line.entity_id })}>
          {t('All lines of this {noun}', { noun: nounOf(line.entity_type) })}
        </Button>
        {kind && line.project && !line.action.endsWith('.deleted') && (
          <Link
            className="button"
            href={recordPath(kind, { project_id: line.project.id, id: line.entity_id })}
          >
            {t({ context: 'verb', template: 'Open' })}
          </Link>
        )}
      </div>
    </div>
  );
}

export function LogEntry({ line, time }: { line: LogLine; time: string }): ReactNode {
  const [isOpen, setIsOpen] = useState(false);
  const person = invokerOf(line);
  return (
    <details className="log-entry" onToggle={({ newState }) => setIsOpen(newState === 'open')}>
      <summary className="hoverable row">
        <time className="muted small" dateTime={line.created_at}>
          {time}
        </time>
        <Avatar of={person} />
        <span className="log-sentence deed">
          <b>{person.name}</b> {line.deed} <b>{line.entity_name}</b>
        </span>
        <span className="log-gist truncate muted small narrow-hidden">{summaryOf(line)}</span>
        <span className="log-project truncate muted small narrow-hidden">{line.project?.name}</span>
        <ChevronRight className="fold-mark muted" aria-hidden />
      </summary>
      {isOpen && <Details line={line} />}
    </details>
  );
}
