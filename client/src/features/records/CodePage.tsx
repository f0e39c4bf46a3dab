import type { ReactNode } from 'react';
import { Redirect } from 'wouter';
import { recordPath } from '@contract/pages';
import { useLive } from '@/lib/live/hooks';
import { codedRecordQuery } from '@/lib/live/record-codes';
import { paths } from '@/lib/paths';
import { PageSkeleton } from '@/ui/Page';
import { Loaded } from '@/ui/States';

/** `/SHOP-5` leads to its task or bug, wherever that is now. */
export default function CodePage({ code }: { code: string }): ReactNode {
  return (
    <Loaded from={useLive(codedRecordQuery(code))} skeleton={<PageSkeleton />}>
      {(record) => (
        <Redirect
          replace
          to={record ? recordPath(record.kind, record) + location.search : paths.notFound}
        />
      )}
    </Loaded>
  );
}
