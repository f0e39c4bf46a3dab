import { type ReactNode } from 'react';
import { Link } from 'wouter';
import { weekOf } from '@contract/dates';
import { t } from '@contract/message-text';
import { TIMESHEET_REVIEW_PATH, timesheetPath } from '@contract/pages';
import { isStaff } from '@contract/people';
import { MoreLink } from '@/features/decisions/RequestLine';
import { formatHours } from '@/lib/format';
import { useLive } from '@/lib/live/hooks';
import { onlyIf } from '@/lib/live/live-query';
import { useStudio } from '@/lib/studio';
import { SheetCards } from './SheetCard';
import { dueWeeksQuery, sheetsQuery } from './queries';
import { SheetStatus } from './sheet-words';

const MOST_SHOWN = 3;

function DueWeeks(): ReactNode {
  const due = useLive(dueWeeksQuery(useStudio().today)).data ?? [];
  if (due.length === 0) return null;
  return (
    <section className="panel" aria-label={t('Hours to submit')}>
      <h2>{t('Hours to submit')}</h2>
      <div>
        {due.slice(-MOST_SHOWN).map(({ week_time_id, hours, is_sent_back }) => (
          <Link
            key={week_time_id}
            className="review-line hoverable row"
            href={timesheetPath(week_time_id)}
          >
            {weekOf(week_time_id).label}
            <span className="muted small">
              {hours > 0 ? formatHours(hours) : t('Nothing logged')}
            </span>
            <span className="push-right">
              <SheetStatus status={is_sent_back ? 'REJECTED' : 'OPEN'} />
            </span>
          </Link>
        ))}
      </div>
      <MoreLink
        href={timesheetPath(due[0]?.week_time_id ?? '')}
        count={due.length - MOST_SHOWN}
        wordsOf={(count) =>
          t('{count, plural, one {# earlier week} other {# earlier weeks}}', { count })
        }
      />
    </section>
  );
}

function WaitingSheets(): ReactNode {
  const waiting = useLive(
    onlyIf(isStaff(useStudio().me), sheetsQuery({ is_waiting: true, limit: MOST_SHOWN })),
  ).data;
  if (!waiting?.total) return null;
  return (
    <section className="panel" aria-label={t('Timesheets to approve')} tabIndex={-1}>
      <h2>{t('Timesheets to approve')}</h2>
      <SheetCards sheets={waiting.data} />
      <MoreLink
        href={TIMESHEET_REVIEW_PATH}
        count={waiting.total - MOST_SHOWN}
        wordsOf={(count) =>
          t('{count, plural, one {# more timesheet} other {# more timesheets}}', { count })
        }
      />
    </section>
  );
}

export default function WorkspacePanels(): ReactNode {
  return (
    <>
      <DueWeeks />
      <WaitingSheets />
    </>
  );
}
