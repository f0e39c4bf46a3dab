import type { ReactNode } from 'react';
import { shiftDay } from '@contract/dates';
import { t, textOf } from '@contract/message-text';
import { REQUEST_TYPE_LABELS } from '@contract/time-requests';
import { MoreLink, RequestLine } from '@/features/decisions/RequestLine';
import type { TimeRequest } from '@/lib/api/types';
import { allLoaded, useLiveList } from '@/lib/live/hooks';
import { paths } from '@/lib/paths';
import { useStudio } from '@/lib/studio';
import { Loaded, Skeleton } from '@/ui/States';
import { timeRequestsQuery } from './queries';
import { keyOf, useDatesOf } from './ranges';
import { formatTotal, moreTimeRequests } from './request-words';
import { useRequestHref } from './use-request-href';

const MOST_SHOWN = 6;

/** Groups requests that were sent together and have the same status. */
function batchesOf(requests: TimeRequest[]): TimeRequest[][] {
  const batches = new Map<string, TimeRequest[]>();
  for (const request of requests) {
    const key = keyOf([request]);
    batches.set(key, [...(batches.get(key) ?? []), request]);
  }
  return [...batches.values()];
}

/** My requests from today on, and earlier ones that still wait. */
export function UpcomingRequests(): ReactNode {
  const { me, today } = useStudio();
  const hrefOf = useRequestHref();
  const datesOf = useDatesOf();
  const loaded = allLoaded({
    earlier: useLiveList(
      timeRequestsQuery({ member_id: me.id, statuses: ['PENDING'], end_date: shiftDay(today, -1) }),
    ),
    coming: useLiveList(timeRequestsQuery({ member_id: me.id, start_date: today })),
  });

  const lineOf = (batch: TimeRequest[]): ReactNode =>
    batch[0] && (
      <RequestLine
        key={batch[0].id}
        request={batch[0]}
        href={hrefOf(batch[0])}
        name={`${textOf(REQUEST_TYPE_LABELS[batch[0].type])} · ${formatTotal(batch)}`}
        note={datesOf(batch)}
      />
    );

  return (
    <Loaded from={loaded} skeleton={<Skeleton rows={2} />}>
      {({ earlier, coming }) => {
        const batches = batchesOf([...earlier.data, ...coming.data]);
        return batches.length === 0 ? (
          <p className="muted">{t('No upcoming time requests.')}</p>
        ) : (
          <>
            {batches.slice(0, MOST_SHOWN).map(lineOf)}
            <MoreLink
              href={`${paths.calendar}?view=requests&status=ALL&member=${me.id}`}
              count={batches.length - MOST_SHOWN}
              wordsOf={moreTimeRequests}
            />
          </>
        );
      }}
    </Loaded>
  );
}
