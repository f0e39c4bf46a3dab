import { CalendarCheck, FileText } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { t } from '@contract/message-text';
import { useProject } from '@/features/projects/project-context';
import type { Schemas } from '@/lib/api/types';
import { useDrawers } from '@/lib/drawers';
import { useUrlState } from '@/lib/url-state';
import { Button } from '@/ui/Button';
import { Chip } from '@/ui/Chip';
import { StatusIcon } from '@/ui/Status';

export default function ClosedNotice({
  closed: { carried },
}: {
  closed: Schemas['ClosedWeek'];
}): ReactNode {
  const url = useUrlState();
  const drawers = useDrawers();
  return (
    <section className="closed-notice framed" aria-label={t('This week is closed')}>
      <div className="row">
        <Chip icon={CalendarCheck}>{t({ context: 'week', template: 'Closed' })}</Chip>
        <span className="muted">
          {carried.length > 0
            ? t('{count, plural, one {# task} other {# tasks}} missed, and carried over', {
                count: carried.length,
              })
            : t('Nothing was carried over')}
        </span>
        {useProject().canManage && (
          <Button
            variant="ghost"
            icon={FileText}
            className="push-right"
            aria-label={t('Client report')}
            onClick={() => url.set({ review: 'report' })}
          >
            <span className="wide-only">{t('Client report')}</span>
          </Button>
        )}
      </div>
      {carried.length > 0 && (
        <div className="carried-over row row-wrap">
          {carried.map(({ id, name, status }) => (
            <Link key={id} className="quiet-link row" href={drawers.hrefOf('task', id)}>
              <StatusIcon status={status} />
              <span className="truncate">{name}</span>
            </Link>
          ))}
        </div>
      )}
    </section>
  );
}
