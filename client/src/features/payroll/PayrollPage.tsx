import type { ReactNode } from 'react';
import { t } from '@contract/message-text';
import { decidesTime } from '@contract/people';
import { useStudio } from '@/lib/studio';
import { useUrlState } from '@/lib/url-state';
import { PageBody, PageHeader } from '@/ui/Page';
import { RequestListDrawer } from '../time-requests/RequestListDrawer';
import { LinkedRequest } from './LinkedRequest';
import { PayrollMonth } from './PayrollMonth';

export default function PayrollPage(): ReactNode {
  const { me } = useStudio();
  const url = useUrlState();
  // Closing removes the list's filters from the URL.
  const closeList = (): void =>
    url.replaceAll({ month: url.text('month'), sheet: url.text('sheet'), q: url.text('q') });

  return (
    <>
      <PageHeader title={t('Payroll month')} />
      <PageBody>
        <div className="payroll-page stack">
          <PayrollMonth />
        </div>
      </PageBody>
      {decidesTime(me) && url.text('view') === 'requests' && (
        <RequestListDrawer onClose={closeList} />
      )}
      <LinkedRequest />
    </>
  );
}
