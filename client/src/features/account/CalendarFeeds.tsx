import { CalendarClock, CalendarOff, type LucideIcon } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { FEED_KINDS, FEED_LABELS, type FeedKind, MAY_HAVE_FEED } from '@contract/calendar-feeds';
import { t, textOf } from '@contract/message-text';
import { isClient, isStaff, type Viewer } from '@contract/people';
import type { Schemas } from '@/lib/api/types';
import { useApi, useLive } from '@/lib/live/hooks';
import { useStudio } from '@/lib/studio';
import { tJsx } from '@/lib/t-jsx';
import { toast } from '@/lib/toasts';
import { useBusy } from '@/lib/use-busy';
import { Button } from '@/ui/Button';
import { confirm } from '@/ui/Confirmation';
import { SecretModal } from '@/ui/SecretModal';
import { Loaded, Skeleton } from '@/ui/States';
import { TimeAgo } from '@/ui/Time';
import { calendarFeedsQuery } from './queries';

const ICONS: Record<FeedKind, LucideIcon> = { DEADLINES: CalendarClock, ABSENCES: CalendarOff };

function contentsOf(kind: FeedKind, me: Viewer): string {
  if (kind === 'ABSENCES')
    return isStaff(me) ? t('Who is off or at home, and when') : t('When you are off or at home');
  return isClient(me)
    ? t('The releases and milestones of your projects')
    : t('When your open work is due');
}

const confirmEnding = (title: string, yes: string): Promise<boolean> =>
  confirm({
    title,
    message: t('Calendars that use the present address will stop updating.'),
    yes,
    no: t('No, keep it'),
    isDanger: true,
  });

function FeedRow({ kind, feed }: { kind: FeedKind; feed?: Schemas['CalendarFeed'] }): ReactNode {
  const api = useApi();
  const { me } = useStudio();
  const [url, setUrl] = useState<string>();
  const { run } = useBusy();
  const [name, Icon] = [textOf(FEED_LABELS[kind]), ICONS[kind]];

  const create = async (): Promise<void> =>
    setUrl((await api.post('/v1/calendar-feeds', { body: { kind } })).url);
  const renew = async (id: string): Promise<void> => {
    const question = t('Renew the address of “{name}”?', { name });
    if (!(await confirmEnding(question, t('Renew')))) return;
    setUrl((await api.post('/v1/calendar-feeds/{id}/renew', { id })).url);
  };
  const revoke = async (id: string): Promise<void> => {
    const question = t('Revoke the address of “{name}”?', { name });
    if (!(await confirmEnding(question, t('Revoke')))) return;
    await api.delete('/v1/calendar-feeds/{id}', { id });
    toast(t('{name} has been revoked.', { name }));
  };

  // Not `disabled`: the button keeps the focus, which a dialog then returns to.
  const buttonFor = (text: string, label: string, act: () => Promise<void>): ReactNode => (
    <Button aria-label={label} onClick={() => run(act)}>
      {text}
    </Button>
  );

  return (
    <li className="account-row row">
      <Icon aria-hidden className="muted" />
      <div className="account-row-text">
        {name}
        <span className="muted small">{contentsOf(kind, me)}</span>
        {feed && (
          <span className="muted small">
            {feed.last_used_at
              ? tJsx('Last fetched: {time}', { time: <TimeAgo instant={feed.last_used_at} /> })
              : t('Last fetched: Never')}
          </span>
        )}
      </div>
      <div className="row">
        {feed
          ? buttonFor(t('Renew'), t('Renew {name}', { name }), () => renew(feed.id))
          : buttonFor(t('Create'), t('Create {name}', { name }), create)}
        {feed && buttonFor(t('Revoke'), t('Revoke {name}', { name }), () => revoke(feed.id))}
      </div>
      {url && (
        <SecretModal
          title={t('Subscribe to “{name}”', { name })}
          label={t('Feed address')}
          copyLabel={t('Copy address')}
          secret={url}
          onClose={() => setUrl(undefined)}
        >
          {t(
            'In your calendar app, add a calendar from a URL and paste this address. Anyone who has it can read the feed. It is not shown again.',
          )}
        </SecretModal>
      )}
    </li>
  );
}

export function CalendarFeeds(): ReactNode {
  const { me } = useStudio();
  return (
    <section className="panel" aria-label={t('Calendar feeds')}>
      <div>
        <h2>{t('Calendar feeds')}</h2>
        <p className="muted">{t('Secret addresses that your calendar app can subscribe to.')}</p>
      </div>
      <Loaded from={useLive(calendarFeedsQuery)} skeleton={<Skeleton rows={2} height={48} />}>
        {({ data }) => (
          <ul className="account-rows">
            {FEED_KINDS.map((kind) => {
              const feed = data.find((each) => each.kind === kind);
              // A feed from an earlier role is empty now, but can still be revoked.
              if (!feed && !MAY_HAVE_FEED[kind](me)) return null;
              return <FeedRow key={kind} kind={kind} feed={feed} />;
            })}
          </ul>
        )}
      </Loaded>
    </section>
  );
}
