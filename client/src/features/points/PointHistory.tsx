import { Lock, Trophy } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link, useLocation } from 'wouter';
import { formatMonth, monthOf } from '@contract/dates';
import { t } from '@contract/message-text';
import { reportPath } from '@contract/points';
import { capitalised } from '@contract/text';
import { memberQuery } from '@/features/members/queries';
import { useLive, usePaged } from '@/lib/live/hooks';
import { useUrlState } from '@/lib/url-state';
import { Drawer } from '@/ui/Drawer';
import { ShowMore } from '@/ui/ShowMore';
import { EmptyState, Loaded } from '@/ui/States';
import { FigureGroups } from './FigureGroups';
import { formatPoints } from './format-points';
import { PointEntryLine } from './PointEntryLine';
import { type History, pointHistoryQuery } from './queries';
import type { ShareHref } from './ShareList';

interface HistoryProps {
  hrefOf?: ShareHref;
}

function Entries({ history, hrefOf }: HistoryProps & { history: History }): ReactNode {
  const openWeek = useUrlState().text('in');
  if (history.isHidden)
    return (
      <EmptyState
        icon={Lock}
        title={t('You cannot see this history')}
        hint={t('It is for the member, their leads, HR, execs and admins.')}
      />
    );
  if (history.total === 0)
    return (
      <EmptyState
        icon={Trophy}
        title={t('No points yet')}
        hint={t("A week's points are posted once it has ended.")}
      />
    );
  return (
    <FigureGroups
      items={history.data}
      titleOf={({ week_time_id }) => capitalised(formatMonth(monthOf(week_time_id)))}
      totalOf={([entry]) => entry && formatPoints(entry.month_points)}
    >
      {(entries) =>
        entries.map((entry) => (
          <PointEntryLine
            key={entry.id}
            entry={entry}
            isOpen={entry.week_time_id === openWeek}
            hrefOf={hrefOf}
          />
        ))
      }
    </FigureGroups>
  );
}

function HistoryDrawer({ memberId, hrefOf }: HistoryProps & { memberId: string }): ReactNode {
  const url = useUrlState();
  const [path] = useLocation();
  const history = usePaged(pointHistoryQuery(memberId));
  const name = useLive(memberQuery(memberId)).data?.name;
  const offersReport = history.data && !history.data.isHidden && path !== reportPath(memberId);
  return (
    <Drawer
      label={name ? t('Point history: {name}', { name }) : t('Point history')}
      isNarrow
      actions={
        offersReport && (
          <Link href={reportPath(memberId)} className="button">
            {t('Report')}
          </Link>
        )
      }
      onClose={() => url.set({ history: null, in: null }, { replace: true })}
    >
      <Loaded from={history}>{(loaded) => <Entries history={loaded} hrefOf={hrefOf} />}</Loaded>
      <ShowMore list={history} />
    </Drawer>
  );
}

/** Open while the URL has `history`, a member's id. `in` unfolds a week. */
export function PointHistory(props: HistoryProps): ReactNode {
  const memberId = useUrlState().ids('history')?.[0];
  return memberId && <HistoryDrawer key={memberId} memberId={memberId} {...props} />;
}
