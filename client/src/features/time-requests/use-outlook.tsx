import type { ReactNode } from 'react';
import { useLive } from '@/lib/live/hooks';
import { useStudio } from '@/lib/studio';
import { Notice } from '@/ui/States';
import { balancesQuery } from './queries';
import { type Outlook, outlookOf, periodOf } from './quota-outlook';
import { isComplete, type RequestValues } from './request-values';

/** Nothing until the requests are complete and their balances are known. */
export function useOutlook(requests: RequestValues[], exceptId?: string): Outlook | undefined {
  const { me } = useStudio();
  const asked = requests.filter(isComplete);
  const periods = [...new Set(asked.map(periodOf))];
  const { data: balances } = useLive(
    balancesQuery(asked[0]?.member_id ?? me.id, periods, exceptId),
  );
  return balances && outlookOf(asked, asked[0]?.leave_type === 'Unpaid', balances);
}

export function OutlookNotes({ of }: { of: Outlook | undefined }): ReactNode {
  return (
    <>
      <p className="quota-outlook muted" role="status">
        {of?.summary}
      </p>
      {of?.warning && <Notice tone="warning">{of.warning}</Notice>}
    </>
  );
}
