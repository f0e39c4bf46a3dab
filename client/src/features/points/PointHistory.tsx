import { ChevronRight, Trophy } from 'lucide-react';
import type { ReactNode } from 'react';
import { weekOf } from '@contract/dates';
import { sharePercent } from '@contract/points';
import { memberQuery } from '@/features/members/queries';
import type { Schemas } from '@/lib/api/types';
import { formatHours } from '@/lib/format';
import { useLive, usePaged } from '@/lib/live/hooks';
import { useUrlState } from '@/lib/url-state';
import { Chip } from '@/ui/Chip';
import { Drawer } from '@/ui/Drawer';
import { ShowMore } from '@/ui/ShowMore';
import { EmptyState, Loaded } from '@/ui/States';
import { type PointEntry, pointHistoryQuery } from './queries';
import { ShareList } from './ShareList';
import { Streak } from './Streak';

function Working({ working }: { working: Schemas['Working'] }): ReactNode {
  const { earned, capacity, due_hours, on_time_hours, items } = working;
  return (
    <>
      <p className="muted">
        {due_hours > 0
          ? `${on_time_hours} of ${formatHours(due_hours)} due were on time (${sharePercent(on_time_hours, due_hours)}%). `
          : 'Nothing was due, so the streak stands. '}
        Completed work earned {earned}, late work at half
        {earned > capacity ? `, capped at the week's capacity of ${capacity}.` : '.'}
      </p>
      <ShareList shares={items} />
    </>
  );
}

function Entry({ entry }: { entry: PointEntry }): ReactNode {
  const { week_time_id, base, multiplier, points, working, reason, adjusted_by } = entry;
  return (
    <details className="point-entry">
      <summary className="row">
        <span>{weekOf(week_time_id).label}</span>
        {working ? <Streak multiplier={multiplier} /> : <Chip>Adjustment</Chip>}
        <span className="muted small push-right">{working && `${base} × ${multiplier}`}</span>
        <strong>
          {points > 0 && '+'}
          {points.toFixed(2)}
        </strong>
        <ChevronRight className="muted" aria-hidden />
      </summary>
      {working ? (
        <Working working={working} />
      ) : (
        <p className="muted">
          {adjusted_by?.name}: {reason}
        </p>
      )}
    </details>
  );
}

function HistoryDrawer({ memberId }: { memberId: string }): ReactNode {
  const url = useUrlState();
  const history = usePaged(pointHistoryQuery(memberId));
  const name = useLive(memberQuery(memberId)).data?.name;
  return (
    <Drawer
      label={name ? `Point history: ${name}` : 'Point history'}
      isNarrow
      onClose={() => url.set({ history: null }, { replace: true })}
    >
      <Loaded from={history}>
        {({ data }) =>
          data.length === 0 ? (
            <EmptyState
              icon={Trophy}
              title="No points yet"
              hint="A week's points are posted once it has ended."
            />
          ) : (
            <div>
              {data.map((entry) => (
                <Entry key={entry.id} entry={entry} />
              ))}
            </div>
          )
        }
      </Loaded>
      <ShowMore list={history} />
    </Drawer>
  );
}

/** Open while the address has `history`, a member's id. */
export function PointHistory(): ReactNode {
  const memberId = useUrlState().ids('history')?.[0];
  return memberId && <HistoryDrawer key={memberId} memberId={memberId} />;
}
