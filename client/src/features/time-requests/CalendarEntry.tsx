import { Cake, Hourglass } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { t } from '@contract/message-text';
import type { Person, TimeRequest } from '@/lib/api/types';
import { useGlowClass } from '@/lib/live/glow';
import { Name } from '@/ui/Name';
import type { CalendarDay } from './calendar-days';
import { briefOf, REQUEST_TONES } from './request-words';
import { useRequestHref } from './use-request-href';
import type { TimeRules } from './use-time-rules';

interface EntryProps {
  request: TimeRequest;
  canOpen: boolean;
}

function RequestEntry({ request, canOpen }: EntryProps): ReactNode {
  const hrefOf = useRequestHref();
  const isPending = request.status === 'PENDING';
  const words = briefOf(request);
  const attributes = {
    className: useGlowClass(request.id, 'calendar-entry'),
    title: `${request.member.name}: ${words}${isPending ? `, ${t('pending')}` : ''}`,
    'data-tone': REQUEST_TONES[request.type],
    'data-pending': isPending,
  };
  const content = (
    <>
      <Name of={request.member} className="calendar-entry-name" />{' '}
      <span className="truncate">{words}</span>
      {isPending && (
        <Hourglass
          className="push-right"
          role="img"
          aria-label={t({ context: 'request', template: 'Pending' })}
        />
      )}
    </>
  );

  return canOpen ? (
    <Link href={hrefOf(request)} {...attributes}>
      {content}
    </Link>
  ) : (
    <span {...attributes}>{content}</span>
  );
}

function BirthdayEntry({ person }: { person: Person }): ReactNode {
  return (
    <span
      className="calendar-entry calendar-birthday"
      data-tone="danger"
      title={t("{name}'s birthday", { name: person.name })}
    >
      <Cake role="img" aria-label={t('Birthday')} />
      <Name of={person} />
    </span>
  );
}

export function entriesOf({ requests, birthdays }: CalendarDay, rules: TimeRules): ReactNode[] {
  return [
    ...requests.map((request) => (
      <RequestEntry key={request.id} request={request} canOpen={rules.canOpen(request)} />
    )),
    ...birthdays.map((person) => <BirthdayEntry key={person.id} person={person} />),
  ];
}
